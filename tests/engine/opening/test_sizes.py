from math import sqrt
from statistics import mean, stdev

import pytest
from hypothesis import given, settings, strategies as st

import demine
from demine import Board, Position
from demine.board import RULE_NAMES
from demine.engine.opening import sizes
from tests.engine.opening.test_positions import can_be_asked
from tests.reference import openings as reference
from tests.strategies import positions


def assert_sizes(result, expected, openings_seen):
    """Each mean is within five standard errors, going by the true spread."""
    for (row, column), (_, size, variance) in expected.items():
        found = result.mean_size[row][column]
        if size is None:
            assert found is None
        else:
            assert abs(found - size) <= 5 * sqrt(variance / openings_seen(row, column)) + 1e-9


@settings(max_examples=60)
@given(positions(RULE_NAMES, most_hidden=9).filter(can_be_asked), st.booleans())
def test_sizes_match_brute_force(position, has_total):
    rules = list(position.board.rules)
    position = Position.from_grid(position.grid, position.mines if has_total else None, rules)
    result = demine.openings(position, first_click="any", samples=20_000, seed=1, threads=1)
    expected = reference.openings(position.grid, position.mines, rules)
    assert_sizes(result, expected, lambda *cell: max(30, 20_000 * expected[cell][0]))


@pytest.mark.parametrize("rules", reference.every_rule_set())
@pytest.mark.parametrize(("width", "height"), [(4, 4), (5, 3)])
def test_alike_cells_of_a_board_share_their_samples(width, height, rules):
    result = demine.openings(Board(width, height, 2, rules), samples=30_000, seed=2)
    expected = reference.openings(["x" * width] * height, 2, rules)
    assert_sizes(result, expected, lambda *cell: 30_000 * expected[cell][0])


@pytest.mark.parametrize("rules", ["", "wrap"])
def test_the_standard_error_is_the_spread_between_seeds(rules):
    board = Board(8, 8, 7, rules)
    results = [demine.openings(board, samples=300, seed=seed) for seed in range(200)]
    spread = stdev(result.mean_size[3][3] for result in results)
    assert mean(result.mean_size_error[3][3] for result in results) == pytest.approx(spread, 0.15)


@pytest.mark.parametrize("board", ["beginner", "10x10/70"])
def test_by_default_every_error_is_under_a_tenth(board):
    result = demine.openings(board, sizes=True, seed=3)
    assert all(0 < error < 0.1 for row in result.mean_size_error for error in row)


def test_cells_that_hardly_ever_open_get_layouts_of_their_own():
    result = demine.openings("5x3/8", sizes=True, seed=4)
    expected = reference.openings(["x" * 5] * 3, 8)
    assert result[0, 2] < 0.01
    assert_sizes(result, expected, lambda *_: 400)


def test_sizes_stop_at_a_cut():
    position = Position.from_grid(["xxx", "xx1"], cut=["top"])
    result = demine.openings(position, samples=50_000, seed=5)
    shown = [(row + 1, column) for row, column in position.hidden]
    padded = reference.openings(["xxx", "xxx", "xx1"], None, counted=shown)
    expected = {(row - 1, column): answer for (row, column), answer in padded.items()}
    assert_sizes(result, expected, lambda *cell: 50_000 * expected[cell][0])


@pytest.mark.parametrize("samples", [None, 12_345])
def test_a_seed_gives_the_same_sizes_on_any_threads(samples):
    position = Position.from_grid(["x" * 12] * 4 + ["xx23xxxx1xxx"] + ["x" * 12] * 9, 45)
    results = [
        demine.openings(position, sizes=True, samples=samples, seed=seed, threads=threads)
        for seed, threads in [(6, 1), (6, 3), (7, 3)]
    ]
    assert results[0] == results[1]
    assert results[0].mean_size != results[2].mean_size


def test_sampling_stops_at_its_work_limit(monkeypatch):
    monkeypatch.setattr(sizes, "SAMPLING_WORK", 2_000_000)
    result = demine.openings("expert", sizes=True, seed=8)
    assert result.samples < 2_000_000 / 480 / 0.4
    assert result.mean_size_error[8][15] > 0.1
