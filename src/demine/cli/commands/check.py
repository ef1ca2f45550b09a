"""`demine check`."""

import click

from demine.board import Cell
from demine.cli.exits import SAID_NO, exiting
from demine.cli.lines import answer_lines, json_option, lines_option, print_json
from demine.cli.position_input import Source, layout_input
from demine.cli.start_option import start_option
from demine.engine.drawing import show
from demine.engine.generate import check


@click.command("check")
@layout_input
@start_option
@json_option
@lines_option
def command(source: Source, start: Cell | None, as_json: bool, lines: bool) -> None:
    """Say whether a layout needs a guess (status 1 if so), and where.

    It starts from --start, or else from the layout's own start, or else tries each opening.
    """
    if lines:
        answer_lines(source, lambda line: check(source.layout(line), start).to_json())
        return
    verdict = check(source.layout(), start)
    with exiting(0 if verdict.no_guess else SAID_NO):
        if as_json:
            print_json(verdict.to_json())
        else:
            show(verdict._drawing())
