"""The tiles file, where the player names each kind of tile in an unknown look."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from string import ascii_letters
from typing import Any

from demine.board import MalformedError, counted
from demine.engine.system import replace_file
from demine.formats.boards import decode
from demine.formats.reading.files import read_file
from demine.formats.vision import (
    MOST_SAMPLES,
    Pixels,
    Request,
    Sample,
    Sighting,
    UnknownLookError,
    read_picture,
    samples_from_json,
    samples_to_json,
)


def read_with_file(
    data: bytes | Pixels, request: Request, name: "str | os.PathLike[Any]"
) -> Sighting:
    """Reads a picture with the file's names, and adds to the file any tiles that are new to it."""
    path = Path(name)
    samples = _load(path)
    try:
        seen = read_picture(data, request._replace(samples=samples))
    except UnknownLookError as error:
        if not error.unnamed:
            raise MalformedError(f"{error} Check the signs in {str(path)!r}.") from None
        _save(path, samples, error.unnamed)
        raise MalformedError(
            f"{error} Each letter here is one kind of tile:\n{_map(error.unnamed, *error.size)}\n"
            f'Fill in the "sign" of each in {str(path)!r} (0 to 8, x for hidden or ! for a flag), '
            "and run this again."
        ) from None
    if seen.unnamed:
        _save(path, samples, seen.unnamed)
    return seen


def _load(path: Path) -> list[Sample]:
    data = read_file(path) if os.path.exists(path) else b""
    try:
        return samples_from_json(json.loads(decode(data).lstrip("\ufeff"))) if data.strip() else []
    except json.JSONDecodeError as error:
        cause = f"Its JSON is broken at line {error.lineno}, column {error.colno}."
    except RecursionError:
        cause = "Its JSON is nested too deeply."
    except ValueError as error:
        cause = str(error)
    raise MalformedError(f"{str(path)!r} is not a good tiles file. {cause}")


def _save(path: Path, samples: Sequence[Sample], unnamed: Sequence[Sample]) -> None:
    """Keeps every named tile. The unnamed ones are those of the latest picture."""
    kept = [sample for sample in samples if sample.sign]
    for letter, sample in zip(ascii_letters.swapcase(), unnamed, strict=False):
        label = f"{letter}: {counted(len(sample.cells), 'tile')}, the first at {sample.cells[0]}"
        kept.append(sample._replace(label=label))
    if len(kept) > MOST_SAMPLES:
        raise MalformedError(f"{str(path)!r} would pass the limit of {MOST_SAMPLES} tiles.")
    replace_file(path, json.dumps(samples_to_json(kept), indent=2).encode() + b"\n")


def _map(unnamed: Sequence[Sample], width: int, height: int) -> str:
    rows = [["."] * width for _ in range(height)]
    for letter, sample in zip(ascii_letters.swapcase(), unnamed, strict=False):
        for row, column in sample.cells:
            rows[row][column] = letter
    return "\n".join(map("".join, rows))
