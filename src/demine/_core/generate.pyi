import enum
from collections.abc import Callable, Sequence

from demine._core.board import Grid

class Outcome(enum.Enum):
    drawn = 0
    repaired = 1
    none_exists = 2
    none_found = 3

def generate(
    grid: Grid,
    mines: int,
    start: int,
    grade: int | None,
    hard_moments: int,
    seed: int,
    first: int,
    count: int,
    poll: Callable[[], None],
    /,
) -> list[tuple[Outcome, bytes, int]]:
    """Boards `first`, `first + 1`, ... with their grades, up to and including a failure."""

def check(
    grid: Grid,
    layout: bytes,
    starts: Sequence[int],
    given: Sequence[int],
    sweep_limit: int,
    work_limit: int,
    /,
) -> tuple[int | None, int | None, bytes]:
    """The best start, the grade unless a guess is needed, and the last position, mines flagged."""

def hard_moments(
    grid: Grid,
    layout: bytes,
    start: int,
    given: Sequence[int],
    sweep_limit: int,
    work_limit: int,
    /,
) -> int | None:
    """The times that only a rule past the pair goes on. None if an enumeration was cut short."""

def positions_needing(
    grid: Grid, layout: bytes, start: int, rule: int, work_limit: int, /
) -> list[bytes]:
    """The positions of a game by the easiest steps in which the next one is by this rule."""
