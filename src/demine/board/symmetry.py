"""The symmetries of a board, and the cells of a position that they make equal."""

from functools import lru_cache
from typing import TypeAlias

from demine.board import codes
from demine.board.position import Position

# Where each cell goes, with cells in row-by-row order.
Symmetry: TypeAlias = tuple[int, ...]


@lru_cache(maxsize=8)
def reflections(width: int, height: int) -> tuple[Symmetry, ...]:
    """The identity and every flip and turn. All the rules' neighbourhoods look the same in each."""
    rows = [range(start, start + width) for start in range(0, width * height, width)]
    grids = [[row[::across] for row in rows[::down]] for down in (1, -1) for across in (1, -1)]
    found = [tuple(cell for row in grid for cell in row) for grid in grids]
    if width == height:
        found += [tuple(cell for row in zip(*grid, strict=True) for cell in row) for grid in grids]
    return tuple(found)


def equal_hidden_cells(position: Position) -> list[list[int]]:
    """The hidden cells in classes, each of cells that some symmetry of the position exchanges."""
    board, cells = position.board, position.cells
    symmetries = list(reflections(board.width, board.height))
    if board.rules.wrap:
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
