import random
from dataclasses import replace
from fractions import Fraction
from math import comb

import pytest
from hypothesis import given, strategies as st

import demine
from demine import Board, Position
from demine.board import RULE_NAMES, codes
from demine.engine.count import count_layouts, limits
from tests.reference import openings as reference
from tests.strategies import positions


def assert_chance(found, exact):
    assert found == pytest.approx(float(exact), rel=1e-11, abs=0)
    assert (found == 1) == (exact == 1)


def can_be_asked(position):
    return not position.board.rules.laws or len(position.hidden) < position.board.size


@given(positions(RULE_NAMES, most_hidden=9).filter(can_be_asked), st.booleans())
def test_chances_match_brute_force(position, has_total):
    rules = list(position.board.rules)
    position = Position.from_grid(position.grid, position.mines if has_total else None, rules)
    result = demine.openings(position, first_click="any", density=0.3)
    expected = reference.openings(position.grid, position.mines, rules, Fraction(3, 10))
    for cell in map(position.board.cell, range(position.board.size)):
        if cell in expected:
            assert_chance(result[cell], expected[cell][0])
        else:
            assert result[cell] is None


def scattered(board, seed, share):
    """A position with many small components: a random share of the safe cells is open."""
    layout = demine.generate(board, seed=seed, no_guess=False)
    dice = random.Random(seed)
    is_open = [code != codes.MINE and dice.random() < share for code in layout.cells]
    pairs = zip(layout.cells, is_open, strict=True)
    return Position(board, bytes(code if shown else codes.HIDDEN for code, shown in pairs))


@pytest.mark.parametrize(
    ("board", "share"),
    [
        (Board(30, 16, 99), 0.12),
        (Board(30, 16, 99), 0.4),
        (Board(20, 12, 40, "liar"), 0.1),
        (Board(16, 12, 30, "wrap,knight"), 0.06),
        (Board(45, 40, 300), 0.07),
    ],
)
def test_chances_match_a_whole_count_for_each_cell(board, share):
    position = scattered(board, 5, share)
    result, whole = demine.openings(position), count_layouts(position)
    for cell in random.Random(1).sample(position.hidden, 100):
        area = {board.index(at) for at in (cell, *board.neighbours(cell))}
        cleared = bytes(
            codes.UNKNOWN if at in area and code == codes.HIDDEN else code
            for at, code in enumerate(position.cells)
        )
        assert_chance(
            result[cell], Fraction(count_layouts(replace(position, cells=cleared)), whole)
        )


def test_a_second_click_beside_an_edge_1():
    position = Position.from_grid(["x" * 10 + "1" + "x" * 19] + ["x" * 30] * 15, 99)
    assert round(100 * demine.openings(position)[0, 11], 3) == 25.156
    assert round(100 * demine.openings(position, approximate=True)[0, 11], 2) == 25.17


def test_an_edge_after_an_opening_of_45_cells():
    position = Position.from_grid(["~" * 9 + "x" * 21] * 5 + ["x" * 30] * 11, 99)
    assert_chance(demine.openings(position)[15, 15], Fraction(comb(429, 99), comb(435, 99)))
    assert round(100 * demine.openings(position, approximate=True)[15, 15], 2) == 21.24
    assert round(100 * demine.openings(position)[15, 15], 2) == 21.02
    rows = ["01x100001", "01x101222", "011101", "000001", "000011", "01111", "01", "01", "11"] + [
        ""
    ] * 7
    real = demine.parse([row.ljust(30, "x") for row in rows], mines=99)
    assert round(100 * demine.openings(real)[15, 15], 2) == 21.91


def test_unseen_cells_past_a_cut_can_hold_mines():
    result = demine.openings(Position.from_grid(["x1x", "xxx"], cut=["top"]))
    expected = reference.openings(["xxx", "x1x", "xxx"], None)
    for row, column in result.position.hidden:
        assert_chance(result[row, column], expected[row + 1, column][0])


def test_an_impossible_position_is_explained():
    with pytest.raises(demine.ImpossibleError, match=r"\(0, 0\)"):
        demine.openings(Position.from_grid(["4x", "xx"], 2))


@pytest.mark.parametrize("options", [{"start": (0, 1)}, {"first_click": "opening"}])
def test_first_click_options_need_an_untouched_board(options):
    with pytest.raises(demine.MalformedError, match="untouched"):
        demine.openings(Position.from_grid(["1x", "xx"], 1), **options)


@pytest.mark.parametrize("limit", ["WORK", "MEMORY"])
def test_a_limit_is_an_error(monkeypatch, limit):
    position = scattered(Board(30, 16, 99), 5, 0.12)
    monkeypatch.setattr(limits, limit, 2000)
    with pytest.raises(demine.LimitError, match="too tangled"):
        demine.openings(position)
