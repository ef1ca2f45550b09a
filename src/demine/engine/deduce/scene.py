"""What a reader of a hint knows: the position, and the results of the steps so far."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from demine.board import Cell, Position, Rules, codes
from demine.engine.count import Padded
from demine.engine.deduce.step import Argument, Numbers, Rule, Squares, Style


class Finding(NamedTuple):
    """A step before it is worded. Its cells are sorted, and may lie past a cut side."""

    rule: Rule
    clues: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    uses_total: bool = False
    argument: Argument | None = None  # under `liar`, of the least and the most that numbers need


class Clue(NamedTuple):
    """A number, and how its neighbours stand."""

    cell: Cell
    shown: int
    meanings: tuple[int, ...]  # the true counts that it can stand for
    found: tuple[Cell, ...]  # mines
    hidden: tuple[Cell, ...]  # still undecided
    needs: tuple[int, ...]  # the numbers of mines that `hidden` can hold
    has_proven_safe: bool


def numbers(clues: Sequence[Clue]) -> Numbers:
    return Numbers(tuple([clue.cell for clue in clues]), tuple([clue.shown for clue in clues]))


class Scene:
    """A position without its flags, which learns each step's result."""

    def __init__(self, position: Position) -> None:
        self.board = position.board
        self.padded = Padded(position)
        self._is_cut = bool(position.cut)
        self._meanings = _meanings(position.board.rules)
        self.mines = set(position.known_mines if codes.KNOWN in position.cells else ())
        self.safe: set[Cell] = set()
        self._clues: dict[Cell, Clue] = {}

    def learn(self, finding: Finding) -> None:
        self.mines.update(finding.mines)
        self.safe.update(finding.safe)
        self._clues.clear()

    def shown(self, cells: Sequence[Cell]) -> tuple[Cell, ...]:
        """Those of `cells` that are not past a cut side."""
        return tuple(filter(self.in_view, cells) if self._is_cut else cells)

    def squares(self, style: Style, cells: Sequence[Cell]) -> Squares:
        shown = self.shown(cells)
        return Squares(style, shown, ((shown, None),), len(cells) - len(shown))

    def in_view(self, cell: Cell) -> bool:
        """False past a cut side."""
        return 0 <= cell[0] < self.board.height and 0 <= cell[1] < self.board.width

    def cells(self, indices: Sequence[int]) -> tuple[Cell, ...]:
        """The kernels' indices as sorted cells."""
        return tuple(map(self.padded.cell, sorted(indices))) if indices else ()

    def is_number(self, cell: Cell) -> bool:
        return self.in_view(cell) and self.padded.cells[self.padded.index(cell)] <= codes.MAX_SHOWN

    def clue(self, cell: Cell) -> Clue:
        """The number at `cell`, as things now stand."""
        if cell not in self._clues:
            self._clues[cell] = self._read(cell)
        return self._clues[cell]

    def _read(self, cell: Cell) -> Clue:
        padded = self.padded
        index = padded.index(cell)
        shown = padded.cells[index]
        found, hidden, has_proven_safe = [], [], False
        for at in padded.grid.neighbours(index):
            if padded.cells[at] in codes.CLOSED:
                if (other := padded.cell(at)) in self.mines:
                    found.append(other)
                elif other in self.safe:
                    has_proven_safe = True
                else:
                    hidden.append(other)
        meanings = self._meanings[shown]
        needs = tuple([n - len(found) for n in meanings if 0 <= n - len(found) <= len(hidden)])
        return Clue(cell, shown, meanings, tuple(found), tuple(hidden), needs, has_proven_safe)

    @property
    def mines_left(self) -> int:
        return (self.board.mines or 0) - len(self.mines)

    def undecided(self) -> tuple[Cell, ...]:
        """Every hidden cell that no step has settled."""
        settled = set(map(self.padded.index, self.mines | self.safe))
        closed = [at for at, code in enumerate(self.padded.cells) if code in codes.CLOSED]
        return self.cells([at for at in closed if at not in settled])


@cache
def _meanings(rules: Rules) -> list[tuple[int, ...]]:
    return [rules.counts_for(shown) for shown in range(codes.MAX_SHOWN + 1)]
