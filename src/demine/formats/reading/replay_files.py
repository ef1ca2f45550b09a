"""`demine.read_replay`."""

import os
from typing import Any

from demine.board import Layout, MalformedError, Position, Replay, one_of
from demine.formats.boards import MAX_BYTES, clean, decode
from demine.formats.reading.files import read_file


def read_replay(source: "bytes | str | os.PathLike[Any]", *, format: str | None = None) -> Replay:
    """Reads a game from a `pathlib.Path`, bytes or text: AVF, RMV, EVF, MVF, RAWVF or demine's own.

    The format is told from the contents, unless `format` names it, such as `"avf"`.
    """
    suffix = ""
    if isinstance(source, os.PathLike):
        # Not pathlib, whose import would slow the start of every command.
        source, suffix = read_file(source), os.path.splitext(os.fsdecode(source))[1]
    if not isinstance(source, bytes | bytearray | str):
        raise MalformedError(f"Expected a path, bytes or text, not {type(source).__name__}.")
    return _replay_in(source, format, suffix)


def replay_as(source: Any, format: str) -> str | bytes:
    """A replay, or anything that `read_replay` reads, as a file that holds the whole game."""
    from demine.formats import replays

    if isinstance(source, Position | Layout):
        raise MalformedError(f"The {format} format holds a game's clicks, so it needs a replay.")
    return replays.write(source if isinstance(source, Replay) else read_replay(source), format)


def _replay_in(source: bytes | bytearray | str, format: str | None, suffix: str) -> Replay:
    """`suffix` is that of the file's name. It names the format of a file too damaged to tell."""
    from demine.formats import replays

    if format is not None:
        one_of("The replay format", format, replays.SUFFIXES)
    named = suffix.lower().lstrip(".")
    named = named if named in replays.SUFFIXES else ""
    binary = None if isinstance(source, str) else replays.binary_format(bytes(source))
    if len(source) > MAX_BYTES:
        kind = f"{(format or binary or named).upper()} replay".lstrip()
        raise MalformedError(f"This {kind} is larger than the limit of {MAX_BYTES >> 20} MiB.")
    if not isinstance(source, str):
        if (format or binary) in replays.BINARY:
            return replays.from_bytes(bytes(source), format or binary or "")
        try:
            text = clean(decode(bytes(source)))
        except MalformedError:
            text = ""
    else:
        text = clean(source)
    format = format or replays.text_format(text) or named
    if format in replays.BINARY and not isinstance(source, str):
        return replays.from_bytes(bytes(source), format)
    if format and format not in replays.BINARY:
        return replays.from_text(
            text, format, data=b"" if isinstance(source, str) else bytes(source)
        )
    advice = " To read a file, pass a pathlib.Path." if isinstance(source, str) else ""
    raise MalformedError(
        f"This is not a replay: AVF, RMV, EVF, MVF, RAWVF and demine's own are read.{advice}",
        kind="not-a-replay",
    )
