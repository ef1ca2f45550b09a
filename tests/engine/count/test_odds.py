import json
import math
import pickle
import random
import signal
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import numpy
import pytest
from hypothesis import given, strategies as st

import demine
from benchmarks.positions import expert_positions, mid_game, scattered
from demine import Board, Layout, Position
from demine.board import RULE_NAMES
from demine.engine.count import count_layouts, limits
from tests.reference.counting import chances, count_cell_by_cell
from tests.reference.rules import fitting_layouts
from tests.strategies import LAWLESS, positions

CASES = [
    json.loads(line) for line in Path(__file__).with_name("odds.jsonl").read_text().splitlines()
]


def check_against(result, truth):
    covered = sorted(result.position.hidden + result.position.known_mines)
    for cell, chance in truth.items():
        assert result.fraction(cell) == chance
        assert result[cell] == pytest.approx(float(chance), rel=1e-13, abs=0)
    assert list(result.safe) == [cell for cell in covered if truth[cell] == 0]
    assert list(result.mines) == [cell for cell in covered if truth[cell] == 1]
    least = min((truth[cell] for cell in result.position.hidden), default=None)
    assert list(result.safest) == [cell for cell in result.position.hidden if truth[cell] == least]


@pytest.mark.parametrize("case", CASES)
def test_known_counts(case):
    position = Position.from_grid(case["grid"], case["mines"], case.get("rules"))
    if "--ignore-flags" not in case.get("why", ""):
        position = position.trusting_flags()
    result = demine.odds(position)
    assert result.layouts == int(case["layouts"])
    assert result.mine_layouts == tuple(
        tuple(count and int(count) for count in row) for row in case["mine_layouts"]
    )


@given(positions(RULE_NAMES))
def test_odds_agree_with_enumeration(position):
    rules = list(position.board.rules)
    result = demine.odds(position)
    check_against(result, chances(position.grid, position.mines, rules))
    assert result.layouts == len(fitting_layouts(position.grid, position.mines, rules))


@given(positions(RULE_NAMES, most_hidden=9), st.sampled_from(["0.2", "0.5", "0.93", "0.001"]))
def test_odds_without_a_total_agree_with_enumeration(position, density):
    rules = list(position.board.rules)
    result = demine.odds(Position.from_grid(position.grid, None, rules), density=float(density))
    check_against(result, chances(position.grid, None, rules, Fraction(density)))
    assert result.layouts is None
    assert result.mine_layouts is None


@given(
    positions([name for name in LAWLESS if name != "wrap"], longest_side=7),
    st.randoms(use_true_random=True),
)
def test_a_cut_part_proves_nothing_that_the_whole_does_not(whole, dice):
    rules = list(whole.board.rules)
    top, bottom = sorted(dice.sample(range(whole.board.height + 1), 2))
    left, right = sorted(dice.sample(range(whole.board.width + 1), 2))
    rows, columns = whole.board.rules.period
    top, left = top - top % rows, left - left % columns
    goes_on = {
        "top": top,
        "left": left,
        "bottom": whole.board.height - bottom,
        "right": whole.board.width - right,
    }
    rows = [row[left:right] for row in whole.grid[top:bottom]]
    part = demine.odds(Position.from_grid(rows, None, rules, filter(goes_on.get, goes_on)))
    truth = chances(whole.grid, None, rules)
    assert all(truth[row + top, column + left] == 0 for row, column in part.safe)
    assert all(truth[row + top, column + left] == 1 for row, column in part.mines)


def test_a_number_on_a_cut_side_may_count_an_unseen_cell():
    assert demine.odds(Position.from_grid(["1x1x"])).safe == ((0, 3),)
    part = demine.odds(Position.from_grid(["1x1x"], cut=["left"]))
    assert part.safe == part.mines == ()
    assert part.fraction((0, 1)) == chances(["x1x1x"], None, density=Fraction(1, 5))[0, 2]


def test_a_knight_sees_two_cells_past_a_cut():
    part = Position.from_grid(["2x", "xx", "xx"], rules="knight", cut=["left"])
    assert demine.odds(part).fraction((2, 1)) == Fraction(2, 3)


@pytest.mark.parametrize(("rules", "height"), [("", 11), ("liar", 9), ("wrap", 6)])
def test_a_wide_frontier_agrees_with_a_plain_count(rules, height):
    dice = random.Random(1)
    board = Board(7, height, None, rules.replace("liar", ""))
    numbers = [(row, column) for row in range(1, height, 2) for column in (1, 3, 5)]
    others = [cell for cell in Position.untouched(board).hidden if cell not in numbers]
    layout = Layout.from_mines(board, dice.sample(others, 2 * height))
    grid = [["x"] * 7 for _ in range(height)]
    for row, column in numbers:
        shown = Board(1, 1, 0, rules).rules.shown_for(int(layout.grid[row][column]))
        grid[row][column] = str(dice.choice(shown))
    position = Position.from_grid(["".join(row) for row in grid], 2 * height, rules)
    assert count_layouts(position) == count_cell_by_cell(position.grid, 2 * height, [rules])


def test_chances_add_up_to_the_total_and_match_the_whole_numbers():
    large = Board(100, 100, 2000)
    for position in [*expert_positions()[::9], mid_game(large, 1), scattered(large, 1, 0.1)]:
        result = demine.odds(position)
        counts = [result.mine_layouts[row][column] for row, column in position.hidden]
        assert sum(counts) == position.mines * result.layouts
        floats = [result[cell] for cell in position.hidden]
        exact = [count / result.layouts for count in counts]
        assert numpy.allclose(floats, exact, rtol=1e-12, atol=0)


def test_numbers_scattered_over_a_large_board_are_within_reach():
    result = demine.odds(scattered(Board(100, 100, 2000), 1, 0.35))
    assert numpy.nansum(result.to_numpy()) == pytest.approx(2000, rel=1e-12)


@pytest.mark.parametrize("board", [Board(40, 25, 500), Board(41, 25, 512), Board(255, 255, 13000)])
def test_counts_past_the_range_of_a_float(board):
    result = demine.odds(board)
    assert result.layouts == math.comb(board.size, board.mines)
    assert result[0, 0] == pytest.approx(board.mines / board.size, rel=1e-14)


def test_a_chance_too_small_for_a_float_is_not_a_proof():
    result = demine.odds(Position.from_grid(["x1x1x"]), density=5e-324)
    assert result.safe == result.mines == ()
    assert 0 < result[0, 0] < 1e-300
    assert result[0, 2] < 1


def test_the_result_is_a_value():
    result = demine.odds(Position.from_grid(["@1xxx"], 2))
    assert result.mine_probability == ((1, None, 0, 0.5, 0.5),)
    assert result[0, 1] == 0
    numpy.testing.assert_array_equal(result.to_numpy(), [[1, numpy.nan, 0, 0.5, 0.5]])
    assert pickle.loads(pickle.dumps(result)) == result
    assert "50%" in result._repr_html_()
    with pytest.raises(AttributeError):
        result.safe = ()
    assert result[0, 3] == result[[0, 3]] == result[numpy.int8(0), numpy.int64(3)] == 0.5
    assert pickle.loads(pickle.dumps(result, 0))[0, 3] == 0.5
    for cell in (0, 5), (0, -1), (-1, 0), (1, 0), (0, 1.5), (0, True), (10**30, 0), 3, "ab", (0,):
        with pytest.raises(demine.MalformedError, match=r"row|column"):
            result[cell]


@pytest.mark.parametrize("density", [0, 1, -0.5, math.nan, math.inf, "0.2", None, True, 10**400])
def test_a_bad_density_is_refused(density):
    with pytest.raises(demine.MalformedError, match="density"):
        demine.odds(Position.from_grid(["1x"]), density=density)


@pytest.mark.parametrize(("limit", "named"), [("WORK", "work"), ("MEMORY", "memory")])
def test_a_tangled_position_stops_at_a_limit(monkeypatch, limit, named):
    monkeypatch.setattr(limits, limit, 100_000)
    with pytest.raises(demine.LimitError, match=f"too tangled.*{named} limit"):
        demine.odds(scattered(Board(100, 100, 2000), 1, 0.35))


def test_a_signal_interrupts_a_long_count():
    def interrupt(*_):
        raise KeyboardInterrupt

    position = scattered(Board(255, 255, 22000), 1, 0.35)
    before = signal.signal(signal.SIGALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        with pytest.raises(KeyboardInterrupt) as raised:
            demine.odds(position)
        assert raised.value.__context__ is None
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def test_threads_do_not_share_a_workspace():
    many = expert_positions() * 5
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(demine.odds, many)) == list(map(demine.odds, many))
