from collections.abc import Sequence

from demine._core.board import Grid

class Tracker:
    def __init__(self, grid: Grid, total: int, question_work: int, game_work: int, /) -> None: ...
    def learn(self, cells: Sequence[int], codes: bytes, /) -> None: ...
    def rule_on(self, cell: int, /) -> tuple[int, int]:
        """Safe, a mine, neither or too tangled, from 0; and the rule's place in their order."""

    def weigh_guess(self, cells: Sequence[int], /) -> tuple[float, float, float, bytes] | None:
        """The risk, the least risk, the layouts, and the position with every certainty.

        In that, a flag is a proven mine and `~` a cell proved safe. None if it is too tangled.
        """
