"""Whether a grid is the whole board, or goes on past some of its sides."""

from typing import NamedTuple

import numpy as np

from demine.board.position import SIDES, Side
from demine.vision.arrays import Floats, Pixels
from demine.vision.lattice import LEAST_CONTRAST, LEAST_RULED, STRETCHES, Lattice, ruled_sides
from demine.vision.rulings import contrasts, pitch_of

# In cells: the least room in which a frame shows.
_LEAST_MARGIN = 0.27


class Borders(NamedTuple):
    """The sides where more cells can be seen to begin, and those with no room to tell.

    `is_snug` says that the picture seems trimmed to the board: each flush side faces a close one.
    """

    cut: tuple[Side, ...]
    flush: tuple[Side, ...]
    is_snug: bool


def find_borders(grey: Pixels, lattice: Lattice) -> Borders:
    """What lies past each side of a grid."""
    xs, ys = lattice
    height, width = grey.shape
    # Each side in turn is made the bottom.
    views = [
        (grey[::-1], xs, height - ys[::-1]),
        (grey, xs, ys),
        (grey.T[::-1], ys, width - xs[::-1]),
        (grey.T, ys, xs),
    ]
    margins = [(len(view) - rows[-1]) / lattice.pitch for view, _, rows in views]
    flush = [at for at, margin in enumerate(margins) if margin < _LEAST_MARGIN]
    cut = [at for at, view in enumerate(views) if at not in flush and _goes_on_below(*view)]
    is_snug = all(margins[at ^ 1] < 1 for at in flush)
    return Borders(tuple(SIDES[at] for at in cut), tuple(SIDES[at] for at in flush), is_snug)


def _goes_on_below(grey: Pixels, xs: Floats, ys: Floats) -> bool:
    pitch = pitch_of(ys)
    last = contrasts(grey, xs, ys[-2] + pitch * STRETCHES[None])[0, 1:-1]
    least = max(LEAST_CONTRAST, 0.25 * float(np.quantile(last, 0.25)))
    start = contrasts(grey, xs, ys[-1] + pitch * np.array([[0.15, 0.3]]))[0, 1:-1]
    if (start > least).mean() >= LEAST_RULED:
        return True
    # Another window may cover most of the next row, and leave a few whole cells.
    upright, level = ruled_sides(grey, Lattice(xs, ys[-1] + np.array([0, pitch])), least)
    return bool((upright[0, :-1] & upright[0, 1:] & level[0] & level[1]).sum() >= 2)
