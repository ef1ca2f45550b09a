"""The one way out for what the command prints, so that no file's name can steer a terminal."""

import io
import os
import re
import sys
import warnings
from contextlib import suppress
from typing import TextIO

import click

# Controls other than tabs and line ends, changes of direction, and a name's undecodable bytes.
_UNSAFE = re.compile(r"(?!\r\n)[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def say(content: str | bytes = "", end: str = "\n") -> None:
    """Prints on standard output, and flushes it. Bytes are a whole file, and go out as they are."""
    click.echo(content if isinstance(content, bytes) else _spelled_out(content) + end, nl=False)


def tell(text: str, end: str = "\n") -> None:
    """Prints on standard error, whose failure must not stop the answer."""
    try:
        click.echo(_spelled_out(text) + end, err=True, nl=False)
    except OSError:
        discard(sys.stderr)


def prepare_streams() -> None:
    # Python makes them None if the command was started without them.
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    # Windows writes to files and pipes in a code page that lacks most letters, and all emoji.
    wants_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper) and stream.encoding != "utf-8":
            stream.reconfigure(encoding="utf-8" if wants_utf8 else None, errors="backslashreplace")
    warnings.showwarning = lambda message, *_, **__: tell(f"Warning: {message}")


def discard(stream: TextIO) -> None:
    """For a stream that has failed. Python would complain again when it flushes at exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _spelled_out(text: str) -> str:
    return _UNSAFE.sub(lambda sign: ascii(sign[0])[1:-1], text)
