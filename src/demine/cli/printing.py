"""`--to svg` and `--to pdf`, which put all of a command's boards in one file."""

import sys
from collections.abc import Iterable

import click

from demine.cli.output import say
from demine.cli.position_input import print_notes
from demine.formats import boards, printing

BOARD_FORMATS = (*boards.WRITABLE, *printing.FORMATS)

paper_option = click.option(
    "--paper",
    type=click.Choice(tuple(printing.PAPERS), case_sensitive=False),
    help="With --to pdf, the size of its pages. [default: a4]",
)


def check_printing(to: str | None, paper: str | None) -> None:
    """Call it before any long work."""
    if paper is not None and to != "pdf":
        raise click.UsageError("--paper goes with --to pdf.")
    if to == "pdf" and sys.stdout.isatty():
        raise click.UsageError("PDF is binary. Redirect the output to a file: > book.pdf")


def print_boards(
    values: Iterable[printing.Printable], to: str, paper: str | None, count: int = 1
) -> None:
    written, notes = printing.write(values, to, paper, count)
    print_notes(notes)
    say(written, end="")
