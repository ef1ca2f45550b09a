"""`demine convert`."""

import sys

import click

from demine import formats
from demine.cli.position_input import Source, position_input, print_notes


@click.command("convert")
@position_input
@click.option(
    "--to",
    required=True,
    type=click.Choice(formats.WRITABLE, case_sensitive=False),
    metavar="FORMAT",
    help=f"The format to write: {', '.join(formats.WRITABLE)}.",
)
@click.option("--visible", is_flag=True, help="Of a layout, write only what a player sees.")
def command(source: Source, to: str, visible: bool) -> None:
    """Write a position or a layout in another format."""
    value = source.position(check=False) if visible else source.contents()
    written, notes = formats.write(value, to)
    print_notes(notes)
    if isinstance(written, bytes) and sys.stdout.isatty():
        print_notes(["This is MBF's hex form. Redirect the output to a file for the binary form."])
        written = written.hex(" ").upper() + "\n"
    click.echo(written, nl=False)
