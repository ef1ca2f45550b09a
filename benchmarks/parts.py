"""What a search loses by being split, and what a cluster would gain.

Usage: python -m benchmarks.parts [BOARD [BUDGETS [CORES ...]]]

The budget of a part is the whole search's work over BUDGETS. Beginner has some 20.

The cluster is a model. It runs the real scheduler, and each task for real, with the table of the
core that gets it. Only the clock is made up: a task's time goes by the states that it expands, at a
pace that makes a budget a minute. The scheduler's own time is real, and Dask's is assumed.
"""

import sys
import time
from collections import deque
from collections.abc import Collection
from dataclasses import replace
from typing import Any, cast

from benchmarks.measure import print_header, print_row
from demine._core.search import TranspositionTable
from demine.board import as_position
from demine.engine.search import Question, Searcher, Settings
from demine.engine.search.searcher import EVENTS
from demine.engine.search.solve import answer
from demine.engine.search.tree import ClusterSearcher, TreeSearcher
from demine.engine.search.tree.cluster import Receipt, run_with_table
from demine.engine.search.tree.tasks import Task

SETTINGS = Settings(threads=1, memory=6 * 10**9)
BUDGET_SECONDS = 60
TRIP_SECONDS = 0.05
SECONDS_TO_SUBMIT = 0.001


class Model:
    """Stands in for a Cluster. The core that has been idle longest gets the next task."""

    def __init__(self, slots: int, seconds_per_state: float) -> None:
        self.slots, self.now, self._seconds_per_state = slots, 0.0, seconds_per_state
        self._idle = deque(TranspositionTable(SETTINGS.memory // slots) for _ in range(slots))
        self._running: dict[object, tuple[float, TranspositionTable, Receipt]] = {}
        self._left_at = time.thread_time()

    def submit(self, _: object, task: Task, settings: Settings) -> object:
        self.now += time.thread_time() - self._left_at + SECONDS_TO_SUBMIT
        table, ticket = self._idle.popleft(), object()
        receipt = run_with_table(task, settings, table)
        seconds = receipt.tally[EVENTS.index("state")] * self._seconds_per_state
        self._running[ticket] = self.now + TRIP_SECONDS + seconds, table, receipt
        self._left_at = time.thread_time()
        return ticket

    def finished(self, tickets: Collection[object]) -> list[object]:
        self.now += time.thread_time() - self._left_at
        self.now = max(self.now, min(self._running[each][0] for each in tickets))
        self._left_at = time.thread_time()
        return [each for each in tickets if self._running[each][0] <= self.now]

    def result(self, ticket: object) -> Receipt:
        _, table, receipt = self._running.pop(ticket)
        self._idle.append(table)
        return receipt


def main(board: str = "6x6/6", budgets: str = "100", *cores: str) -> None:
    question = Question(as_position(board))
    whole = Searcher(question.position.board, SETTINGS)
    expected = answer(question, SETTINGS, whole)
    states, settings = whole.states, replace(SETTINGS, part_work=whole.work // int(budgets))
    del whole
    seconds = BUDGET_SECONDS * int(budgets)
    print_header(f"{board}, {states:,} states", "Tasks", "States", "Speed")

    def measure(name: str, searcher: TreeSearcher, model: Model | None = None) -> None:
        assert answer(question, settings, searcher) == expected
        speed = "" if model is None else f"{seconds / model.now:.1f}x"
        print_row([name, f"{searcher.tasks:,}", f"{searcher.states / states:.2f}x", speed])

    measure("one machine, in parts", TreeSearcher(question.position, settings))
    for slots in map(int, cores or (2, 1000)):
        if slots:
            model = Model(slots, seconds / states)
            searcher = ClusterSearcher(question.position, settings, cast(Any, model))
            measure(f"{slots:,} cores", searcher, model)


if __name__ == "__main__":
    main(*sys.argv[1:])
