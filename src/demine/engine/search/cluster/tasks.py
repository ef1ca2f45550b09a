"""What a cluster's worker does for `solve`: it searches one position, with a budget of work."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from demine._core.search import Goal, TranspositionTable, guess_rank
from demine.board import Board, Position, equal_hidden_cells
from demine.engine.search.cluster.splitting import Choices
from demine.engine.search.searcher import Proven, Searcher
from demine.engine.search.settings import Settings
from demine.engine.search.solution import Limit
from demine.engine.system import worker_share

_making_table = Lock()


class Task(NamedTuple):
    position: Position
    moves: Sequence[int]
    goal: Goal
    wins_wanted: int
    settings: Settings
    unread: Sequence[int] = ()


class Report(NamedTuple):
    """If `limit` ended the task, `digs` has the digs to try, each with the most that it wins."""

    proven: Proven
    limit: Limit | None
    digs: Sequence[tuple[int, int]]
    work: int
    tally: Sequence[int]


def run_on_worker(task: Task) -> Report:
    """A worker's tasks share one table. They keep to half its memory, as Dask pauses at 80%."""
    allowed, threads = worker_share()
    memory = min(task.settings.memory, allowed // 2 if allowed else task.settings.memory)
    with _making_table:
        table = _table(task.position.board, memory * 3 // 4)
    settings = replace(task.settings, memory=max(memory - table.most_bytes, 0) // threads)
    return run(task._replace(settings=settings), table)


def run(task: Task, table: TranspositionTable) -> Report:
    position = task.position
    searcher = Searcher(position.board, task.settings, table)
    proven = searcher.search(position, task.moves, task.goal, task.wins_wanted, unread=task.unread)
    if searcher.limit is None:
        return Report(proven, None, (), searcher.work, searcher.tally)
    surveyor = Searcher(position.board, task.settings, table)
    digs = _digs(position, task.unread, proven.layouts, surveyor)
    return Report(proven, searcher.limit, digs, searcher.work + surveyor.work, searcher.tally)


def forget_table() -> None:
    _table.cache_clear()


@lru_cache(maxsize=1)
def _table(board: Board, most_bytes: int) -> TranspositionTable:
    return TranspositionTable(most_bytes)


def _digs(
    position: Position, unread: Sequence[int], layouts: int, searcher: Searcher
) -> list[tuple[int, int]]:
    """One safe dig that tells something if there is one, and otherwise every guess."""
    choices = Choices(position, unread)
    if (at := choices.telling_safe_dig()) is not None:
        return [(at, layouts)]
    guesses = [cells[0] for cells in equal_hidden_cells(position) if cells[0] in choices.undecided]
    # No play wins more than all the layouts, so this ends with the bounds that need no search.
    floors = searcher.search(position, guesses, Goal.ONE_BEST, layouts + 1, unread=unread).move_wins
    digs = [(at, at_most) for at, (_, at_most) in zip(guesses, floors, strict=True)]
    return sorted(digs, key=lambda dig: guess_rank(layouts - dig[1], choices.crowd(dig[0])))
