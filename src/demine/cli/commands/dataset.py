"""`demine dataset`."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from demine.board import Cell, FirstClick, counted
from demine.cli.lines import print_json
from demine.cli.match_options import match_options
from demine.cli.output import say
from demine.cli.position_input import print_notes
from demine.cli.worker_options import threads_option
from demine.engine.system import as_path
from demine.play.simulate import Level, Match


@click.command("dataset")
@match_options
@click.option("--positions", type=int, required=True, metavar="N", help="How many to write.")
@click.option("--out", required=True, metavar="FILE.npz", help="The NumPy archive to write.")
@click.option("--only", type=click.Choice(["guesses"]), help="Keep positions with nothing safe.")
@threads_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    board: str,
    first_click: FirstClick,
    start: Cell | None,
    level: Level,
    seed: int | None,
    rules: str | None,
    positions: int,
    out: str,
    only: str | None,
    threads: int | None,
    as_json: bool,
) -> None:
    """Write the bot's positions, with exact odds, for training."""
    from demine.train import write_dataset

    match = Match.checked(board, rules, first_click, start, seed)
    with _interrupted_by_kill(), _progress_bar(positions) as progress:
        dataset = write_dataset(
            as_path(out), match, positions, level, bool(only), threads, progress
        )
    if seed is None:
        print_notes([f"The seed is {match.seed}."])
    if dataset.too_tangled:
        print_notes([f"Left out {counted(dataset.too_tangled, 'position')} too tangled to count."])
    if as_json:
        print_json(dataset.to_json())
    else:
        say(str(dataset))


@contextmanager
def _interrupted_by_kill() -> Iterator[None]:
    """So that a job scheduler's stop, like Ctrl-C, removes the unfinished file."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def _progress_bar(positions: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=positions)
        yield lambda done: bar.update(task, completed=done, description=f"{done:,} positions")
