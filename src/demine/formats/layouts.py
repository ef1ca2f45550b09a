"""Rows of mines and numbers, checked against each other, as a layout."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from demine.board import (
    Board,
    Cell,
    ImpossibleError,
    Layout,
    MalformedError,
    Position,
    Rules,
    codes,
)
from demine.formats.draft import Draft
from demine.formats.view import PlayedLayout, as_position

_LAYOUT_SIGNS = "0123456789*~"


def layout_of(draft: Draft, rules: Rules) -> Layout | None:
    """The layout in a draft, with the cells that are open in it, or None if it holds none."""
    if draft.solved is None:
        return None
    layout = build_layout(draft.solved, draft.mines, rules)
    layout = replace(layout, start=draft.start, grade=draft.grade)
    if draft.seen is None:
        return layout
    seen = Position.from_grid(draft.seen, layout.board.mines, rules)
    if seen.board != layout.board:
        raise MalformedError(f"The cells seen are {seen.board}, but the layout is {layout.board}.")
    for place, (code, truth) in enumerate(zip(seen.cells, layout.cells, strict=True)):
        if code in (codes.HIDDEN, codes.FLAG, truth):
            continue
        if code != codes.UNKNOWN or truth == codes.MINE:
            cell = layout.board.cell(place)
            raise ImpossibleError(
                f"Cell {cell} is seen as {codes.SIGNS[code]}, "
                f"but the layout has {codes.SIGNS[truth]} there.",
                (cell,),
            )
    if seen == as_position(layout):
        return layout
    return PlayedLayout(layout.board, layout.cells, layout.start, layout.grade, seen=seen)


def build_layout(rows: Sequence[str], mines: int | None, rules: Rules) -> Layout:
    """The layout of rows of `*`, numbers and `.`, if the numbers and the total fit its mines."""
    given, truth = _given_and_true(rows, rules)
    if mines not in (None, truth.board.mines):
        raise ImpossibleError(
            f"The mine count is given as {mines}, but the layout holds {truth.board.mines}."
        )
    for cell, shown, count in _wrong_numbers(given, truth, rules):
        raise ImpossibleError(
            f"Cell {cell} of the layout shows {shown}, but the mines around it number {count}.",
            (cell,),
        )
    if not rules.liar:
        return truth
    if codes.UNKNOWN in given:
        raise MalformedError("Under the liar rule a layout must give its shown numbers.")
    return Layout(Board(truth.board.width, truth.board.height, truth.board.mines, rules), given)


def numbers_fit(rows: Sequence[str], rules: Rules) -> bool:
    """Whether every number is right if the mines are exactly the `*` cells."""
    return not any(_wrong_numbers(*_given_and_true(rows, rules), rules))


def rows_with_mines(width: int, height: int, mines: Iterable[Cell]) -> list[str]:
    """Rows of `*` and `.`."""
    rows = [["."] * width for _ in range(height)]
    for row, column in mines:
        rows[row][column] = "*"
    return ["".join(row) for row in rows]


def _given_and_true(rows: Sequence[str], rules: Rules) -> tuple[bytes, Layout]:
    given = codes.encode([row.replace(".", "~") for row in rows], _LAYOUT_SIGNS)
    board = Board(len(rows[0]), len(rows), None, replace(rules, liar=False))
    mines = (board.cell(place) for place, code in enumerate(given) if code == codes.MINE)
    return given, Layout.from_mines(board, mines)


def _wrong_numbers(given: bytes, truth: Layout, rules: Rules) -> Iterator[tuple[Cell, int, int]]:
    for place, (shown, count) in enumerate(zip(given, truth.cells, strict=True)):
        if shown <= codes.MAX_SHOWN and shown not in rules.shown_for(count):
            yield truth.board.cell(place), shown, count
