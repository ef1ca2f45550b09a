"""No-guess generation on one thread, against Simon Tatham's Mines and ms-toollib.

Needs `sgt-mines`, from Debian's sgt-puzzles. Times are CPU milliseconds for each board.
"""

import os
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import combinations
from statistics import mean, median, quantiles

import ms_toollib

from benchmarks.measure import print_header, print_row
from demine.board import Board, as_board
from demine.engine.generate import check, generate, generate_many

_TURNS = 5  # we and Tatham's Mines take turns, so that a busy machine slows both alike


def milliseconds(make: Callable[[int], object], boards: int, first: int = 0) -> list[float]:
    times = []
    for seed in range(first, first + boards):
        started = time.process_time()
        make(seed)
        times.append(1000 * (time.process_time() - started))
    return times


def ours(board: Board, boards: int, first: int = 0) -> list[float]:
    return milliseconds(partial(generate, board, None), boards, first)


def summary(times: list[float]) -> list[str]:
    return [f"{value:.3f}" for value in (mean(times), median(times), quantiles(times, n=100)[98])]


def tatham(program: str, board: Board, boards: int) -> float:
    """The mean, less the time that the program takes to start."""

    def seconds(count: int) -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        size = f"{board.width}x{board.height}n{board.mines}"
        subprocess.run([program, "--generate", str(count), size], check=True, capture_output=True)
        return float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)

    return 1000 * (seconds(boards + 1) - seconds(1)) / boards


def toollib(lay: Callable[..., object], board: Board, boards: int) -> float:
    arguments = board.height, board.width, board.mines, board.height // 2, board.width // 2
    return mean(milliseconds(lambda _: lay(*arguments), boards))


def against_peers(program: str) -> None:
    print_header("Board", "Mean", "Median", "99th percentile", "Tatham", "ms-toollib", "Ratio")
    for name, boards in [("expert", 2000), ("evil", 1000)]:
        board = as_board(name)
        times, theirs = [], []
        for turn in range(_TURNS):
            times += ours(board, boards, turn * boards)
            theirs.append(tatham(program, board, 150))
        peers = mean(theirs), toollib(ms_toollib.laymine_solvable, board, boards // 8)
        ratio = min(peers) / mean(times)
        print_row([board, *summary(times), *(f"{peer:.2f}" for peer in peers), f"{ratio:.1f}"])
    board = as_board("30x16/170")
    times = ours(board, 500)
    peer = toollib(ms_toollib.laymine_solvable_adjust, board, 150)
    print_row([board, *summary(times), "", f"{peer:.2f}", f"{peer / mean(times):.1f}"])


def other_boards() -> None:
    print_header("Board", "Rules", "Mean", "Median", "99th percentile")
    mixed = "wrap", "knight", "liar"
    variants = [names for size in range(4) for names in combinations(mixed, size)]
    dense = ["20x20/110", "9x18/72", "52x52/400", "100x100/2000"]
    for board, boards in [
        *((as_board("intermediate", names), 1000) for names in variants),
        (as_board("expert", "liar"), 100),
        *((as_board(name), 100) for name in dense),
    ]:
        print_row([board, board.rules or "standard", *summary(ours(board, boards))])


def shares_that_pass() -> None:
    print_header("Random Expert boards from", "Need no guess")
    draws = 20_000
    for start in [(8, 15), (0, 0)]:
        layouts = generate_many("expert", draws, start, seed=1, no_guess=False, threads=1)
        share = sum(check(layout).no_guess for layout in layouts) / draws
        print_row([start, f"{share:.1%} ± {1.96 * (share * (1 - share) / draws) ** 0.5:.1%}"])


def main() -> None:
    program = shutil.which("sgt-mines", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if program is None:
        sys.exit("This benchmark needs sgt-mines: install Debian's sgt-puzzles.")
    against_peers(program)
    other_boards()
    shares_that_pass()


if __name__ == "__main__":
    main()
