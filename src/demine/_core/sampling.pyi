from demine._core.board import Grid

def draw_mines(
    grid: Grid, cells: bytes, total: int | None, seed: int, stream: int, work: int, memory: int, /
) -> bytes | None:
    """The cells of a layout, drawn evenly from those that fit. None if none does."""
