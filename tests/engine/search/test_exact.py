"""The search against known results and against the definition of perfect play."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import assume, given, settings, strategies as st

import demine
from demine import Board, Position
from demine._core import search as kernel
from demine.engine.search.question import Question
from demine.engine.search.searcher import EVENTS, Searcher
from demine.engine.search.settings import Settings
from demine.engine.search.solve import answer
from tests.engine.search.routes import SOLVABLE, hard_positions, routes, untouched_boards
from tests.reference import optimal as reference
from tests.strategies import positions

ROOT = Path(__file__).parents[3]
PLAIN = Settings(threads=1, memory=10**8)


def load(path):
    return [json.loads(line) for line in (ROOT / path).read_text().splitlines()]


def position_of(case):
    return case.get("board") or Position.from_grid(case["grid"], case["mines"], case.get("rules"))


def check_against_reference(question, route, table_bytes=None):
    position = question.position
    expected = reference.move_wins(
        position.grid, position.mines, list(position.board.rules), question.first_click
    )
    best = max(Fraction(*counts) for counts in expected.values())
    best_moves = tuple(cell for cell, counts in expected.items() if Fraction(*counts) == best)
    tally = Counter()
    for all_moves in (False, True):
        engine = Searcher(position.board, route)
        if table_bytes:
            engine.table = kernel.TranspositionTable(table_bytes)
        solution = answer(replace(question, all_moves=all_moves), route, engine)
        assert solution.exact
        assert solution.best_moves == best_moves
        assert (solution.wins, solution.layouts) == expected[best_moves[0]]
        tally.update(dict(zip(EVENTS, engine.tally, strict=True)))
    for row, wins in enumerate(solution.move_wins):
        for column, count in enumerate(wins):
            found = count, solution.move_layouts[row][column]
            assert found == expected.get((row, column), (None, None))
    return tally


@pytest.mark.parametrize("case", load("tests/engine/search/cases/known.jsonl"))
def test_known_results(case):
    solution = demine.solve(position_of(case))
    assert (solution.wins, solution.layouts) == (case["wins"], case["layouts"])
    assert list(map(list, solution.best_moves)) == case["best_moves"]
    if "move_wins" in case:
        assert list(map(list, solution.move_wins)) == case["move_wins"]


@pytest.mark.parametrize("case", load("tests/engine/search/cases/rules.jsonl"))
def test_known_wins_under_other_rules(case):
    solution = demine.solve(position_of(case))
    assert (solution.wins, solution.layouts) == (case["wins"], case["layouts"])


@pytest.mark.parametrize("rule", ["liar", "off-by-one"])
def test_numbers_that_lie_are_refused_by_name(rule):
    with pytest.raises(demine.InputError, match=f"under the {rule} rule"):
        demine.solve("3x3/2", rules=["hex", rule])


def test_a_search_under_a_law_that_is_cut_short_has_bounds_and_no_estimate():
    solution = answer(Question(Position.untouched(Board(4, 4, 6, "quad"))), replace(PLAIN, work=1))
    assert (solution.exact, solution.estimate) == (False, None)
    assert solution.wins <= demine.solve("4x4/6", rules="quad").wins <= solution.wins_at_most


def test_a_law_that_lets_nothing_open_is_named():
    with pytest.raises(demine.ImpossibleError, match="No first click can open under quad"):
        demine.solve("4x4/5", rules="quad", first_click="opening")


def test_numbers_that_need_more_than_seven_mines():
    question = Question(Position.untouched(Board(5, 3, 13, "triangles")))
    expected = reference.best_wins(question.position.grid, 13, ("triangles",))
    assert answer(question, replace(PLAIN, eager=True)).wins == expected


@pytest.mark.parametrize("rules", ["hex", "triangles", "cross", "multiple", "negation", "quad"])
def test_a_board_too_large_for_the_definition_gets_one_answer_by_every_route(rules):
    question = Question(Position.untouched(Board(5, 3, 4, rules)), all_moves=True)
    other_route = replace(PLAIN, kernel="scalar", symmetry=False, eager=True)
    assert answer(question, PLAIN).move_wins == answer(question, other_route).move_wins


@pytest.mark.parametrize("case", load("benchmarks/data/expert-endgames.jsonl")[:17])
def test_expert_endgames(case):
    solution = demine.solve(position_of(case))
    assert solution.exact
    assert solution.layouts == case["layouts"]
    other_route = replace(PLAIN, kernel="scalar", symmetry=False, eager=True)
    expected = case.get("wins") or answer(Question(position_of(case)), other_route).wins
    assert solution.wins == expected


def test_a_dense_board_is_always_won_from_a_central_opening():
    solution = demine.solve("5x5/15", first_click="opening")
    assert (solution.best_moves, solution.wins, solution.layouts) == (((2, 2),), 16, 16)


@given(positions(SOLVABLE), routes)
def test_any_position_agrees_with_the_definition(position, route):
    assume(len(position.hidden) + len(position.flags) > position.mines)
    check_against_reference(Question(position), route)


def test_hard_positions_agree_with_the_definition_and_reach_every_rule():
    reached = Counter()

    @given(hard_positions(), routes, st.sampled_from([None, 64, 512]))
    def agree(position, route, table_bytes):
        reached.update(check_against_reference(Question(position), route, table_bytes))

    agree()
    assert min(reached[event] for event in EVENTS) >= 20, reached


@settings(max_examples=max(60, settings().max_examples // 10))
@given(
    untouched_boards([(1, 7), (2, 2), (2, 4), (3, 3), (5, 2), (9, 1)]),
    routes,
    st.sampled_from(["any", "safe", "opening"]),
)
def test_first_click_rules_agree_with_the_definition(position, route, first_click):
    question = Question(position, first_click)
    if reference.move_wins(position.grid, position.mines, list(position.board.rules), first_click):
        question.check()
        check_against_reference(question, route)
    else:
        with pytest.raises(demine.ImpossibleError, match="No first click can open"):
            question.check()


@pytest.mark.parametrize("eager", [False, True])
@pytest.mark.parametrize(
    ("grid", "mines", "wins"),
    [
        pytest.param(["xxx", "xxx", "1x1"], 3, 6, id="of cells safe alike, one is kept"),
        pytest.param(["x1xxx"], 2, 2, id="twins are not transitive"),
        pytest.param(["xx@x", "xx@x", "2@3x"], 5, None, id="a pair that can be two mines"),
        pytest.param(["xxx", "xxx", "xxx"], 8, 1, id="a true 8 is not a 0"),
        pytest.param(["x~x", "x~x", "x1x"], 2, None, id="a number not given tells nothing"),
    ],
)
def test_traps_of_pruning(grid, mines, wins, eager):
    question = Question(Position.from_grid(grid, mines))
    check_against_reference(question, replace(PLAIN, eager=eager))
    assert wins in (None, answer(question, PLAIN).wins)


@pytest.mark.parametrize(("width", "height"), [(9, 8), (20, 14), (70, 1)])
def test_more_than_64_undecided_cells_with_one_mine(width, height):
    # The first dig can be the mine. Any other layout is then cleared by logic from a corner.
    solution = demine.solve(Board(width, height, 1))
    assert (solution.wins, solution.layouts) == (width * height - 1, width * height)
    assert (0, 0) in solution.best_moves


@pytest.mark.parametrize("route", [PLAIN, replace(PLAIN, threads=3, eager=True)])
@pytest.mark.parametrize(
    ("grid", "mines", "rules"),
    [
        (["1" + "x" * 34, "x" * 35], 2, []),
        (["x" * 23, "x" * 23, "xx1" + "x" * 20], 2, []),
        (["x" * 9] * 7 + ["1xxxxxx@x"], 3, ["knight"]),
        (["x" * 9] * 8, 1, ["wrap"]),
        (["x" * 9] * 8, 1, ["negation"]),
        (["x" * 88] * 2 + ["x" * 86 + "~1"], 2, []),
    ],
)
def test_more_than_64_undecided_cells_agree_with_plain_recursion(grid, mines, rules, route):
    solution = answer(Question(Position.from_grid(grid, mines, rules)), route)
    assert solution.exact
    assert solution.wins == reference.best_wins(tuple(grid), mines, tuple(rules))
