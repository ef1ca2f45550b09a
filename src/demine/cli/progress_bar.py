"""The bar that a terminal shows while the bot plays."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(total: int, describe: Callable[..., str]) -> Iterator[Callable[..., None] | None]:
    """A call that takes how much is done, and any more for `describe`. None off a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda done, *more: bar.update(
            task, completed=done, description=describe(done, *more)
        )
