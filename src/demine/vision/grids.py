"""Reads the tiles of a grid, and lets them correct where its lines seemed to end."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from demine.board import Rules
from demine.board.position import SIDES
from demine.vision.arrays import Flags, Pixels
from demine.vision.attempts import Attempt, best_attempt, is_explained
from demine.vision.borders import Borders, find_borders, without_faded
from demine.vision.lattice import Lattice, within
from demine.vision.samples import Sample
from demine.vision.tiles import Tiles, cut_tiles, measure

# The share of a row's tiles that must make sense for it to stay, and for it to be added.
_LEAST_KEPT = 0.55
_LEAST_ADDED = 0.85
_LEAST_SIDE = 3


class _Contents(NamedTuple):
    pixels: Pixels
    tiles: Tiles
    best: Attempt


class Grid(NamedTuple):
    lattice: Lattice
    borders: Borders
    pixels: Pixels
    tiles: Tiles
    best: Attempt


def read_grid(
    image: Image.Image, grey: Pixels, lattice: Lattice, rules: Rules, samples: Sequence[Sample]
) -> Grid:
    def read(lattice: Lattice) -> _Contents:
        pixels = cut_tiles(image, lattice)
        tiles = measure(pixels)
        return _Contents(pixels, tiles, best_attempt(pixels, tiles, lattice, rules, samples))

    contents = read(lattice)
    clutter = _clutter(_sense(contents, lattice))
    if any(clutter):
        inner = lattice.grown([-count for count in clutter])
        # In an unknown look, a patch of blank tiles can make sense where the rest does not.
        if (tidy := read(inner)).best.explained > 0.95 and tidy.tiles.is_marked.any():
            lattice, contents = inner, tidy
    fades = contents.best.look.fades
    if fades and not lattice.is_same(clear := without_faded(grey, lattice)):
        lattice, contents = clear, read(clear)
    borders = find_borders(grey, lattice, fades)
    if not fades and (larger := _with_missed_row(grey, lattice, borders, read)):
        lattice, contents = larger
        borders = find_borders(grey, lattice, fades)
    return Grid(lattice, borders, *contents)


def _sense(contents: _Contents, lattice: Lattice) -> Flags:
    return is_explained(contents.best.signs).reshape(lattice.height, lattice.width)


def _edges(cells: Flags) -> list[Flags]:
    """In the order of SIDES."""
    return [cells[0], cells[-1], cells[:, 0], cells[:, -1]]


def _clutter(sense: Flags) -> list[int]:
    """How many rows or columns on each side are things beside the board, such as lines of text."""
    counts, (height, width) = [0, 0, 0, 0], sense.shape
    while True:
        rest = sense[counts[0] : height - counts[1], counts[2] : width - counts[3]]
        if min(rest.shape) < _LEAST_SIDE or rest.size < sense.size / 2:
            return [0, 0, 0, 0]
        shares = [float(edge.mean()) for edge in _edges(rest)]
        if min(shares) >= _LEAST_KEPT:
            return counts
        counts[int(np.argmin(shares))] += 1


def _with_missed_row(
    grey: Pixels, lattice: Lattice, borders: Borders, read: Callable[[Lattice], _Contents]
) -> tuple[Lattice, _Contents] | None:
    """The grid with one more row or column, if that holds whole tiles whose lines were too faint."""
    for side in borders.cut:
        larger = within(lattice.grown([int(side == other) for other in SIDES]), grey)
        if not larger.is_same(lattice):
            contents, at = read(larger), SIDES.index(side)
            is_marked = contents.tiles.is_marked.reshape(larger.height, larger.width)
            # Only marks show that a row is whole.
            if (
                _edges(_sense(contents, larger))[at].mean() > _LEAST_ADDED
                and _edges(is_marked)[at].mean() > 0.5
            ):
                return larger, contents
    return None
