"""`demine.check` on a position."""

import pytest
from hypothesis import given, strategies as st

import demine
from demine import ImpossibleError, LimitError, Position
from demine._core import puzzle as kernel
from demine.board import RULE_NAMES, codes
from demine.engine.count import Padded, limits
from demine.engine.deduce import RULES
from demine.engine.puzzle import check_puzzle
from tests.reference.rules import fitting_layouts
from tests.strategies import positions


@given(positions(RULE_NAMES, most_hidden=8, longest_side=4), st.booleans())
def test_it_agrees_with_brute_force(position, has_total):
    position = position if has_total else position.with_total(None)
    layouts = fitting_layouts(position.grid, position.mines, position.board.rules)
    verdict = check_puzzle(position)
    found = {frozenset(solution.mines) for solution in verdict.solutions}
    assert verdict.unique == (len(layouts) == 1)
    assert found <= set(layouts)
    assert len(found) == len(verdict.solutions) == min(2, len(layouts))

    def is_spare(cell):
        fewer = check_puzzle(position.with_code(codes.HIDDEN, [cell]))
        return fewer.unique and RULES.index(fewer.grade) <= RULES.index(verdict.grade)

    cells = map(position.board.cell, range(position.board.size))
    clues = [cell for cell in cells if position[cell] != "x" and verdict.unique]
    assert verdict.spare_clues == tuple(filter(is_spare, clues))


def test_clues_added_to_a_hard_puzzle_are_spare_if_it_stays_unique_without_them():
    made = demine.puzzle("8x8", grade="enumeration", seed=3)
    cell = next(cell for cell in made.position.hidden if cell not in made.solution.mines)
    verdict = demine.check(made.position.with_code(codes.UNKNOWN, [cell]))
    assert verdict.grade == "enumeration"
    assert cell in verdict.spare_clues


def test_an_assumed_total_proves_nothing():
    verdict = demine.check(Position.from_grid(["1xx"], assumed_total=1))
    assert (verdict.unique, verdict.to_json()["unique_as_assumed"]) == (False, True)
    assert "unique if there is 1 mine" in str(verdict)
    assert not demine.check(Position.from_grid(["1xx"], assumed_total=0)).unique_as_assumed


def test_only_the_cells_in_view_need_be_decided():
    assert demine.check(Position.from_grid(["1x"], cut=["right"])).solutions[0].grid == ("1*",)
    verdict = demine.check(Position.from_grid(["1x"], cut=["left"]))
    assert (verdict.unique, verdict.differences) == (False, ((0, 1),))


def test_flags_count_for_nothing():
    assert not demine.check(Position.from_grid(["!1x"], 1))


@pytest.mark.parametrize(("grid", "mines"), [(["2x"], None), (["1x"], 0), (["1xxxx1"], 1)])
def test_no_solution_is_impossible(grid, mines):
    with pytest.raises(ImpossibleError):
        demine.check(Position.from_grid(grid, mines))


@pytest.mark.parametrize(
    ("rules", "mines"),
    [("quad", 170), ("quad", None), ("triplet,negation", 99), ("balance", 240)],
)
def test_a_position_too_open_to_count_has_two_solutions(rules, mines):
    grid = ["x" * 30] * 7 + ["xxx2xxx@~" + "x" * 21] + ["x" * 30] * 8
    verdict = demine.check(Position.from_grid(grid, mines, rules))
    assert (verdict.unique, bool(verdict.differences)) == (False, True)
    for solution in verdict.solutions:
        assert (solution.grid[7][3], solution.grid[7][7]) == ("2", "*")
        assert solution.grid[7][8] != "*"
        assert fitting_layouts([row.replace("*", "@") for row in solution.grid], mines, rules)


@given(positions(RULE_NAMES, most_hidden=8, longest_side=4), st.booleans())
def test_trial_and_error_finds_a_layout_that_fits(position, has_total):
    position = position if has_total else position.with_total(None)
    padded = Padded(position)
    filled = kernel.find_witness(padded.grid, padded.cells, position.mines, 0, limits.SIDE_WORK)
    mines = {padded.cell(at) for at, code in enumerate(filled) if code == codes.KNOWN}
    assert mines in fitting_layouts(position.grid, position.mines, position.board.rules)


def test_a_tangled_position_with_no_solution_in_sight_is_past_the_limit(monkeypatch):
    with pytest.raises(LimitError, match="to judge"):
        check_puzzle(Position.from_grid(["x" * 12] * 12, 90, "triplet"), work=100_000)
    monkeypatch.setattr(limits, "MEMORY", 1000)
    monkeypatch.setattr(kernel, "find_witness", lambda *_: None)
    with pytest.raises(LimitError, match="to count"):
        check_puzzle(Position.from_grid(["x" * 6] * 6, 14, "quad"), work=1_000_000)
