"""A position or a layout by itself, as a notebook shows it."""

from demine.board import Layout, Position
from demine.render.drawing import Drawing
from demine.render.notebook import as_html


def position_html(position: Position) -> str:
    cut = f" It goes on past: {', '.join(position.cut)}." if position.cut else ""
    return as_html(Drawing(position.grid, caption=_named(position) + cut))


def layout_html(layout: Layout) -> str:
    grade = f" Grade: {layout.grade}." if layout.grade else ""
    return as_html(
        Drawing(
            layout.grid,
            marks={} if layout.start is None else {layout.start: "safe"},
            key={"safe": "start"},
            caption=_named(layout) + grade,
        )
    )


def _named(value: Position | Layout) -> str:
    board = value.board
    return f"{board} under {board.rules}." if board.rules else f"{board}."
