"""`.mine`, from David Hill's programs: `WIDTHxHEIGHTxMINES`, then a letter or digit a cell."""

import re

from demine.board import (
    Board,
    Layout,
    MalformedError,
    Note,
    Position,
    Rules,
    as_position,
    join,
    numbers_fit,
    setting_lines,
)
from demine.formats.boards.draft import Draft, Hints

HOLDS = ("position", "layout", "seen", "flags", "rules")

_HEADER = re.compile(r"^[ \t]*(\d{1,9})x(\d{1,9})x(\d{1,9})[ \t]*$", re.ASCII | re.I | re.M)
_SIGNS = "0123456789HhFfMm?OI"
_SEEN = str.maketrans("Hhm?IFfMO", "xxxxx!!!!")
# Coach marks every mine with M or m, and JSMinesweeper with ? once the game is lost.
_MINE_MARKS = ("Mm", "?")
_WRITTEN_MINES = {"x": "m", "!": "M", "@": "M"}
_WRITTEN = str.maketrans("x!@", "HFF")


def read(text: str, hints: Hints) -> Draft:
    """The position, and the layout too if the file marks every mine."""
    header = _HEADER.search(text)
    if not header:
        raise MalformedError("A .mine file starts with WIDTHxHEIGHTxMINES, such as 30x16x99.")
    width, height, mines = map(int, header.groups())
    rows = _rows(text[header.end() :], Board(width, height, None))
    draft = Draft(seen=[row.translate(_SEEN) for row in rows], mines=mines)
    for marks in _MINE_MARKS:
        table = {ord(sign): "*" if sign in marks else "." for sign in _SIGNS if not sign.isdigit()}
        solved = [row.translate(table) for row in rows]
        # Explorer writes M for any flag, so a full set of them may still be wrong.
        if 0 < mines == "".join(solved).count("*") and numbers_fit(solved, hints.rules or Rules()):
            return draft._replace(solved=solved)
    return draft


def write(value: Position | Layout) -> str:
    """Digits, H and F for a position. A layout also has Coach's m and M on its mines."""
    rows = as_position(value).grid
    if value.board.mines is None:
        raise MalformedError(
            "The mine format needs the mine total of a whole board.",
            kind="no-total",
            remedy=None if isinstance(value, Position) and value.cut else "give-total",
        )
    if any("~" in row for row in rows):
        raise MalformedError("The mine format has no sign for ~. Use json or text.")
    if isinstance(value, Layout):
        if not value.board.rules.is_truthful:
            raise MalformedError(
                f"The mine format has no place for the hidden numbers, which a layout under "
                f"{value.board.rules.lie} must give. Use json or text.",
                kind="rules-not-held",
            )
        rows = tuple(map(_with_mines, rows, value.grid))
    header = f"{value.board.width}x{value.board.height}x{value.board.mines}"
    return "\n".join([header, *(row.translate(_WRITTEN) for row in rows), *_settings(value), ""])


def remarks(value: Position | Layout) -> tuple[Note, ...]:
    """What to know before sharing the file."""
    notes = []
    if lines := _settings(value):
        text = f"Other programs pass over {join([f'`{line}`' for line in lines])}, so they"
        notes.append(Note("ignored", f"{text} may call a mine safe."))
    if isinstance(value, Layout):
        notes.append(Note("shows-mines", "Each m and M gives a mine away.", "hide-mines"))
    return tuple(notes)


def _settings(value: Position | Layout) -> list[str]:
    """The format has no place for these, but lets any lines follow the rows."""
    assumed = value.assumptions if isinstance(value, Position) else ()
    return setting_lines(value.board, (), assumed=assumed)[1:]


def _rows(body: str, board: Board) -> list[str]:
    words = body.split(maxsplit=board.height + 1)
    rows, after = words[: board.height], words[board.height : board.height + 1]
    for number, row in enumerate(rows):
        if len(row) != board.width or row.strip(_SIGNS):
            raise MalformedError(
                f"Row {number} of the .mine file, {row!r:.40}, is not {board.width} cells "
                "of digits, H and F."
            )
    if len(rows) < board.height:
        raise MalformedError(f"The header promises {board.height} rows, but there are {len(rows)}.")
    if after and len(after[0]) == board.width and not after[0].strip(_SIGNS):
        raise MalformedError(f"The header promises {board.height} rows, but there are more.")
    return rows


def _with_mines(seen: str, solved: str) -> str:
    pairs = zip(seen, solved, strict=True)
    return "".join(_WRITTEN_MINES[sign] if truth == "*" else sign for sign, truth in pairs)
