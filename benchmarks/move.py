"""One whole `demine move` process on an Expert position, against starting Python at all.

Usage: python -m benchmarks.move
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.measure import print_header, print_row
from benchmarks.positions import expert_positions


def seconds(command: list[str], text: str) -> float:
    started = time.perf_counter()
    subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return time.perf_counter() - started


def main() -> None:
    demine = str(Path(sys.executable).with_name("demine"))
    bare, move = [], []
    for position in expert_positions()[::3]:
        text = "\n".join([str(position.mines), *map(" ".join, position.grid)])
        bare.append(seconds([sys.executable, "-c", "pass"], ""))
        move.append(seconds([demine, "move"], text))
    print_header("Process", "Median, ms", "Times a bare start")
    for name, times in {"python -c pass": bare, "demine move": move}.items():
        median = statistics.median(times)
        print_row([f"`{name}`", f"{1000 * median:.1f}", f"{median / statistics.median(bare):.1f}"])


if __name__ == "__main__":
    main()
