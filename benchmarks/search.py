"""The search's threads, kernels, rules and Expert endgames. Usage: python -m benchmarks.search"""

import json
import time
from pathlib import Path

import demine
from benchmarks.measure import challenge_seconds, print_header, print_row
from demine._core.search import kernels
from demine.board import as_position
from demine.engine.search.question import Question
from demine.engine.search.searcher import Searcher
from demine.engine.search.settings import Settings
from demine.engine.search.solve import answer

BOARD = "7x6/6"
RUNS = 5
RULES_BOARD = "6x5/5"
RULES = ("", "hex", "triangles", "cross", "multiple", "negation", "triplet")


def seconds(question: Question, *routes: Settings) -> list[float]:
    """The least time by each route, with the runs interleaved."""
    times: list[list[float]] = [[] for _ in routes]
    for _ in range(RUNS):
        for own, route in zip(times, routes, strict=True):
            started = time.perf_counter()
            assert answer(question, route).exact
            own.append(time.perf_counter() - started)
    return [min(own) for own in times]


def compare_rules(memory: int) -> None:
    """The states are the same in every run, so a change that should keep them can be checked."""
    print_header(f"Rules on {RULES_BOARD}", "Won", "States", "CPU seconds")
    for rules in RULES:
        question, route = Question(as_position(RULES_BOARD, rules)), Settings(1, memory)
        searcher, started = Searcher(question.position.board, route), time.process_time()
        solution = answer(question, route, searcher)
        taken, won = time.process_time() - started, solution.wins / solution.layouts
        print_row([rules or "standard", f"{won:.2%}", f"{searcher.states:,}", f"{taken:.3f}"])


def main() -> None:
    limit, memory = challenge_seconds(), 8 * 10**9
    routes = {f"{name}, one thread": Settings(1, memory, kernel=name) for name in kernels()[::-1]}
    routes[f"{kernels()[0]}, two threads"] = Settings(2, memory)
    times = seconds(Question(as_position(BOARD)), *routes.values())
    print_header(f"Kernel on {BOARD}", "Seconds", "Against the row above")
    for row, (name, taken) in enumerate(zip(routes, times, strict=True)):
        print_row([name, f"{taken:.3f}", f"{times[row - 1] / taken:.2f}x" if row else ""])

    compare_rules(memory)

    endgames = []
    for line in (Path(__file__).parent / "data" / "expert-endgames.jsonl").read_text().splitlines():
        case = json.loads(line)
        started = time.perf_counter()
        assert demine.solve(demine.Position.from_grid(case["grid"], case["mines"])).exact
        endgames.append(time.perf_counter() - started)
    endgames.sort()
    print_header(f"{len(endgames)} Expert endgames", "Seconds", f"Time (T is {limit:.0f} s)")
    for name, taken in [("median", endgames[len(endgames) // 2]), ("slowest", endgames[-1])]:
        print_row([name, f"{taken:.3f}", f"T/{limit / taken:,.0f}"])


if __name__ == "__main__":
    main()
