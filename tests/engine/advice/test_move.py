import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given

import demine
from demine import Position
from demine.board import RULE_NAMES
from tests.reference.counting import chances
from tests.strategies import positions

CASES = [
    json.loads(line) for line in Path(__file__).with_name("moves.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("goal", ["survive", "win"])
@pytest.mark.parametrize("case", CASES)
def test_the_protocols_examples(case, goal):
    position = demine.parse("\n".join([str(case["mines"]), *map(" ".join, case["grid"])]))
    assert str(demine.best_move(position, goal)) in case["any_of"]


@given(positions(RULE_NAMES, most_hidden=9))
def test_the_order_of_choice(position):
    if not position.hidden:
        return
    rules = list(position.board.rules)
    by_numbers = chances(position.grid, None, rules)
    by_total = chances(position.grid, position.mines, rules)
    least = min(by_total[cell] for cell in position.hidden)
    choices = [
        [(action, cell) for cell in position.hidden if truth[cell] == chance]
        for truth, action, chance in [
            (by_numbers, 0, 0),
            (by_numbers, 1, 1),
            (by_total, 0, 0),
            (by_total, 1, 1),
            (by_total, 0, least),
        ]
    ]
    move = demine.best_move(position)
    assert (move.action, move.cell) in next(filter(None, choices))
    assert move.mine_probability == pytest.approx(float(by_total[move.cell]), rel=1e-13, abs=0)


def test_a_law_gives_a_safe_move():
    # Only the box can place the mine, and the 1 then clears the rest.
    move = demine.best_move(Position.from_grid(["~xx", "~1x"], rules="quad"))
    assert (move.action, move.cell, move.reason) == (0, (0, 2), "safe")


def test_of_equally_safe_cells_a_corner_is_chosen():
    move = demine.best_move(Position.from_grid(["2xxxx", *["xxxxx"] * 4], 5))
    assert move.cell == (0, 4)


def test_a_move_on_a_cut_part_is_on_the_part():
    move = demine.best_move(Position.from_grid(["0~1x"], cut=["left"]))
    assert (move.action, move.cell) == (1, (0, 3))
    move = demine.best_move(Position.from_grid(["1x1x"], cut=["left"]))
    assert (move.cell, move.mine_probability) == ((0, 3), pytest.approx(0.2))


def test_a_finished_game_has_no_move():
    with pytest.raises(demine.FinishedError):
        demine.best_move(Position.from_grid(["1!"], 1))


def test_an_unknown_goal_is_refused():
    with pytest.raises(demine.MalformedError, match="survive, win"):
        demine.best_move("beginner", goal="lose")


def test_a_move_is_a_value_that_draws_itself():
    move = demine.best_move("beginner")
    assert pickle.loads(pickle.dumps(move)) == move
    assert "a guess, with a risk of 12.3%" in move._repr_html_()
