"""What the user says about an input."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from demine.board import Board

if TYPE_CHECKING:
    from demine.formats.vision import Sample


class Options(NamedTuple):
    """What the user says about the input. Each overrides the file."""

    mines: int | None = None
    mines_left: int | None = None
    rules: str | Iterable[str] | None = None
    cut: str | Iterable[str] | None = None
    format: str | None = None
    hidden: object = None
    flag: object = None
    trust_flags: bool | None = None
    """Whether every flag is a known mine. If None, only a link that says so makes them that."""
    board: Board | None = None
    """The board that a picture shows."""
    tiles: "str | os.PathLike[Any] | tuple[Sample, ...] | None" = None
    """The names for a picture's tiles, or the file that keeps them."""

    @property
    def has_count(self) -> bool:
        return self.mines is not None or self.mines_left is not None
