"""Writes a NumPy archive a few rows at a time, so that it never has to fit in memory."""

import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any, TypeAlias
from zipfile import ZipFile, ZipInfo

from numpy.lib import format as npy
from numpy.typing import NDArray

from demine.engine.system import replacing

Arrays: TypeAlias = Mapping[str, NDArray[Any]]

_COPY_BYTES = 1 << 20
_UNIX = 3


def room_needed(row: Arrays, rows: int) -> int:
    """The most bytes of disk that `write` uses for so many rows like this one."""
    sizes = [array.nbytes * rows for array in row.values()]
    return 2 * sum(sizes) - max(sizes)


def write(path: Path, row: Arrays, rows: int, pieces: Iterable[Arrays]) -> None:
    """`pieces` have `rows` rows in all, with the names, types and shapes of `row`.

    An archive takes one array at a time. The largest goes straight in, and the others wait in
    files that have no name. The bytes written depend on the values alone.
    """
    largest = max(row, key=lambda name: row[name].nbytes)
    with replacing(path) as file, ZipFile(file, "w") as archive, ExitStack() as stack:

        def member(name: str) -> IO[bytes]:
            entry = ZipInfo(f"{name}.npy")
            entry.create_system, entry.external_attr = _UNIX, 0o644 << 16
            opened = archive.open(entry, "w", force_zip64=True)
            header = npy.header_data_from_array_1_0(row[name])
            npy.write_array_header_1_0(opened, header | {"shape": (rows, *row[name].shape[1:])})
            return opened

        waiting = {
            name: stack.enter_context(tempfile.TemporaryFile(dir=Path(file.name).parent))
            for name in row
            if name != largest
        }
        with member(largest) as direct:
            for piece in pieces:
                for name, array in piece.items():
                    waiting.get(name, direct).write(array.data)
        for name, spool in waiting.items():
            spool.seek(0)
            with member(name) as target:
                shutil.copyfileobj(spool, target, _COPY_BYTES)
