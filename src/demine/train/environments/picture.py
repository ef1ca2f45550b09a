"""A board as pixels, with NumPy alone."""

from functools import cache

import numpy
from numpy.typing import NDArray

from demine.board import GRID_LINE, codes
from demine.engine.drawing import Drawing, faces

_SIDE = 16
_SIGNS = "123456789*"
_GLYPHS = """
..#.. .###. .###. .#.#. .###. .###. .###. .###. .###. #.#.#
.##.. ...#. ...#. .#.#. .#... .#... ...#. .#.#. .#.#. .###.
..#.. .###. ..##. .###. .###. .###. ...#. .###. .###. #####
..#.. .#... ...#. ...#. ...#. .#.#. ..#.. .#.#. ...#. .###.
.###. .###. .###. ...#. .###. .###. ..#.. .###. .###. #.#.#
"""


def picture(cells: bytes, width: int) -> NDArray[numpy.uint8]:
    """Rows of red, green and blue, with 16 pixels to the side of a cell."""
    tiles = _tiles()[numpy.frombuffer(cells, numpy.uint8).reshape(-1, width)]
    return tiles.swapaxes(1, 2).reshape(-1, width * _SIDE, 3)


@cache
def _tiles() -> NDArray[numpy.uint8]:
    """A picture for each code."""
    tiles = numpy.empty((len(codes.SIGNS), _SIDE, _SIDE, 3), numpy.uint8)
    tiles[:] = _colour(GRID_LINE)
    rows = [line.split() for line in _GLYPHS.strip().splitlines()]
    for tile, face in zip(tiles, next(faces(Drawing([codes.SIGNS]))), strict=True):
        tile[1:, 1:] = _colour(face.fill)
        if face.text in _SIGNS:
            dots = numpy.array([list(row[_SIGNS.index(face.text)]) for row in rows]) == "#"
            tile[3:13, 3:13][dots.repeat(2, 0).repeat(2, 1)] = _colour(face.ink)
    return tiles


def _colour(text: str) -> list[int]:
    return list(bytes.fromhex(text[1:]))
