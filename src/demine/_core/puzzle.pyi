from collections.abc import Callable, Sequence

from demine._core.board import Grid

class Maker:
    """For one thread."""

    def __init__(
        self,
        dealt: Grid,
        solved: Grid,
        mines: int,
        gives_total: bool,
        easiest: int,
        hardest: int,
        /,
    ) -> None: ...
    def make(
        self, seed: int, item: int, poll: Callable[[], None], /
    ) -> tuple[bytes, bytes, int] | None:
        """The clues, the layout and the grade, or None if it gave up."""

def grade(
    grid: Grid, cells: bytes, total: int | None, wanted: Sequence[int], work: int, /
) -> tuple[int | None, bytes]:
    """None if a wanted cell cannot be decided; and the cells, with all that was proved."""

def find_witness(
    grid: Grid, cells: bytes, total: int | None, seed: int, work: int, /
) -> bytes | None:
    """The cells, with each hidden one a known mine or safe, so that all fits."""

def spare_clues(
    grid: Grid, cells: bytes, total: int | None, wanted: Sequence[int], grade: int, work: int, /
) -> list[int]: ...
