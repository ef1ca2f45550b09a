"""mrgriscom/minesweepr's positions, bare or in JSON: `.` is a zero and `*` a mine taken as sure."""

from demine.board import MAX_SIDE
from demine.formats.boards.draft import Draft, Hints


def read(text: str, hints: Hints) -> Draft:
    rows = rows_of(text)
    if len(set(map(len, rows))) == 1 and len(rows) <= MAX_SIDE:
        return Draft(seen=rows)
    from demine.formats.boards import text as typed

    return typed.read(text, hints._replace(hidden="x"))


def rows_of(text: str) -> list[str]:
    return text.replace(".", "0").replace("*", "!").split(maxsplit=MAX_SIDE)
