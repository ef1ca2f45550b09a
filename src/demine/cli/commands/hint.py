"""`demine hint`."""

import click

from demine.board import Position, density_note
from demine.cli.lines import answer_lines, json_option, lines_option, print_json
from demine.cli.position_input import Source, position_input, print_notes
from demine.engine.advice import Hint, hint
from demine.engine.count import DEFAULT_DENSITY
from demine.engine.drawing import show


@click.command("hint")
@position_input
@click.option("--all", "every", is_flag=True, help="Give every deduction available now.")
@click.option("--unfold", is_flag=True, help="Also prove the mines that are flagged or plain.")
@json_option
@lines_option
def command(source: Source, every: bool, unfold: bool, as_json: bool, lines: bool) -> None:
    """Show a safe square and why it is safe."""
    if lines:
        answer_lines(source, lambda line: _advise(source.position(line), every).to_json())
        return
    advice = _advise(source.position(), every)
    if as_json:
        print_json(advice.to_json())
    else:
        show(advice.drawing(unfold))


def _advise(position: Position, every: bool) -> Hint:
    advice = hint(position, all=every)
    if advice.guess and position.mines is None:
        print_notes([density_note(DEFAULT_DENSITY)])
    return advice
