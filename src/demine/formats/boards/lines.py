"""Numbered lines, and the checks on rows that the line-based readers share."""

from collections.abc import Sequence, Sized
from typing import Protocol

from demine.board import MAX_SIDE, Board, MalformedError

_MAX_LINES = 16 * MAX_SIDE
_MAX_LINE_LENGTH = 64 * MAX_SIDE
_MAX_LENGTH = 32 * MAX_SIDE**2


class Line(Protocol):
    """A line of the input, and its cells if it is a row."""

    @property
    def number(self) -> int: ...
    @property
    def text(self) -> str: ...
    @property
    def cells(self) -> Sized: ...


def split_lines(text: str) -> list[tuple[int, str]]:
    """Each line with its number from 1, unless there is far more than any board needs."""
    lines = text.split("\n", _MAX_LINES)
    if (
        len(text) > _MAX_LENGTH
        or len(lines) > _MAX_LINES
        or any(len(line) > _MAX_LINE_LENGTH and line[:5] != "Seen:" for line in lines)
    ):
        raise MalformedError(f"The input is too large: a board is at most {MAX_SIDE}x{MAX_SIDE}.")
    return list(enumerate(lines, 1))


def named(line: Line) -> str:
    """A line as a message names it."""
    return f"Line {line.number} ({line.text.strip()[:40]!r})"


def check_rows(rows: Sequence[Line], others: Sequence[Line]) -> None:
    """Refuses rows that are too many, of unequal length, or have other lines between them."""
    for line in others:
        if rows[0].number < line.number < rows[-1].number:
            raise MalformedError(
                f"{named(line)} is not a row, but has rows above and below it. "
                "Give one board at a time."
            )
    Board(1, len(rows), None)
    widths = [len(row.cells) for row in rows]
    usual = max(widths, key=widths.count)
    for row in rows:
        if len(row.cells) != usual:
            raise MalformedError(
                f"{named(row)} has {len(row.cells)} cells, "
                f"but line {rows[widths.index(usual)].number} has {usual}."
            )
    Board(usual, len(rows), None)
