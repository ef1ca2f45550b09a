"""What an answer owes to a mine total that is only assumed."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from demine.board import Cell, LimitError, Position
from demine.engine.count import limits
from demine.engine.count.proofs import MINE, SAFE, unproven_flags, verdicts


class Provisos:
    """For an answer about a position whose total may have been read from a picture."""

    __slots__ = ()
    if TYPE_CHECKING:
        position: Position

    @property
    def assumed_total(self) -> int | None:
        """The mine total, if it is only assumed."""
        return self.position.mines if self.position.is_total_assumed else None

    @property
    def needs_total(self) -> tuple[Cell, ...]:
        """The cells that are certain only if the assumed total is right."""
        return needing_total(self.position)

    def _provisos(self) -> dict[str, Any]:
        if self.assumed_total is None:
            return {}
        return {"assumed_total": self.assumed_total, "needs_total": [*map(list, self.needs_total)]}


def needing_total(position: Position) -> tuple[Cell, ...]:
    """The cells that are certain under the position's assumed total, but not without it."""
    if position.mines is None or not position.is_total_assumed:
        return ()
    with suppress(LimitError):
        # A flag that only the total proves must not stand in for it.
        if position.unproved_flags or not unproven_flags(position):
            position = position.without_flags()
    # If the first count is too costly, no engine has the total's help. If the second is, every
    # certainty is marked.
    with_total, without = b"", bytes(position.board.size)
    with suppress(LimitError):
        with_total = verdicts(position, position.mines) or b""
        without = verdicts(position, None, limits.SIDE_WORK) or without
    return tuple(
        position.board.cell(at)
        for at, verdict in enumerate(with_total)
        if verdict in (SAFE, MINE) and verdict != without[at]
    )
