import enum
from collections.abc import Sequence

class Grid:
    def __init__(
        self,
        width: int,
        height: int,
        offsets: Sequence[tuple[int, int]],
        wrap: bool,
        meanings: Sequence[int],
        /,
    ) -> None: ...
    def neighbours(self, cell: int, /) -> list[int]: ...

class FirstClick(enum.Enum):
    any = 0
    safe = 1
    opening = 2

def deal(
    grid: Grid, mines: int, start: int, first_click: FirstClick, seed: int, stream: int, /
) -> bytes: ...
def flood(
    grid: Grid, layout: bytes, position: bytearray, cells: Sequence[int], flag: int, /
) -> list[int]:
    """Digs these cells in place, and returns all that opened. Openings pass through `flag`."""

def openings(grid: Grid, layout: bytes, /) -> tuple[list[int], int]:
    """A zero of each opening, and the 3BV."""

def first_wrong_number(grid: Grid, layout: bytes, /) -> int:
    """A cell whose number does not fit its neighbours, or -1."""
