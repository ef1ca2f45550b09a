"""A file's bytes, within the limit on input."""

import os
from typing import Any

from demine.board import MalformedError
from demine.formats.boards import MAX_BYTES


def read_file(path: "str | os.PathLike[Any]") -> bytes:
    """A file's bytes, or just enough of them to tell that it is too large."""
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise MalformedError(f"Cannot read {os.fspath(path)!r}: {cause}.") from None
