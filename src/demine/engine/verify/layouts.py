"""Every layout that fits a position, as an integer with a bit for each hidden cell."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import combinations, islice, product
from math import comb
from typing import TypeAlias

from demine.board import Cell, LimitError, Position, codes
from demine.engine.search_files import MAX_LAYOUTS

# The ways to fill the cells beside numbers, at any stage of listing them.
_MAX_FILLINGS = 10_000_000


class Sum:
    """What a number or a law adds up. `around` has its hidden cells; `masks`, those by weight."""

    def __init__(self, cells: "Cells", terms: Iterable[tuple[Cell, int]]) -> None:
        self.known = 0
        self.masks: dict[int, int] = defaultdict(int)
        for cell, weight in terms:
            self.known += weight * (cell in cells.known_mines)
            self.masks[weight] |= cells.bits.get(cell, 0)
        self.around = sum(self.masks.values())

    def of(self, mines: int) -> int:
        counts = (weight * (mines & mask).bit_count() for weight, mask in self.masks.items())
        return self.known + sum(counts)

    def ways_to_add(self, amount: int, fresh: int) -> Iterator[int]:
        """Each set of mines among the `fresh` cells that adds so much."""
        groups = {weight: list(bits_of(mask & fresh)) for weight, mask in self.masks.items()}
        for sizes in product(*(range(len(bits) + 1) for bits in groups.values())):
            if sum(weight * size for weight, size in zip(groups, sizes, strict=True)) == amount:
                yield from _choices(list(zip(groups.values(), sizes, strict=True)))


# A sum, and the values that it may have.
Clue: TypeAlias = tuple[Sum, Collection[int]]


class Cells:
    """The hidden cells' bits, which rise in row-by-row order."""

    def __init__(self, position: Position) -> None:
        self._board = position.board
        self.known_mines = set(position.known_mines)
        self.bits = {cell: 1 << place for place, cell in enumerate(position.hidden)}
        self.all = (1 << len(self.bits)) - 1

    def number(self, cell: Cell) -> Sum:
        """The sum whose size the cell shows."""
        board = self._board
        return Sum(self, ((other, board.rules.weight(other)) for other in board.neighbours(cell)))


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1


def list_layouts(position: Position, cells: Cells, spared: int) -> list[int]:
    """Those with no mine in `spared`."""
    mines = (position.mines or 0) - len(position.known_mines)
    clues = [
        clue for clue in _clues(position, cells) if clue[0].around or clue[0].known not in clue[1]
    ]

    fillings, unfilled = [0], cells.all & ~spared
    while clues:
        # The clue with the fewest cells still to fill multiplies the fillings least.
        clues.sort(key=lambda clue: -(clue[0].around & unfilled).bit_count())
        around = clues[-1][0].around
        completions = _completions(clues.pop(), unfilled)
        unfilled &= ~around
        fewest = mines - unfilled.bit_count()
        longer: list[int] = []
        for filling in fillings:
            filled = (filling | choice for choice in completions(filling & around))
            longer += [each for each in filled if fewest <= each.bit_count() <= mines]
            _require_few(longer)
        fillings = longer

    free = list(bits_of(unfilled))
    fillings = [filling for filling in fillings if filling.bit_count() <= mines]
    count = sum(comb(len(free), mines - filling.bit_count()) for filling in fillings)
    if count > MAX_LAYOUTS:
        raise LimitError(f"This position has more than {MAX_LAYOUTS:,} layouts to play against.")
    return [
        sum(choice, filling)
        for filling in fillings
        for choice in combinations(free, mines - filling.bit_count())
    ]


def _clues(position: Position, cells: Cells) -> Iterator[Clue]:
    board = position.board
    for at, code in enumerate(position.cells):
        if code <= codes.MAX_SHOWN:
            yield cells.number(board.cell(at)), {code, -code}
    for law in board.laws:
        terms = [(at, 1) for at in law.cells] + [(at, -1) for at in law.less]
        yield Sum(cells, ((board.cell(at), weight) for at, weight in terms)), law.allowed


def _completions(clue: Clue, fresh: int) -> Callable[[int], list[int]]:
    """From the clue's mines so far to each set of `fresh` mines that then meets it."""
    total, allowed = clue

    @cache
    def from_sum(so_far: int) -> list[int]:
        ways = (way for value in allowed for way in total.ways_to_add(value - so_far, fresh))
        return _require_few(list(islice(ways, _MAX_FILLINGS + 1)))

    return cache(lambda mines: from_sum(total.of(mines)))


def _choices(groups: list[tuple[list[int], int]]) -> Iterator[int]:
    """Each way to choose so many of the bits of each group."""
    if not groups:
        yield 0
        return
    for rest in _choices(groups[1:]):
        yield from (sum(choice, rest) for choice in combinations(*groups[0]))


def _require_few(fillings: list[int]) -> list[int]:
    if len(fillings) > _MAX_FILLINGS:
        raise LimitError(
            f"The numbers of this position can be met in more than {_MAX_FILLINGS:,} "
            "ways, which is too many to list."
        )
    return fillings
