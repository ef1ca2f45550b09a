"""A random layout that fits a position."""

from demine._core import sampling as kernel
from demine.board import Layout, MalformedError, Position
from demine.engine.count.padding import Padded


def draw_mines(position: Position, seed: int, stream: int = 0, work: int = 0) -> Layout | None:
    """Each placing of the mines that fits is equally likely. None if there is none.

    A `~` is safe, and flags count for nothing. Where numbers lie, those that are shown stay, and
    the rest are drawn as in a deal. Raises LimitError past `work`, or else the usual limits.
    """
    if position.mines is None:
        raise MalformedError("Laying the mines needs their total.")
    cells = Padded(position).count(kernel.draw_mines, position.mines, seed, stream, work=work)
    return None if cells is None else Layout(position.board, cells)
