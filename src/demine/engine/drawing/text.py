"""A drawing as text with row and column numbers. Colour only adds to what the text says."""

import sys
from collections.abc import Iterator

from demine.board import wrap
from demine.engine.drawing.drawing import Drawing, Mark
from demine.engine.drawing.palette import MARKS, Face, faces

BRACKETS: dict[Mark, str] = {
    "clue": "()",
    "law": "||",
    "safe": "[]",
    "mine": "<>",
    "guess": "{}",
    "wrong": "##",
}

# An Expert board fits in this many columns.
_USUAL_COLUMNS = 132

# A piece of a line, and its style as rich writes it.
_Piece = tuple[str, str]


def as_text(drawing: Drawing) -> str:
    """The drawing without colour, with no newline at the end."""
    return "\n".join("".join(text for text, _ in line).rstrip() for line in _lines(drawing, None))


def show(drawing: Drawing) -> None:
    """Prints the drawing. On a terminal it has colour, and is cut into bands if it is too wide."""
    if not sys.stdout.isatty():
        print(as_text(drawing), flush=True)
        return
    from rich.console import Console
    from rich.text import Text

    console = Console()
    for line in _lines(drawing, console.width):
        console.print(Text.assemble(*line), soft_wrap=True)


def _lines(drawing: Drawing, columns: int | None) -> Iterator[list[_Piece]]:
    down, across = drawing.window or (range(len(drawing.grid)), range(len(drawing.grid[0])))
    rows = [row[across.start : across.stop] for row in faces(drawing)][down.start : down.stop]
    width = len(across)
    room = min(columns or _USUAL_COLUMNS, _USUAL_COLUMNS)
    margin = len(str(down[-1]))
    texts = [[_text(face) for face in row] for row in rows]
    if margin + 2 + width * _cell_width(texts, across) > room:
        # Without its sign, 100% or >99% still cannot be taken for an open cell's digit.
        texts = [[text.rstrip("%") if len(text) > 3 else text for text in row] for row in texts]
    size = _cell_width(texts, across)
    # Where some signs have brackets, the others leave room for one and so stay in line.
    gap = " " * any(face.mark and not face.is_labelled for row in rows for face in row)
    band = width if columns is None else max(1, (columns - margin - 2) // size)

    for first in range(0, width, band):
        shown = range(first, min(width, first + band))
        if first:
            yield []
        numbers = "".join(f"{across[column]}{gap}".rjust(size) for column in shown)
        yield [(" " * (margin + 2) + numbers, "dim")]
        yield [(" " * (margin + 1) + "+" + "-" * len(numbers), "dim")]
        for number, row, row_texts in zip(down, rows, texts, strict=True):
            line = [(f"{number:>{margin}} |", "dim")]
            for face, text in ((row[column], row_texts[column]) for column in shown):
                padded = text if text != face.text and not face.is_labelled else text + gap
                line.append((padded.rjust(size), f"{face.ink} on {face.fill}"))
            yield line

    if key := list(_key(drawing)):
        yield key[:-1]
    for caption in wrap(drawing.caption, max(20, room)):
        yield [(caption, "")]
    yield from ([(text, "")] for text in drawing.figure.splitlines())


def _text(face: Face) -> str:
    """A label speaks for itself, but a marked sign needs brackets."""
    if face.mark is None or face.is_labelled:
        return face.text
    return face.text.join(BRACKETS[face.mark])


def _cell_width(texts: list[list[str]], across: range) -> int:
    longest = max(len(text) for row in texts for text in row)
    widest_number = len(str(across[-1]))
    return max(longest, widest_number + (longest > 1)) + 1


def _key(drawing: Drawing) -> Iterator[_Piece]:
    bracketed = {mark for cell, mark in drawing.marks.items() if cell not in drawing.labels}
    for mark, meaning in drawing.used_key.items():
        if mark in bracketed:
            yield " ".join(BRACKETS[mark]), f"{MARKS[mark][1]} on {MARKS[mark][0]}"
            yield f" {meaning}", ""
            yield "   ", ""
