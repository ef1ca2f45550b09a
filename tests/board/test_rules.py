"""Rules are data: every engine follows an entry in the rule book, whatever it is called."""

import ast
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

import demine
from demine.board import RULE_BOOK, RULE_NAMES, Board, reflections, rules
from demine.board.rule_book import Neighbours, Rule

ALONG_ROWS = Neighbours(((0, -2), (0, -1), (0, 1), (0, 2), (-1, 1), (1, -1)), "in its reach")


@pytest.fixture
def slanted(monkeypatch):
    monkeypatch.setitem(RULE_BOOK, "slanted", Rule(ALONG_ROWS, ""))
    monkeypatch.setattr(rules, "RULE_NAMES", tuple(RULE_BOOK))
    return "slanted"


def keeps_neighbours(board, symmetry):
    around = board.native.neighbours
    return all(
        sorted(symmetry[each] for each in around(at)) == around(symmetry[at])
        for at in range(board.size)
    )


@given(st.integers(1, 6), st.integers(1, 6), st.sets(st.sampled_from(RULE_NAMES)))
def test_todays_rules_have_every_flip_and_turn(width, height, names):
    board = Board(width, height, None, names)
    assert len(reflections(board)) == (8 if width == height else 4)
    assert all(keeps_neighbours(board, each) for each in reflections(board))


def test_a_new_rule_needs_only_its_entry(slanted):
    board = Board(4, 4, 3, slanted)
    assert len(reflections(board)) == 2
    assert all(keeps_neighbours(board, each) for each in reflections(board))
    game = demine.Game("8x8/8", seed=1, rules=slanted).dig((4, 4))
    texts = []
    while game.status == "playing":
        hint = demine.hint(game.position)
        texts += [step.text for step in hint.steps]
        game = game.dig(hint.safe[0])
    assert game.status == "won"
    assert any("in its reach" in text for text in texts)


def test_two_rules_that_replace_one_part_are_refused(slanted):
    with pytest.raises(demine.MalformedError, match="knight and slanted cannot go together"):
        Board(4, 4, 3, f"{slanted},wrap,knight")


def test_no_code_outside_board_compares_a_rules_name():
    source = Path(demine.__file__).parent
    for file in set(source.rglob("*.py")) - set((source / "board").glob("*.py")):
        tests = (x for x in ast.walk(ast.parse(file.read_text())) if isinstance(x, ast.Compare))
        named = {getattr(node, "value", None) for test in tests for node in ast.walk(test)}
        assert named.isdisjoint(RULE_NAMES), file
