"""What a mine counts for in a sum, and what that lets some squares make. Squares are bits.

Sums are kept as tallies, as in core/board/grid.hpp: a sum less the lowest that it could be.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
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

    @property
    def is_signed(self) -> bool:
        """Whether one side counts against the other."""
        return self.weights[1] < 0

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
        """What the same squares make on another scale."""
        if to is self:
            return tallies
        sizes = tuple(size for side in self.sides(cells) for size in to.sizes(side))
        return _converted(self.weights, to.weights, sizes, tallies)


PLAIN = Scale()


def _tallies(weights: tuple[int, ...], sizes: tuple[int, ...]) -> Iterator[int]:
    """The tally of each way to put mines on the sides, in the order of `_fillings`."""
    for filling in _fillings(sizes):
        yield sum(
            weight * (mines if weight > 0 else mines - size)
            for weight, mines, size in zip(weights, filling, sizes, strict=True)
        )


def _fillings(sizes: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    return product(*(range(size + 1) for size in sizes))


@lru_cache(maxsize=1024)
def _every(weights: tuple[int, int], sizes: tuple[int, int]) -> int:
    return counts.of(set(_tallies(weights, sizes)))


@lru_cache(maxsize=4096)
def _ways(weights: tuple[int, int], sizes: tuple[int, int], tallies: int) -> tuple[int, int]:
    first = second = 0
    for filling, tally in zip(_fillings(sizes), _tallies(weights, sizes), strict=True):
        if tallies >> tally & 1:
            first, second = first | 1 << filling[0], second | 1 << filling[1]
    return first, second


@lru_cache(maxsize=4096)
def _converted(
    old: tuple[int, int], new: tuple[int, int], sizes: tuple[int, ...], tallies: int
) -> int:
    before, after = (_tallies(weights, sizes) for weights in zip(*product(old, new), strict=True))
    return counts.of({to for tally, to in zip(before, after, strict=True) if tallies >> tally & 1})
