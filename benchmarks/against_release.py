"""The search against another build's: python -m benchmarks.against_release PYTHON [BOARD...]

PYTHON has the other release. Each board is solved by both, on one thread of a new process.
All of them take a quarter of an hour.
"""

import subprocess
import sys
from statistics import geometric_mean

from benchmarks.measure import print_header, print_row

BOARDS = [
    *("6x6/6", "6x5/7", "7x6/6", "6x6/7", "7x6/7", "6x6/8", "8x8/6"),
    *("7x7/7", "8x7/7", "9x9/6", "8x8/7", "8x7/8", "9x9/7", "8x8/8"),
]

_SOLVE = """
import resource, sys, time, demine
demine.solve("2x2/1")
started = time.process_time()
solution = demine.solve(sys.argv[1], threads=1, memory_limit=16)
assert solution.exact
print(time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
print(solution.layouts, solution.wins, solution.best_moves)
"""


def solve(python: str, board: str) -> tuple[float, float, str]:
    """Processor seconds, the peak in MB, and the answer."""
    output = subprocess.check_output([python, "-I", "-c", _SOLVE, board], text=True)
    seconds, peak, answer = output.split(maxsplit=2)
    return float(seconds), int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e6, answer


def main(python: str, boards: list[str]) -> None:
    print_header("Board", "Layouts", "Seconds", "Release", "Times as fast", "MB", "Release")
    ratios = []
    for board in boards:
        seconds, peak, answer = solve(sys.executable, board)
        old_seconds, old_peak, old_answer = solve(python, board)
        assert answer == old_answer
        ratios.append(old_seconds / seconds)
        times = [f"{value:.2f}" for value in (seconds, old_seconds, ratios[-1])]
        layouts = f"{int(answer.split()[0]):.1e}".replace("e+0", "e")
        print_row([board, layouts, *times, f"{peak:,.0f}", f"{old_peak:,.0f}"])
    print(f"\nThe geometric mean is {geometric_mean(ratios):.2f}.")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:] or BOARDS)
