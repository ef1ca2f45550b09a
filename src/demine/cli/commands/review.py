"""`demine review`."""

import sys
from pathlib import Path

import click

from demine.board import MalformedError, Replay, counted, wrap
from demine.cli.exits import BAD_INPUT, exiting
from demine.cli.lines import print_json
from demine.cli.output import say, tell
from demine.cli.position_input import Source
from demine.cli.review_batch import Outcome, replay_paths, review_all
from demine.cli.review_table import print_csv, print_table
from demine.engine.drawing import show
from demine.engine.system import thread_count
from demine.formats.reading import read_replay
from demine.formats.replays import SUFFIXES, plain_text
from demine.play.review import Review, review


@click.command("review")
@click.argument("files", nargs=-1, metavar="FILE...", type=click.Path(readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each game.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a row of CSV for each game.")
@click.option("--all", "everything", is_flag=True, help="Draw every mistake and forced guess.")
@click.option(
    "--from",
    "format",
    type=click.Choice(SUFFIXES, case_sensitive=False),
    metavar="FORMAT",
    help=f"The replays' format, if it is in doubt: {', '.join(SUFFIXES)}.",
)
@click.option("--threads", type=int, metavar="N", help="[default: all cores]")
def command(
    files: tuple[str, ...],
    as_json: bool,
    as_csv: bool,
    everything: bool,
    format: str | None,
    threads: int | None,
) -> None:
    """Judge every click of a replay, and tell the game's story.

    Several files or a folder give a row for each game, and the habits across them. A file that
    cannot be read is reported, the rest go on, and the status is 2.
    """
    if as_json and as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    workers = thread_count(threads)
    if len(files) <= 1 and not any(Path(file).is_dir() for file in files):
        file = files[0] if files else "-"
        game = review(_read(file, format))
        if as_json:
            print_json({"file": file, **game.to_json()})
        elif as_csv:
            print_csv([Outcome.of(file, game, whole=False)])
        else:
            _tell_story(game, everything)
        return

    paths = replay_paths(files)
    if not paths:
        raise MalformedError(f"There is no file there that ends in .{', .'.join(SUFFIXES)}.")
    failed = 0
    games = []
    for outcome in review_all(paths, format, as_json, workers):
        if outcome.summary is None:
            failed += 1
            tell(f"Error: {plain_text(outcome.file, 500)}: {outcome.answer['error']}")
        if as_json:
            print_json({"file": outcome.file, **outcome.answer})
        elif outcome.summary is not None:
            games.append(outcome)
    with exiting(BAD_INPUT if failed else 0):
        if not as_json:
            (print_csv if as_csv else print_table)(games)
        if failed:
            tell(f"{counted(failed, 'file')} of {len(paths)} could not be read.")


def _read(file: str, format: str | None) -> Replay:
    if file == "-":
        return Source(from_format=format).replay()
    is_link = "replay=" in file and "://" in file[:20]
    return read_replay(file if is_link else Path(file), format=format)


def _tell_story(game: Review, everything: bool) -> None:
    say("\n".join(game.story()))
    for heading, drawing in game.drawings(everything):
        say("\n".join(["", *wrap(heading, 100)]))
        sys.stdout.flush()
        show(drawing)
    if left := len(game.moments(everything=True)) - len(game.moments(everything)):
        say(f"\n--all draws {counted(left, 'more moment')}.")
