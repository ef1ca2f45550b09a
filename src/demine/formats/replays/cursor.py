"""Reads a binary replay from front to back. Every error names the format and the byte."""

from collections.abc import Iterable

from demine.board import Board, Cell, Layout, MalformedError
from demine.formats.replays.mouse import MAX_EVENTS


class Cursor:
    """`part` names what is being read, for the errors. Numbers are big-endian."""

    def __init__(self, data: bytes, format: str) -> None:
        self.data = data
        self.format = format
        self.at = 0
        self.part = "the header"

    def cut_short(self) -> MalformedError:
        return MalformedError(
            f"This {self.format} replay is cut short: it ends at byte {len(self.data)}, "
            f"in {self.part}."
        )

    def damaged(self, cause: str, at: int | None = None) -> MalformedError:
        return MalformedError(
            f"This {self.format} replay is damaged at byte {self.at if at is None else at}, "
            f"in {self.part}: {cause}."
        )

    def check_count(self, events: int) -> None:
        if events > MAX_EVENTS:
            raise MalformedError(
                f"This {self.format} replay is too long: from byte {self.at} on, "
                f"it has more than {MAX_EVENTS:,} mouse events."
            )

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.data):
            raise self.cut_short()
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size))

    def counted(self, size: int = 1) -> bytes:
        """Bytes that follow their own length."""
        return self.take(self.number(size))

    def until(self, end: bytes = b"\0") -> bytes:
        """The bytes before `end`, which is passed too."""
        found = self.data.find(end, self.at)
        if found < 0:
            raise self.cut_short()
        return self.take(found + len(end) - self.at)[: -len(end)]

    def pairs(self, count: int, origin: int = 0) -> list[Cell]:
        """Cells that are stored as a column and a row, each counted from `origin`."""
        data = self.take(2 * count)
        return [(y - origin, x - origin) for x, y in zip(data[::2], data[1::2], strict=True)]

    def layout(self, width: int, height: int, count: int, mines: Iterable[Cell]) -> Layout:
        """The layout of the mines just read, which must be `count` different cells."""
        if not (1 <= width <= 255 and 1 <= height <= 255):
            raise self.damaged(f"a board cannot be {width}x{height}")
        distinct = set(mines)
        if not all(0 <= row < height and 0 <= column < width for row, column in distinct):
            raise self.damaged(f"a mine lies outside the {width}x{height} board")
        if len(distinct) != count:
            raise self.damaged(f"there are {len(distinct)} different mines, not {count}")
        return Layout.from_mines(Board(width, height, count), distinct)

    def require_end(self, end: int, spare: int) -> None:
        """Zeros can pass for the end of the events, but they come long before the true `end`."""
        if self.at + spare < end:
            self.part = "the events"
            raise self.damaged(f"they break off {end - self.at:,} bytes before their end")

    def square_pixels(self, size: int) -> int:
        if not size:
            raise self.damaged("the squares have no size")
        return size
