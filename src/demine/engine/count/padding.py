"""A position as the kernels take it: no flags, and real cells past its cut sides."""

from collections.abc import Callable, Sequence
from typing import Self, TypeVar

from demine._core import LimitReached
from demine.board import Cell, Position, codes, native_grid
from demine.engine.count import limits

Value = TypeVar("Value")


class Padded:
    """`grid` and `cells` go to a kernel. The methods lead from its indices back to the position."""

    __slots__ = ("_left", "_top", "board", "cells", "grid", "height", "width")

    def __init__(self, position: Position) -> None:
        self.board = board = position.board
        self.cells = position.cells.translate(codes.UNFLAG)
        self.width, self.height = board.width, board.height
        self._top = self._left = 0
        if position.cut:
            self._pad(position)
        self.grid = (
            native_grid(self.width, self.height, board.rules) if position.cut else board.native
        )

    @classmethod
    def under_total(cls, position: Position, total: int | None) -> Self:
        """For a count with this total, which some laws' sums depend on."""
        return cls(position.with_total(total) if position.board.rules.needs_total else position)

    def _pad(self, position: Position) -> None:
        rules = self.board.rules
        # An odd number of rows or columns would change the shapes and shades of the cells.
        reach = rules.reach + rules.reach % max(rules.period)
        top, bottom, left, right = (
            reach * (side in position.cut) for side in ("top", "bottom", "left", "right")
        )
        self._top, self._left = top, left
        self.width += left + right
        self.height += top + bottom
        unseen = bytes([codes.HIDDEN])
        rows = (unseen * left + bytes(row) + unseen * right for row in self.board.rows(self.cells))
        self.cells = unseen * self.width * top + b"".join(rows) + unseen * self.width * bottom

    def count(
        self, kernel: Callable[..., Value], *arguments: object, work: int = 0, cells: bytes = b""
    ) -> Value:
        """Calls a counting kernel on these or other `cells`, within `work` or the usual limits."""
        cells = cells or self.cells
        try:
            return kernel(self.grid, cells, *arguments, work or limits.WORK, limits.MEMORY)
        except LimitReached as cause:
            raise limits.too_tangled(cause, self.board.rules) from None

    def cell(self, index: int) -> Cell:
        """The position's name for an index. An unseen cell lies off the board, as (-1, 0) does."""
        row, column = divmod(index, self.width)
        return row - self._top, column - self._left

    def index(self, cell: Cell) -> int:
        """The kernels' index of a cell."""
        return (cell[0] + self._top) * self.width + cell[1] + self._left

    @property
    def unseen(self) -> list[int]:
        """The indices past the cut sides."""
        everywhere = range(len(self.cells))
        is_cut = len(everywhere) > self.board.size
        return sorted(set(everywhere).difference(self.shown(everywhere))) if is_cut else []

    def shown(self, values: Sequence[Value]) -> list[Value]:
        """Of one value for each index, those of the position's own cells."""
        starts = (self.index((row, 0)) for row in range(self.board.height))
        return [value for start in starts for value in values[start : start + self.board.width]]
