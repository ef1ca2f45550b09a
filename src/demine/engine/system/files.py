"""Reading a file within a limit, and replacing one so that a crash cannot tear it."""

import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

from demine.board import InputError, MalformedError

FilePath: TypeAlias = str | os.PathLike[str]

MAX_BYTES = 1 << 28

_PAUSES_FOR_A_READER = (0.01, 0.05, 0.2, 0.5, 1, 2)


def as_path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or not os.fspath(path) or "\0" in str(path):
        raise MalformedError(f"Expected the name of a file, not {path!r:.40}.")
    return Path(path)


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise MalformedError(f"{path} is larger than {MAX_BYTES >> 20} MiB, which is the limit.")
    return data


def require_writable(path: Path) -> None:
    """Fails now if `replace_file` would fail at the end of a long search."""
    try:
        if os.path.exists(path) and not stat.S_ISREG(os.stat(path).st_mode):
            raise InputError(f"Cannot write {path}: it is not a regular file.")
        draft = _draft_of(path)
        draft.touch()
        draft.unlink()
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def replace_file(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Whenever the process or the machine stops, the file is wholly old or wholly new."""
    draft = _draft_of(path)
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, os.path.realpath(path))
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)


def remove_stale_drafts(path: Path) -> None:
    """Removes what was left by processes that were killed while they wrote the file."""
    target = Path(os.path.realpath(path))
    drafts = re.compile(rf"\.{re.escape(target.name)}\.(\d{{1,9}})\.draft")
    for other in target.parent.glob(".*.draft"):
        if draft := drafts.fullmatch(other.name):
            from psutil import pid_exists

            if not pid_exists(int(draft[1])):
                with suppress(OSError):
                    other.unlink()


def _rename(draft: Path, target: str) -> None:
    """Windows replaces no file that is open, and a virus scanner opens each new one briefly."""
    for pause in _PAUSES_FOR_A_READER if sys.platform == "win32" else ():
        try:
            os.replace(draft, target)
            return
        except PermissionError:
            time.sleep(pause)
    os.replace(draft, target)


def _draft_of(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    return target.parent / f".{target.name}.{os.getpid()}.draft"
