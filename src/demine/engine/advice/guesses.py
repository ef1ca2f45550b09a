"""What a hint offers when no square is certain to be safe."""

from dataclasses import dataclass, field
from typing import Any

from demine.board import Cell, Position, precise_percent
from demine.engine.advice.move import FLAG, Move, guess
from demine.engine.count import odds

_WHY_NOT_THE_SAFEST = {
    "endgame": "a search of every way to play on shows that no guess wins more often",
    "pocket": "nothing outside this pocket can tell more about it, so it must be guessed some time",
    "coin_toss": "this 50/50 must be guessed some time, and its number may help elsewhere",
    "look_ahead": "this one's number is likelier to help, and so it is estimated to win more often",
}


@dataclass(frozen=True, slots=True)
class Guess:
    """The cell to try when none is provably safe.

    `reason` says why, if another is safer or if it is safe by an assumption.
    `mines` are the cells that are certainly mines.
    """

    cell: Cell
    mine_probability: float
    reason: str = field(default="", repr=False)
    mines: tuple[Cell, ...] = field(default=(), repr=False)

    def to_json(self) -> dict[str, Any]:
        """The `guess` of `demine hint`, as JSON."""
        return {
            "cell": list(self.cell),
            "mine_probability": self.mine_probability,
            "reason": self.reason or None,
            "mines": [list(cell) for cell in self.mines],
        }


def forced_guess(position: Position) -> Guess | None:
    """The bot's choice. None if every hidden cell is a mine."""
    move = guess(position, "win")
    if move is None or move.action == FLAG:
        return None
    chances = odds(position)
    reason = _reason(move, chances[chances.safest[0]], position.board.rules.tiling.noun)
    return Guess(move.cell, move.mine_probability, reason, chances.mines)


def _reason(move: Move, least: float, noun: str) -> str:
    if move.reason == "assumed":
        return move.explanation.replace("The cell", "It")
    if move.mine_probability - least < 1e-9:
        return ""
    why = _WHY_NOT_THE_SAFEST[move.reason]
    return f"The safest {noun} has a risk of {precise_percent(least)}, but {why}."
