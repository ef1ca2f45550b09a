"""Tiles of an unknown look: grouping those that look alike, and keeping the player's names."""

import base64
import io
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from demine.board import Cell, MalformedError
from demine.vision.arrays import Flags, Floats, Pixels
from demine.vision.picture import decode
from demine.vision.recognition import SIGNS
from demine.vision.shapes import SIDE, unit
from demine.vision.tiles import Tiles, measure

MOST_GROUPS = 52
MOST_SAMPLES = 200

_VERSION = 1
_PREFIX = "data:image/png;base64,"
_HELP = "Give each tile its sign: 0 to 8, x for hidden or ! for a flag."
# Tiles are alike if they differ by less than each of these.
_FACE_LEVELS = 16
_RELIEF_LEVELS = 30
_UNLIKENESS = 0.05
_INK_TURN = 0.25


class Sample(NamedTuple):
    """The average of some tiles that look alike. Its sign is empty until the player names it."""

    pixels: Pixels
    sign: str = ""
    cells: tuple[Cell, ...] = ()
    """Where they are, if they are from the picture in hand."""
    label: str = ""


def as_data_url(pixels: Pixels) -> str:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return _PREFIX + base64.b64encode(file.getvalue()).decode()


def group(pixels: Pixels, tiles: Tiles, among: Flags, width: int) -> list[Sample] | None:
    """The chosen tiles in groups, from the largest, or None if there are too many kinds."""
    left = np.flatnonzero(among)
    groups: list[Sample] = []
    while len(left):
        if len(groups) == MOST_GROUPS:
            return None
        rest = tiles.only(left)
        # Start from a typical tile, so that the odd ones do not split its group.
        tried = np.arange(0, len(left), len(left) // 16 + 1)
        first = tried[(_differences(rest, rest.only(tried)) < 1).sum(axis=0).argmax()]
        average = pixels[left[first]]
        members = _differences(rest, rest.only(first[None]))[:, 0] < 1
        for _ in range(2):
            mean = pixels[left[members]].mean(axis=0).round().astype(np.uint8)
            near = _differences(rest, measure(mean[None]))[:, 0] < 1
            if near.any():
                average, members = mean, near
        cells = tuple(divmod(at, width) for at in left[members].tolist())
        groups.append(Sample(average, "", cells))
        left = left[~members]
    return sorted(groups, key=lambda sample: -len(sample.cells))


def match(tiles: Tiles, samples: Sequence[Sample]) -> Flags:
    """The signs that each tile could be, going by the named samples that it looks like."""
    differences = _differences(tiles, measure(np.array([sample.pixels for sample in samples])))
    nearest = differences.min(axis=1, keepdims=True)
    is_near = (nearest < 1) & (differences < 1.5 * nearest + 0.05)
    signs: Flags = is_near @ np.array([[each.sign == sign for sign in SIGNS] for each in samples])
    return signs


def samples_to_json(samples: Sequence[Sample]) -> dict[str, object]:
    entries = [
        {"sign": each.sign, "label": each.label, "picture": as_data_url(each.pixels)}
        for each in samples
    ]
    return {"demine_tiles": _VERSION, "help": _HELP, "tiles": entries}


def samples_from_json(value: object) -> list[Sample]:
    if not isinstance(value, dict) or not isinstance(entries := value.get("tiles"), list):
        raise MalformedError('It has no list of "tiles".')
    if value.get("demine_tiles") != _VERSION:
        raise MalformedError(f'It does not say "demine_tiles": {_VERSION}.')
    return samples_from_entries(entries)


def samples_from_entries(entries: Sequence[object]) -> list[Sample]:
    if len(entries) > MOST_SAMPLES:
        raise MalformedError(f"It holds more than the limit of {MOST_SAMPLES} tiles.")
    return [_sample(entry, number) for number, entry in enumerate(entries, 1)]


def _sample(entry: object, number: int) -> Sample:
    fields = entry if isinstance(entry, dict) else {}
    given = fields.get("sign")
    sign = "" if given is None else str(given).strip().lower()
    sign = {"f": "!", "h": "x"}.get(sign, sign)
    if sign not in ("", *SIGNS):
        raise MalformedError(
            f"The sign of tile {number} must be 0 to 8, x or !, not {given!r:.20}."
        )
    try:
        image = decode(base64.b64decode(str(fields.get("picture")).removeprefix(_PREFIX)), SIDE**2)
    except ValueError:
        image = None
    if image is None or image.size != (SIDE, SIDE):
        raise MalformedError(f"The picture of tile {number} is damaged.")
    return Sample(np.asarray(image), sign, (), str(fields.get("label", "")))


def _differences(tiles: Tiles, others: Tiles) -> Floats:
    """For each tile and each of the others, a number that is below 1 if they are alike."""
    backs = np.maximum(
        np.linalg.norm(tiles.face[:, None] - others.face, axis=2) / _FACE_LEVELS,
        np.abs(tiles.relief[:, None] - others.relief) / _RELIEF_LEVELS,
    )
    marks = np.maximum(
        (1 - tiles.outline @ others.outline.T) / _UNLIKENESS,
        np.linalg.norm(unit(tiles.ink)[:, None] - unit(others.ink), axis=2) / _INK_TURN,
    )
    # Marks of one shape may differ only in size, or in strength.
    for measures in ("size", "weight"):
        ratios = (getattr(tiles, measures)[:, None] + 1e-3) / (getattr(others, measures) + 1e-3)
        marks = np.maximum(marks, np.abs(np.log(ratios)) / (0.2 if measures == "size" else 0.35))
    is_marked = tiles.is_marked[:, None]
    differences = np.where(is_marked, np.maximum(marks, backs / 1.5), backs)
    return np.where(is_marked == others.is_marked, differences, np.inf)
