from typing import TypeAlias

from demine._core.board import Grid

# The rule's place in their order, the clues, the safe cells and the mines. Then, for an
# enumeration that one sum proves, each clue's sign and the total's.
_Step: TypeAlias = tuple[int, list[int], list[int], list[int], list[int], int]

class Contradiction(Exception): ...

def first_safe_steps(
    grid: Grid,
    cells: bytes,
    wanted: bytes,
    total: int | None,
    sweep_limit: int,
    work_limit: int,
    /,
) -> list[_Step]: ...
def all_steps(
    grid: Grid,
    cells: bytes,
    wanted: bytes,
    total: int | None,
    sweep_limit: int,
    work_limit: int,
    /,
) -> list[_Step]: ...
def safe_cells(
    grid: Grid,
    cells: bytes,
    wanted: bytes,
    total: int | None,
    sweep_limit: int,
    work_limit: int,
    /,
) -> list[int]: ...
