"""A picture's numbers that cannot all be true."""

from dataclasses import replace

from demine.board import SIDES, Cell, Position, codes
from demine.engine.count import explain_impossible, seems_possible

_MOST_CLASHES = 12


def clashing(position: Position) -> tuple[Cell, ...]:
    """Numbers that cannot all be true, and without which the rest can. Only they count."""
    bare = Position.from_grid(position.grid, None, position.board.rules.lawless, position.cut)
    rest = bare.with_code(codes.HIDDEN, position.known_mines)
    found: list[Cell] = []
    for _ in range(_MOST_CLASHES):
        if seems_possible(rest):
            return tuple(sorted(found))
        cells = explain_impossible(rest).cells
        found += cells
        rest = rest.with_code(codes.HIDDEN, cells)
    numbers = (at for at, code in enumerate(position.cells) if 0 < code <= codes.MAX_SHOWN)
    return tuple(sorted({*found, *map(position.board.cell, numbers)}))


def hiding(position: Position, clashes: tuple[Cell, ...]) -> Position:
    """The position without those numbers. An edge may be their cause, so none is certain now."""
    edges = SIDES if position.board.rules.can_be_cut else ()
    return replace(position.with_code(codes.HIDDEN, clashes), assumed_edges=edges)
