"""Every layout that fits a position, as an integer with a bit for each hidden cell."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

from demine.board import Cell, LimitError, Position
from demine.engine.search_files import MAX_LAYOUTS

# The ways to fill the cells beside numbers, at any stage of listing them.
_MAX_FILLINGS = 10_000_000


class Cells:
    """The hidden cells' bits, which rise in row-by-row order."""

    def __init__(self, position: Position) -> None:
        self._board = position.board
        self.bits = {cell: 1 << place for place, cell in enumerate(position.hidden)}
        self.all = (1 << len(self.bits)) - 1

    def around(self, cell: Cell) -> int:
        return sum(self.bits.get(other, 0) for other in self._board.neighbours(cell))


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1


def list_layouts(position: Position, cells: Cells, spared: int) -> list[int]:
    """Those with no mine in `spared`."""
    mines = (position.mines or 0) - len(position.known_mines)
    numbers = [(spared, 0), *_numbers(position, cells)]

    fillings, unfilled = [0], cells.all
    while numbers:
        # The number with the fewest cells still to fill multiplies the fillings least.
        numbers.sort(key=lambda number: -(number[0] & unfilled).bit_count())
        around, needed = numbers.pop()
        fresh = list(bits_of(around & unfilled))
        unfilled &= ~around
        choices = {size: [*map(sum, combinations(fresh, size))] for size in range(needed + 1)}
        fewest = mines - unfilled.bit_count()
        longer: list[int] = []
        for filling in fillings:
            missing = needed - (filling & around).bit_count()
            if fewest <= filling.bit_count() + missing <= mines:
                longer += [filling | choice for choice in choices.get(missing, ())]
            if len(longer) > _MAX_FILLINGS:
                raise LimitError(
                    f"The numbers of this position can be met in more than {_MAX_FILLINGS:,} "
                    "ways, which is too many to list."
                )
        fillings = longer

    free = list(bits_of(unfilled))
    count = sum(comb(len(free), mines - filling.bit_count()) for filling in fillings)
    if count > MAX_LAYOUTS:
        raise LimitError(f"This position has more than {MAX_LAYOUTS:,} layouts to play against.")
    return [
        sum(choice, filling)
        for filling in fillings
        for choice in combinations(free, mines - filling.bit_count())
    ]


def _numbers(position: Position, cells: Cells) -> Iterator[tuple[int, int]]:
    """For each number that says anything: its hidden neighbours, and the mines among them."""
    known = set(position.known_mines)
    for row, signs in enumerate(position.grid):
        for column, sign in enumerate(signs):
            if sign.isdigit():
                beside = known.intersection(position.board.neighbours((row, column)))
                number = cells.around((row, column)), int(sign) - len(beside)
                if number != (0, 0):
                    yield number
