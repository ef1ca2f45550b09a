"""`demine verify`."""

import sys

import click

from demine.board import counted
from demine.cli.lines import json_option, print_json
from demine.cli.output import say
from demine.cli.position_input import print_notes
from demine.engine.system import MAX_BYTES
from demine.engine.verify import verify, verify_bytes


@click.command("verify")
@click.argument("file")
@json_option
def command(file: str, as_json: bool) -> None:
    """Play a file from `solve --strategy` against every layout, and count its wins.

    This proves that so many wins can be reached, not that no more can.
    """
    piped = file == "-"
    result = verify_bytes(sys.stdin.buffer.read(MAX_BYTES), "The input") if piped else verify(file)
    if as_json:
        print_json(result.to_json())
    else:
        say(str(result))
    board, first_click = result.position.board, result.first_click
    hidden = counted(len(result.position.hidden), "hidden cell")
    spared = "" if first_click == "any" else f", with a first click that is '{first_click}'"
    print_notes(
        [
            f"Played on {board.name} with {hidden}{spared}. "
            "These wins can be reached; that no more can is not checked here."
        ]
    )
