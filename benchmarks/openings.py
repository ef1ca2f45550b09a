"""What `demine.openings` costs. Usage: python -m benchmarks.openings"""

import time
from functools import partial

from benchmarks.measure import least_seconds, print_header, print_row
from benchmarks.positions import expert_positions, mid_game, scattered
from demine import Board, LimitError, Position
from demine.engine.count import odds
from demine.engine.opening import openings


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


def main() -> None:
    print_header("Position", "ms", "As a multiple of `odds`", "Hidden cells")
    time_chances("100 Expert, mean", list(expert_positions()))
    for board in Board(96, 50, 990), Board(255, 255, 13411):
        time_chances(f"{board}, half open", [mid_game(board, seed=1)])
        time_chances(f"{board}, a tenth open at random", [scattered(board, seed=1, share=0.1)])
    print_header("Sizes of", "Layouts", "CPU seconds", "Largest error")
    for name in "9x9/10", "16x16/40", "30x16/99":
        time_sizes(name, name)
    time_sizes("30x16/99, half open", mid_game(Board(30, 16, 99), seed=1))


if __name__ == "__main__":
    main()
