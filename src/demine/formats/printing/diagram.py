"""A board's cells in black on white. A hidden cell is left empty, for a pencil."""

from collections.abc import Iterator

from demine.board import (
    Cell,
    Disc,
    Group,
    Layout,
    Line,
    Polygon,
    Position,
    Shape,
    Text,
    codes,
    geometry,
)

BLACK, WHITE = "#000000", "#ffffff"
_DARK_CELL = "#dddddd"
_THIN, _THICK = 0.025, 0.07

# Each is drawn around the centre of a cell with a room of 1.
_MINE: list[Shape] = [
    Disc((0, 0), 0.22, BLACK),
    *(
        Line((-x, -y), (x, y), BLACK, 0.06)
        for x, y in ((0.3, 0), (0, 0.3), (0.21, 0.21), (0.21, -0.21))
    ),
]
_FLAG: list[Shape] = [
    Polygon(((-0.16, -0.3), (0.26, -0.12), (-0.16, 0.06)), BLACK),
    Line((-0.16, -0.3), (-0.16, 0.3), BLACK, 0.06),
]
_PICTURES = {"x": [], "*": _MINE, "@": _MINE, "!": _FLAG}


def diagram(value: Position | Layout) -> Iterator[Shape]:
    """The outer line is heavy only where the board is known to end."""
    board, rules = value.board, value.board.rules
    tiling, cells = rules.tiling, list(map(board.cell, range(board.size)))
    for cell in cells:
        is_dark = rules.is_dark(cell)
        yield Polygon(board.outline(cell), _DARK_CELL if is_dark else WHITE, BLACK, _THIN)
        if is_dark:
            yield Polygon(geometry.dark_corner(tiling, cell), BLACK)
    cut = value.known().cut if isinstance(value, Position) else ()
    for side, edges in geometry.border(tiling, board.width, board.height).items():
        if rules.has_edges and side not in cut:
            yield from (Line(*edge, BLACK, _THICK) for edge in edges)
    for cell in cells:
        if shapes := _contents(value, cell):
            yield Group(geometry.centre(tiling, cell), geometry.room(tiling), shapes)


def _contents(value: Position | Layout, cell: Cell) -> list[Shape]:
    sign = codes.SIGNS[value.cells[value.board.index(cell)]]
    if sign in _PICTURES:
        return _PICTURES[sign]
    text = "?" if sign == "~" else codes.label(sign)
    size = 0.66 if len(text) == 1 else 0.56
    if isinstance(value, Layout) and cell == value.start:
        return [Disc((0, 0), 0.43, BLACK), Text((0, 0), text, size, WHITE, is_bold=True)]
    if sign == "0" and _is_spent(value, cell):
        return [Text((0, 0), text, 0.4, BLACK)]
    return [Text((0, 0), text, size, BLACK, is_bold=True)]


def _is_spent(value: Position | Layout, zero: Cell) -> bool:
    """Whether a 0 has opened all that it counts, so that nobody needs to read it."""
    board = value.board
    around = (value.cells[board.index(cell)] for cell in board.neighbours(zero))
    return board.rules.zero_opens and not any(code in codes.CLOSED for code in around)
