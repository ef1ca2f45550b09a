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
    """The identity, and each flip and turn that keeps all neighbours, weights and laws."""
    starts = range(0, board.size, board.width)
    rows = [range(start, start + board.width) for start in starts]
    found = []
    for turns, down, across in product((False, True), (1, -1), (1, -1)):
        if not (turns and board.width != board.height):
            grid = [row[::across] for row in rows[::down]]
            found.append(tuple(chain.from_iterable(zip(*grid, strict=True) if turns else grid)))
    return tuple(filter(board.native.is_symmetry, found))


def _shifts(board: Board) -> list[Symmetry]:
    """The shortest moves round a board that wraps, from which the others follow."""
    rows, columns = board.rules.period
    cells = list(map(board.cell, range(board.size)))
    moved = (
        tuple(
            (row + down) % board.height * board.width + (column + across) % board.width
            for row, column in cells
        )
        for down, across in ((rows, 0), (0, columns), (rows - 1, columns - 1))
    )
    return list(filter(board.native.is_symmetry, moved))


def equal_hidden_cells(position: Position) -> list[list[int]]:
    """The hidden cells in classes, each of cells that some symmetry of the position exchanges."""
    board, cells = position.board, position.cells
    symmetries = [*reflections(board), *(() if board.rules.has_edges else _shifts(board))]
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
