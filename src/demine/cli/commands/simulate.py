"""`demine simulate`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from demine.board import Cell, FirstClick
from demine.cli.exits import LIMIT, exiting
from demine.cli.lines import print_json
from demine.cli.match_options import match_options
from demine.cli.output import say
from demine.cli.position_input import print_notes
from demine.cli.worker_options import worker_options
from demine.play.simulate import Level, Match, Run


@click.command("simulate")
@match_options
@click.option("--games", type=int, default=1000, metavar="N", help="[default: 1000]")
@worker_options
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    board: str,
    games: int,
    first_click: FirstClick,
    start: Cell | None,
    level: Level,
    seed: int | None,
    rules: str | None,
    threads: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Measure how often the bot wins. Ctrl-C reports the games played so far."""
    match = Match.checked(board, rules, first_click, start, seed)
    run = Run(match, games, level, None, threads, scheduler)
    if seed is None:
        print_notes([f"The seed is {match.seed}."])
    try:
        with _progress_bar(games) as progress:
            result = run.play(progress)
    except KeyboardInterrupt:
        if (so_far := run.so_far()) is None:
            raise
        result = so_far
        print_notes([f"Interrupted after {result.games:,} of {games:,} games."])

    with exiting(LIMIT if result.games < games else 0):
        if as_json:
            print_json(result.to_json())
        else:
            say(str(result))


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int, int], None] | None]:
    """What keeps the bar up to date, or None if standard error is no terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda played, wins: bar.update(
            task, completed=played, description=f"Won {wins / played:.2%} of {played:,}"
        )
