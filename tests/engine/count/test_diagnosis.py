import pytest
from hypothesis import given, settings, strategies as st

import demine
from benchmarks.positions import mid_game
from demine import Board, ImpossibleError, Position
from demine.board import RULE_NAMES
from demine.engine.count import fits, fitting_totals, require_possible
from tests.reference.rules import NUMBERS, fitting_layouts
from tests.strategies import positions


def error_for(position):
    with pytest.raises(ImpossibleError) as raised:
        require_possible(position)
    return raised.value


def rewrite(grid, change):
    return [
        "".join(change((row, column), sign) for column, sign in enumerate(signs))
        for row, signs in enumerate(grid)
    ]


@pytest.mark.parametrize(
    ("grid", "mines", "cells", "words"),
    [
        (["x3x"], None, [(0, 1)], "the 3 at (0, 1) has only 2 hidden neighbours. If the board"),
        (["9x"], 1, [(0, 0)], "more than a cell can show"),
        (["1x0x1x"], 2, [(0, 0), (0, 2)], "the numbers at (0, 0) and (0, 2) cannot both be right"),
        (["x1xx"], 3, [], "allow a total of 1 to 2 mines, not 3"),
        (["x@xxx", "121xx"], 3, [(0, 1)], "the trusted flag at (0, 1) is wrong"),
        (["@0@"], None, [(0, 0), (0, 2)], "the trusted flags at (0, 0) and (0, 2) are wrong"),
        (["@1@x"], None, [(0, 0), (0, 2)], "at least one of these flags is wrong"),
        (["@1@1x"], 1, [(0, 0), (0, 2)], "By the mine total, the trusted flag at (0, 0) is wrong"),
        (["x1x1x@"], 1, [(0, 5)], "If 1 is right, the trusted flag at (0, 5) is wrong"),
        (["x1x@@"], 2, [(0, 3), (0, 4)], "at least one of the trusted flags at (0, 3) and (0, 4)"),
        (["xxx", "231", "@10"], 2, [], "mines_left=2"),
    ],
)
def test_the_cause_is_named(grid, mines, cells, words):
    position = Position.from_grid(grid, mines)
    error = error_for(position)
    assert words in str(error)
    assert list(error.cells) == cells
    for advise in demine.odds, demine.best_move:
        with pytest.raises(ImpossibleError) as raised:
            advise(position)
        assert str(raised.value) == str(error)


def test_totals_that_fit_can_have_gaps():
    error = error_for(Position.from_grid(["x2", "xx"], 2, "liar"))
    assert "1 or 3 mines" in str(error)


def test_cells_of_a_cut_part_keep_their_own_names():
    position = Position.from_grid(["xxx", "x0@"], cut=["top", "left"])
    assert error_for(position).cells == ((1, 2),)


@given(positions(RULE_NAMES, most_hidden=9))
def test_fitting_totals_agree_with_enumeration(position):
    layouts = fitting_layouts(position.grid, None, list(position.board.rules))
    assert list(fitting_totals(position)) == sorted(set(map(len, layouts)))


@settings(max_examples=300)
@given(positions(RULE_NAMES, most_hidden=6, longest_side=4), st.randoms(use_true_random=True))
def test_what_is_named_conflicts_and_no_number_can_be_spared(true, dice):
    rules = list(true.board.rules)
    typo = dice.randrange(true.board.height), dice.randrange(true.board.width)
    grid = rewrite(true.grid, lambda at, sign: dice.choice("0123@@") if at == typo else sign)
    position = Position.from_grid(grid, None, rules)
    assert fits(position) == bool(fitting_layouts(grid, None, rules))
    if fits(position):
        return
    named = set(error_for(position).cells)

    def fits_with(kept):
        def change(at, sign):
            if at in kept:
                return sign
            return "x" if sign == "@" else "~" if sign in NUMBERS and blames_numbers else sign

        return bool(fitting_layouts(rewrite(grid, change), None, rules))

    blames_numbers = not named <= set(position.known_mines)
    if "rule cannot be kept" in str(error_for(position)):
        blames_numbers = True
        assert not fits_with(set())
        return
    assert not fits_with(named)
    if blames_numbers:
        assert all(fits_with(named - {cell}) for cell in named)
    else:
        assert fits_with(set())


@pytest.mark.parametrize(
    ("grid", "mines", "rules", "cause"),
    [
        (
            ["x~~", "x~~"],
            None,
            "quad",
            "quad rule cannot be kept around the box from (0, 1) to (1, 2).",
        ),
        (["0x", "xx"], None, "quad", "the 0 at (0, 0) cannot be right under quad."),
        (["xxxx"] * 4, 3, "quad", "under quad allow a total of 4"),
        (["~x", "x1"], None, "multiple", "the 1 at (1, 1) cannot be right under multiple."),
        (["@@@x"], None, "triplet", "conflict with the rules"),
        (["2x", "x~"], 0, "balance", "under balance allow a total of 2 mines, not 0."),
    ],
)
def test_a_conflict_names_the_rule_that_makes_it_one(grid, mines, rules, cause):
    assert cause in str(error_for(Position.from_grid(grid, mines, rules)))


def test_a_typo_on_a_large_board_is_found_where_it_is():
    true = mid_game(Board(100, 100, 2000), 1)
    typo = true.board.cell(true.cells.index(bytes([1, 1, 1]), 5000) + 1)
    grid = rewrite(true.grid, lambda at, sign: "0" if at == typo else sign)
    named = error_for(Position.from_grid(grid, 2000)).cells
    assert typo in named
    assert len(named) <= 4
