"""The board of each day."""

import hashlib
from datetime import date
from itertools import count

from demine.board import Board, Layout, MalformedError
from demine.engine.generate import check

_BOARD = Board(16, 16, 40)
_KEY_BYTES = 8


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MalformedError(f"A day is written like 2027-03-01, not {text!r:.40}.") from None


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
