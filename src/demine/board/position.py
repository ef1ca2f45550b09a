"""A position: what a player sees, and nothing more."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from demine.board import codes
from demine.board.arguments import one_of
from demine.board.arrays import ArrayLike, codes_array
from demine.board.board import Board, Cell, as_board
from demine.board.errors import MalformedError
from demine.board.lines import setting_lines

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

Side: TypeAlias = Literal["top", "bottom", "left", "right"]
SIDES: tuple[Side, ...] = ("top", "bottom", "left", "right")

_VISIBLE_SIGNS = codes.SIGNS[: codes.MINE]
_VISIBLE_CODES = bytes(range(codes.MINE))
_UNFLAG = bytes.maketrans(bytes([codes.FLAG]), bytes([codes.HIDDEN]))


@dataclass(frozen=True, slots=True, repr=False)
class Position(ArrayLike):
    """The visible cells of a board. `cut` names the sides past which the board goes on."""

    board: Board
    cells: bytes
    cut: tuple[Side, ...] = ()
    unproved_flags: tuple[Cell, ...] = field(default=(), compare=False, kw_only=True)
    """Flags read from a picture, which are shown but count as hidden cells."""
    is_total_assumed: bool = field(default=False, compare=False, kw_only=True)
    """Whether the total is only the usual one, or was made from a picture's counter and flags."""

    def __post_init__(self) -> None:
        if len(self.cells) != self.board.size or self.cells.translate(None, _VISIBLE_CODES):
            raise MalformedError(f"These are not the cells of a {self.board} position.")
        if self.cut:
            sides = {one_of("A cut side", side, SIDES) for side in self.cut}
            object.__setattr__(self, "cut", tuple(side for side in SIDES if side in sides))
            if self.board.mines is not None:
                raise MalformedError("A part of a board has no mine total: drop one or the other.")
            if self.board.rules.wrap:
                raise MalformedError("A board that wraps has no sides to cut.")

    @classmethod
    def untouched(cls, board: Board | str) -> Self:
        """The position before the first click."""
        board = as_board(board)
        return cls(board, bytes([codes.HIDDEN]) * board.size)

    @classmethod
    def from_grid(
        cls,
        grid: Sequence[str],
        mines: int | None = None,
        rules: str | Iterable[str] | None = None,
        cut: Iterable[Side] = (),
    ) -> Self:
        """A position from rows as demine prints them. `demine.parse` reads all other forms."""
        if not isinstance(grid, list | tuple) or not all(isinstance(row, str) for row in grid):
            raise MalformedError(f"Expected a list of rows, each a string, not {grid!r:.40}.")
        cells = codes.encode(grid, _VISIBLE_SIGNS)
        return cls(Board(len(grid[0]), len(grid), mines, rules), cells, tuple(cut))

    @property
    def grid(self) -> tuple[str, ...]:
        """The rows: digits, `x` for hidden, `!` for a flag, `~` for a number not given."""
        return codes.decode(self.cells, self.board.width)

    @property
    def mines(self) -> int | None:
        """The mine total, flags included."""
        return self.board.mines

    @property
    def hidden(self) -> tuple[Cell, ...]:
        """The cells that are neither open nor flagged."""
        return self._cells_with(codes.HIDDEN)

    @property
    def flags(self) -> tuple[Cell, ...]:
        """The flagged cells."""
        return self._cells_with(codes.FLAG)

    def __getitem__(self, cell: Cell) -> str:
        return codes.SIGNS[self.cells[self.board.index(cell)]]

    def without_flags(self) -> Self:
        """The same position with its flags taken as hidden cells."""
        return replace(self, cells=self.cells.translate(_UNFLAG), unproved_flags=())

    def trusted(self) -> Self:
        """The same position with only the flags that count as mines."""
        if not self.unproved_flags:
            return self
        cells = bytearray(self.cells)
        for at in map(self.board.index, self.unproved_flags):
            cells[at] = _UNFLAG[cells[at]]
        return replace(self, cells=bytes(cells), unproved_flags=())

    def to_numpy(self) -> "NDArray[numpy.int8]":
        """The numbers, with -1 for hidden, -2 for a flag and -3 for a number not given."""
        return codes_array(self.cells, self.board.width)

    def to_json(self) -> dict[str, Any]:
        """What `demine convert` prints as JSON."""
        optional = {"rules": list(self.board.rules), "cut": list(self.cut)}
        given = {key: value for key, value in optional.items() if value}
        return {"mines": self.mines, "grid": list(self.grid), **given}

    def __str__(self) -> str:
        return "\n".join([*setting_lines(self.board, self.grid, self.cut), *self.grid])

    def __repr__(self) -> str:
        rules = f", rules={str(self.board.rules)!r}" if self.board.rules else ""
        cut = f", cut={self.cut!r}" if self.cut else ""
        return f"Position.from_grid({list(self.grid)!r}, mines={self.mines}{rules}{cut})"

    def _repr_html_(self) -> str:
        from demine.board.notebook import grid_html

        cut = f" It goes on past: {', '.join(self.cut)}." if self.cut else ""
        return grid_html(self.grid, f"{self.board.name}.{cut}")

    def _cells_with(self, code: int) -> tuple[Cell, ...]:
        return tuple(self.board.cell(at) for at, cell in enumerate(self.cells) if cell == code)
