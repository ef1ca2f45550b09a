"""Cuts a picture into tiles of one size, and measures what matters about each."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from demine.vision.arrays import Flags, Floats, Indices, Pixels
from demine.vision.lattice import Lattice
from demine.vision.shapes import SIDE, outlines, resemblance

LUMA = np.array([0.299, 0.587, 0.114], np.float32)

RAISED = 20
"""The relief of a tile that stands out, roughly."""

# JPEG and WebP keep colour at half the sharpness of brightness, so it weighs less in a shape.
_SHARP = (0.3 * np.eye(3) + 0.7 * LUMA[:, None]).astype(np.float32)
_MIDDLE = slice(6, SIDE - 6)
_INSIDE = slice(3, SIDE - 3)
_FROM_EDGE = np.minimum(np.arange(SIDE), np.arange(SIDE)[::-1])
_DEPTH = np.minimum.outer(_FROM_EDGE, _FROM_EDGE)
# The face shows best between the rim and the mark.
_FACE_VOTES = np.array([0, 0.5, 3, 3, 2, 1, *[0.3] * 6], np.float32)[_DEPTH].ravel()
_MARK_WINDOW = np.array([0, 0, 0.5, 1], np.float32)[np.minimum(_DEPTH, 3)]
_MARK_WINDOW[np.add.outer(_FROM_EDGE, _FROM_EDGE) < 7] = 0  # rounded corners
_RING = np.isin(_DEPTH, (1, 2, 3))
_SPREAD = np.exp(-np.square(np.subtract.outer(*[np.arange(SIDE, dtype=np.float32)] * 2)) / 8) / 5
# By depth, how much of each end of a rim may belong to the next side.
_RIM_ENDS = (3, 3, 3, 2, 2)
_LEAST_MARK = 22
_BATCH = 1024


class Tiles(NamedTuple):
    """Measures of each tile. Colours are RGB, from 0 to 255."""

    face: Floats
    """The colour behind the mark."""
    relief: Floats
    """How much lighter the top and left rims are than the others."""
    contrast: Floats
    """How far the mark's brightest or darkest part is from the face."""
    ink: Floats
    """The mean colour less the face. Blur changes neither its direction nor its length."""
    size: Floats
    """The spread of the mark from top to bottom, in cells."""
    centre: Floats
    """Its place across and down the tile, in cells."""
    outline: Floats
    """The shape of the mark, whatever its size and place."""
    likeness: Floats
    """How like each of SHAPES that is."""
    slant: Floats
    """How the ink leans from top left to bottom right: a covariance, which blur leaves alone."""

    @property
    def weight(self) -> Floats:
        """The amount of ink."""
        weight: Floats = np.linalg.norm(self.ink, axis=1)
        return weight

    @property
    def is_marked(self) -> Flags:
        return self.contrast > _LEAST_MARK

    def only(self, chosen: Flags | Indices) -> "Tiles":
        return Tiles(*(measures[chosen] for measures in self))


def cut_tiles(image: Image.Image, lattice: Lattice) -> Pixels:
    """The cells, row by row, each SIDE pixels square."""
    xs, ys = lattice
    margin = 4 + int(lattice.pitch) // 4
    left, top = int(xs[0]) - margin, int(ys[0]) - margin
    right, bottom = int(xs[-1]) + margin, int(ys[-1]) + margin
    part = image.crop(
        (max(left, 0), max(top, 0), min(right, image.width), min(bottom, image.height))
    )
    # Where the board touches the picture's edge, that edge's pixels stand in for what is missing.
    missing = np.maximum([(-top, bottom - image.height), (-left, right - image.width), (0, 0)], 0)
    if missing.any():
        part = Image.fromarray(np.pad(np.asarray(part), missing, mode="edge"))
    columns = _evened(part, xs - left).transpose(Image.Transpose.TRANSPOSE)
    cells = np.asarray(_evened(columns, ys - top))
    cells = cells.reshape(lattice.width, SIDE, lattice.height, SIDE, 3)
    return cells.transpose(2, 0, 3, 1, 4).reshape(-1, SIDE, SIDE, 3)


def measure(pixels: Pixels, face: Floats | None = None) -> Tiles:
    """Each tile on its own face, or on the one given."""
    batches = [_measure(pixels[at : at + _BATCH], face) for at in range(0, len(pixels), _BATCH)]
    return Tiles(*map(np.concatenate, zip(*batches, strict=True)))


def on_shared_faces(pixels: Pixels, tiles: Tiles) -> Tiles:
    """The tiles of a bevelled look, where a mark can be so bold as to pass for the face.

    All open tiles there have one face, which is near that of the raised ones.
    """
    is_raised = tiles.relief > RAISED
    if not is_raised.any():
        return tiles
    cover = face = np.median(tiles.face[is_raised], axis=0)
    is_plain = ~is_raised & (np.linalg.norm(tiles.face - cover, axis=1) < 45)
    if is_plain.any():
        face = np.median(tiles.face[is_plain], axis=0)
    mended = Tiles(*map(np.copy, tiles))
    for shared, among in ((cover, is_raised), (face, ~is_raised)):
        is_bold = among & tiles.is_marked & (np.linalg.norm(tiles.face - shared, axis=1) > 20)
        # The face must show somewhere around the mark, or this is a tile of another colour.
        around = np.abs((pixels[is_bold][:, _RING] - shared) @ LUMA)
        is_bold[is_bold] = np.sort(around)[:, _RING.sum() // 10] < 28
        if is_bold.any():
            for measures, again in zip(mended, measure(pixels[is_bold], shared), strict=True):
                measures[is_bold] = again
    return mended


def _evened(image: Image.Image, lines: Floats) -> Image.Image:
    evened = Image.new("RGB", (SIDE * (len(lines) - 1), image.height))
    for at, (left, right) in enumerate(pairwise(lines.tolist())):
        box = (left, 0, right, image.height)
        evened.paste(
            image.resize((SIDE, image.height), Image.Resampling.BICUBIC, box), (at * SIDE, 0)
        )
    return evened


def _measure(pixels: Pixels, shared_face: Floats | None) -> Tiles:
    colours = pixels.astype(np.float32)
    grey = colours @ LUMA
    face = _faces(colours, grey) if shared_face is None else np.tile(shared_face, (len(grey), 1))
    apart = colours - face[:, None, None]
    share, contrast = _marks(apart)
    mark = np.clip((share - 0.2) / 0.7, 0, 1) * _MARK_WINDOW
    outline, size, centre = outlines(mark)
    # Faint ink counts here, but only near the mark.
    slant = _slant(share * _MARK_WINDOW * np.minimum(8 * (_SPREAD @ mark @ _SPREAD), 1))
    ink = apart[:, _INSIDE, _INSIDE].mean(axis=(1, 2))
    return Tiles(
        face, _relief(grey), contrast, ink, size, centre, outline, resemblance(outline), slant
    )


def _faces(colours: Floats, grey: Floats) -> Floats:
    """The mean colour of the pixels that are near the commonest brightness."""
    count = len(grey)
    levels = grey.reshape(count, -1)
    bins = (levels / 4).astype(np.intp) + 64 * np.arange(count)[:, None]
    # A bevel is light on one side and dark on the other, whereas a face is the same on both.
    shares = _FACE_VOTES * np.where(np.abs(levels - levels[:, ::-1]) < 16, 1, 0.2)
    votes = np.bincount(bins.ravel(), shares.ravel(), 64 * count).reshape(count, 64)
    nearness = np.maximum(0, 4 - np.abs(np.subtract.outer(np.arange(64), np.arange(64))))
    commonest = 4 * (votes @ nearness).argmax(axis=1).astype(np.float32) + 2
    weights = _FACE_VOTES * (np.abs(levels - commonest[:, None]) < 10) + np.float32(1e-6)
    total = (weights[:, None] @ colours.reshape(count, -1, 3))[:, 0]
    faces: Floats = total / weights.sum(axis=1, keepdims=True)
    return faces


def _marks(apart: Floats) -> tuple[Floats, Floats]:
    """How much ink each pixel holds, from 0 to 1, and the ink's contrast."""
    count = len(apart)
    sharp = apart @ _SHARP
    middle = sharp[:, _MIDDLE, _MIDDLE].reshape(count, -1, 3)
    direction = (np.square(middle).sum(axis=2)[:, None] @ middle)[:, 0]
    direction /= np.sqrt(3) * np.linalg.norm(direction, axis=1, keepdims=True) + 1e-6
    amount = (sharp.reshape(count, -1, 3) @ direction[..., None]).reshape(count, SIDE, SIDE)
    contrast = np.sort(amount[:, _MIDDLE, _MIDDLE].reshape(count, -1))[:, -8]
    # A rim runs the whole length of a side, which a mark never does.
    for view in (amount, amount.transpose(0, 2, 1)):
        for depth, spared in enumerate(_RIM_ENDS):
            for rim in (view[:, depth], view[:, -1 - depth]):
                rim -= np.maximum(rim[:, spared:-spared].min(axis=1, keepdims=True), 0)
    return amount / np.maximum(contrast, 1)[:, None, None], contrast


def _slant(marks: Floats) -> Floats:
    places = np.arange(SIDE, dtype=np.float32)
    area = np.maximum(marks.sum(axis=(1, 2)), 1)
    x, y = marks.sum(axis=1) @ places / area, marks.sum(axis=2) @ places / area
    slant: Floats = (marks @ places @ places / area - x * y) / area
    return slant


def _relief(grey: Floats) -> Floats:
    profiles = grey[:, _MIDDLE].mean(axis=1) + grey[:, :, _MIDDLE].mean(axis=2)
    relief: Floats = (profiles[:, :3].mean(axis=1) - profiles[:, -3:].mean(axis=1)) / 2
    return relief
