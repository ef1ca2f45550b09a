"""A board as pixels, with NumPy alone."""

from functools import cache
from itertools import pairwise, product

import numpy
from numpy.typing import NDArray

from demine.board import GRID_LINE, Board, Cell, Rules, codes, sign_colours

_SIDE = 16  # of a square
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
    across, down = 2 * _lattice(rules) * rules.tiling.pitch
    line = numpy.full((across * (board.width // 2 + 2), 3), _colour(GRID_LINE), numpy.uint8)
    image = numpy.tile(line, (down * (board.height // 2 + 2), 1, 1))
    width = height = 0
    # Every rule repeats after two rows and two columns, so cells that far apart are drawn alike.
    for row, column in product(range(min(2, board.height)), range(min(2, board.width))):
        (left, top), sprites = _sprites(rules, (row, column))
        drawn = sprites[grid[row::2, column::2]].swapaxes(1, 2)
        rows, high, columns, wide, _ = drawn.shape
        places = image[top : top + rows * down, left : left + columns * across]
        places.reshape(rows, down, columns, across, 3)[:, :high, :, :wide] ^= drawn
        width = max(width, left + (columns - 1) * across + wide)
        height = max(height, top + (rows - 1) * down + high)
    return image[:height, :width].copy()


def _lattice(rules: Rules) -> NDArray[numpy.int64]:
    """A step of the tiling's lattice in whole pixels, so that cells of a kind are drawn alike."""
    return numpy.array([round(_SIDE * length) for length in rules.tiling.scale])


@cache
def _sprites(rules: Rules, cell: Cell) -> tuple[list[int], NDArray[numpy.uint8]]:
    """A cell's left and top, and for each code the bits in which it differs from the lines."""
    corners = numpy.array(rules.tiling.corners(*cell)) * _lattice(rules)
    place = corners.min(0)
    corners -= place
    width, height = corners.max(0)
    y, x = numpy.mgrid[-1:height, -1:width] + 0.5
    edges = pairwise([*corners, corners[0]])
    inside = numpy.all([(c - a) * (y - b) > (d - b) * (x - a) for (a, b), (c, d) in edges], 0)
    # Its top and left edges are left for the lines.
    filled = inside[1:, 1:] & inside[:-1, 1:] & inside[1:, :-1]

    left, top = corners.mean(0).round().astype(int) - 5
    rows = [line.split() for line in _GLYPHS.strip().splitlines()]
    canvas = numpy.empty((len(codes.SIGNS), height, width, 3), numpy.uint8)
    for tile, sign in zip(canvas, codes.SIGNS, strict=True):
        fill, ink = map(_colour, sign_colours(sign, rules, cell))
        tile[:] = fill
        if sign in _SIGNS and not (sign == "0" and rules.zero_opens):
            dots = numpy.array([list(row[_SIGNS.index(sign)]) for row in rows]) == "#"
            tile[top : top + 10, left : left + 10][dots.repeat(2, 0).repeat(2, 1)] = ink
    canvas ^= numpy.array(_colour(GRID_LINE), numpy.uint8)
    return place.tolist(), canvas * filled[..., None]


def _colour(text: str) -> list[int]:
    return list(bytes.fromhex(text[1:]))
