"""The time to deal a drill of each pattern, and an Expert board with five hard moments.

Times are CPU milliseconds. The baseline is T, the challenge's time limit, measured in the same run.
"""

import time
from collections.abc import Callable
from functools import partial
from statistics import median, quantiles

import demine
from benchmarks.measure import challenge_seconds, print_header, print_row
from demine.engine.deduce import PATTERNS

SEEDS = 100


def report(name: str, deal: Callable[..., object], limit: float) -> None:
    times = []
    for seed in range(SEEDS):
        started = time.process_time()
        deal(seed=seed)
        times.append(1000 * (time.process_time() - started))
    high = quantiles(times, n=20, method="inclusive")[18]
    print_row([name, f"{median(times):.1f}", f"{high:.1f}", f"T/{1000 * limit / high:,.0f}"])


def main() -> None:
    limit = challenge_seconds()
    print(f"T is {limit:.0f} s.")
    print_header("Dealt", "Median", "95th percentile", "That is")
    for pattern in PATTERNS:
        report(f"`{pattern}`", partial(demine.drill, pattern), limit)
    report("Expert, `--hard 5`", partial(demine.generate, "expert", hard=5), limit)


if __name__ == "__main__":
    main()
