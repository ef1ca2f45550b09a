"""The colours that terminals, notebooks and plots share."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from demine.board import DARK, LIGHT, SAFE_COLOURS, codes, sign_colours
from demine.engine.drawing.drawing import Drawing, Mark

# From light to dark, so that the order survives colour blindness and grey print.
HEAT = ("#fff7c9", "#fed976", "#fd8d3c", "#d7301f", "#7f0000")
_SHADES = 100

MARKS: dict[Mark, tuple[str, str]] = {
    "clue": ("#b6dcff", DARK),
    "law": ("#ffd6f3", DARK),
    "safe": SAFE_COLOURS,
    "mine": ("#4a0000", LIGHT),
    "guess": ("#6639ba", LIGHT),
    "wrong": ("#bf3989", LIGHT),
}


class Face(NamedTuple):
    """How one cell looks."""

    text: str
    fill: str
    ink: str
    mark: Mark | None
    is_labelled: bool
    is_dark: bool


def faces(drawing: Drawing) -> Iterator[list[Face]]:
    """The drawing's cells, row by row."""
    for row, signs in enumerate(drawing.grid):
        yield [_face(drawing, row, column, sign) for column, sign in enumerate(signs)]


def _face(drawing: Drawing, row: int, column: int, sign: str) -> Face:
    cell = row, column
    if mark := drawing.marks.get(cell):
        fill, ink = MARKS[mark]
    elif cell in drawing.heat:
        fill, ink = _shade(round(_SHADES * drawing.scale.place(drawing.heat[cell])))
    else:
        fill, ink = sign_colours(sign, drawing.rules, cell)
    text, is_labelled = drawing.labels.get(cell, codes.label(sign)), cell in drawing.labels
    return Face(text, fill, ink, mark, is_labelled, drawing.rules.is_dark(cell))


@cache
def _shade(shade: int) -> tuple[str, str]:
    place = shade / _SHADES * (len(HEAT) - 1)
    stop = min(int(place), len(HEAT) - 2)
    channels = zip(bytes.fromhex(HEAT[stop][1:]), bytes.fromhex(HEAT[stop + 1][1:]), strict=True)
    mixed = bytes(round(low + (high - low) * (place - stop)) for low, high in channels)
    return f"#{mixed.hex()}", LIGHT if shade > 0.64 * _SHADES else DARK
