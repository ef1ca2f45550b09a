"""What a mine counts for in a sum, and what that lets some squares make. Squares are bits.

Sums are kept as tallies, as in core/board/grid.hpp: a sum less the lowest that it could be.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from demine.engine.deduce import counts


class Marks(NamedTuple):
    """Squares that are decided."""

    mines: int = 0
    safe: int = 0

    @classmethod
    def of(cls, cells: int, are_mines: bool) -> "Marks":
        return cls(cells, 0) if are_mines else cls(0, cells)

    @property
    def cells(self) -> int:
        return self.mines | self.safe

    def adding(self, more: "Marks") -> "Marks":
        return Marks(self.mines | more.mines, self.safe | more.safe)

    def among(self, cells: int) -> "Marks":
        return Marks(self.mines & cells, self.safe & cells)


_NOTHING = Marks()


@dataclass(frozen=True, slots=True, eq=False)
class Scale:
    """Two sides, such as dark and light: the squares in `first`, and all the others."""

    first: int = 0
    weights: tuple[int, int] = (1, 1)
    names: tuple[str, str] = ("", "")
    is_two_lines: bool = False

    @property
    def is_signed(self) -> bool:
        """Whether one side counts against the other."""
        return self.weights[1] < 0

    def counts_mines(self, cells: int) -> bool:
        """Whether it is plainest to say of these squares just how many mines they hold."""
        return self is PLAIN or (self.is_two_lines and not all(self.sides(cells)))

    def sides(self, cells: int) -> tuple[int, int]:
        return cells & self.first, cells & ~self.first

    def sizes(self, cells: int) -> tuple[int, int]:
        return (cells & self.first).bit_count(), (cells & ~self.first).bit_count()

    def value(self, mines: int) -> int:
        first, second = self.sizes(mines)
        return first * self.weights[0] + second * self.weights[1]

    def lowest(self, cells: int) -> int:
        return self.value(cells & ~self.first) if self.is_signed else 0

    def tally(self, cells: int, mines: int) -> int:
        """Of decided squares, if those in `mines` are the mines."""
        if self is PLAIN:
            return (cells & mines).bit_count()
        return self.value(cells & mines) - self.lowest(cells)

    def every(self, cells: int) -> int:
        """All the tallies that these squares can make."""
        if self is PLAIN:
            return (2 << cells.bit_count()) - 1
        return _every(self.weights, self.sizes(cells))

    def ways(self, cells: int, tallies: int) -> tuple[int, int]:
        """The counts of mines on each side, in the ways to make one of these tallies."""
        return _ways(self.weights, self.sizes(cells), tallies)

    def settles(self, cells: int, tallies: int) -> Marks:
        """The squares that are the same in all those ways."""
        if self is PLAIN:
            if tallies == counts.NONE:
                return Marks(0, cells)
            return Marks(cells, 0) if tallies == 1 << cells.bit_count() else _NOTHING
        (first, second), (in_first, in_second) = self.sides(cells), self.ways(cells, tallies)
        return PLAIN.settles(first, in_first).adding(PLAIN.settles(second, in_second))

    def convert(self, cells: int, tallies: int, to: "Scale") -> int:
        """What the same squares make on another scale, going by how many mines they hold."""
        if to is self:
            return tallies
        if self is not PLAIN:
            by_mines = enumerate(_by_mines(self.weights, self.sizes(cells)))
            tallies = counts.of(mines for mines, made in by_mines if made & tallies)
        if to is PLAIN:
            return tallies
        made = _by_mines(to.weights, to.sizes(cells))
        return reduce(or_, (made[mines] for mines in counts.members(tallies)), 0)


PLAIN = Scale()


def _fillings(weights: tuple[int, int], sizes: tuple[int, int]) -> Iterator[tuple[int, int, int]]:
    """Each way to put mines on the two sides, and its tally."""
    lowest = min(weights[1], 0) * sizes[1]
    for first, second in product(range(sizes[0] + 1), range(sizes[1] + 1)):
        yield first, second, first * weights[0] + second * weights[1] - lowest


@lru_cache(maxsize=1024)
def _every(weights: tuple[int, int], sizes: tuple[int, int]) -> int:
    return counts.of({tally for _, _, tally in _fillings(weights, sizes)})


@lru_cache(maxsize=4096)
def _ways(weights: tuple[int, int], sizes: tuple[int, int], tallies: int) -> tuple[int, int]:
    ways = [way for way in _fillings(weights, sizes) if tallies >> way[2] & 1]
    return counts.of({way[0] for way in ways}), counts.of({way[1] for way in ways})


@lru_cache(maxsize=1024)
def _by_mines(weights: tuple[int, int], sizes: tuple[int, int]) -> tuple[int, ...]:
    """The tallies that each number of mines can make."""
    made = [0] * (sum(sizes) + 1)
    for first, second, tally in _fillings(weights, sizes):
        made[first + second] |= 1 << tally
    return tuple(made)
