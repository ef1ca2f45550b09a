"""Tiles of an unknown look: grouping those that look alike, and keeping the player's names."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from demine._core.vision import SIDE, Tiles
from demine.board import Cell, MalformedError
from demine.formats.vision.marks import spread, within

MOST_GROUPS = 52
MOST_SAMPLES = 200
SIGNS = "012345678x!"
TILE_SIDE = SIDE

_LEAST_MARKED = 40
# The most by which copies of a mark differ in outline: in one picture, and at two zooms.
_SAME_OUTLINE, _ZOOMED_OUTLINE = 0.15, 0.35


class Sample(NamedTuple):
    """The average of some tiles that look alike. Its sign is empty until the player names it."""

    pixels: bytes
    sign: str = ""
    cells: tuple[Cell, ...] = ()
    """Where they are, if they are from the picture in hand."""
    label: str = ""


def group(tiles: Tiles, among: Sequence[int], width: int) -> list[Sample] | None:
    """The chosen tiles in groups, from the largest, or None if there are too many kinds."""
    if not among:
        return []
    left = list(among)
    groups: list[Sample] = []
    slack = _slack(tiles)

    def like(others: Tiles, other: int) -> list[int]:
        if not _is_marked(others, other):
            return within(1, left, tiles.unlikeness(left, others, other))
        alike = within(slack, left, tiles.unlikeness(left, others, other))
        return within(_SAME_OUTLINE, alike, tiles.outline_difference(alike, others, other))

    while left:
        if len(groups) == MOST_GROUPS:
            return None
        members = like(tiles, left[0])
        # The first may be an odd one of its kind, which the average is not.
        members = like(Tiles.from_bytes([tiles.mean(members)]), 0) or members
        groups.append(Sample(tiles.mean(members), "", tuple(divmod(at, width) for at in members)))
        left = sorted(set(left).difference(members))
    return sorted(groups, key=lambda sample: -len(sample.cells))


def match(tiles: Tiles, samples: Sequence[Sample]) -> list[str]:
    """The signs that each tile could have, going by the named samples that it looks like."""
    known = Tiles.from_bytes([sample.pixels for sample in samples])
    table = [tiles.unlikeness(range(len(tiles)), known, at) for at in range(len(known))]
    for sample, at in _other_shapes(tiles, known, table):
        table[sample][at] = 1
    signs = []
    for found in zip(*table, strict=True):
        near = min(1, 1.5 * min(found) + 0.05)
        named = {each.sign for each, apart in zip(samples, found, strict=True) if apart < near}
        signs.append("".join(sorted(named)))
    return signs


def _other_shapes(
    tiles: Tiles, known: Tiles, unlikeness: Sequence[Sequence[float]]
) -> list[tuple[int, int]]:
    """Each sample and tile that pass as alike, but whose outlines differ by more than wear."""
    outlines = {}
    for sample, found in enumerate(unlikeness):
        alike = within(1, range(len(tiles)), found) if _is_marked(known, sample) else []
        for at, apart in zip(alike, tiles.outline_difference(alike, known, sample), strict=True):
            outlines[sample, at] = apart
    # The best pair shows how much another zoom has changed them all.
    limit = min(_SAME_OUTLINE + 2 * min(outlines.values(), default=0), _ZOOMED_OUTLINE)
    return [pair for pair, apart in outlines.items() if apart > limit]


def _is_marked(tiles: Tiles, at: int) -> bool:
    return tiles.traits(at)[2] > _LEAST_MARKED


def _slack(tiles: Tiles) -> float:
    """How unlike two copies of a mark can be in this picture. The usual 1 allows for much wear."""
    marked = spread([at for at in range(len(tiles)) if _is_marked(tiles, at)], 100)
    wear = []
    for at in spread(marked, 12):
        _, *alike = sorted(each for each in tiles.unlikeness(marked, tiles, at) if each < 1)
        wear += alike[len(alike) // 2 :][:1]
    return min(1, 0.12 + 1.8 * median(wear or [1]))


def named_sample(number: int, pixels: bytes, name: object, label: str = "") -> Sample:
    """A tile as the player has kept and named it. An error calls it by its `number`."""
    sign = "" if name is None else str(name).strip().lower()
    sign = {"f": "!", "h": "x"}.get(sign, sign)
    if sign not in ("", *SIGNS):
        raise MalformedError(f"The sign of tile {number} must be 0 to 8, x or !, not {name!r:.20}.")
    if len(pixels) != 3 * SIDE**2:
        raise MalformedError(f"The picture of tile {number} is damaged.")
    return Sample(pixels, sign, (), label)
