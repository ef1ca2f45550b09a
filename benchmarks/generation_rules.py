"""No-guess boards under each rule against the standard ones, in CPU time on one thread.

Given the Python of another release, it also sets the standard rules against that release's.
"""

import subprocess
import sys
from functools import partial

from benchmarks.measure import least_seconds, print_header, print_row
from benchmarks.positions import LIKE_EXPERT
from demine import Board, generate

_BOARDS = 200
_TURNS = 5  # the releases take turns, so that a busy machine slows both alike
_TIMED = """
import demine, time
demine.generate("expert")
started = time.process_time()
for seed in range(2000):
    demine.generate("expert", seed=seed)
print(time.process_time() - started)
"""


def make_boards(board: Board) -> None:
    for seed in range(_BOARDS):
        generate(board, seed=seed)


def under_rules() -> None:
    print_header("Board", "Mean, ms", "Against Expert")
    boards = [*LIKE_EXPERT.values(), Board("expert", rules="cross")]
    times = [least_seconds(partial(make_boards, board), 3) for board in boards]
    for board, seconds in zip(boards, times, strict=True):
        print_row([board.name, f"{1000 * seconds / _BOARDS:.2f}", f"{seconds / times[0]:.1f}"])


def against_release(python: str) -> None:
    def seconds(program: str) -> float:
        return float(subprocess.check_output([program, "-c", _TIMED]))

    turns = [(seconds(sys.executable), seconds(python)) for _ in range(_TURNS)]
    ours, theirs = map(min, zip(*turns, strict=True))
    print(f"\nExpert takes {ours / theirs:.3f} times as long as in that release.")


if __name__ == "__main__":
    under_rules()
    for other in sys.argv[1:]:
        against_release(other)
