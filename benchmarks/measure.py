"""What the benchmarks share: the challenge's time T, and printing a table."""

import time
import timeit
from collections.abc import Callable, Sequence

from benchmarks import yardstick


def challenge_seconds() -> float:
    """T on this machine, now: 40 times the yardstick's time on 4x4/4."""
    started = time.process_time()
    yardstick.best_wins(4, 4, 4)
    return 40 * (time.process_time() - started)


def least_seconds(call: Callable[[], object], repeats: int = 5) -> float:
    """Of processor time."""
    return min(timeit.repeat(call, timer=time.process_time, number=1, repeat=repeats))


def print_header(*titles: str) -> None:
    """Starts a Markdown table, whose rows can then be printed as they are measured."""
    print()
    print_row(titles)
    print_row(["---"] * len(titles))


def print_row(values: Sequence[object]) -> None:
    print(f"| {' | '.join(map(str, values))} |", flush=True)
