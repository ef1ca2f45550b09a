"""Which replay format a file is in, and the way in and out of each."""

from importlib import import_module

from demine.board import MalformedError, Replay
from demine.formats.replays import evfs, mouse

BINARY = ("rmv", "evfs", "avf", "evf", "mvf")
WRITABLE = ("rawvf", "evf", "replay")
SUFFIXES = (*BINARY, "rawvf", "replay")


def binary_format(data: bytes) -> str | None:
    """The binary format that these bytes look like, though they may be cut or damaged."""
    # An early MVF file begins as a binary board does, so a board is told by its exact length.
    if len(data) == 4 + 2 * int.from_bytes(data[2:4]) and not data.startswith(
        (b"*rmv", b"\x11Min")
    ):
        return None
    found = (name for name in BINARY if import_module(f"{__package__}.{name}").resembles(data))
    return next(found, None)


def text_format(text: str) -> str | None:
    """`replay` for demine's own JSON or link, `rawvf`, or None."""
    from demine.formats.replays import own, rawvf

    return "replay" if own.resembles(text) else "rawvf" if rawvf.resembles(text) else None


def from_bytes(data: bytes, format: str) -> Replay:
    """The replay in one of the BINARY formats. A session must hold just one."""
    game, *others = evfs.session_games(data) if format == "evfs" else [data]
    if others:
        raise MalformedError(
            f"This EVFS session holds {1 + len(others):,} games, and one is needed here.",
            kind="session",
            remedy="whole-session",
        )
    format = "evf" if format == "evfs" else format
    recording, stated = import_module(f"{__package__}.{format}").read(game)
    return mouse.with_clicks(recording, stated, format.upper())


def from_text(text: str, format: str, *, strict: bool = True, data: bytes = b"") -> Replay:
    """The replay in a format that `text_format` names. Unless `strict`, bad events are skipped.

    `data` is the file before it was decoded, since a name can have an encoding of its own.
    """
    from demine.formats.replays import own, rawvf

    if format == "replay":
        return own.read(text)
    return mouse.with_clicks(*rawvf.read(text, data, strict=strict), "RAWVF")


def write(replay: Replay, format: str) -> str | bytes:
    """A whole file in one of the WRITABLE formats: bytes for `evf`, and else text."""
    from demine.formats.replays import evf, own, rawvf
    from demine.formats.replays.mouse_writing import with_classic_mouse

    if format == "evf":
        return evf.write(
            with_classic_mouse(replay, range(mouse.MIDDLE_UP + 1), has_question_marks=False)
        )
    if format == "rawvf":
        return rawvf.write(with_classic_mouse(replay, rawvf.NAMES, has_question_marks=True))
    return own.write(replay)


def link_code(replay: Replay) -> str:
    """The whole game but for the pointer, as the value of `replay=` in a link."""
    from demine.formats.replays import own

    return own.pack(replay)
