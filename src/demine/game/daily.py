"""The board of the day, and streaks of days."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Literal

from demine.board import Board, Layout, MalformedError
from demine.generation import check

FIRST_DAY = date(2020, 1, 1)

_BOARD = Board(16, 16, 40)
_KEY_BYTES = 8


@dataclass(frozen=True, slots=True)
class Day:
    """The first attempt at one day's board. It is `on_time` if it was begun on that day."""

    outcome: Literal["playing", "won", "lost"]
    on_time: bool
    milliseconds: int = 0
    three_bv: int = 0
    hints: int = 0
    chances: int = 0

    @property
    def extends_streak(self) -> bool:
        return self.outcome == "won" and self.on_time


def daily_layout(day: date) -> Layout:
    """The first of the day's draws that complete logic clears."""
    return next(layout for number in count() if check(layout := draw(day, number)).no_guess)


def draw(day: date, number: int) -> Layout:
    """One random layout. This stream is frozen: it shares nothing with the tunable generator.

    SHAKE-256 gives each cell a key. The cell with the least key is the start, and the 40 next
    that are not beside it are mines.
    """
    seed = f"demine daily {day.isoformat()} {number}".encode()
    keys = hashlib.shake_256(seed).digest(_KEY_BYTES * _BOARD.size)
    order = sorted(range(_BOARD.size), key=lambda at: keys[_KEY_BYTES * at :][:_KEY_BYTES])
    start, *others = map(_BOARD.cell, order)
    spared = _BOARD.neighbours(start)
    mines = [cell for cell in others if cell not in spared][: _BOARD.mines]
    return Layout.from_mines(_BOARD, mines, start)


def require_playable(day: date, today: date) -> None:
    if day > today:
        raise MalformedError(f"The board for {day} is not out yet.")
    if day < FIRST_DAY:
        raise MalformedError(f"The first daily board is that of {FIRST_DAY}.")


def current_streak(days: Mapping[date, Day], today: date) -> int:
    """The run of days won up to today, or up to yesterday while today is still open.

    A player who has travelled west may have played past `today`, and those days count too.
    """
    won = _won(days)
    last = today.toordinal()
    while last + 1 in won:
        last += 1
    is_lost = today in days and days[today].outcome == "lost"
    if last not in won and not is_lost:
        last -= 1
    return _run_up_to(last, won)


def best_streak(days: Mapping[date, Day]) -> int:
    won = _won(days)
    return max((_run_up_to(last, won) for last in won if last + 1 not in won), default=0)


def _won(days: Mapping[date, Day]) -> set[int]:
    return {day.toordinal() for day, entry in days.items() if entry.extends_streak}


def _run_up_to(last: int, won: set[int]) -> int:
    return next(length for length in count() if last - length not in won)
