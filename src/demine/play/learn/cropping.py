"""The part of a lost position in which the mistake was made, as a position of its own."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile, product

from demine.board import Cell, Position, codes
from demine.engine.deduce import steps_for
from demine.play.learn.plain import decided, is_plain, plain_steps, settled

_MARGIN = 2  # so that a 1-2-2-1 is seen whole, though its proof reads only two of its numbers


def crop(position: Position, target: Cell) -> tuple[Position, Cell]:
    """It still decides `target`, whose new place comes with it, and has nothing easier to do."""
    proof = steps_for(position, target)
    crux = list(dropwhile(is_plain, proof)) or list(proof[-2:])
    position = settled(position, proof[: -len(crux)])
    board, clues = position.board, [clue for step in crux for clue in step.clues]
    if board.rules.laws:  # which hold only of the whole board
        return settled(position, plain_steps(position), but=decided(crux)), target
    is_counted = any(step.uses_mine_total for step in crux)
    centres = [*clues, target, *(position.hidden if is_counted else ())]
    reach, wraps = board.rules.reach + _MARGIN, not board.rules.has_edges
    down, across = board.rules.period
    rows = _lines((row for row, _ in centres), reach, board.height, down, wraps)
    columns = _lines((column for _, column in centres), reach, board.width, across, wraps)

    def moved(cell: Cell) -> Cell:
        return rows.index(cell[0]), columns.index(cell[1])

    part = _part(position, rows, columns)
    if is_counted and board.mines is not None:
        part = part.with_total(board.mines - len(position.known_mines) + len(part.known_mines))
    asked = set(map(moved, decided(crux)))
    return settled(part, plain_steps(part), but=asked), moved(target)


def _lines(centres: Iterable[int], reach: int, size: int, period: int, wraps: bool) -> list[int]:
    """The rows, or the columns, to keep. Where edges are joined, the middle may be left out.

    They go by whole periods, so that each cell keeps its shape and its shade.
    """
    near = {centre + step for centre in centres for step in range(-reach, reach + 1)}
    wanted = (line % size for line in near) if wraps else range(min(near), max(near) + 1)
    periods = {line // period for line in wanted}
    return [line for line in range(size) if line // period in periods]


def _part(whole: Position, rows: Sequence[int], columns: Sequence[int]) -> Position:
    """A number that would count other cells here than it did there is not given."""
    source = dict(
        zip(product(range(len(rows)), range(len(columns))), product(rows, columns), strict=True)
    )
    grid = ["".join(whole[row, column] for column in columns) for row in rows]
    part = Position.from_grid(grid, rules=whole.board.rules)

    def closed(position: Position, cell: Cell) -> set[Cell]:
        return {each for each in position.board.neighbours(cell) if position[each] in "x@"}

    misleading = (
        cell
        for cell, origin in source.items()
        if codes.is_number(part[cell])
        and {source[each] for each in closed(part, cell)} != closed(whole, origin)
    )
    return part.with_code(codes.UNKNOWN, misleading)
