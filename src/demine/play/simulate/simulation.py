"""The result of playing many games."""

from collections.abc import Sequence
from dataclasses import InitVar, dataclass, field
from functools import cached_property
from typing import Any

from demine.board import Board, Cell, FirstClick, whole_number
from demine.engine.bot import wilson_interval
from demine.play.game import Game
from demine.play.simulate.match import Level, Match
from demine.play.simulate.players import bot_game, player_game

_FIRST_CLICKS = {"any": "can be a mine", "safe": "is safe", "opening": "opens an area"}


@dataclass(frozen=True, repr=False)
class Simulation:
    """The games played and won. `level` is None if the player was the caller's own.

    `win_rate` is the share of the games that were won: an estimate of the player's chance.
    """

    board: Board
    first_click: FirstClick
    start: Cell
    seed: int
    level: Level | None
    seconds: float = field(compare=False)
    games: int = field(init=False)
    wins: int = field(init=False)
    win_rate: float = field(init=False)
    # These are no fields, so that a data frame of simulations leaves them out.
    _won: InitVar[bytes]
    _moves: InitVar[Sequence[Sequence[int]]] = ()

    def __post_init__(self, _won: bytes, _moves: Sequence[Sequence[int]]) -> None:
        games, wins = len(_won), _won.count(1)
        vars(self).update(_won=_won, _moves=_moves, games=games, wins=wins, win_rate=wins / games)

    @property
    def first_click_rule(self) -> FirstClick:
        return self.first_click

    def game(self, number: int) -> Game:
        """That game as it ended, with its layout and its moves. The first is number 0."""
        number = whole_number("The game's number", number, 0, self.games - 1)
        match = Match(self.board, self.first_click, self.start, self.seed)
        if self.level is not None:
            return bot_game(match, self.level, number)
        moves = vars(self).get("_moves")
        return player_game(match, moves[number] if moves else (), number)

    def to_json(self) -> dict[str, Any]:
        """What `demine simulate` prints as JSON."""
        names = "games", "wins", "first_click", "level", "seed", "seconds"
        pairs = {"interval": list(self.interval), "start": list(self.start)}
        return {name: getattr(self, name) for name in names} | pairs

    @cached_property
    def outcomes(self) -> tuple[bool, ...]:
        """Whether each game was won. One board, rule, start and seed always deal the same games."""
        return tuple(map(bool, vars(self)["_won"]))

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the player's chance of winning."""
        return wilson_interval(self.wins, self.games)

    def __str__(self) -> str:
        player = f"The {self.level} bot" if self.level else "The player"
        games = f"{self.games:,} game{'s' * (self.games != 1)}"
        low, high = self.interval
        return (
            f"{player} won {self.wins:,} of {games} on {self.board.name}: "
            f"{self.win_rate:.2%} (95% interval {low:.2%} to {high:.2%}).\n"
            f"The first click, at {self.start}, {_FIRST_CLICKS[self.first_click]}."
        )

    def __repr__(self) -> str:
        return f"<Simulation of {self.board}: {self.wins} wins in {self.games} games>"

    def _repr_html_(self) -> str:
        from html import escape

        return f"<p>{'<br>'.join(map(escape, str(self).splitlines()))}</p>"
