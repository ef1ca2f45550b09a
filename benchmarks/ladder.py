"""The challenge's ladder, against its time T. Usage: python -m benchmarks.ladder [BOARD...]

Each board is solved on all cores in a process of its own. The time leaves out Python's start.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

import demine
from benchmarks.measure import challenge_seconds, print_header, print_row
from benchmarks.memory import peak_megabytes

GIGABYTES = 8


def rungs(last: str) -> list[str]:
    """n x n with n mines, then n x (n+1) with n, then with n+1."""
    boards = [
        board
        for n in range(2, 10)
        for board in (f"{n}x{n}/{n}", f"{n + 1}x{n}/{n}", f"{n + 1}x{n}/{n + 1}")
    ]
    return boards[: boards.index(last) + 1]


def solve(board: str) -> tuple[demine.Solution, float, float]:
    """The solution, its seconds, and the process's peak megabytes."""
    demine.solve("2x2/1")
    started = time.perf_counter()
    solution = demine.solve(board, memory_limit=GIGABYTES)
    seconds = time.perf_counter() - started
    return solution, seconds, peak_megabytes()


def main(boards: list[str]) -> None:
    # A child's peak memory starts from its parent's, so the yardstick runs in a child too.
    with ProcessPoolExecutor(1) as process:
        limit = process.submit(challenge_seconds).result()
    print(f"T is {limit:.0f} s.")
    print_header("Board", "Wins", "Layouts", "Won", "Best moves", "Seconds", "Time", "MB")
    for board in boards:
        with ProcessPoolExecutor(1) as process:
            solution, seconds, peak = process.submit(solve, board).result()
        assert solution.exact
        shape = solution.position.board
        # The other best moves are mirror images of these.
        moves = [
            str(cell)
            for cell in solution.best_moves
            if 2 * cell[0] < shape.height and 2 * cell[1] < shape.width
        ]
        share = f"T/{limit / seconds:,.{int(limit < 10 * seconds)}f}"
        print_row(
            [
                board,
                f"{solution.wins:,}",
                f"{solution.layouts:,}",
                f"{solution.wins / solution.layouts:.2%}",
                " ".join(moves),
                f"{seconds:.3f}" if seconds < 1 else f"{seconds:.1f}",
                share if seconds <= limit else f"{seconds / limit:.1f} T",
                f"{peak:,.0f}",
            ]
        )


if __name__ == "__main__":
    main(sys.argv[1:] or rungs("8x7/7"))
