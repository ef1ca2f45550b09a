"""Making puzzles on one thread, against minesweepervariants. Times are CPU milliseconds.

The peer is under the GPL and needs Python 3.12, so install `minesweepervariants==1.2.3` in an
environment of its own. Some of its other rules use the network; those named here do not.

Usage: python -m benchmarks.puzzles [PUZZLES [PEER_PYTHON [PEER_PUZZLES]]]
"""

import resource
import subprocess
import sys
import tempfile
import time
from statistics import median

import demine
from benchmarks.measure import challenge_seconds, print_header, print_row
from demine.board import RULE_NAMES
from demine.engine.deduce import RULES, Rule

_PEER_RULES = {
    "": "V",
    "cross": "1X",
    "multiple": "1M",
    "negation": "1N",
    "off-by-one": "1L",
    "quad": "1Q",
    "triplet": "1T",
    "balance": "1B",
}


def ours(board: str, rules: str, grade: Rule | None, count: int) -> list[float]:
    """Each is a call of its own, with all its setting up."""
    times = []
    for seed in range(count):
        started = time.process_time()
        demine.puzzle(board, rules=rules, grade=grade, seed=seed)
        times.append(1000 * (time.process_time() - started))
    return times


def peer(python: str, *arguments: object) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with tempfile.TemporaryDirectory() as folder:
        command = [python, "-m", "minesweepervariants", *map(str, arguments)]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return 1000 * float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def peer_median(python: str, rule: str, mines: int, count: int) -> float:
    """Less its time for a 3x3 puzzle, which is nearly all spent in starting."""
    common = "--used-r", "--no-image", "--rules", rule
    start = peer(python, "--size", 3, "--total", 3, *common)
    return (
        median(peer(python, "--size", 8, "--total", mines, *common) for _ in range(count)) - start
    )


def main(count: str = "21", python: str = "", peer_count: str = "1") -> None:
    challenge = 1000 * challenge_seconds()
    print(f"T is {challenge / 1000:.0f} s. Medians of {count}, by grade.")
    print_header("Board", "Rules", *RULES, "Any", "Slowest median", "Slowest puzzle", "Peer")
    cases = [("8x8", 24 if name == "balance" else 26, name) for name in ("", *RULE_NAMES)]
    for size, mines, rules in [*cases, ("17x17", 96, "")]:
        times = [ours(f"{size}/{mines}", rules, grade, int(count)) for grade in (*RULES, None)]
        medians = list(map(median, times))
        theirs = ""
        if python and size == "8x8" and rules in _PEER_RULES:
            theirs = f"{peer_median(python, _PEER_RULES[rules], mines, int(peer_count)):.0f}"
        figures = [f"{each:.1f}" for each in medians]
        worst = f"T/{challenge / max(medians):,.0f}", f"{max(map(max, times)):.0f}"
        print_row([f"{size}/{mines}", rules or "standard", *figures, *worst, theirs])


if __name__ == "__main__":
    main(*sys.argv[1:])
