"""The figures that players quote for a layout."""

from collections import Counter
from typing import NamedTuple

from demine._core import clicks as kernel
from demine.board import Layout


class Figures(NamedTuple):
    """`zini` is None under `liar`, where the mines do not say which chords work."""

    three_bv: int
    openings: int
    islands: int
    zini: int | None
    parts: list[int]
    """For each cell, the part of the 3BV that it belongs to, or -1. A border belongs to none."""


def figures(layout: Layout) -> Figures:
    found = Figures(*kernel.figures(layout.board.native, layout.cells))
    return found if layout.board.rules.is_truthful else found._replace(zini=None)


class Progress:
    """The 3BV solved so far. An opening counts once all its zeros are open."""

    def __init__(self, parts: list[int]) -> None:
        self.parts = parts
        self.closed = Counter(parts)
        self.solved = 0

    def open(self, cells: list[int]) -> None:
        for at in cells:
            if (part := self.parts[at]) >= 0:
                self.closed[part] -= 1
                self.solved += not self.closed[part]
