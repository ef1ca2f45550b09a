"""A drawing as HTML, for `_repr_html_`."""

from html import escape

from demine.board import MOST_DRAWN_CELLS, Look, cells_html, text_html
from demine.engine.drawing.drawing import Drawing
from demine.engine.drawing.palette import MARKS, Face, faces
from demine.engine.drawing.text import as_text


def as_html(drawing: Drawing) -> str:
    """The cells, then the key and the caption."""
    if len(drawing.grid[0]) * len(drawing.grid) > MOST_DRAWN_CELLS:
        return text_html(as_text(drawing))
    rows = [list(map(_look, row)) for row in faces(drawing)]
    key = " &nbsp; ".join(
        f'<span style="color:{MARKS[mark][0]}">&#9632;</span> {escape(meaning)}'
        for mark, meaning in drawing.used_key.items()
    )
    figure = drawing.figure and f"<pre>{escape(drawing.figure)}</pre>"
    caption = map(escape, [*drawing.rules.lines, *drawing.caption.splitlines()])
    return cells_html(rows, drawing.rules, [key, *caption, figure])


def _look(face: Face) -> Look:
    text = face.text if face.mark else face.text.strip("x")
    return Look(text, face.fill, face.ink, face.is_labelled and len(text) > 1)
