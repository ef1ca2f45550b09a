"""A tile as a PNG in a data URL, and back, where there may be no Pillow."""

import base64
import struct
import zlib

from demine._core.vision import SIDE

_PREFIX = "data:image/png;base64,"
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_HEADER = struct.pack(">IIBBBBB", SIDE, SIDE, 8, 2, 0, 0, 0)
_ROW = 3 * SIDE


def as_data_url(tile: bytes) -> str:
    rows = b"".join(b"\0" + tile[at : at + _ROW] for at in range(0, len(tile), _ROW))
    chunks = (b"IHDR" + _HEADER, b"IDAT" + zlib.compress(rows), b"IEND")
    file = _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
    return _PREFIX + base64.b64encode(file).decode()


def from_data_url(url: str) -> bytes:
    """Raises ValueError unless it holds a tile in RGB, as every tiles file does."""
    file = base64.b64decode(url.removeprefix(_PREFIX))
    if not file.startswith(_SIGNATURE) or file[16:29] != _HEADER:
        raise ValueError("not a tile")
    at, packed = len(_SIGNATURE), []
    while at + 8 <= len(file):
        length, kind = struct.unpack_from(">I4s", file, at)
        if kind == b"IDAT":
            packed.append(file[at + 8 : at + 8 + length])
        at += length + 12
    size = SIDE * (_ROW + 1)
    try:
        rows = zlib.decompressobj().decompress(b"".join(packed), size)
    except zlib.error as error:
        raise ValueError(error) from None
    if len(rows) != size or max(rows[:: _ROW + 1]) > 4:
        raise ValueError("damaged rows")
    return _unfiltered(rows)


def _unfiltered(rows: bytes) -> bytes:
    # Each row begins with a pixel of zeros, as the filters assume.
    tile, above = bytearray(), bytearray(3 + _ROW)
    for start in range(0, len(rows), _ROW + 1):
        kind, row = rows[start], bytearray(3) + rows[start + 1 : start + 1 + _ROW]
        for at in range(3, len(row)) if kind else ():
            row[at] = (row[at] + _predicted(kind, row[at - 3], above[at], above[at - 3])) % 256
        tile += row[3:]
        above = row
    return bytes(tile)


def _predicted(kind: int, left: int, up: int, corner: int) -> int:
    if kind == 4:
        return min(left, up, corner, key=lambda level: abs(left + up - corner - level))
    return (left, up, (left + up) // 2)[kind - 1]
