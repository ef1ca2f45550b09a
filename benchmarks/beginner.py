"""Beginner's proven bounds as they narrow, for 10 T: python -m benchmarks.beginner [THREADS]"""

import sys
import time
from collections.abc import Sequence

from benchmarks.measure import challenge_seconds, print_header, print_row
from benchmarks.memory import peak_megabytes
from demine.board import as_position
from demine.engine.search.question import Question
from demine.engine.search.settings import Settings
from demine.engine.search.solution import MoveBounds
from demine.engine.search.solve import answer

GIGABYTES = 16


def main(threads: int | None) -> None:
    limit = challenge_seconds()
    print(f"T is {limit:.0f} s.")
    print_header("Seconds", "Processor seconds", "At least", "At most", "MB")
    started, processor_started = time.perf_counter(), time.process_time()
    shown: list[str] = []

    def show(moves: Sequence[MoveBounds]) -> None:
        least = max(move.at_least / move.layouts for move in moves)
        most = max(move.at_most / move.layouts for move in moves)
        bounds = [f"{least:.2%}", f"{most:.2%}"]
        if bounds != shown:
            shown[:] = bounds
            seconds = time.perf_counter() - started, time.process_time() - processor_started
            peak = peak_megabytes()
            print_row([*(f"{value:,.0f}" for value in seconds), *bounds, f"{peak:,.0f}"])

    settings = Settings.checked(threads, 10 * limit, GIGABYTES)
    solution = answer(Question(as_position("beginner")), settings, watch=show)
    print(f"\nIn the end, {solution.wins:,} to {solution.wins_at_most:,} of {solution.layouts:,}.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else None)
