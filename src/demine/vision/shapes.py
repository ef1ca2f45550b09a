"""Tells digits, flags and mines by their shape alone, in any plain typeface."""

from functools import cache
from itertools import pairwise

import numpy as np

from demine.vision.arrays import Floats

SIDE = 24
SHAPES = "0123456789!?*"

_SAMPLES = 14
_PLACES = np.arange(SIDE, dtype=np.float32)

# The ways of writing each sign. Points are x and y in hexadecimal, in a box 8 wide and C (12) high,
# and a comma lifts the pen.
_STROKES = {
    "0": ["30 50 72 86 7A 5C 3C 1A 06 12 30"],
    "1": [
        "40 4C",
        "20 60 6C",
        "13 50 5C",
        "12 40 4C, 0C 8C",
        "10 40 4C, 0C 8C",
        "13 40 4C, 1C 7C",
        "03 40 4C, 03 43, 30 3C, 50 5C, 0C 8C",
    ],
    "2": [
        "03 11 30 50 71 83 75 0C 8C",
        "01 30 60 82 84 0C 8C",
        "02 10 70 82 84 66 28 0A 0C 8C",
        "00 70 81 85 76 16 07 0C 8C",
    ],
    "3": [
        "02 20 60 82 74 56 36, 56 87 8A 6C 2C 0A",
        "00 70 81 84 66 36, 66 88 8B 7C 0C",
        "00 80 35 65 87 8A 6C 2C 0B",
    ],
    "4": [
        "6C 60 50 08 09 89",
        "6C 60 08 88",
        "20 06 86, 60 6C",
        "30 08 88, 64 6C",
        "6C 60 08 88, 3C 8C",
        "6C 60 08 88, 51 5C, 70 7C, 3C 8C",
        "00 07 87, 70 7C",
    ],
    "5": [
        "70 10 15 44 75 88 7B 4C 0B",
        "70 10 15 45 77 79 5C 2C 0A, 55 67 69 5B",
        "80 00 05 65 87 8A 6C 0C",
        "80 10 06 34 64 87 8A 5C 2C 0A",
    ],
    "6": [
        "70 40 12 06 09 2C 6C 8A 87 65 35 07",
        "70 10 01 0B 1C 7C 8B 87 76 06",
        "82 60 30 12 06 09 2C 6C 8A 87 65 35 07",
        "50 15 08 0A 2C 6C 8A 87 65 15",
    ],
    "7": ["00 80 3C", "00 80 82 49 4C", "02 00 80 56 4C"],
    "8": [
        "46 14 12 30 50 72 74 46 08 0A 2C 6C 8A 88 46",
        "26 04 01 10 70 81 84 66 26 08 0B 1C 7C 8B 88 66",
    ],
    "9": ["1C 4C 7A 86 83 60 20 02 05 27 57 85", "1C 7C 8B 81 70 10 01 05 16 86"],
    "!": [
        "5A 50 13 55, 23 53, 0C 8C, 2B 7B",
        "5A 50 13 55, 23 53, 32 34, 41 45, 0C 8C, 0B 8B, 3A 6A",
        "5C 50 13 55, 23 53, 1C 8C",
        "0C 00 83 06, 02 63 04",
        "0C 00 83 05, 01 63 04, 02 52",
        "1C 10 83 16, 12 63 14, 0C 4C",
        "0C 00 81 87 06, 02 83, 04 85",
    ],
    "?": ["03 11 30 50 71 83 75 47 48, 4B 4C", "01 30 60 82 74 36 37, 3B 3C"],
    "*": [
        "40 4C, 06 86, 12 7A, 72 1A, 42 14 18 4A 78 74 42",
        "40 12 06 1A 4C 7A 86 72 40, 22 2A, 41 4B, 62 6A, 16 76",
    ],
}
# The width of a sign and of its stroke, as shares of its height.
_WIDTHS = (0.52, 0.68, 0.9)
_WEIGHTS = (0.17, 0.3)
_BLUR = 1.8


def outlines(marks: Floats) -> tuple[Floats, Floats, Floats]:
    """Each mark centred, scaled and softened, as a unit vector; its spread; and its centre."""
    (y, height), (x, width) = _spread(marks.sum(axis=2)), _spread(marks.sum(axis=1))
    # Part of the way to a common width: enough for wide type, yet a 1 stays narrow.
    width = width**0.7 * (0.65 * height) ** 0.3
    sampled = _sampler(y, height) @ marks @ _sampler(x, width).transpose(0, 2, 1)
    flat = sampled.reshape(len(marks), -1)
    return unit(flat - flat.mean(axis=1, keepdims=True)), height / SIDE, np.c_[x, y] / SIDE


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-6)
    return scaled


def resemblance(outline: Floats) -> Floats:
    """Each outline's correlation with the nearest way of writing each of SHAPES."""
    models, firsts = _models()
    return np.maximum.reduceat(outline @ models.T, firsts, axis=1)


def _spread(profiles: Floats) -> tuple[Floats, Floats]:
    shares = (profiles + 1e-6) / (profiles + 1e-6).sum(axis=1, keepdims=True)
    middle = shares @ _PLACES
    return middle, np.sqrt(np.maximum(shares @ _PLACES**2 - middle**2, 0.5))


def _sampler(middle: Floats, spread: Floats) -> Floats:
    places = middle[:, None] + spread[:, None] * np.linspace(-2, 2, _SAMPLES, dtype=np.float32)
    softness = np.maximum(0.2 * spread, 0.5)[:, None, None]
    weights: Floats = np.exp(-0.5 * np.square((_PLACES - places[..., None]) / softness).clip(0, 50))
    return weights


@cache
def _models() -> tuple[Floats, list[int]]:
    """The outline of every way of writing every sign, and where each sign's ways begin."""
    marks: list[Floats] = []
    firsts = []
    for sign in SHAPES:
        firsts.append(len(marks))
        marks += [mark for way in _STROKES[sign] for mark in _written(way)]
    return outlines(np.array(marks))[0], firsts


def _written(way: str) -> list[Floats]:
    """A sign in every width and weight, and as it looks when only a few pixels high."""
    height = 14
    strokes = [[divmod(int(point, 16), 16) for point in part.split()] for part in way.split(",")]
    ends = np.array([pair for points in strokes for pair in pairwise(points)])
    pixels = (_PLACES + 1j * _PLACES[:, None] - (SIDE - 1) / 2 * (1 + 1j))[..., None]
    marks = []
    for width in _WIDTHS:
        start, end = (
            height * (width * (ends[..., 0] / 8 - 0.5) + 1j * (ends[..., 1] / 12 - 0.5))
        ).T
        along = ((pixels - start) / (end - start)).real.clip(0, 1)
        distance = np.abs(pixels - start - along * (end - start)).min(axis=2).astype(np.float32)
        marks += [(weight * height / 2 + 0.5 - distance).clip(0, 1) for weight in _WEIGHTS]
    blur = np.exp(-0.5 * np.square((_PLACES - _PLACES[:, None]) / _BLUR))
    blurred = [blur @ mark @ blur for mark in marks[:: len(_WEIGHTS)]]
    return marks + [(mark / mark.max() - 0.2).clip(0, 0.7) for mark in blurred]
