"""A grid as a table for notebooks. Styles are inline, since notebooks drop style sheets."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import TypeAlias

DARK, LIGHT, GRID_LINE = "#1f2328", "#ffffff", "#8c959f"
SAFE_COLOURS = "#0b7a55", LIGHT
# A table of more cells would be megabytes of notebook, so a larger board is shown as text.
MOST_TABLE_CELLS = 4096

_INKS = {
    **dict(zip("01234", ("#8c959f", "#0550ae", "#116329", "#cf222e", "#3b2380"), strict=True)),
    **dict(zip("5678x", ("#7d2a00", "#0a6c74", "#1f2328", "#57606a", "#57606a"), strict=True)),
    "!": "#a40e26",
}
_TABLE = "border-collapse:collapse;table-layout:auto;margin:0;font:12px/1 sans-serif"
_NUMBER = "padding:3px;border:0;text-align:center;font-weight:normal;opacity:.65"
_CELL = f"min-width:26px;height:26px;padding:1px;text-align:center;border:1px solid {GRID_LINE}"

# A cell's text, fill and ink.
TableCell: TypeAlias = tuple[str, str, str]


def sign_colours(sign: str) -> tuple[str, str]:
    """The fill and the ink of a sign."""
    return "#c4cad1" if sign in "x!*@" else LIGHT, _INKS.get(sign, DARK)


def grid_html(grid: Sequence[str], caption: str, start: tuple[int, int] | None = None) -> str:
    """A position's or a layout's rows."""
    if len(grid) * len(grid[0]) > MOST_TABLE_CELLS:
        return text_html("\n".join([*grid, caption]))
    rows = [[(sign.strip("x"), *sign_colours(sign)) for sign in row] for row in grid]
    if start is not None:
        rows[start[0]][start[1]] = (grid[start[0]][start[1]], *SAFE_COLOURS)
    return table_html(rows, [escape(caption)])


def table_html(rows: Sequence[Sequence[TableCell]], paragraphs: Iterable[str]) -> str:
    """A table with row and column numbers, above paragraphs that are HTML already."""
    lines = ["".join(map(_number, ["", *range(len(rows[0]))]))]
    lines += [_number(at) + "".join(_cell(*cell) for cell in row) for at, row in enumerate(rows)]
    table = "".join(f'<tr style="background:none">{line}</tr>' for line in lines)
    below = "".join(f'<div style="margin-top:6px">{text}</div>' for text in paragraphs if text)
    return f'<div style="overflow-x:auto"><table style="{_TABLE}">{table}</table>{below}</div>'


def text_html(text: str) -> str:
    return f'<pre style="white-space:pre;overflow:auto;max-height:40em">{escape(text)}</pre>'


def _number(number: object) -> str:
    return f'<th style="{_NUMBER}">{number}</th>'


def _cell(text: str, fill: str, ink: str) -> str:
    weight = "font-size:10px" if len(text) > 1 else "font-weight:bold"
    return f'<td style="{_CELL};background:{fill};color:{ink};{weight}">{escape(text)}</td>'
