"""Positions as people type them: rows of signs, with a count and other lines around them."""

from itertools import pairwise
from typing import NamedTuple

from demine.board import Layout, MalformedError, Position
from demine.board.limits import MAX_SIDE
from demine.formats import signs
from demine.formats.captions import is_prose, read_caption, read_titles
from demine.formats.draft import Draft, Hints

HOLDS = ("position", "layout", "start", "rules", "cut")

_MAX_LINES = 16 * MAX_SIDE
_MAX_LINE_LENGTH = 16 * MAX_SIDE
_SEPARATORS = ",;|\t"
_DECORATION = str.maketrans("", "", "\"'`[]")


class _Line(NamedTuple):
    number: int
    text: str
    cells: str

    def __str__(self) -> str:
        return f"Line {self.number} ({self.text!r:.40})"


def read(text: str, hints: Hints) -> Draft:
    """The position or layout in typed text."""
    allowed = signs.SIGNS + "".join(signs.own_signs(hints))
    draft = Draft()
    rows: list[_Line] = []
    titles: list[_Line] = []
    others: list[_Line] = []
    for line in _lines(text):
        if not line.cells.strip(allowed):
            rows.append(line)
        elif captioned := read_caption(line.text, draft):
            draft = captioned
            others.append(line)
        elif is_prose(line.cells, allowed):
            titles.append(line)
        else:
            raise MalformedError(
                f"{line} has {line.cells.strip(allowed)[0]!r}. A cell is a digit, x for hidden, "
                "! for a flag or ~ for a number not given."
            )
    rows = _without_rulers(rows)
    if not rows:
        raise MalformedError(
            "There is no grid in the input. Write a row a line, with digits, x for hidden and "
            "! for a flag, or name the format with --from."
        )
    if draft.mines is None:
        rows, draft = _take_bare_count(rows, draft, hints)
    if draft.mines is None:
        draft = read_titles([line.text for line in titles], draft)
    _check_rows(rows, others + titles)
    draft = signs.interpret([row.cells for row in rows], draft, hints)
    return draft._replace(notes=draft.notes + _doubts(rows, titles, draft))


def write(value: Position | Layout) -> str:
    """The count, any rules, cut or start, and the rows."""
    board = value.board
    lines = [] if board.mines is None else [f"{board.mines} mines"]
    if board.rules:
        lines.append(f"Rules: {board.rules}")
    if isinstance(value, Position) and value.cut:
        lines.append(f"Cut: {','.join(value.cut)}")
    if isinstance(value, Layout) and value.start:
        lines.append(f"Start: {value.start[0]},{value.start[1]}")
    return "\n".join([*lines, *value.grid, ""])


def _lines(text: str) -> list[_Line]:
    """The lines that say something, each with what its cells would be if it were a row."""
    lines = text.strip("\n").split("\n", _MAX_LINES)
    if len(lines) > _MAX_LINES or max(map(len, lines)) > _MAX_LINE_LENGTH:
        raise MalformedError(f"The input is too large: a board is at most {MAX_SIDE}x{MAX_SIDE}.")
    found = []
    for number, line in enumerate(lines, 1 + len(text) - len(text.lstrip("\n"))):
        bare = line.translate(_DECORATION).strip().lstrip("> ").strip(_SEPARATORS + " ")
        if bare.strip("=+-:| ") or bare.strip("- ") == "" != bare:
            found.append(_Line(number, bare, _cells(bare)))
    return found


def _cells(line: str) -> str:
    for separator in _SEPARATORS:
        line = line.replace(separator, " ")
    return "".join(line.split())


def _without_rulers(rows: list[_Line]) -> list[_Line]:
    """Dashes are cells only in a line as long as the rows."""
    widths = {len(row.cells) for row in rows if row.cells.strip("-")}
    return [row for row in rows if not widths or len(row.cells) in widths]


def _take_bare_count(rows: list[_Line], draft: Draft, hints: Hints) -> tuple[list[_Line], Draft]:
    """Takes a number on the first or last line as the count, unless it is a row of the grid."""
    doubtful = []
    for line, rest in ((rows[0], rows[1:]), (rows[-1], rows[:-1])):
        if not (rest and line.text.isdigit() and len(line.text) < 10):
            continue
        model = rest[len(rest) // 2]
        counted = draft._replace(mines=int(line.text), count_kind="bare")
        if len(line.cells) != len(model.cells) or model.text != model.cells:
            return rest, counted
        unopened = sum(not sign.isdigit() for row in rest for sign in row.cells)
        if str(counted.mines) == line.text and int(line.text) <= unopened and not hints.has_count:
            doubtful.append((line, rest, counted))
    if not doubtful:
        return rows, draft
    line, rest, counted = doubtful[0]
    if line is not rows[0]:
        raise MalformedError(
            f"{line} could be the mine count or a row. If it is the count, write "
            f"'{line.text} mines'. If it is a row, give the count too."
        )
    # The one-move protocol always puts the count first, on narrow boards too.
    note = f"{line} was read as the mine count. If it is a row, give the count too."
    return rest, counted._replace(notes=(note,))


def _check_rows(rows: list[_Line], others: list[_Line]) -> None:
    for line in others:
        if rows[0].number < line.number < rows[-1].number:
            raise MalformedError(f"{line} is not a row, but has rows above and below it.")
    widths = [len(row.cells) for row in rows]
    usual = max(widths, key=widths.count)
    for row in rows:
        if len(row.cells) != usual:
            raise MalformedError(f"{row} has {len(row.cells)} cells, but other rows have {usual}.")


def _doubts(rows: list[_Line], titles: list[_Line], draft: Draft) -> tuple[str, ...]:
    notes = [
        f"{line} was taken for a title, not a row."
        for line in titles
        if len(line.cells) == len(rows[0].cells)
    ]
    if len({below.number - above.number for above, below in pairwise(rows)}) > 1:
        notes.append("The rows on both sides of a blank line were read as one board.")
    return tuple(notes)
