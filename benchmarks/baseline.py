"""The standard rules against another build, in CPU time on one thread.

Usage: python -m benchmarks.baseline PYTHON [solve [BOARD ...]], where PYTHON has that build
installed. With `solve` it times perfect play instead, on all cores and by the clock.
"""

import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

from benchmarks.measure import print_header, print_row

_JOBS = {
    "odds on 100 Expert positions": "for position in positions * 100: demine.odds(position)",
    "no-guess Expert boards": "for seed in range(2000): demine.generate('expert', seed=seed)",
}
# Dense, narrow, sparse, and like Beginner.
_BOARDS = [
    *("5x4/7", "5x5/6", "6x6/7", "7x6/8"),
    *("16x2/5", "11x3/6", "9x4/7", "8x5/6"),
    *("12x5/5", "9x6/6", "10x10/5", "9x9/6"),
    *("6x6/6", "7x6/7", "7x7/7", "8x7/7"),
]
_TIMED = """
import demine, json, timeit, time
cases = map(json.loads, open("data/expert-positions.jsonl"))
positions = [demine.Position.from_grid(case["grid"], case["mines"]) for case in cases]
demine.solve("2x2/1")
print(min(timeit.repeat({job!r}, timer=time.{clock}, number=1, repeat={repeat}, globals=globals())))
"""


def compare(other: str, name: str, script: str, turns: int) -> float:
    """The builds take turns, so that a busy machine slows both alike."""

    def seconds(python: str) -> float:
        command = [python, "-I", "-c", script]
        return float(subprocess.check_output(command, cwd=Path(__file__).parent))

    times = [(seconds(sys.executable), seconds(other)) for _ in range(turns)]
    ours, theirs = min(each for each, _ in times), min(each for _, each in times)
    print_row([name, f"{ours:.3f}", f"{theirs:.3f}", f"{theirs / ours:.2f}"])
    return theirs / ours


def main(other: str, part: str = "", *boards: str) -> None:
    print_header("Job", "Seconds", "The baseline's", "Times as fast")
    if part != "solve":
        for name, job in _JOBS.items():
            compare(other, name, _TIMED.format(job=job, clock="process_time", repeat=2), 7)
        return
    jobs = {board: f"assert demine.solve({board!r}).exact" for board in boards or _BOARDS}
    speeds = [
        compare(other, board, _TIMED.format(job=job, clock="perf_counter", repeat=1), 2)
        for board, job in jobs.items()
    ]
    print(f"The geometric mean is {geometric_mean(speeds):.2f}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
