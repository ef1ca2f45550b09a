"""`demine move`."""

import click

from demine.board import density_note
from demine.cli.lines import answer_lines, json_option, lines_option, print_json
from demine.cli.output import say
from demine.cli.position_input import Source, note_wrong_flags, position_input, print_notes
from demine.engine.advice import GOALS, Goal, Move, best_move
from demine.engine.count import DEFAULT_DENSITY


@click.command("move")
@position_input
@click.option(
    "--goal",
    type=click.Choice(GOALS, case_sensitive=False),
    default="survive",
    show_default=True,
    help="Guess to survive this move, or to win the game.",
)
@json_option
@lines_option
def command(source: Source, goal: Goal, as_json: bool, lines: bool) -> None:
    """Print one move, as ACTION ROW COL: 0 opens, 1 flags."""

    def choose(line: bytes | None = None) -> Move:
        position = source.position(line)
        move = best_move(position, goal)
        note_wrong_flags(move.wrong_flags)
        if move.reason == "assumed":
            print_notes([f"This move is not certain. {move.explanation}"])
        if position[move.cell] == "!":
            print_notes([f"Take the flag off {move.cell} before you open it."])
        if position.mines is None and 0 < move.mine_probability < 1:
            print_notes([density_note(DEFAULT_DENSITY)])
        return move

    if lines:
        answer_lines(source, lambda line: choose(line).to_json())
    elif as_json:
        print_json(choose().to_json())
    else:
        say(str(choose()))
