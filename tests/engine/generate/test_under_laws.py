"""Boards under laws."""

from collections import Counter

import pytest

import demine
from demine import ImpossibleError
from demine.board import as_position
from demine.engine.generate import generate_many
from tests.reference.evenness import is_even
from tests.reference.rules import fitting_layouts, obeys_laws


def dealt(board, rules, count):
    return generate_many(board, count, seed=1, rules=rules, no_guess=False, first_click="any")


@pytest.mark.parametrize(("rules", "mines"), [("quad", 4), ("triplet", 9), ("balance", 4)])
def test_a_small_board_is_drawn_evenly(rules, mines):
    layouts = fitting_layouts(["xxxx"] * 4, mines, [rules])
    drawn = dealt(f"4x4/{mines}", rules, 8 * len(layouts))
    assert is_even(Counter(frozenset(layout.mines) for layout in drawn), layouts)


@pytest.mark.parametrize(("rules", "mines"), [("quad", 14), ("triplet", 17)])
def test_a_stirred_board_has_each_mine_as_often_as_the_odds_say(rules, mines):
    board, count = demine.Board(5, 8, mines, rules), 600
    odds = demine.odds(demine.Position.untouched(board))
    times = Counter(mine for layout in dealt(board, rules, count) for mine in layout.mines)
    for cell in map(board.cell, range(board.size)):
        assert abs(times[cell] - count * odds[cell]) < 4 * (count / 4) ** 0.5


@pytest.mark.parametrize(
    ("rules", "grade"),
    [
        ("quad", None),
        ("quad", "enumeration"),
        ("triplet", "single"),
        ("balance", "mine-count"),
        ("quad,triplet,off-by-one", None),
    ],
)
def test_hints_clear_a_board_from_what_is_given(rules, grade):
    layout = demine.generate("8x8/24", seed=2, rules=rules, grade=grade)
    assert obeys_laws(set(layout.mines), 8, 8, rules.split(","))
    assert demine.check(layout).grade == layout.grade
    assert layout.grade in ([grade] if grade else ["single", "pair"])
    game = demine.Game(layout)
    while game.status == "playing":
        game = game.play(("dig", cell) for cell in demine.hint(game.position).safe)
    assert game.status == "won"


def test_a_board_keeps_its_start_only_if_one_dig_shows_what_is_given():
    layout = demine.generate("8x8/16", (3, 3), seed=1, rules="triplet")
    assert as_position(demine.Layout(layout.board, layout.cells, layout.start)) == layout.seen
    assert demine.generate("8x8/24", seed=1, rules="quad").start is None


def test_check_finds_a_guess_among_given_clues():
    layouts = generate_many("8x8/24", 20, seed=1, rules="quad", no_guess=False)
    verdict = next(each for each in map(demine.check, layouts) if not each.no_guess)
    assert not demine.hint(verdict.stuck).safe
    assert "from the given clues" in str(verdict)


@pytest.mark.parametrize(("board", "rules"), [("expert", "quad"), ("7x7/40", "triplet")])
def test_a_total_that_no_layout_meets_is_refused_by_name(board, rules):
    with pytest.raises(ImpossibleError, match=f"Under {rules}"):
        demine.generate(board, rules=rules)
