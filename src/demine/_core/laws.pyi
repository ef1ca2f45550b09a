from collections.abc import Callable

from demine._core.board import FirstClick, Grid

class NoLayout(Exception): ...

class Generator:
    """For one thread."""

    def __init__(
        self,
        grid: Grid,
        mines: int,
        start: int,
        first_click: FirstClick,
        grade: int | None,
        hard_moments: int,
        /,
    ) -> None: ...
    def make(
        self, no_guess: bool, seed: int, item: int, poll: Callable[[], None], /
    ) -> tuple[bytes, bytes, bool, int] | None:
        """The layout, what is seen, whether one dig shows that, and the grade. Or it gave up."""
