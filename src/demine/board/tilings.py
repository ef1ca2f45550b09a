"""A tiling: the outlines of its cells, from which its neighbours follow."""

from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

Step: TypeAlias = tuple[int, int]
Corner: TypeAlias = tuple[int, int]
Point: TypeAlias = tuple[float, float]

_NEARBY = [step for step in product(range(-2, 3), repeat=2) if step != (0, 0)]


class Tiling(NamedTuple):
    """Corners are whole (x, y) on a lattice, so two cells touch exactly if they share one."""

    noun: str
    shapes: tuple[tuple[tuple[Corner, ...], ...], ...]
    """Rows of cells that repeat, each clockwise and measured from its own place."""
    pitch: Corner
    """From one column's place to the next, and one row's."""
    scale: Point
    """A step of the lattice in drawings, where every tiling's cells have an area near 1."""

    @property
    def period(self) -> Step:
        """The rows and the columns after which it repeats."""
        return len(self.shapes), len(self.shapes[0])

    def corners(self, row: int, column: int) -> list[Corner]:
        rows, columns = self.period
        left, top = column * self.pitch[0], row * self.pitch[1]
        return [(left + x, top + y) for x, y in self.shapes[row % rows][column % columns]]

    def outline(self, row: int, column: int) -> tuple[Point, ...]:
        return tuple((x * self.scale[0], y * self.scale[1]) for x, y in self.corners(row, column))


@cache
def touching(tiling: Tiling, row: int, column: int) -> tuple[Step, ...]:
    """The steps to the cells that share a corner with this one."""
    own = set(tiling.corners(row, column))
    return tuple(
        (down, across)
        for down, across in _NEARBY
        if own.intersection(tiling.corners(row + down, column + across))
    )


SQUARES = Tiling("square", ((((0, 0), (1, 0), (1, 1), (0, 1)),),), (1, 1), (1, 1))

_HEXAGON = ((1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1))
_SHIFTED = tuple((x + 1, y) for x, y in _HEXAGON)
HEXAGONS = Tiling("hexagon", ((_HEXAGON,), (_SHIFTED,)), (2, 3), (1 / 2, 3**0.5 / 6))

_UP, _DOWN = ((1, 0), (2, 1), (0, 1)), ((0, 0), (2, 0), (1, 1))
TRIANGLES = Tiling("triangle", ((_UP, _DOWN), (_DOWN, _UP)), (1, 1), (3 / 4, 3**0.5 * 3 / 4))
