"""The line that a terminal shows while a long search runs."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from demine.engine.search import MoveBounds, Question, Searcher, Solution, Watcher

if TYPE_CHECKING:
    from rich.status import Status

_QUIET_SECONDS = 0.5
_REFRESH_SECONDS = 0.2


@contextmanager
def search_progress(question: Question, searcher: Searcher) -> Iterator[Watcher | None]:
    """A watcher that keeps the line up to date, or None if standard error is no terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    started = time.monotonic()
    due = started + _QUIET_SECONDS
    status: Status | None = None

    def watch(moves: Sequence[MoveBounds]) -> None:
        nonlocal due, status
        now = time.monotonic()
        if now < due:
            return
        due = now + _REFRESH_SECONDS
        so_far = Solution.from_bounds(question, moves)
        least, most = so_far.wins / so_far.layouts, so_far.wins_at_most / so_far.layouts
        line = (
            f"{now - started:.0f} s, {searcher.states:,} states: {least:.2%} to {most:.2%} won, "
            f"best so far {so_far.best_moves[0]}"
        )
        if status is None:
            from rich.console import Console

            status = stack.enter_context(Console(stderr=True).status(line))
        status.update(line)

    with ExitStack() as stack:
        yield watch
