"""The symmetries of a board, and the cells of a position that they make equal."""

from functools import lru_cache
from itertools import chain, product
from typing import TypeAlias

from demine.board import codes
from demine.board.board import Board
from demine.board.position import Position

# Where each cell goes, with cells in row-by-row order.
Symmetry: TypeAlias = tuple[int, ...]


@lru_cache(maxsize=8)
def reflections(board: Board) -> tuple[Symmetry, ...]:
    """The identity, and each flip and turn that leaves a cell's neighbours as they are."""
    steps = set(board.rules.neighbours.steps)
    starts = range(0, board.size, board.width)
    rows = [range(start, start + board.width) for start in starts]
    found = []
    for turns, down, across in product((False, True), (1, -1), (1, -1)):
        moved = {(row * down, column * across)[:: -1 if turns else 1] for row, column in steps}
        if moved == steps and not (turns and board.width != board.height):
            grid = [row[::across] for row in rows[::down]]
            found.append(tuple(chain.from_iterable(zip(*grid, strict=True) if turns else grid)))
    return tuple(found)


def equal_hidden_cells(position: Position) -> list[list[int]]:
    """The hidden cells in classes, each of cells that some symmetry of the position exchanges."""
    board, cells = position.board, position.cells
    symmetries = list(reflections(board))
    if not board.rules.has_edges:
        places = range(board.size)
        symmetries.append(tuple((at + board.width) % board.size for at in places))
        symmetries.append(tuple(at - at % board.width + (at + 1) % board.width for at in places))
    symmetries = [each for each in symmetries if bytes(map(cells.__getitem__, each)) == cells]

    classes: list[list[int]] = []
    seen: set[int] = set()
    for first, code in enumerate(cells):
        if code == codes.HIDDEN and first not in seen:
            members = [first]
            seen.add(first)
            for member in members:
                images = {symmetry[member] for symmetry in symmetries} - seen
                seen |= images
                members += images
            classes.append(sorted(members))
    return classes
