"""`--lines`: one JSON request in and one JSON answer out for each line, in one process."""

from collections.abc import Callable, Mapping

import click

from demine.board import DemineError
from demine.cli.output import say
from demine.cli.position_input import Source
from demine.cli.remedies import FLAGS

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
lines_option = click.option(
    "--lines", is_flag=True, help="Answer each line of JSON with a line of JSON."
)


def print_json(answer: Mapping[str, object]) -> None:
    """Prints one line of JSON, and flushes it."""
    import json

    say(json.dumps(answer))


def answer_lines(source: Source, answer: Callable[[bytes], Mapping[str, object]]) -> None:
    """Prints `answer(line)` for each line. A line that fails gets an error, and the rest go on."""
    for line in source.lines():
        try:
            print_json(answer(line))
        except DemineError as error:
            from demine.cli.batch import failure

            print_json(failure(error, FLAGS))
