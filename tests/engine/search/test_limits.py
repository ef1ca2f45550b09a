"""Searches that are cut short, refused, or given a bad question."""

import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError

import pytest

import demine
from demine import FinishedError, ImpossibleError, InputError, LimitError, MalformedError, Position
from demine.board import as_position
from demine.engine.search.estimate import estimate_by_bot
from demine.engine.search.question import Question
from demine.engine.search.searcher import Searcher
from demine.engine.search.settings import Settings
from demine.engine.search.solve import answer


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("first_click", ["any", "safe", "opening"])
def test_bounds_hold_wherever_the_search_is_stopped(threads, first_click):
    truth = demine.solve("5x4/5", first_click=first_click, all_moves=True)
    question = Question(truth.position, first_click)
    cut_short = 0
    for work in [0, *(3**power for power in range(4, 14))]:
        solution = answer(question, Settings(threads, 10**8, work=work))
        if solution.exact:
            continue
        cut_short += 1
        assert solution.limit == "work"
        assert truth.wins / truth.layouts <= solution.wins_at_most / solution.layouts
        for row, column in solution.best_moves:
            assert 1 <= solution.wins <= truth.move_wins[row][column]
        for row, column in truth.position.hidden:
            wins = truth.move_wins[row][column]
            assert solution.move_wins[row][column] <= wins
            assert wins <= solution.move_wins_at_most[row][column]
    assert cut_short >= 6


def test_a_time_limit_gives_bounds():
    solution = demine.solve("8x8/9", time_limit=0.1)
    assert (solution.exact, solution.limit) == (False, "time")
    assert 1 <= solution.wins < solution.wins_at_most < solution.layouts
    assert str(solution).startswith("Not exact: the time limit was reached.")
    assert str(solution).endswith(str(solution.estimate))
    assert solution.to_json()["estimate"]["interval"] == list(solution.estimate.interval)
    low, high = (float(end[:-1]) / 100 for end in solution.percentage.split(" to "))
    assert 0 <= solution.wins / solution.layouts - low < 1e-4
    assert 0 <= high - solution.wins_at_most / solution.layouts < 1e-4


@pytest.mark.parametrize("grid", [["xxxx"] * 3, ["x1xx", "xxxx", "xx2x"]])
def test_the_ranking_estimates_the_wins_after_each_first_move(grid, monkeypatch):
    monkeypatch.setattr("demine.engine.search.estimate._MOST_GAMES", 1500)
    truth = demine.solve(Position.from_grid(grid, 4), all_moves=True)
    ranking = answer(Question(truth.position), Settings(1, 10**8, work=0)).ranking
    assert truth.ranking == ()
    assert sorted(cell for move in ranking for cell in move.cells) == list(truth.position.hidden)
    rates = [move.estimate.win_rate for move in ranking]
    assert rates == sorted(rates, reverse=True)
    perfect = [truth.move_wins[r][c] / truth.layouts for r, c in (x.cells[0] for x in ranking)]
    assert rates == pytest.approx(perfect, abs=0.06)


@pytest.mark.parametrize(
    ("position", "first_click"),
    [
        (demine.Position.from_grid(["xxxxx", "x1xxx", "x3xxx", "xxxxx"], 5), "any"),
        (demine.Position.from_grid(["x2x~x", "@xxxx", "xxx2x"], 5), "any"),
        (demine.Position.untouched(demine.Board(3, 3, 3)), "any"),
        (demine.Position.untouched(demine.Board(3, 3, 3)), "safe"),
    ],
)
def test_the_estimate_is_near_the_truth_where_the_bot_plays_perfectly(position, first_click):
    truth = demine.solve(position, first_click=first_click)
    assert truth.estimate is None
    estimate = estimate_by_bot(Question(position, first_click), truth.best_moves[0])
    low, high = estimate.interval
    assert high - low < 0.05
    assert estimate.win_rate == pytest.approx(truth.wins / truth.layouts, abs=high - low)


@pytest.mark.parametrize("gigabytes", [1e-9, 1e-4, 1e-3])
def test_a_memory_limit_gives_bounds(gigabytes):
    solution = demine.solve("6x6/6", memory_limit=gigabytes)
    assert (solution.exact, solution.limit) == (False, "memory")
    assert 1 <= solution.wins <= 1369150 <= solution.wins_at_most


def test_an_error_in_a_watcher_ends_the_search_and_is_raised():
    def interrupt(moves):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        answer(Question(as_position("8x8/9")), Settings(2, 10**9), watch=interrupt)


def test_one_thread_expands_a_fixed_number_of_states():
    """A refactoring keeps this number. A change to the search records the new one."""
    question, settings = Question(as_position("5x5/5")), Settings(1, 10**9)
    engine = Searcher(question.position.board, settings)
    answer(question, settings, engine)
    assert engine.states == 3047


@pytest.mark.parametrize(
    ("position", "options", "error", "cause"),
    [
        ("expert", {}, LimitError, "about 5.6e104 layouts"),
        ("expert", {"first_click": "opening"}, LimitError, "too large"),
        ("100x100/1", {}, LimitError, "10000 cells are in play"),
        ("2x2/4", {}, FinishedError, "no hidden cell can be safe"),
        (Position.from_grid(["1x"], 1), {}, FinishedError, "finished"),
        (Position.from_grid(["3x"], 1), {}, ImpossibleError, r"\(0, 0\)"),
        (Position.from_grid(["1xx"]), {}, InputError, "mine total"),
        (Position.from_grid(["1xx"], cut=["left"]), {}, InputError, "only a part"),
        (Position.from_grid(["2xx"], 1, "liar"), {}, InputError, "liar"),
        (Position.from_grid(["1xx"], 1), {"first_click": "safe"}, InputError, "untouched"),
        ("3x3/6", {"first_click": "opening"}, ImpossibleError, "No first click can open"),
        ("3x3/1", {"first_click": "lucky"}, MalformedError, "any, safe, opening"),
        ("3x3/1", {"threads": 0}, MalformedError, "threads"),
        ("3x3/1", {"time_limit": float("nan")}, MalformedError, "time limit"),
        ("3x3/1", {"memory_limit": "2"}, MalformedError, "memory limit"),
        (42, {}, MalformedError, "Expected a position"),
    ],
)
def test_a_refusal_names_its_cause(position, options, error, cause):
    with pytest.raises(error, match=cause):
        demine.solve(position, **options)


def test_a_solution_is_a_value():
    solution = demine.solve("3x3/3")
    copy = pickle.loads(pickle.dumps(solution))
    assert copy == solution
    assert copy.move_wins[1] == (33, 20, 33)
    assert "33 wins out of 84" in solution._repr_html_()
    with pytest.raises(FrozenInstanceError):
        solution.wins = 84


def test_a_deep_search_needs_no_large_stack():
    program = (
        "import demine, threading\n"
        "threading.stack_size(256 << 10)\n"
        "position = demine.Position.from_grid(['0' + 'x' * 44] + ['x' * 45] * 19, 1)\n"
        "threading.Thread(target=lambda: print(demine.solve(position, threads=1).wins)).start()"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "896\n"


def test_a_narrow_board_with_huge_groups_of_twins_finishes():
    """Mines trade places freely between the top and bottom rows."""
    rows = ["xxxxxxxxxxx1122x11xx", "xxxxxxxxxxx112x211xx", "xxxxxxxxxx01x22211xx"]
    question = Question(Position.from_grid(rows, 9, "wrap"))
    solution = answer(question, Settings(1, 10**9, work=60_000_000))
    assert (solution.exact, solution.wins, solution.layouts) == (True, 1902, 427518)
