"""The bot's estimate, for a search that did not finish."""

from dataclasses import dataclass
from typing import Any

from demine._core import LimitReached, bot as kernel
from demine._core.board import FirstClick
from demine.board import Cell
from demine.engine.bot import wilson_interval
from demine.engine.search.question import Question

_MOST_GAMES = 20_000
_FEWEST_GAMES = 10
_WORK = 40_000_000  # in the kernels' units of roughly ten nanoseconds


@dataclass(frozen=True, slots=True)
class Estimate:
    """The bot's games from a position. Perfect play wins at least as often as the bot does."""

    games: int
    wins: int

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the bot's chance of winning."""
        return wilson_interval(self.wins, self.games)

    def to_json(self) -> dict[str, Any]:
        counts = {"games": self.games, "wins": self.wins}
        return counts | {"win_rate": self.win_rate, "interval": list(self.interval)}

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"An estimate, not a proof: the bot won {self.win_rate:.1%} of {self.games:,} games "
            f"from here (95% interval {low:.1%} to {high:.1%})."
        )


def estimate_by_bot(question: Question, start: Cell) -> Estimate | None:
    """An untouched board begins at `start`. None if the work allows too few games, or under a
    law, where the bot's games cannot be dealt."""
    board = question.position.board
    if board.rules.laws:
        return None
    dealing = question.mines, board.index(start), FirstClick[question.first_click]
    try:
        found = kernel.sample(board.native, *dealing, question.position.cells, _MOST_GAMES, _WORK)
    except (LimitReached, MemoryError):
        return None
    return Estimate(*found) if found[0] >= _FEWEST_GAMES else None
