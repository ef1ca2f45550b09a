"""What `demine.openings` costs, and its chances beside frequencies counted on dealt boards.

Usage: python -m benchmarks.openings [speed | first-click]
"""

import sys
import time
from functools import partial
from math import sqrt

from benchmarks.measure import print_header, print_row
from benchmarks.odds import least_seconds
from benchmarks.positions import expert_positions, mid_game, scattered
from demine import Board, LimitError, Position
from demine._core import board as layout
from demine.board import Cell, as_board
from demine.engine.count import odds
from demine.engine.opening import openings
from demine.engine.opening.first_clicks import typical_cells

DEALS = 200_000


def time_chances(name: str, positions: list[Position]) -> None:
    """Against the odds, which cost about one count. The plain way takes a count for each cell."""
    try:
        ours, counts = (
            sum(least_seconds(partial(call, position), 2) for position in positions)
            for call in (openings, odds)
        )
    except LimitError:
        print_row([name, "stops at the limit", "", ""])
        return
    hidden = sum(len(position.hidden) for position in positions) // len(positions)
    print_row([name, f"{1000 * ours / len(positions):.3g}", f"{ours / counts:.0f}", hidden])


def time_sizes(name: str, position: Position | str) -> None:
    started = time.process_time()
    result = openings(position, sizes=True, seed=1, threads=1)
    seconds = time.process_time() - started
    worst = max(error or 0 for row in result.mean_size_error or () for error in row)
    print_row([name, f"{result.samples:,}", f"{seconds:.2g}", f"{worst:.3f}"])


def measure_speed() -> None:
    print_header("Position", "ms", "As a multiple of `odds`", "Hidden cells")
    time_chances("100 Expert, mean", list(expert_positions()))
    for board in Board(96, 50, 990), Board(255, 255, 13411):
        time_chances(f"{board}, half open", [mid_game(board, seed=1)])
        time_chances(f"{board}, a tenth open at random", [scattered(board, seed=1, share=0.1)])
    print_header("Sizes of", "Layouts", "CPU seconds", "Largest error")
    for name in "9x9/10", "16x16/40", "30x16/99":
        time_sizes(name, name)
    time_sizes("30x16/99, half open", mid_game(Board(30, 16, 99), seed=1))


def frequency(board: Board, cell: Cell) -> str:
    """Counted with the game's dealer, which shares nothing with the formulas."""
    start, grid, safe = board.index(cell), board.native, layout.FirstClick.safe
    deals = (layout.deal(grid, board.mines or 0, start, safe, start, deal) for deal in range(DEALS))
    share = sum(cells[start] == 0 for cells in deals) / DEALS
    return f"{100 * share:.2f} ± {100 * sqrt(share * (1 - share) / DEALS):.2f}"


def compare_first_clicks() -> None:
    print_header("Board", "Click", "Opens, %", "Sampled, %", "Mean size", "Chance x size")
    for board in map(as_board, ["8x8/10", "9x9/10", "16x16/40", "30x16/99"]):
        result = openings(board, sizes=True, seed=1)
        assert result.mean_size is not None
        for place, cell in zip(["corner", "edge", "middle"], typical_cells(board), strict=True):
            assert cell is not None
            chance, size = result[cell] or 0, result.mean_size[cell[0]][cell[1]] or 0
            figures = f"{100 * chance:.2f}", frequency(board, cell), f"{size:.1f}"
            print_row([board, f"{place} {cell}", *figures, f"{chance * size:.1f}"])


if __name__ == "__main__":
    parts = {"speed": measure_speed, "first-click": compare_first_clicks}
    for part in sys.argv[1:] or parts:
        parts[part]()
