"""What a reader of a hint knows: the position, and the results of the steps so far."""

from collections.abc import Iterable
from typing import NamedTuple

from demine.board import Cell, Position, codes
from demine.counting import Field


class Finding(NamedTuple):
    """A step before it is worded. Its cells are sorted, and may lie past a cut side."""

    clues: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]


class Clue(NamedTuple):
    """A number, and how its neighbours stand."""

    cell: Cell
    shown: int
    meanings: tuple[int, ...]  # the true counts that it can stand for
    found: tuple[Cell, ...]  # mines
    hidden: tuple[Cell, ...]  # still undecided
    has_proven_safe: bool

    @property
    def needs(self) -> tuple[int, ...]:
        """The numbers of mines that `hidden` can hold."""
        more = (meaning - len(self.found) for meaning in self.meanings)
        return tuple(count for count in more if 0 <= count <= len(self.hidden))

    def __str__(self) -> str:
        return f"the {self.shown} at {self.cell}"


class Scene:
    """A position without its flags, which learns each step's result."""

    def __init__(self, position: Position) -> None:
        self.board = position.board
        self.field = Field(position.without_flags())
        self.mines: set[Cell] = set()
        self.safe: set[Cell] = set()

    def learn(self, finding: Finding) -> None:
        self.mines.update(finding.mines)
        self.safe.update(finding.safe)

    def in_view(self, cell: Cell) -> bool:
        """False past a cut side."""
        return 0 <= cell[0] < self.board.height and 0 <= cell[1] < self.board.width

    def cells(self, indices: Iterable[int]) -> tuple[Cell, ...]:
        """The kernels' indices as sorted cells."""
        return tuple(map(self.field.cell, sorted(indices)))

    def is_number(self, cell: Cell) -> bool:
        return self.in_view(cell) and self.field.cells[self.field.index(cell)] <= codes.MAX_SHOWN

    def clue(self, cell: Cell) -> Clue:
        """The number at `cell`, as things now stand."""
        field = self.field
        index = field.index(cell)
        shown = field.cells[index]
        closed = [
            field.cell(at) for at in field.grid.neighbours(index) if field.cells[at] == codes.HIDDEN
        ]
        return Clue(
            cell,
            shown,
            self.board.rules.counts_for(shown),
            found=tuple(at for at in closed if at in self.mines),
            hidden=tuple(at for at in closed if at not in self.mines and at not in self.safe),
            has_proven_safe=not self.safe.isdisjoint(closed),
        )
