"""The result of playing many games."""

from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt

from demine.board import Board, Cell, FirstClick
from demine.bot.match import Level

_Z = 1.959963984540054  # a normal variable is within this many deviations 95% of the time

_FIRST_CLICKS = {"any": "can be a mine", "safe": "is safe", "opening": "opens an area"}


@dataclass(frozen=True, repr=False)
class Simulation:
    """The games played and won. `level` is None if the player was the caller's own."""

    board: Board
    first_click: FirstClick
    start: Cell
    seed: int
    level: Level | None
    seconds: float = field(compare=False)
    _won: bytes

    @property
    def games(self) -> int:
        return len(self._won)

    @cached_property
    def wins(self) -> int:
        return self._won.count(1)

    @cached_property
    def outcomes(self) -> tuple[bool, ...]:
        """Whether each game was won. One board, rule, start and seed always deal the same games."""
        return tuple(map(bool, self._won))

    @property
    def win_rate(self) -> float:
        """The share of the games that were won: an estimate of the player's chance."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the player's chance of winning."""
        games, losses = self.games, self.games - self.wins
        reach = _Z * sqrt(self.wins * losses / games + _Z**2 / 4)
        low, high = ((self.wins + _Z**2 / 2 + side * reach) / (games + _Z**2) for side in (-1, 1))
        return low if self.wins else 0.0, high if losses else 1.0

    def __str__(self) -> str:
        player = f"The {self.level} bot" if self.level else "The player"
        games = f"{self.games:,} game{'s' * (self.games != 1)}"
        rules = f" under {self.board.rules}" if self.board.rules else ""
        low, high = self.interval
        return (
            f"{player} won {self.wins:,} of {games} on {self.board}{rules}: "
            f"{self.win_rate:.2%} (95% interval {low:.2%} to {high:.2%}).\n"
            f"The first click, at {self.start}, {_FIRST_CLICKS[self.first_click]}."
        )

    def __repr__(self) -> str:
        return f"<Simulation of {self.board}: {self.wins} wins in {self.games} games>"

    def _repr_html_(self) -> str:
        from html import escape

        return f"<p>{'<br>'.join(map(escape, str(self).splitlines()))}</p>"
