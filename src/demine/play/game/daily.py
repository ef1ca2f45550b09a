"""How each daily board went, and streaks of days."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Literal

from demine.board import MalformedError

FIRST_DAY = date(2020, 1, 1)


@dataclass(frozen=True, slots=True)
class Day:
    """The first attempt at one day's board. It is `on_time` if it was begun on that day."""

    outcome: Literal["playing", "won", "lost"]
    on_time: bool
    milliseconds: int = 0
    three_bv: int = 0
    hints: int = 0
    chances: int = 0

    def rank(self) -> tuple[object, ...]:
        """Of two attempts at one day, on two devices, the greater is the one that counts."""
        is_finished, is_won = self.outcome != "playing", self.outcome == "won"
        return is_finished, is_won, self.on_time, -self.milliseconds, repr(self)

    @property
    def extends_streak(self) -> bool:
        return self.outcome == "won" and self.on_time


def require_playable(day: date, today: date) -> None:
    if day > today:
        raise MalformedError(f"The board for {day} is not out yet.")
    if day < FIRST_DAY:
        raise MalformedError(f"The first daily board is that of {FIRST_DAY}.")


def current_streak(days: Mapping[date, Day], today: date) -> int:
    """The run of days won up to today, or up to the day before those that can still be won.

    A player who has travelled west may have played past `today`, and those days count too.
    """
    won = _won(days)
    last = today.toordinal()
    while last + 1 in won:
        last += 1
    is_lost = today in days and days[today].outcome == "lost"
    if last not in won and not is_lost:
        last -= 1
        yesterday = days.get(date.fromordinal(max(last, 1)))
        if yesterday and yesterday.outcome == "playing" and yesterday.on_time:
            last -= 1
    return _run_up_to(last, won)


def best_streak(days: Mapping[date, Day]) -> int:
    won = _won(days)
    return max((_run_up_to(last, won) for last in won if last + 1 not in won), default=0)


def _won(days: Mapping[date, Day]) -> set[int]:
    return {day.toordinal() for day, entry in days.items() if entry.extends_streak}


def _run_up_to(last: int, won: set[int]) -> int:
    return next(length for length in count() if last - length not in won)
