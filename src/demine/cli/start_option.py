"""`--start ROW,COL`."""

import re

import click

from demine.board import Cell


def _parse(_: click.Context, __: click.Parameter, text: str | None) -> Cell | None:
    if text is None:
        return None
    match = re.fullmatch(r"[\s(\[]*(-?\d{1,18})\s*,\s*(-?\d{1,18})[\s)\]]*", text)
    if match is None:
        raise click.BadParameter(f"write ROW,COL, such as 8,15, not {text!r:.40}.")
    return int(match[1]), int(match[2])


start_option = click.option(
    "--start", metavar="ROW,COL", callback=_parse, help="The first dig, counted from 0."
)
