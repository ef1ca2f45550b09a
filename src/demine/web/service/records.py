"""Everything that is saved. A field added later needs a default, or a step in store/schema.py."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, Literal, TypeAlias

from demine.board import Cell
from demine.play.game import Game, Save, Snapshot, daily, rogue, stats
from demine.play.learn import Progress
from demine.play.review import PlayedGame
from demine.play.solving import Attempt
from demine.web.service.profile_store import Kind

# `given` is a layout from a link or a file.
Mode: TypeAlias = Literal["free", "given", "daily", "rogue"]


@dataclass(frozen=True)
class SavedGame:
    """A player has one game in each `slot`: a difficulty, a given layout, a day, or Rogue."""

    slot: str
    nonce: str
    mode: Mode
    attempt: Save | Snapshot
    practice: bool = False  # counts for nothing, since its mines may be known
    day: date | None = None
    version: int = 0
    requests: tuple[str, ...] = ()  # the latest that were played
    hinted_at: int | None = None  # open cells at the last hint, which can be seen again for free
    prize: int = 0
    is_record: bool = False
    unproved: tuple[Cell, ...] = ()  # only beside a snapshot: the digs that ended a strict game

    @property
    def id(self) -> str:
        return f"{self.slot}#{self.nonce}"

    @property
    def difficulty(self) -> str:
        return stats.DAILY if self.day else stats.difficulty(self.attempt.setup)

    @cached_property
    def game(self) -> Game:
        save = self.attempt
        return save.restore(self.unproved) if isinstance(save, Snapshot) else save.restore()

    def holding(self, game: Game) -> "SavedGame":
        return self.but(attempt=Save.of(game), unproved=(), game=game)

    def but(self, game: Game | None = None, **changes: Any) -> "SavedGame":
        """Like `replace`, without having to restore the game again."""
        saved = replace(self, **changes)
        vars(saved)["game"] = game or self.game
        return saved


@dataclass(frozen=True, slots=True)
class PastGame:
    """A game that is over, with its layout and log. `ended` is in seconds since 1970."""

    attempt: Save | Snapshot
    mode: Mode
    difficulty: str
    ended: float
    practice: bool = False
    is_record: bool = False

    @property
    def game(self) -> Game:
        return self.attempt.restore()


@dataclass(frozen=True, slots=True)
class KeptReplay:
    """A game played elsewhere. Its link's `code` has no pointer, so what needs one is beside it."""

    game: PlayedGame
    code: str
    path: float | None
    clicks_per_second: float | None

    @property
    def link(self) -> str:
        return f"?replay={self.code}"


@dataclass(frozen=True, slots=True)
class SavedRun:
    id: str
    run: rogue.Run


@dataclass(frozen=True, slots=True)
class Ticket:
    """A rewarded video that has begun."""

    id: str
    file: str
    ends: float


@dataclass(frozen=True, slots=True)
class Breaks:
    """Games ended since the last interstitial, and when that was."""

    games: int = 0
    shown: float = 0


GAME = Kind("game", SavedGame)  # by slot
RECENT = Kind("recent", list[str])  # the slots of the main page, the latest last
RESULT = Kind("result", stats.Result)  # by game
COINS = Kind("coins", int)  # the ledger
PAST_GAME = Kind("past-game", PastGame)  # by game
LATEST = Kind("latest", list[str])  # the keys of the latest past games, in order
ELSEWHERE = Kind("elsewhere", KeptReplay)  # by game
ELSEWHERE_BYTES = Kind("elsewhere-bytes", int)
DAY = Kind("day", daily.Day)  # by date
CURRENT_RUN = Kind("current-run", SavedRun)
PAST_RUN = Kind("past-run", rogue.Run)  # by id
TICKET = Kind("ticket", Ticket)
BREAKS = Kind("breaks", Breaks)
PROGRESS = Kind("progress", Progress)
PUZZLE = Kind("puzzle", Attempt)  # by its sheet's key

# These sum up the ledger and the results, so that a move need read neither.
BALANCE = Kind("balance-2", int)  # a new name has every profile summed up again
BEST = Kind("best", int)  # milliseconds, by difficulty
BEST_RUNS = Kind("best-runs", list[rogue.Run])  # without hints and with, each as it then stood
