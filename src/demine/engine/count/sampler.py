"""Layouts drawn evenly from those that fit a position."""

from demine._core import LimitReached, count as kernel
from demine.board import Cell, Position
from demine.engine.count import limits
from demine.engine.count.chances import DEFAULT_DENSITY
from demine.engine.count.diagnosis import explain_impossible
from demine.engine.count.padding import Padded


def draw_mines(position: Position, seed: int, stream: int = 0) -> tuple[Cell, ...]:
    """All the mines of a layout that fits, drawn with the chance that `odds` gives it.

    The same position, seed and stream give the same mines on every machine.
    """
    padded = Padded(position)
    try:
        mines = kernel.draw_mines(
            *(padded.grid, padded.cells, position.mines, DEFAULT_DENSITY),
            *(seed, stream, limits.WORK, limits.MEMORY),
        )
    except LimitReached as cause:
        raise limits.too_tangled(cause) from None
    if mines is None:
        raise explain_impossible(position)
    return tuple(map(padded.cell, sorted(set(mines).difference(padded.unseen))))
