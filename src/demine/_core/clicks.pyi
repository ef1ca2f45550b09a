from demine._core.board import Grid

def figures(grid: Grid, layout: bytes, /) -> tuple[int, int, int, int, list[int]]:
    """3BV, openings, islands, ZiNi, and for each cell the part of the 3BV that it is in, or -1."""

def fewest(grid: Grid, layout: bytes, exact_work: int, /) -> tuple[list[int], int]:
    """The best numbers to chord that were found, and a lower bound on the clicks."""
