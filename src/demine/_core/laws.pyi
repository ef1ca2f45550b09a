from collections.abc import Callable

from demine._core.board import FirstClick, Grid

class NoLayout(Exception): ...

def generate(
    grid: Grid,
    mines: int,
    start: int,
    first_click: FirstClick,
    no_guess: bool,
    grade: int | None,
    hard_moments: int,
    seed: int,
    item: int,
    poll: Callable[[], None],
    /,
) -> tuple[bytes, bytes, bool, int] | None:
    """The layout, what is seen of it, whether one dig shows that, and the grade. Or it gave up."""
