"""What counting alone says about a position's digs, for the part of a search that is in Python."""

from collections.abc import Sequence
from dataclasses import replace

from demine.board import Position, codes
from demine.engine.count import SAFE, UNDECIDED, count_layouts, odds, verdicts


class Choices:
    """The cells of a position that some layout fits, as indices."""

    def __init__(self, position: Position, unread: Sequence[int] = ()) -> None:
        self._position = position
        verdict = verdicts(position, position.mines) or b""
        hidden = [at for at, code in enumerate(position.cells) if code == codes.HIDDEN]
        self.safe = {at for at in hidden if verdict[at] == SAFE}
        self.safe |= {at for at in unread if position.cells[at] == codes.UNKNOWN}
        self.undecided = {at for at in hidden if verdict[at] == UNDECIDED}

    def crowd(self, at: int) -> int:
        """Its undecided neighbours."""
        return len(self.undecided.intersection(self._position.board.native.neighbours(at)))

    def telling_safe_dig(self) -> int | None:
        """A safe cell that can show more than one number, chosen as the kernel chooses it."""
        candidates = sorted((crowd, at) for at in self.safe if (crowd := self.crowd(at)))
        return next((at for _, at in candidates if len(outcomes(self._position, at)) > 1), None)

    def unavoidable_losses(self) -> int:
        """Where the next dig must be a guess, the fewest layouts that it can lose."""
        if not self.undecided or self.telling_safe_dig() is not None:
            return 0
        deaths = [count for row in odds(self._position).mine_layouts or () for count in row]
        return min(deaths[at] or 0 for at in self.undecided)


def outcomes(position: Position, at: int) -> list[tuple[Position, int]]:
    """The positions that a dig can lead to, with their layouts."""
    before, after = position.cells[:at], position.cells[at + 1 :]
    board, rules = position.board, position.board.rules
    reach = sum(abs(rules.weight(cell)) for cell in board.neighbours(board.cell(at)))
    numbers = range(min(reach, rules.most_shown) + 1)
    positions = (replace(position, cells=before + bytes([number]) + after) for number in numbers)
    return [(each, layouts) for each in positions if (layouts := count_layouts(each))]
