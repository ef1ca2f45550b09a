"""The first and second click on an untouched board, whose chances have a closed form."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import perm

from demine.board import Board, Cell, FirstClick, ImpossibleError, counted


@dataclass(frozen=True, slots=True)
class ByPlace:
    """A chance in a corner, on an edge and in the middle. None where there is no such click."""

    corner: float | None
    edge: float | None
    middle: float | None


def typical_cells(board: Board) -> list[Cell | None]:
    """A corner, the centre of an edge and the centre, or None for those that the board lacks."""
    row, column = board.height // 2, board.width // 2
    edge = (0, column) if board.width >= board.height else (row, 0)
    cells = (0, 0), edge, (row, column)
    return [cell if _place(board, cell) == place else None for place, cell in enumerate(cells)]


def first_chances(board: Board, rule: FirstClick, approximate: bool) -> list[float | None]:
    """For each cell, the chance that a first click opens it. None if the rule cannot be kept."""
    mines = board.mines or 0

    @cache
    def chance(neighbours: int) -> float | None:
        spared = {"any": 0, "safe": 1, "opening": 1 + neighbours}[rule]
        if mines > board.size - spared:
            return None
        if not board.rules.zero_opens:
            return float(rule == "opening")
        clear = _independently_clear if approximate else _clear
        return float(clear(1 + neighbours - spared, board.size - spared, mines))

    grid = board.native
    chances = [chance(len(grid.neighbours(index))) for index in range(board.size)]
    if all(value is None for value in chances):
        what = "is safe" if rule == "safe" else "opens"
        raise ImpossibleError(
            f"With {counted(mines, 'mine')} on a {board.width}x{board.height} board, "
            f"there is no room for a first click that {what}."
        )
    return chances


def second_chances(board: Board, start: Cell, rule: FirstClick, approximate: bool) -> ByPlace:
    """The chances far from a first click at `start` that was safe and opened nothing.

    Far means that the two cells and their neighbours have no cell in common.
    """
    grid, mines, others = board.native, board.mines or 0, board.size - 1
    near = {board.index(start), *grid.neighbours(board.index(start))}
    if rule == "opening" or mines > others:
        return ByPlace(None, None, None)
    if board.rules.zero_opens and _clear(len(near) - 1, others, mines) == 1:
        return ByPlace(None, None, None)

    def chance(cell: Cell) -> float | None:
        cells = 1 + len(board.neighbours(cell))
        for index in range(board.size):
            if _place(board, board.cell(index)) == _place(board, cell):
                area = [index, *grid.neighbours(index)]
                if len(area) == cells and near.isdisjoint(area):
                    break
        else:
            return None
        if not board.rules.zero_opens:
            return 0.0
        if approximate:
            return float(_independently_clear(cells, others, mines))
        only_second = _clear(cells, others, mines) - _clear(cells + len(near) - 1, others, mines)
        return float(only_second / (1 - _clear(len(near) - 1, others, mines)))

    return by_place(board, chance)


def by_place(board: Board, value_at: Callable[[Cell], float | None]) -> ByPlace:
    """The values at the board's typical cells."""
    return ByPlace(*(cell and value_at(cell) for cell in typical_cells(board)))


def _place(board: Board, cell: Cell) -> int:
    """0 in a corner, 1 on an edge and 2 in the middle."""
    return (0 < cell[0] < board.height - 1) + (0 < cell[1] < board.width - 1)


def _clear(cells: int, among: int, mines: int) -> Fraction:
    """The chance that `cells` given cells hold none of the `mines` that lie in `among`."""
    return Fraction(perm(among - mines, cells), perm(among, cells))


def _independently_clear(cells: int, among: int, mines: int) -> Fraction:
    return Fraction(among - mines, among) ** cells if cells else Fraction(1)
