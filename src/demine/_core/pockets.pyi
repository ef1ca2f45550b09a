import enum
from collections.abc import Sequence

from demine._core.board import Grid

class Scope(enum.Enum):
    coin_toss = 0
    pocket = 1
    endgame = 2

class Appraisal:
    @property
    def scope(self) -> Scope: ...
    @property
    def layouts(self) -> int: ...
    @property
    def best_wins(self) -> int: ...
    @property
    def wins(self) -> int: ...

def appraise(
    grid: Grid,
    cells: bytes,
    mines: int | None,
    density: float,
    unseen: Sequence[int],
    dug: Sequence[int],
    scopes: Sequence[Scope],
    work: int,
    /,
) -> tuple[Appraisal | None, int]:
    """As core/pockets/appraisal.hpp describes it, and the work that it took."""
