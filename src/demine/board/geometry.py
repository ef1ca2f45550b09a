"""Where a tiling's cells lie in a picture. Notebooks, plots, SVG and PDF all measure here."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise, product
from math import dist
from typing import TypeAlias

from demine.board.board import Cell
from demine.board.tilings import Point, Tiling

Edge: TypeAlias = tuple[Point, Point]

_CORNER_SHARE = 0.26


def centre(tiling: Tiling, cell: Cell) -> Point:
    xs, ys = zip(*tiling.outline(*cell), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


@cache
def room(tiling: Tiling) -> float:
    """The width of the largest circle in a cell, which bounds what can be written there."""
    middles = (_along(*edge, 1 / 2) for edge in _edges(tiling, [(0, 0)]))
    return 2 * min(dist(centre(tiling, (0, 0)), middle) for middle in middles)


def extent(tiling: Tiling, width: int, height: int) -> Point:
    """A whole board's width and height."""
    last = product(range(height)[-2:], range(width)[-2:])
    xs, ys = zip(*(point for cell in last for point in tiling.outline(*cell)), strict=True)
    return max(xs), max(ys)


def label_places(tiling: Tiling, width: int, height: int) -> tuple[list[float], list[float]]:
    """The x of each column's number, and the y of each row's."""
    middles = [(centre(tiling, (row, 0))[1] + centre(tiling, (row, 1))[1]) for row in range(height)]
    return [centre(tiling, (0, at))[0] for at in range(width)], [y / 2 for y in middles]


def left_side(tiling: Tiling, cell: Cell) -> str:
    """As text draws it: `|`, `/` or a backslash."""
    (x, y), (next_x, next_y), *_ = sorted(tiling.outline(*cell))
    return "|" if x == next_x else "/" if y > next_y else "\\"


def dark_corner(tiling: Tiling, cell: Cell) -> tuple[Point, ...]:
    """The wedge that shows a dark cell whatever its colour, and on paper that has no grey."""
    first, second, *_, last = tiling.outline(*cell)
    return first, _along(first, second, _CORNER_SHARE), _along(first, last, _CORNER_SHARE)


def border(tiling: Tiling, width: int, height: int) -> dict[str, list[Edge]]:
    """The edges between the board's cells and those that would lie past each side."""
    rows, columns = range(height), range(width)
    rim = _edges(tiling, [*product((0, height - 1), columns), *product(rows, (0, width - 1))])
    past: dict[str, Iterable[Cell]] = {
        "top": product([-1], range(-1, width + 1)),
        "bottom": product([height], range(-1, width + 1)),
        "left": product(rows, [-1]),
        "right": product(rows, [width]),
    }
    return {side: sorted(rim & _edges(tiling, cells)) for side, cells in past.items()}


def _edges(tiling: Tiling, cells: Iterable[Cell]) -> set[Edge]:
    outlines = (tiling.outline(*cell) for cell in cells)
    return {(min(ends), max(ends)) for each in outlines for ends in pairwise([*each, each[0]])}


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
