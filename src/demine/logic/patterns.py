"""The names that players give to pairs of numbers, read after subtracting known mines."""

from collections.abc import Iterator
from itertools import count, islice

from demine.logic.scene import Clue, Scene

_ALONG_A_WALL = ((1, 2, 1), (1, 2, 2, 1))


def name_pattern(scene: Scene, first: Clue, second: Clue) -> tuple[str, tuple[Clue, ...]] | None:
    """The name of the pattern that a pair is or begins, and all of that pattern's numbers."""
    rules = scene.board.rules
    if rules.knight or rules.liar:
        return None
    low, high = sorted((first, second), key=lambda clue: clue.needs)
    if low.needs != (1,) or high.needs > (2,):
        return None
    row = tuple(islice(_along_wall(scene, low, high), 4))
    for needs in _ALONG_A_WALL:
        if tuple(clue.needs for clue in row[: len(needs)]) == tuple((n,) for n in needs):
            return "-".join(map(str, needs)), row[: len(needs)]
    return f"1-{high.needs[0]}", (low, high)


def _along_wall(scene: Scene, first: Clue, second: Clue) -> Iterator[Clue]:
    """The numbers in line from `first` through `second` whose hidden cells are on one side."""
    (row, column), (next_row, next_column) = first.cell, second.cell
    down, right = next_row - row, next_column - column
    if abs(down) + abs(right) != 1:
        return
    across = 1 if down else 0
    wall = {cell[across] for cell in first.hidden}
    for step in count():
        cell = row + step * down, column + step * right
        if len(wall) != 1 or not scene.is_number(cell):
            return
        clue = scene.clue(cell)
        if {cell[across] for cell in clue.hidden} != wall:
            return
        yield clue
