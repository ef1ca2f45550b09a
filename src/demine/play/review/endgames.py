"""What a guess cost, by exact search, where few enough layouts are left."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from demine._core import LimitReached, search as kernel
from demine.board import Board, LimitError, Position, codes
from demine.engine.count import count_layouts, fits, fitting_totals, odds

_MOST_LAYOUTS = 200_000
_MOST_UNDECIDED = 128  # the search goes about this deep
# In the kernels' units of roughly ten nanoseconds.
_MOVE_WORK = 40_000_000
_GAME_WORK = 200_000_000
_WORK_PER_CELL = 100  # for all that is done around a search
_TABLE_BYTES_PER_LAYOUT = 256
_WORKING_BYTES = 64 << 20

_SAFE_AS_HIDDEN = bytes.maketrans(bytes([codes.UNKNOWN]), bytes([codes.HIDDEN]))


class Endgames:
    """A `known` position has every proven mine flagged, and `~` on every cell proved safe."""

    def __init__(self, is_allowed: bool) -> None:
        self.is_allowed = is_allowed
        self._game_work = _GAME_WORK
        self._work = 0

    def costs_nothing(self, known: Position, dug: list[int], layouts: float) -> bool:
        """Whether it is proven that digging these undecided cells wins as often as any play."""
        if not self.is_allowed or known.board.rules.liar or self._game_work <= 0:
            return False
        self._work = allowed = min(_MOVE_WORK, self._game_work)
        position = _pocket(known, dug)
        if position is None and layouts <= _MOST_LAYOUTS * 1.01:
            position = replace(known, cells=known.cells.translate(_SAFE_AS_HIDDEN))
        loss = position and self._loss(position, dug)
        self._game_work -= allowed - self._work + _WORK_PER_CELL * known.board.size
        return loss == 0

    def chance_given_up(self, position: Position, dug: list[int]) -> float | None:
        """How much likelier the best play is to win than these digs. None if it is not found."""
        if not self.is_allowed or position.board.rules.liar:
            return None
        self._work = _MOVE_WORK
        return self._loss(position, dug)

    def _loss(self, position: Position, dug: list[int]) -> float | None:
        try:
            if (layouts := count_layouts(position)) > _MOST_LAYOUTS:
                return None
            chances = odds(position)
            mines = set(map(position.board.index, chances.mines))
            hidden = [at for at in map(position.board.index, position.hidden) if at not in mines]
            if len(hidden) - len(chances.safe) > _MOST_UNDECIDED:
                return None
            # A chord is a dig of its last cell, in each position that the others can leave.
            wins = sum(
                self._wins(after, dug[-1:], layouts) for after in _outcomes(position, dug[:-1])
            )
            return (self._wins(position, hidden, layouts) - wins) / layouts
        except (LimitError, LimitReached, kernel.TooLarge, MemoryError):
            return None

    def _wins(self, position: Position, moves: Sequence[int], layouts: int) -> int:
        outcome = kernel.solve(
            grid=position.board.native,
            cells=position.cells,
            mines=position.mines or 0,
            moves=moves,
            symmetries=(),
            goal=kernel.Goal.ONE_BEST if len(moves) > 1 else kernel.Goal.EVERY_MOVE,
            wins_wanted=0,
            table=kernel.TranspositionTable(_TABLE_BYTES_PER_LAYOUT * layouts),
            threads=1,
            working_bytes=_WORKING_BYTES,
            work_limit=max(self._work, 0),
            kernel="",
            eager=False,
            poll=lambda _: False,
        )
        self._work -= outcome.work + _WORK_PER_CELL * position.board.size
        if outcome.stop is not kernel.Stop.NONE or self._work < 0:
            raise LimitError
        return max(at_least for at_least, _ in outcome.move_wins)


def _outcomes(position: Position, dug: list[int]) -> Iterator[Position]:
    """Each position that digging these cells can leave, if they are safe."""
    if not dug:
        yield position
        return
    cells, at = position.cells, dug[0]
    for number in range(len(position.board.native.neighbours(at)) + 1):
        if fits(after := replace(position, cells=cells[:at] + bytes([number]) + cells[at + 1 :])):
            yield from _outcomes(after, dug[1:])


def _pocket(known: Position, dug: list[int]) -> Position | None:
    """The part of the board around these cells as a game of its own, if it is one.

    No cell may see both into it and out of it, and its own numbers must fix its mine total.
    """
    board, cells = known.board, known.cells
    neighbours = board.native.neighbours
    inside, pending = set(dug), list(dug)
    while pending:
        at = pending.pop()
        for beside in set(neighbours(at)) - inside:
            is_undecided = cells[beside] == codes.HIDDEN
            if is_undecided or (cells[at] == codes.HIDDEN and cells[beside] != codes.FLAG):
                inside.add(beside)
                pending.append(beside)
        if len(inside) > 2 * _MOST_UNDECIDED:
            return None

    alone = bytearray(cells)
    safe = [at for at in inside if cells[at] == codes.UNKNOWN]
    for at in range(board.size):
        if cells[at] == codes.HIDDEN and at not in inside:
            for blind in (at, *neighbours(at)):
                alone[blind] = codes.FLAG if cells[blind] == codes.FLAG else codes.UNKNOWN
    for at in safe:
        alone[at] = codes.HIDDEN
    pocket = Position(Board(board.width, board.height, None, board.rules), bytes(alone))
    total, *others = fitting_totals(pocket)
    if others:
        return None
    pocket = replace(pocket, board=Board(board.width, board.height, total, board.rules))
    # Its safe cells may have been proved from outside, and the search would take them for guesses.
    return pocket if len(odds(pocket).safe) == len(safe) else None
