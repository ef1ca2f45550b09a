"""The figures that players quote for a layout."""

from collections import Counter
from typing import NamedTuple

from demine._core import clicks as kernel
from demine.board import Layout, Rules, codes, given_clues


class Figures(NamedTuple):
    """`zini` is None under a rule that `upsets_chords`."""

    three_bv: int
    openings: int
    islands: int
    zini: int | None
    parts: list[int]
    """For each cell, the part of the 3BV that it belongs to, or -1. A border belongs to none."""


def upsets_chords(rules: Rules) -> str:
    """The name of a rule under which a number does not chord just when its mines are flagged."""
    return rules.lie or (rules.name_of(rules.weights) if rules.is_signed else "")


def figures(layout: Layout) -> Figures:
    found = Figures(*kernel.figures(layout.board.native, layout.cells))
    return found._replace(zini=None) if upsets_chords(layout.board.rules) else found


def figures_in_play(layout: Layout) -> Figures:
    """With no 3BV for the clues that laws call for, which no player has to dig."""
    found = figures(layout)
    if (given := given_clues(layout)) is None:
        return found
    pairs = zip(found.parts, given.cells, strict=True)
    left = {part for part, code in pairs if code in codes.CLOSED} - {-1}
    parts = [part if part in left else -1 for part in found.parts]
    return found._replace(three_bv=len(left), parts=parts)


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
