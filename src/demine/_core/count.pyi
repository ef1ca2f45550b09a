from typing import TypeVar

from demine._core.board import Grid

_Open = TypeVar("_Open")

def chances(
    grid: Grid, cells: bytes, total: int | None, density: float, work: int, memory: int, /
) -> bytes | None:
    """A double for each cell, or None if no layout fits."""

def chance_rows(
    chances: bytes, cells: bytes, width: int, where_open: _Open, /
) -> tuple[tuple[float | _Open, ...], ...]: ...
def verdicts(
    grid: Grid, cells: bytes, total: int | None, work: int, memory: int, /
) -> bytes | None:
    """A verdict for each cell, or None if no layout fits."""

def conflict(grid: Grid, cells: bytes, total: int | None, work: int, memory: int, /) -> int | None:
    """None if a layout fits, -1 if only the total is at fault, or a cell near the conflict."""

def totals(grid: Grid, cells: bytes, work: int, memory: int, /) -> list[int]:
    """The mine totals that fit, ascending."""

def layouts(grid: Grid, cells: bytes, total: int | None, work: int, memory: int, /) -> int: ...
def rehearse(grid: Grid, cells: bytes, total: int | None, work: int, memory: int, /) -> float:
    """Spends what `mine_layouts` would, but quickly. Gives log10 of the layouts, or 0 if none."""

def mine_layouts(
    grid: Grid,
    cells: bytes,
    total: int | None,
    mine_weight: int,
    safe_weight: int,
    work: int,
    memory: int,
    /,
) -> tuple[int, list[int | None]] | None:
    """The weight of all layouts, and of those with a mine in each cell that is not open."""
