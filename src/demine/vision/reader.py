"""Reads a screenshot: finds its grid, chooses the look that explains it, and names the doubts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from demine.board import Board, MalformedError, Rules
from demine.board.limits import MAX_SIDE
from demine.board.position import SIDES, Side
from demine.vision.arrays import Flags, Pixels
from demine.vision.borders import Borders, find_borders
from demine.vision.lattice import Lattice, find_lattices
from demine.vision.looks import LOOKS, Look
from demine.vision.picture import decode
from demine.vision.recognition import HIDDEN, improvise, recognise
from demine.vision.samples import Sample, group, match
from demine.vision.settling import (
    Doubt,
    cautious_rows,
    could_be,
    doubts,
    settle,
    unopened_zeros,
    without_false_zeros,
)
from demine.vision.tiles import Tiles, cut_tiles, measure, with_bold_digits

_MOST_GRIDS = 4
# The share of tiles that a look must explain. One that is only worked out must do better.
_LEAST_EXPLAINED = 0.75
_LEAST_IMPROVISED = 0.95
_NO_BOARD = (
    "No Minesweeper board was found in the picture. It needs an upright grid of square cells, "
    "at least 3 by 3, each at least 12 pixels wide."
)


class Request(NamedTuple):
    """What the player has said about the picture."""

    rules: Rules = Rules()
    board: Board | None = None
    samples: Sequence[Sample] = ()


class Sighting(NamedTuple):
    """What a picture shows. `unnamed` holds new kinds of tile, if it was read by samples."""

    rows: tuple[str, ...]
    look: str
    is_improvised: bool
    borders: Borders
    doubts: tuple[Doubt, ...]
    has_unopened_zeros: bool
    has_other_board: bool
    unnamed: tuple[Sample, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])


class UnknownLookError(MalformedError):
    """There is a grid, but the player must name these groups of its tiles."""

    def __init__(
        self, message: str, unnamed: Sequence[Sample] = (), size: tuple[int, int] = (0, 0)
    ):
        super().__init__(message)
        self.unnamed = tuple(unnamed)
        self.size = size


class _Attempt(NamedTuple):
    """A grid read in one look. `explained` is the share of its tiles that make sense in it."""

    explained: float
    signs: Flags
    look: str
    is_improvised: bool = False
    is_by_samples: bool = False


class _Grid(NamedTuple):
    lattice: Lattice
    pixels: Pixels
    tiles: Tiles
    best: _Attempt


def read_picture(data: bytes, request: Request) -> Sighting:
    """Raises MalformedError if there is no board, and UnknownLookError if it cannot be read."""
    image = decode(data)
    grey = np.asarray(image.convert("L"))
    grids: list[_Grid] = []
    for lattice in _candidates(grey, request.board):
        if not any(each.best.explained > 0.99 and each.lattice.overlaps(lattice) for each in grids):
            grids.append(_read_grid(image, lattice, request))
    readable = [grid for grid in grids if grid.best.explained >= _LEAST_EXPLAINED]
    if not readable:
        raise _refusal(grids, request)
    chosen = max(readable, key=lambda grid: grid.best.explained**8 * len(grid.pixels))
    lattice, best = chosen.lattice, chosen.best
    borders = find_borders(grey, lattice)
    maybe_cut = _maybe_cut(borders, request.rules)
    signs = settle(best.signs, lattice.width, request.rules, maybe_cut)
    unnamed = _groups(chosen, signs.sum(axis=1) == 0) if best.is_by_samples else None
    return Sighting(
        tuple(cautious_rows(signs, lattice.width)),
        best.look,
        best.is_improvised,
        borders,
        doubts(signs, lattice.width),
        bool(
            unopened_zeros(
                signs & (signs.sum(axis=1) == 1)[:, None], lattice.width, request.rules
            ).any()
        ),
        any(not grid.lattice.overlaps(lattice) for grid in readable),
        tuple(unnamed or ()),
    )


def _candidates(grey: Pixels, board: Board | None) -> list[Lattice]:
    lattices = find_lattices(grey)
    if lattices and max(lattices[0].width, lattices[0].height) > MAX_SIDE:
        raise MalformedError(f"The picture's grid is past the limit of {MAX_SIDE} cells a side.")
    lattices = [each for each in lattices if max(each.width, each.height) <= MAX_SIDE]
    if board is not None:
        sides = {board.width, board.height}
        lattices = [each for each in lattices if {each.width, each.height} == sides] or lattices
    return lattices[:_MOST_GRIDS]


def _read_grid(image: Image.Image, lattice: Lattice, request: Request) -> _Grid:
    pixels = cut_tiles(image, lattice)
    tiles, width, rules = measure(pixels), lattice.width, request.rules

    mended = with_bold_digits(pixels, tiles)

    def in_look(look: Look) -> _Attempt:
        return attempt(recognise(mended if look.covered is None else tiles, look), look.name)

    def attempt(signs: Flags, look: str) -> _Attempt:
        signs = without_false_zeros(signs, width, rules)
        return _Attempt(_explained(tiles, signs), signs, look)

    attempts = list(map(in_look, LOOKS))
    if any(sample.sign for sample in request.samples):
        named = attempt(match(tiles, request.samples), "the tiles that you named")
        attempts.insert(0, named._replace(is_by_samples=True))
    best = max(attempts, key=lambda each: each.explained)
    if best.explained < _LEAST_IMPROVISED and (look := improvise(tiles)):
        own = in_look(look)._replace(is_improvised=True)
        rows = cautious_rows(own.signs, width)
        if own.explained >= _LEAST_IMPROVISED and could_be(
            rows, rules, () if rules.wrap else SIDES
        ):
            best = own
    return _Grid(lattice, pixels, tiles, best)


def _explained(tiles: Tiles, signs: Flags) -> float:
    """Blank tiles look alike in many games, so the marked ones must be explained as well."""
    is_read = signs.any(axis=1) & ~(signs[:, 0] & signs[:, HIDDEN])
    if not signs[:, 1:].any():
        return 0
    marks = is_read[tiles.is_marked]
    return float(min(is_read.mean(), (marks.sum() + 8) / (len(marks) + 8)))


def _maybe_cut(borders: Borders, rules: Rules) -> tuple[Side, ...]:
    return () if rules.wrap else borders.cut + borders.flush


def _groups(grid: _Grid, among: Flags) -> list[Sample] | None:
    return group(grid.pixels, grid.tiles, among, grid.lattice.width)


def _refusal(grids: Sequence[_Grid], request: Request) -> MalformedError:
    """Offers the grid that has the most tiles to a group, unless it is all of one kind."""
    offers = []
    for grid in grids:
        kinds = _groups(grid, np.ones(len(grid.pixels), np.bool_))
        if kinds and 1 < len(kinds) <= len(grid.pixels) / 2 and grid.tiles.is_marked.any():
            offers.append((len(grid.pixels) / len(kinds) ** 0.5, grid, kinds))
    if not offers:
        return MalformedError(_NO_BOARD)
    _, grid, kinds = max(offers, key=lambda offer: offer[0])
    if request.samples:
        kinds = _groups(grid, match(grid.tiles, request.samples).sum(axis=1) == 0) or []
    size = grid.lattice.width, grid.lattice.height
    message = f"The picture has a {size[0]}x{size[1]} grid, but its tiles are not of a known look."
    if not kinds:
        message = (
            f"The names given to the tiles do not make a board of the {size[0]}x{size[1]} grid."
        )
    return UnknownLookError(message, kinds, size)
