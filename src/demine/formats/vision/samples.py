"""Tiles of an unknown look: grouping those that look alike, and keeping the player's names."""

from collections.abc import Sequence
from typing import NamedTuple

from demine._core.vision import Tiles
from demine.board import Cell, MalformedError
from demine.formats.vision.png import as_data_url, from_data_url

MOST_GROUPS = 52
MOST_SAMPLES = 200
SIGNS = "012345678x!"

_VERSION = 1
_HELP = "Give each tile its sign: 0 to 8, x for hidden or ! for a flag."


class Sample(NamedTuple):
    """The average of some tiles that look alike. Its sign is empty until the player names it."""

    pixels: bytes
    sign: str = ""
    cells: tuple[Cell, ...] = ()
    """Where they are, if they are from the picture in hand."""
    label: str = ""


def group(tiles: Tiles, among: Sequence[int], width: int) -> list[Sample] | None:
    """The chosen tiles in groups, from the largest, or None if there are too many kinds."""
    left = list(among)
    groups: list[Sample] = []

    def like(others: Tiles, other: int) -> list[int]:
        found = tiles.unlikeness(left, others, other)
        return [at for at, unlikeness in zip(left, found, strict=True) if unlikeness < 1]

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
    every = range(len(tiles))
    signs = []
    for found in zip(
        *(tiles.unlikeness(every, known, at) for at in range(len(known))), strict=True
    ):
        near = min(1, 1.5 * min(found) + 0.05)
        named = {each.sign for each, apart in zip(samples, found, strict=True) if apart < near}
        signs.append("".join(sorted(named)))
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
        pixels = from_data_url(str(fields.get("picture")))
    except ValueError:
        raise MalformedError(f"The picture of tile {number} is damaged.") from None
    return Sample(pixels, sign, (), str(fields.get("label", "")))
