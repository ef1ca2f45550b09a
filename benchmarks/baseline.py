"""The standard rules against another build, in CPU time on one thread.

Usage: python -m benchmarks.baseline PYTHON, where PYTHON has that build installed.
"""

import subprocess
import sys
from pathlib import Path

from benchmarks.measure import print_header, print_row

_TURNS = 7  # the builds take turns, so that a busy machine slows both alike
_JOBS = {
    "odds on 100 Expert positions": "for position in positions * 100: demine.odds(position)",
    "no-guess Expert boards": "for seed in range(2000): demine.generate('expert', seed=seed)",
    "perfect play of 6x6/6": "demine.solve('6x6/6', threads=1)",
    "perfect play of 7x6/7": "demine.solve('7x6/7', threads=1)",
}
_TIMED = """
import demine, json, timeit, time
cases = map(json.loads, open("data/expert-positions.jsonl"))
positions = [demine.Position.from_grid(case["grid"], case["mines"]) for case in cases]
print(min(timeit.repeat({job!r}, timer=time.process_time, number=1, repeat=2, globals=globals())))
"""


def seconds(python: str, job: str) -> float:
    command = [python, "-I", "-c", _TIMED.format(job=job)]
    return float(subprocess.check_output(command, cwd=Path(__file__).parent))


if __name__ == "__main__":
    print_header("Job", "Seconds", "The baseline's", "Ratio")
    for name, job in _JOBS.items():
        turns = [(seconds(sys.executable, job), seconds(sys.argv[1], job)) for _ in range(_TURNS)]
        ours, theirs = map(min, zip(*turns, strict=True))
        print_row([name, f"{ours:.3f}", f"{theirs:.3f}", f"{ours / theirs:.3f}"])
