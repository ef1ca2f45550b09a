import random

import pytest
from hypothesis import given, strategies as st

import demine
from benchmarks.positions import mid_game, scattered
from demine import Board, Position
from tests.reference.optimal import move_wins
from tests.strategies import positions


def settled(position):
    """With the proven mines given, and the safe cells open but silent."""
    chances = demine.odds(position)
    signs = {**dict.fromkeys(chances.safe, "~"), **dict.fromkeys(chances.mines, "@")}
    grid = [
        "".join(signs.get((row, column), sign) for column, sign in enumerate(line))
        for row, line in enumerate(position.grid)
    ]
    return Position.from_grid(grid, position.mines, list(position.board.rules), cut=position.cut)


def winning_move(grid, mines=None, **more):
    return demine.best_move(Position.from_grid(grid, mines, **more), "win")


@given(positions(rule_names=("wrap", "knight"), most_hidden=9).map(settled))
def test_a_small_position_is_played_perfectly(position):
    if not position.hidden:
        return
    truth = move_wins(position.grid, position.mines, list(position.board.rules))
    move = demine.best_move(position, "win")
    wins, layouts = truth[move.cell]
    assert wins == max(truth.values())[0]
    assert (move.reason, move.optimal) == ("endgame", True)
    assert move.win_probability == pytest.approx(wins / layouts)


@given(positions(rule_names=("wrap", "knight"), most_hidden=9))
def test_a_guess_proven_without_the_total_is_best_with_it(position):
    rules = list(position.board.rules)
    position, mines = settled(Position.from_grid(position.grid, None, rules)), position.mines
    if position.hidden and (move := demine.best_move(position, "win")).optimal:
        truth = move_wins(position.grid, mines, rules)
        assert truth[move.cell] == max(truth.values())


@given(positions(), st.booleans(), st.sets(st.sampled_from(["top", "left", "bottom", "right"])))
def test_any_position_gets_a_guess_that_can_be_safe(position, has_total, cut):
    rules = list(position.board.rules)
    cut = () if has_total or "wrap" in rules else sorted(cut)
    position = Position.from_grid(
        position.grid, position.mines if has_total else None, rules, cut=cut
    )
    position = settled(position)
    if position.hidden:
        move = demine.best_move(position, "win")
        assert move.action == 0
        assert move.cell in position.hidden
        assert 0 < move.mine_probability == demine.odds(position)[move.cell] < 1


def test_a_pocket_is_played_before_safer_cells():
    move = winning_move(["xx" + "@" + "x" * 27, "12" + "~" + "x" * 27], 9)
    assert (move.reason, move.optimal, move.mine_probability) == ("pocket", True, 0.5)


def test_a_50_50_that_nothing_can_resolve_is_played_at_once():
    rest = "x" * 27
    move = winning_move(["1xx" + rest, "3xx" + rest, "@@x" + rest, "xxx" + rest], 24)
    assert move.reason == "look_ahead"
    move = winning_move(["1xx" + rest, "3xx" + rest, "@@@" + rest, "xxx" + rest], 24)
    assert (move.reason, move.optimal) == ("coin_toss", True)
    assert move.cell in [(0, 1), (1, 1)]


def test_the_first_click_is_a_corner_and_is_not_called_proven():
    move = demine.best_move("expert", "win")
    assert move.cell in [(0, 0), (0, 29), (15, 0), (15, 29)]
    assert (move.reason, move.optimal, move.win_probability) == ("look_ahead", False, None)


def test_under_liar_the_guess_is_the_safest_and_says_so():
    move = winning_move(["2xx", "xxx", "xxx"], 3, rules=["liar"])
    assert (move.reason, move.optimal) == ("safest", False)


@pytest.mark.parametrize("has_total", [True, False])
def test_a_huge_board_gets_a_sensible_guess(has_total):
    board = Board(255, 255, 13411)
    for position in mid_game(board, seed=1), scattered(board, seed=1, share=0.03):
        position = settled(Position.from_grid(position.grid, board.mines if has_total else None))
        move = demine.best_move(position, "win")
        assert move.cell in position.hidden
        assert move.optimal or move.mine_probability < 0.25


def test_a_hint_guesses_to_win():
    dice, riskier = random.Random(1), 0
    for _ in range(60):
        position = settled(scattered(Board(5, 4, 6), seed=dice.randrange(10**6), share=0.3))
        if position.hidden and not position.flags:
            move = demine.best_move(position, "win")
            assert demine.hint(position).guess.cell == move.cell
            riskier += move.mine_probability > demine.best_move(position).mine_probability
    assert riskier > 0
