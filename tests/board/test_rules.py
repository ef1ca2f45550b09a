"""Rules are data: every engine follows an entry in the rule book, whatever it is called."""

import ast
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

import demine
from demine.board import RULE_BOOK, RULE_NAMES, Board, reflections, rules
from demine.board.rule_book import Neighbours, Rule
from tests.reference import rules as reference
from tests.strategies import FIRST_RULES, random_rules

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


@given(st.integers(1, 6), st.integers(1, 6), st.sets(st.sampled_from(FIRST_RULES)))
def test_plain_squares_have_every_flip_and_turn(width, height, names):
    board = Board(width, height, None, names)
    assert len(reflections(board)) == (8 if width == height else 4)
    assert all(keeps_neighbours(board, each) for each in reflections(board))


@given(st.integers(1, 7), st.integers(1, 7), st.randoms(use_true_random=True))
def test_neighbours_and_symmetries_are_those_of_the_definitions(width, height, random):
    names = random_rules(random, width, height)
    board = Board(width, height, None, names)
    cells = reference.all_cells(width, height)
    for cell in cells:
        assert set(board.neighbours(cell)) == reference.neighbours(cell, width, height, names)
    weights = [reference.weight(cell, names) for cell in cells]
    for symmetry in reflections(board):
        assert keeps_neighbours(board, symmetry)
        assert [weights[image] for image in symmetry] == weights


@pytest.mark.parametrize(
    ("width", "height", "names", "count"),
    [
        (5, 5, "hex", 2),
        (5, 4, "hex", 2),
        (5, 4, "triangles", 4),
        (5, 5, "triangles", 2),
        (4, 4, "multiple", 4),
        (5, 5, "negation", 8),
        (4, 4, "quad,triplet", 8),
    ],
)
def test_only_true_symmetries_are_kept(width, height, names, count):
    assert len(reflections(Board(width, height, None, names))) == count


@pytest.mark.parametrize(
    ("board", "names", "cause"),
    [
        ("4x4/3", "hex,triangles", "hex and triangles cannot go together"),
        ("4x4/3", "quad,hex", "quad is for squares"),
        ("4x4/3", "triangles,multiple", "multiple is for squares"),
        ("4x4/3", "knight,multiple", "knight,multiple cannot go together: numbers could pass 13"),
        ("5x5/3", "wrap,multiple,liar", "could pass 13 on a 5x5 board"),
        ("4x5/3", "hex,wrap", "height must be even"),
        ("5x4/3", "triangles,wrap", "width must be even"),
        ("4x6/8", "balance", "among the 6 rows"),
        ("31x2/62", "balance", "at most 30"),
    ],
)
def test_a_mix_that_makes_no_sense_is_refused_by_name(board, names, cause):
    with pytest.raises(demine.DemineError, match=cause):
        Board(board, rules=names)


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
