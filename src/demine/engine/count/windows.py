"""Proofs from a few numbers at a time, for a position that is too tangled to count whole."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from demine.board import LimitError, Position, as_board, codes
from demine.engine.count import limits
from demine.engine.count.proofs import MINE, SAFE, UNDECIDED, fits, verdicts

_WINDOW = 8


def seems_possible(position: Position) -> bool:
    """False only if no layout fits. True is a proof too, unless the position is tangled."""
    with suppress(LimitError):
        return fits(position, limits.quick_work())
    return local_verdicts(position) is not None


def local_verdicts(position: Position) -> bytes | None:
    """The certainties that need no total and only nearby numbers, or None at a conflict."""
    found = bytearray([UNDECIDED]) * position.board.size
    for part in _windows(position):
        with suppress(LimitError):
            if not (proven := verdicts(part, None, 5 * limits.quick_work())):
                return None
            for at, verdict in enumerate(proven):
                if verdict in (SAFE, MINE):
                    if found[at] not in (UNDECIDED, verdict):
                        return None
                    found[at] = verdict
            if not fits(part, limits.quick_work()):
                return None
    return bytes(found)


def _windows(position: Position) -> Iterator[Position]:
    """The position without the laws and numbers that join one window to the next, in several ways.

    Every layout of the position fits each of these, so what they prove is true of it.
    """
    board = as_board(position.board, position.board.rules.lawless)
    gap = 2 * board.rules.reach
    period = _WINDOW + gap
    for down, across in product((0, period // 2), repeat=2):
        cells = bytes(
            codes.UNKNOWN
            if code <= codes.MAX_SHOWN
            and min((at // board.width + down) % period, (at % board.width + across) % period) < gap
            else code
            for at, code in enumerate(position.cells)
        )
        yield replace(position, board=board, cells=cells)
