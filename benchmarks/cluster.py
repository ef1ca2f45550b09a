"""Real workers on loopback, and a model of many. Usage: python -m benchmarks.cluster [PART [BOARD]]

`simulate` and `solve` start a Dask cluster of processes. `model` runs a thousand workers' tasks
one after another, each with an empty table, and counts the rounds that they would take.
"""

import statistics
import sys
import time
from collections.abc import Callable, Collection
from typing import Any, cast

import demine
from benchmarks.loopback import loopback_cluster
from benchmarks.measure import print_header, print_row
from demine._core.search import TranspositionTable
from demine.board import as_position
from demine.engine.search.cluster import tasks
from demine.engine.search.cluster.searcher import ClusterSearcher
from demine.engine.search.question import Question
from demine.engine.search.searcher import Searcher
from demine.engine.search.settings import Settings
from demine.engine.search.solve import answer
from demine.engine.system.cluster import Cluster

SETTINGS = Settings(threads=1, memory=8 * 10**9)
GAMES = 2000


def simulate(board: str = "expert") -> None:
    def seconds(scheduler: str | None) -> float:
        demine.simulate(board, 20, seed=0, threads=1, scheduler=scheduler)
        return demine.simulate(board, GAMES, seed=1, threads=1, scheduler=scheduler).seconds

    local = seconds(None)
    with loopback_cluster(workers=1) as cluster:
        one = seconds(cluster.address)
        cluster.add_worker()
        cluster.wait_for_workers()
        two = seconds(cluster.address)
    print_header(f"{GAMES} games of {board}", "Seconds", "Against one worker")
    for name, taken in [("one local thread", local), ("one worker", one), ("two workers", two)]:
        print_row([name, f"{taken:.1f}", f"{one / taken:.2f}x"])


def solve(board: str = "8x7/7") -> None:
    with loopback_cluster(workers=2) as processes, Cluster(processes.address) as cluster:
        _compare(board, cluster, "two workers")


def model(board: str = "8x7/7") -> None:
    cluster = _Lockstep()
    rate = _compare(board, cast(Cluster, cluster), "a table for each task")
    print_header("Rounds", "Most tasks in a round", "Seconds on 1,000 cores")
    longest = sum(map(max, cluster.rounds))
    print_row([len(cluster.rounds), max(map(len, cluster.rounds)), f"{longest / rate:.0f}"])


def _compare(board: str, cluster: Cluster, name: str) -> float:
    """Prints the work against one thread's, and returns that thread's work per second."""
    question = Question(as_position(board))
    local = Searcher(question.position.board, SETTINGS)
    started = time.thread_time()
    expected = answer(question, SETTINGS, local)
    rate, local_work = local.work / (time.thread_time() - started), local.work
    del local

    spread = ClusterSearcher(question.position.board, SETTINGS, cluster)
    assert answer(question, SETTINGS, spread) == expected
    sizes = [work / rate for work in spread.task_sizes]
    print_header(board, "Work against one thread", "Tasks", "Median task", "Mean", "Longest")
    times = [f"{measure(sizes):.3f} s" for measure in (statistics.median, statistics.mean, max)]
    print_row([name, f"{spread.work / local_work:.1f}x", len(sizes), *times])
    return rate


class _Lockstep:
    """Every task that is out finishes in one round. `rounds` has the work of each."""

    slots = 500  # the searcher sends two tasks for each slot

    def __init__(self) -> None:
        self.rounds: list[list[int]] = []
        self._tasks: list[tasks.Task] = []

    def submit(self, _: object, task: tasks.Task) -> int:
        self._tasks.append(task)
        return len(self._tasks) - 1

    def finished(self, tickets: Collection[int]) -> list[int]:
        self.rounds.append([])
        return list(tickets)

    def result(self, ticket: int) -> tasks.Report:
        report = tasks.run(self._tasks[ticket], TranspositionTable(1 << 30))
        self.rounds[-1].append(report.work)
        return report


PARTS: dict[str, Callable[..., Any]] = {"simulate": simulate, "solve": solve, "model": model}

if __name__ == "__main__":
    for part in sys.argv[1:2] or PARTS:
        PARTS[part](*sys.argv[2:])
