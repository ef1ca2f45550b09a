"""A game's events, packed so that adding one, or saving them all, is a copy of a few bytes."""

import struct
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from demine.board import Board, Cell, ClickAction, MalformedError

EventAction: TypeAlias = ClickAction | Literal["hint", "chance", "concede"]

MOST_MILLISECONDS = 2**32 - 1

# Stored games depend on this layout and these orders, so only ever add to their ends.
_EVENT = struct.Struct("<BBHI")
_ACTIONS: tuple[EventAction, ...] = (
    *("dig", "flag", "unflag", "question", "chord"),
    *("hint", "chance", "concede"),
)
_EFFECTS = ("", "dug", "!", "?", "x")


class Event(NamedTuple):
    """`effect` is `dug`, the mark that a click left (`!`, `?` or `x`), or empty if it did nothing.

    A hint, a second chance and giving up have no cell of their own, and are logged at (0, 0).
    """

    action: EventAction
    cell: Cell
    milliseconds: int
    effect: str = ""


def pack(event: Event, board: Board) -> bytes:
    action, (row, column), milliseconds, effect = event
    place = row * board.width + column
    return _EVENT.pack(_ACTIONS.index(action), _EFFECTS.index(effect), place, milliseconds)


def unpack(log: bytes, board: Board) -> Iterator[Event]:
    try:
        for action, effect, place, milliseconds in _EVENT.iter_unpack(log):
            yield Event(_ACTIONS[action], board.cell(place), milliseconds, _EFFECTS[effect])
    except (struct.error, IndexError):
        raise MalformedError("The game's log is damaged.") from None
