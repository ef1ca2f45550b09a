"""One whole run of `solve`: its engine, its checkpoint, the search and its strategy."""

import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext

from demine.board import InputError
from demine.formats.sealed import FilePath, as_path
from demine.optimal.checkpointing import checkpointing
from demine.optimal.engine import Engine
from demine.optimal.question import Question, checked_size
from demine.optimal.search import Watcher, answer
from demine.optimal.settings import Settings
from demine.optimal.solution import Solution
from demine.optimal.strategy import require_strategy_fits, write_strategy


def run(
    question: Question,
    settings: Settings,
    checkpoint: FilePath | None = None,
    strategy: FilePath | None = None,
    attend: Callable[[Engine], AbstractContextManager[Watcher | None]] = lambda _: nullcontext(),
    warn: Callable[[str], None] = warnings.warn,
) -> Solution:
    """`attend` wraps the search, to show its progress or to stop it."""
    question.check()
    checkpoint_path = None if checkpoint is None else as_path(checkpoint)
    strategy_path = None if strategy is None else as_path(strategy)
    if strategy_path:
        require_strategy_fits(strategy_path, question)
        if checkpoint_path and os.path.realpath(checkpoint_path) == os.path.realpath(strategy_path):
            raise InputError("The checkpoint and the strategy need a file each.")
    if checkpoint_path:
        checked_size(question)  # a refused question leaves no file

    with ExitStack() as stack:
        engine = stack.enter_context(engine_for(question, settings))
        if checkpoint_path:
            stack.enter_context(checkpointing(checkpoint_path, question, engine, warn))
        solution = answer(question, settings, engine, stack.enter_context(attend(engine)))
        if strategy_path and solution.exact:
            write_strategy(strategy_path, question, solution, engine)
        elif strategy_path:
            warn(f"{strategy_path} was not written, as the search did not finish.")
    return solution


@contextmanager
def engine_for(question: Question, settings: Settings) -> Iterator[Engine]:
    if settings.scheduler is None:
        yield Engine(question.position.board, settings)
        return
    from demine.cluster import Cluster
    from demine.optimal.cluster_engine import ClusterEngine
    from demine.optimal.tasks import forget_table

    with Cluster(settings.scheduler) as cluster:
        yield ClusterEngine(question.position.board, settings, cluster)
        cluster.on_every_worker(forget_table)
