"""A drawing as HTML, for `_repr_html_`."""

from html import escape

from demine.board import MOST_TABLE_CELLS, table_html, text_html
from demine.engine.drawing.drawing import Drawing
from demine.engine.drawing.palette import MARKS, faces
from demine.engine.drawing.text import as_text


def as_html(drawing: Drawing) -> str:
    """The table, then the key and the caption."""
    if len(drawing.grid[0]) * len(drawing.grid) > MOST_TABLE_CELLS:
        return text_html(as_text(drawing))
    rows = [
        [(face.text if face.mark else face.text.strip("x"), face.fill, face.ink) for face in row]
        for row in faces(drawing)
    ]
    key = " &nbsp; ".join(
        f'<span style="color:{MARKS[mark][0]}">&#9632;</span> {escape(meaning)}'
        for mark, meaning in drawing.used_key.items()
    )
    figure = drawing.figure and f"<pre>{escape(drawing.figure)}</pre>"
    return table_html(rows, [key, *map(escape, drawing.caption.splitlines()), figure])
