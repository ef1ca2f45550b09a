import enum
from collections.abc import Sequence

class Grid:
    def __init__(
        self,
        width: int,
        height: int,
        steps: Sequence[Sequence[tuple[int, int]]],
        wrap: bool,
        meanings: Sequence[int],
        weights: Sequence[int],
        laws: Sequence[tuple[Sequence[int], Sequence[int], int]],
        /,
    ) -> None:
        """Steps and weights are by kind of cell. A law is its cells, weights and tallies."""

    def is_symmetry(self, images: Sequence[int], /) -> bool: ...
    def neighbours(self, cell: int, /) -> list[int]: ...

class FirstClick(enum.Enum):
    any = 0
    safe = 1
    opening = 2

def deal(
    grid: Grid, mines: int, start: int, first_click: FirstClick, seed: int, stream: int, /
) -> bytes: ...
def lay_sums(grid: Grid, mines: Sequence[int], /) -> bytes: ...
def flood(
    grid: Grid, layout: bytes, position: bytearray, cells: Sequence[int], flag: int, start: int, /
) -> list[int]:
    """Digs these cells in place, and returns all that opened. Openings pass through `flag`.

    Digging `start` gives a foothold, where no number opens anything.
    """

def openings(grid: Grid, layout: bytes, /) -> tuple[list[int], int]:
    """A zero of each opening, and the 3BV."""

def footholds(grid: Grid, layout: bytes, /) -> list[int]: ...
def first_wrong_sum(grid: Grid, layout: bytes, /) -> int:
    """A cell whose number does not fit its neighbours, or else a broken law, or -1."""
