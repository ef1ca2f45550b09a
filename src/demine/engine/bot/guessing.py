"""The bot's guess in one position, at the best level that fits a small limit of work."""

from typing import Literal, NamedTuple, TypeAlias, cast

from demine._core import bot as kernel
from demine.board import Cell, Position
from demine.engine.count import DEFAULT_DENSITY, Padded

Reason: TypeAlias = Literal["endgame", "pocket", "coin_toss", "look_ahead"]


class Choice(NamedTuple):
    """Where to dig and why. `win_probability` is exact, or None."""

    cell: Cell
    reason: Reason
    win_probability: float | None


def winning_guess(position: Position) -> Choice | None:
    """The dig likeliest to win, in a possible position where some hidden cell is undecided.

    None where the bot can do no better than the safest cell: if the numbers lie, or are too
    tangled to look ahead.
    """
    if not position.board.rules.is_truthful:
        return None
    padded = Padded(position)
    guess = kernel.guess(padded.grid, padded.cells, position.mines, DEFAULT_DENSITY, padded.unseen)
    if guess.reason in (kernel.Reason.safe, kernel.Reason.safest):
        return None
    exact = guess.win_chance if guess.reason is kernel.Reason.endgame else None
    return Choice(padded.cell(guess.cell), cast(Reason, guess.reason.name), exact)
