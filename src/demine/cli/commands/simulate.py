"""`demine simulate`."""

import click

from demine.board import Cell, FirstClick
from demine.cli.exits import LIMIT, exiting
from demine.cli.lines import json_option, print_json
from demine.cli.match_options import match_options
from demine.cli.output import say
from demine.cli.position_input import print_notes
from demine.cli.progress_bar import progress_bar
from demine.cli.worker_options import worker_options
from demine.play.simulate import Level, Match, Run


@click.command("simulate")
@match_options
@click.option("--games", type=int, default=1000, metavar="N", help="[default: 1000]")
@worker_options
@json_option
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
        with progress_bar(
            games, lambda played, wins: f"Won {wins / played:.2%} of {played:,}"
        ) as progress:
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
