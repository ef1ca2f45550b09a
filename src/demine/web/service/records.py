"""Everything that is saved. A field added later needs a default, or a step in store/schema.py."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeAlias

from demine.game.attempt import Attempt
from demine.game.daily import Day
from demine.game.rogue import Run
from demine.game.stats import Result
from demine.web.service.profile_store import Kind

# `given` is a layout from a link or a file.
Mode: TypeAlias = Literal["free", "given", "daily", "rogue"]


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A player has one game in each `slot`: a difficulty, a given layout, a day, or Rogue."""

    slot: str
    nonce: str
    mode: Mode
    attempt: Attempt
    practice: bool = False  # counts for nothing, since its mines may be known
    day: date | None = None
    version: int = 0
    requests: tuple[str, ...] = ()  # the latest that were played
    hinted_at: int | None = None  # open cells at the last hint, which can be seen again for free
    prize: int = 0
    is_record: bool = False

    @property
    def id(self) -> str:
        return f"{self.slot}#{self.nonce}"


@dataclass(frozen=True, slots=True)
class SavedRun:
    id: str
    run: Run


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
RESULT = Kind("result", Result)  # by game
COINS = Kind("coins", int)  # the ledger
DAY = Kind("day", Day)  # by date
CURRENT_RUN = Kind("current-run", SavedRun)
PAST_RUN = Kind("past-run", Run)  # by id
TICKET = Kind("ticket", Ticket)
BREAKS = Kind("breaks", Breaks)
