"""The time and memory that the fewest clicks take on random boards, and how far ZiNi is above them.

`python -m benchmarks.clicks`.
"""

import time
from statistics import mean, median, quantiles

import demine
from benchmarks.measure import challenge_seconds, print_header, print_row
from benchmarks.memory import peak_megabytes

BOARDS = {"intermediate": 300, "expert": 500, "evil": 40, "60x36/540": 2, "255x255/13000": 1}


def main() -> None:
    rows = []
    for board, count in BOARDS.items():
        times, found = [], []
        for seed in range(count):
            layout = demine.generate(board, (8, 8), seed, no_guess=False, first_click="safe")
            started = time.process_time()
            found.append(demine.fewest_clicks(layout))
            times.append(time.process_time() - started)
        megabytes = peak_megabytes()
        rows.append((f"{count} {board}", times, found, megabytes))

    limit = challenge_seconds()  # last, since it takes more memory than all the rest
    print_header(
        *("Boards", "Median", "95th percentile", "Slowest", "Peak MB"),
        *("Proven", "Gap between bounds", "ZiNi is above by"),
    )
    for name, times, found, megabytes in rows:
        high = quantiles(times, n=20)[-1] if len(times) >= 20 else None
        shown = (
            "" if each is None else f"{1000 * each:,.1f} ms, T/{limit / each:,.0f}"
            for each in (median(times), high, max(times))
        )
        gap = max(1 - each.at_least / each.clicks for each in found)
        above = mean(each.zini - each.clicks for each in found)
        proven = sum(each.exact for each in found)
        print_row([name, *shown, f"{megabytes:.0f}", proven, f"{gap:.0%}", f"{above:.1f}"])


if __name__ == "__main__":
    main()
