"""A board as pixels, with NumPy alone."""

from functools import cache
from itertools import pairwise, product

import numpy
from numpy.typing import NDArray

from demine.board import GRID_LINE, Board, Cell, Rules, codes, is_dark, sign_colours

_SIDE = 16  # of a square
_SHADE = 0.85
_SIGNS = f"{codes.NUMBER_SIGNS}*"
_GLYPHS = """
.###. ..#.. .###. .###. .#.#. .###. .###. .###. .###. .###. #.### .#.#. #.### #.### #.#.#
.#.#. .##.. ...#. ...#. .#.#. .#... .#... ...#. .#.#. .#.#. #.#.# .#.#. #...# #...# .###.
.#.#. ..#.. .###. ..##. .###. .###. .###. ...#. .###. .###. #.#.# .#.#. #.### #..## #####
.#.#. ..#.. .#... ...#. ...#. ...#. .#.#. ..#.. .#.#. ...#. #.#.# .#.#. #.#.. #...# .###.
.###. .###. .###. .###. ...#. .###. .###. ..#.. .###. .###. #.### .#.#. #.### #.### #.#.#
"""


def picture(cells: bytes, board: Board) -> NDArray[numpy.uint8]:
    """Rows of red, green and blue, with about 256 pixels to a cell."""
    rules, grid = board.rules, numpy.frombuffer(cells, numpy.uint8).reshape(-1, board.width)
    last = product(range(board.height)[-2:], range(board.width)[-2:])
    width, height = numpy.max([_corners(rules, cell).max(0) for cell in last], 0)
    image = numpy.empty((height, width, 3), numpy.uint8)
    image[:] = _colour(GRID_LINE)
    across, down = _lattice(rules) * rules.tiling.pitch
    # Every rule repeats after two rows and two columns.
    for row, column in product(range(2), repeat=2):
        ys, xs, colours = _sprites(rules, (row, column))
        alike = grid[row::2, column::2]
        tops, lefts = numpy.ogrid[: alike.shape[0], : alike.shape[1]]
        image[2 * down * tops[..., None] + ys, 2 * across * lefts[..., None] + xs] = colours[alike]
    return image


def _lattice(rules: Rules) -> NDArray[numpy.int64]:
    """A step of the tiling's lattice in whole pixels, so that cells of a kind are drawn alike."""
    return numpy.array([round(_SIDE * length) for length in rules.tiling.scale])


def _corners(rules: Rules, cell: Cell) -> NDArray[numpy.int64]:
    return numpy.array(rules.tiling.corners(*cell)) * _lattice(rules)


@cache
def _sprites(
    rules: Rules, cell: Cell
) -> tuple[NDArray[numpy.intp], NDArray[numpy.intp], NDArray[numpy.uint8]]:
    """The rows and the columns of a cell's pixels, and their colours for each code."""
    corners = _corners(rules, cell)
    width, height = corners.max(0)
    y, x = numpy.mgrid[-1:height, -1:width] + 0.5
    edges = pairwise([*corners, corners[0]])
    inside = numpy.all([(c - a) * (y - b) > (d - b) * (x - a) for (a, b), (c, d) in edges], 0)
    # Its top and left edges are left for the lines.
    ys, xs = numpy.nonzero(inside[1:, 1:] & inside[:-1, 1:] & inside[1:, :-1])

    left, top = corners.mean(0).round().astype(int) - 5
    rows = [line.split() for line in _GLYPHS.strip().splitlines()]
    canvas = numpy.empty((len(codes.SIGNS), height, width, 3), numpy.uint8)
    for tile, sign in zip(canvas, codes.SIGNS, strict=True):
        fill, ink = map(_colour, sign_colours(sign))
        tile[:] = numpy.multiply(fill, _SHADE if rules.is_shaded and is_dark(cell) else 1)
        if sign in _SIGNS and not (sign == "0" and rules.zero_opens):
            dots = numpy.array([list(row[_SIGNS.index(sign)]) for row in rows]) == "#"
            tile[top : top + 10, left : left + 10][dots.repeat(2, 0).repeat(2, 1)] = ink
    return ys, xs, canvas[:, ys, xs]


def _colour(text: str) -> list[int]:
    return list(bytes.fromhex(text[1:]))
