"""Plays a batch of games, by the bot or by a user's function, and plays any of them again."""

from array import array
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from demine._core import bot as bot_kernel
from demine.board import (
    ACTIONS,
    Board,
    Click,
    MalformedError,
    Position,
    Squares,
    as_play,
    codes,
)
from demine.engine.count import SAFE, verdicts
from demine.engine.system import Poll
from demine.play.game import Game
from demine.play.simulate.match import Level, Match

# It returns a move in any form that `as_play` takes.
Player: TypeAlias = Callable[[Position], object]


class Batch(NamedTuple):
    """`won` has a byte for each game. A user's function may not repeat itself, so its moves are
    kept, each as 3 * cell + action."""

    won: bytes
    moves: list["array[int]"]


def bot_games(match: Match, level: Level, games: range, poll: Poll) -> Batch:
    won = bot_kernel.play(
        *(match.board.native, *match.dealing, bot_kernel.Level[level], _memory(match.board, level)),
        *(match.seed, games.start, len(games), poll),
    )
    return Batch(won, [])


@lru_cache(maxsize=4)
def _memory(board: Board, level: Level) -> bot_kernel.Memory:
    return bot_kernel.Memory()


def bot_game(match: Match, level: Level, number: int) -> Game:
    """The kernel names only its guesses. Between them it digs whatever is safe."""
    board = match.board
    guesses = bot_kernel.guesses(
        board.native, *match.dealing, bot_kernel.Level[level], match.seed, number
    )
    game = Game(match.layout(number))
    for guess in (board.index(match.start), *guesses):
        game = game.dig(board.cell(guess))
        while game.status == "playing" and SAFE in (
            found := verdicts(game.position, board.mines) or b""
        ):
            game = game.play(board.cell(at) for at, verdict in enumerate(found) if verdict == SAFE)
    return game


def player_game(match: Match, moves: Iterable[int], number: int) -> Game:
    plays = ((ACTIONS[move % 3], match.board.cell(move // 3)) for move in moves)
    return Game(match.layout(number)).dig(match.start).play(plays)


def player_games(match: Match, player: Player, games: range, poll: Poll) -> Batch:
    moves = [array("I") for _ in games]
    won = bytes(_wins(match, player, game, moves[game - games.start], poll) for game in games)
    return Batch(won, moves)


def _wins(match: Match, player: Player, game: int, moves: "array[int]", poll: Poll) -> bool:
    board = match.board
    squares = Squares.untouched(match.layout(game))
    squares.make(squares.click("dig", board.index(match.start)))
    # With no hidden cell left, a safe one is flagged, and there is no move to make.
    while squares.safe_left and not squares.hit and codes.HIDDEN in squares.cells:
        poll()
        click = _next_click(player, squares, game)
        squares.make(click)
        moves.append(
            3 * (click.cell[0] * board.width + click.cell[1]) + ACTIONS.index(click.action)
        )
    return not squares.safe_left and not squares.hit


def _next_click(player: Player, squares: Squares, game: int) -> Click:
    """Only a move that uses up a hidden cell will do, so that every game ends."""
    move = player(position := squares.position)
    try:
        action, cell = as_play(move, board := position.board)
        click = squares.click(action, at := cell[0] * board.width + cell[1])
        if click.wasted and action == "chord":
            raise MalformedError(f"A chord at {cell} opens nothing.")
        if click.wasted:
            raise MalformedError(
                f"{cell} is {'open' if squares.is_open(at) else 'flagged'} already."
            )
        return click
    except MalformedError as error:
        raise MalformedError(
            f"The player's move in game {game} cannot be made. {error} It saw:\n{position}"
        ) from None
