"""A layout as a short code for a link: `9x9.40.wrap-liar.BITS`, or size, start, rules and cells.

BITS is URL-safe Base64 of one bit a cell, set for a mine. Where numbers lie, a second bit
for each cell follows, set where its number is too high.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable

from demine.board import Board, Layout, MalformedError, codes

_CODE = re.compile(r"(\d{1,3})x(\d{1,3})\.(\d{0,5})\.([a-z-]*)\.([\w-]+)", re.ASCII)
_DAMAGED = "This link does not hold a whole board. It may have been cut short when it was copied."


def to_code(layout: Layout) -> str:
    board = layout.board
    bits = [code == codes.MINE for code in layout.cells]
    if not board.rules.is_truthful:
        counts = _true_counts(board, bits)
        bits += [
            codes.MINE > code > count for code, count in zip(layout.cells, counts, strict=True)
        ]
    start = "" if layout.start is None else board.index(layout.start)
    return f"{board.width}x{board.height}.{start}.{'-'.join(board.rules)}.{_pack(bits)}"


def from_code(code: str) -> Layout:
    match = _CODE.fullmatch(code)
    if not match:
        raise MalformedError(_DAMAGED)
    width, height, start, rules, packed = match.groups()
    board = Board(int(width), int(height), None, rules.replace("-", ","))
    bits = _unpack(packed, board.size * (1 if board.rules.is_truthful else 2))
    mines, too_high = bits[: board.size], bits[-board.size :]
    cells = bytes(
        codes.MINE if mine else board.rules.shown_for(count)[-1 if high else 0]
        for mine, count, high in zip(mines, _true_counts(board, mines), too_high, strict=True)
    )
    board = Board(board.width, board.height, sum(mines), board.rules)
    return Layout(board, cells, board.cell(int(start)) if start else None)


def _true_counts(board: Board, mines: list[bool]) -> list[int]:
    grid = board.native
    return [sum(mines[at] for at in grid.neighbours(index)) for index in range(board.size)]


def _pack(bits: Iterable[bool]) -> str:
    digits = "".join("01"[bit] for bit in bits)
    packed = int(digits, 2).to_bytes(-(-len(digits) // 8))
    return urlsafe_b64encode(packed).decode().rstrip("=")


def _unpack(text: str, count: int) -> list[bool]:
    if len(text) != len(_pack([False] * count)):
        raise MalformedError(_DAMAGED)
    digits = f"{int.from_bytes(urlsafe_b64decode(text + '==')):0{count}b}"
    return [digit == "1" for digit in digits[-count:]]
