"""Checkpoint files: what a search has proven so far. README.md has the format."""

from collections.abc import Mapping
from typing import NamedTuple

from demine.board import FirstClick, Position, codes
from demine.engine.search_files import sealed

VERSION = 1

ENTRY_BYTES = 32


class Checkpoint(NamedTuple):
    """`entries` are those of the search's table, in this machine's byte order. `findings` are a
    cluster's bounds on the wins of positions, by their cells."""

    position: Position
    first_click: FirstClick
    entries: bytes
    findings: Mapping[bytes, tuple[int, int]]


def write(checkpoint: Checkpoint) -> bytes:
    position, first_click, entries, findings = checkpoint
    named = {
        codes.decode(cells, len(cells))[0].replace("@", "!"): finding
        for cells, finding in findings.items()
    }
    contents = sealed.Sealed(
        position, first_click, {"findings": named}, sealed.little_endian(entries, "Q")
    )
    return sealed.seal("checkpoint", VERSION, contents)


def read(data: bytes, name: str) -> Checkpoint:
    position, first_click, details, entries = sealed.unseal("checkpoint", VERSION, data, name)
    if len(entries) % ENTRY_BYTES:
        raise sealed.damaged(name, "its last entry is not whole")
    try:
        findings = {
            codes.encode([signs.replace("!", "@")], codes.SIGNS): (int(least), int(most))
            for signs, (least, most) in details["findings"].items()
        }
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
        raise sealed.damaged(name, "its findings cannot be read") from None
    return Checkpoint(position, first_click, sealed.little_endian(entries, "Q"), findings)
