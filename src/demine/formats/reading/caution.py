"""What a picture's position may not claim: its unproved flags, and numbers that clash."""

from dataclasses import replace

from demine.board import Board, Cell, LimitError, Position, codes
from demine.engine.count import explain_impossible, seems_possible, unproven_flags

_MOST_CLASHES = 12


def with_flags_in_doubt(position: Position) -> Position:
    """The position in which only the flags that the numbers prove count as mines.

    A tile that was mistaken for a flag then stands as a hidden one, which can prove nothing false.
    """
    try:
        return replace(position, unproved_flags=unproven_flags(position))
    except LimitError:
        return replace(position, unproved_flags=position.flags)


def clashing(position: Position) -> tuple[Cell, ...]:
    """Numbers that cannot all be true, and without which the rest can. Flags and total aside."""
    board = Board(position.board.width, position.board.height, None, position.board.rules)
    rest = replace(position.without_flags(), board=board)
    found: list[Cell] = []
    for _ in range(_MOST_CLASHES):
        if seems_possible(rest):
            return tuple(sorted(found))
        cells = explain_impossible(rest).cells
        found += cells
        rest = hiding(rest, cells)
    numbers = (at for at, code in enumerate(position.cells) if 0 < code <= codes.MAX_SHOWN)
    return tuple(sorted({*found, *map(board.cell, numbers)}))


def hiding(position: Position, cells: tuple[Cell, ...]) -> Position:
    signs = bytearray(position.cells)
    for cell in cells:
        signs[position.board.index(cell)] = codes.HIDDEN
    return replace(position, cells=bytes(signs))
