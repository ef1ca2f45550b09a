"""A verdict as a marked board: the layout with its start, or the place where a guess is forced."""

from demine.board import Cell, Layout, Position, list_cells
from demine.engine.drawing import Drawing, Mark

_KEY: dict[Mark, str] = {"safe": "start", "guess": "cannot be decided"}


def cleared_drawing(layout: Layout, start: Cell | None, figures: str) -> Drawing:
    marks: dict[Cell, Mark] = {} if start is None else {start: "safe"}
    caption = f"No guess is needed from {start}. {figures}"
    return Drawing(layout.grid, marks=marks, key=_KEY, caption=caption)


def stuck_drawing(
    stuck: Position, undecided: tuple[Cell, ...], start: Cell | None, figures: str
) -> Drawing:
    if start is None:
        caption = f"A guess is needed: there is no opening to start from. {figures}"
        return Drawing(stuck.grid, caption=caption)
    beside_numbers = [
        cell
        for cell in undecided
        if any(stuck[neighbour].isdigit() for neighbour in stuck.board.neighbours(cell))
    ]
    where = beside_numbers or undecided
    marks: dict[Cell, Mark] = {start: "safe"}
    marks.update(dict.fromkeys(where, "guess"))
    caption = f"A guess is needed from {start}. {figures}\nLogic cannot decide {list_cells(where)}."
    flagged = [list(row) for row in stuck.grid]
    for row, column in set(stuck.hidden).difference(undecided):
        flagged[row][column] = "!"
    return Drawing(list(map("".join, flagged)), marks=marks, key=_KEY, caption=caption)
