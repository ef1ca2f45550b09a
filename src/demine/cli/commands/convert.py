"""`demine convert`."""

import sys
from collections.abc import Iterator

import click

from demine.board import InputError, Layout, MalformedError, Position
from demine.cli.lines import answer_lines, lines_option
from demine.cli.output import say
from demine.cli.position_input import Source, position_input, print_notes
from demine.cli.printing import check_printing, paper_option, print_boards
from demine.cli.remedies import FLAGS
from demine.formats import boards, printing, replays
from demine.formats.reading import WRITABLE, convert, read_replay


@click.command("convert")
@position_input
@click.option(
    "--to",
    type=click.Choice(WRITABLE, case_sensitive=False),
    metavar="FORMAT",
    help=f"The format to write: {', '.join(WRITABLE)}.",
)
@paper_option
@click.option("--visible", is_flag=True, help="Of a layout, write only what a player sees.")
@click.option("--no-total", is_flag=True, help="Write what a player sees, without the mine total.")
@lines_option
def command(
    source: Source, to: str | None, paper: str | None, visible: bool, no_total: bool, lines: bool
) -> None:
    """Write a position, a layout or a replay in another format.

    With --lines, pdf puts all the boards in one booklet.
    """
    check_printing(to, paper)

    def read(line: bytes | None = None) -> Position | Layout:
        if not (visible or no_total):
            return source.contents(line)
        position = source.position(line, for_printing=True)
        return position.with_total(None) if no_total else position

    def write(format: str, line: bytes | None = None) -> str | bytes:
        if format in replays.WRITABLE:
            replay = read_replay(source.replay_file(line), format=source.options.format)
            return convert(replay, format)
        value = read(line)
        is_picture = format in printing.FORMATS
        written, notes = (
            printing.write([value], format) if is_picture else boards.write(value, format)
        )
        print_notes(notes)
        return written

    def answer(line: bytes) -> dict[str, object]:
        if to is None or to == "json":
            return read(line).to_json()
        written = write(to, line)
        return {"format": to, "text": written if isinstance(written, str) else written.hex(" ")}

    def each_line() -> Iterator[Position | Layout]:
        for number, line in enumerate(source.lines(), 1):
            try:
                yield read(line)
            except InputError as error:
                raise MalformedError(f"Board {number}: {error.note.worded(FLAGS)}") from None

    if to == "pdf":
        print_boards(each_line() if lines else [read()], to, paper)
        return
    if lines:
        answer_lines(source, answer)
        return
    if to is None:
        raise click.UsageError(f"Missing option '--to'. Choose from {', '.join(WRITABLE)}.")
    if to == "evf" and sys.stdout.isatty():
        raise click.UsageError("EVF is binary. Redirect the output to a file.")
    written = write(to)
    if isinstance(written, bytes) and sys.stdout.isatty():
        print_notes(["This is MBF's hex form. Redirect the output to a file for the binary form."])
        written = written.hex(" ").upper() + "\n"
    say(written, end="")
