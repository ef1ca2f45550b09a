"""Moving the mines from under a guess that a fair game keeps safe."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress

from demine.board import Cell, Layout, LimitError, Position, codes, first_view
from demine.engine.count import draw_mines, limits

# A deal draws from its seed's first streams, and these draws must not depend on it.
_FIRST_STREAM = 1 << 63
_FEWEST_MOVED = 8


def spared(layout: Layout, seen: Position, dug: Sequence[Cell], seed: int) -> Layout | None:
    """The mines laid again so that `dug` is safe and `seen` still true. None if they cannot be.

    The draw is even unless `seen` is too tangled to count. Then only the mines near the dig move,
    and LimitError means that no way was found, though there may be one.
    """
    wanted = seen.without_flags().with_code(codes.UNKNOWN, dug)
    # Each dig leaves fewer squares hidden, so this numbers the move whatever has been flagged.
    stream = _FIRST_STREAM + wanted.cells.count(codes.HIDDEN)
    try:
        drawn = draw_mines(wanted, seed, stream, limits.SIDE_WORK)
    except LimitError:
        parts = _ever_less_settled(wanted, layout, dug)
        draws = (draw_mines(part, seed, stream, limits.SIDE_WORK) for part in parts)
        if (drawn := next(filter(None, draws), None)) is None:
            raise
    if drawn is None:
        return None
    moved = replace(layout, cells=drawn.cells, start=None, grade=None)
    if layout.start is None or layout.start in drawn.mines:
        return moved
    # A start that opened only itself must not open more when the game is played again.
    started, at = replace(moved, start=layout.start), layout.board.index(layout.start)
    is_dug = seen.cells[at] not in codes.CLOSED
    return moved if is_dug and first_view(started, at) != first_view(layout, at) else started


def _ever_less_settled(wanted: Position, layout: Layout, dug: Sequence[Cell]) -> Iterator[Position]:
    """The squares beside numbers stay as `layout` has them, but for more and more near the dig."""
    board, cells = wanted.board, wanted.cells
    around = board.native.neighbours
    # A law binds squares that no number does, so then each counts as a number.
    binds = [code <= codes.MAX_SHOWN or bool(board.rules.laws) for code in cells]
    settled = bytearray(cells)
    for number in compress(range(len(cells)), binds):
        for at in around(number):
            if cells[at] == codes.HIDDEN:
                settled[at] = codes.KNOWN if layout.cells[at] == codes.MINE else codes.UNKNOWN

    # Breadth first, from a square to those that share a number with it.
    freed, most = [board.index(cell) for cell in dug], _FEWEST_MOVED
    for square in freed:
        for number in (at for at in around(square) if binds[at]):
            for at in around(number):
                if settled[at] != cells[at]:
                    settled[at] = codes.HIDDEN
                    freed.append(at)
        if len(freed) >= most:
            most = 2 * len(freed)
            yield Position(board, bytes(settled))
    yield Position(board, bytes(settled))
