from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from demine import Board, Layout, Position, parse
from demine.board import as_layout, as_position
from demine.board.codes import MINE
from demine.formats.boards import WRITABLE, write
from tests.reference.rules import all_cells, can_show, neighbours
from tests.strategies import positions


@st.composite
def layouts(draw, rule_names=()):
    random = draw(st.randoms(use_true_random=True))
    width, height = random.randint(1, 9), random.randint(1, 9)
    rules = [name for name in rule_names if random.random() < 0.4]
    cells = all_cells(width, height)
    density = random.random() ** 2
    mines = {cell for cell in cells if random.random() < density}

    def code(cell):
        count = len(mines & neighbours(cell, width, height, rules))
        return random.choice([shown for shown in range(10) if can_show(count, shown, rules)])

    codes = bytes(MINE if cell in mines else code(cell) for cell in cells)
    start = random.choice([None, *(cell for cell in cells if cell not in mines)])
    return Layout(Board(width, height, len(mines), rules), codes, start)


def through(value, format, **options):
    return parse(write(value, format)[0], **options)


@pytest.mark.parametrize("format", ["json", "text"])
@given(positions(), st.sampled_from([None, (), ("top", "left")]))
def test_a_position_comes_back_whole(format, position, cut):
    if cut is not None and position.board.rules.has_edges:
        position = Position.from_grid(position.grid, None, position.board.rules, cut)
    assert through(position, format) == position


@given(positions(rule_names=()))
def test_a_position_comes_back_from_mine(position):
    position = Position.from_grid([row.replace("~", "x") for row in position.grid], position.mines)
    assert through(position, "mine").trusting_flags() == position


@given(positions())
def test_a_position_comes_back_from_an_array_and_from_print(position):
    rules = position.board.rules
    assert parse(position.to_numpy(), mines=position.mines, rules=rules) == position
    assert parse(str(position), rules=rules) == position


@pytest.mark.parametrize("format", WRITABLE)
@given(layouts())
def test_a_layout_comes_back(format, layout):
    back = through(layout, format)
    assert as_layout(back).grid == layout.grid
    if format in ("json", "tatham") and layout.board.mines:
        assert back == layout
    if format not in ("mbf", "grid", "link") and layout.board.mines:
        assert as_position(back) == as_position(layout)


@pytest.mark.parametrize("format", ["json", "text", "grid", "discord"])
@given(layouts(rule_names=("wrap", "knight", "liar")))
def test_a_layout_keeps_its_numbers_under_any_rules(format, layout):
    rules = None if format in ("json", "text") else layout.board.rules
    back = as_layout(through(layout, format, rules=rules))
    assert (back.board, back.grid) == (layout.board, layout.grid)


@given(layouts(rule_names=("wrap", "knight", "liar")))
def test_the_start_opens_what_a_plain_flood_opens(layout):
    board = layout.board
    opened = {layout.start} - {None}
    for _ in range(board.size):
        zeros = [(row, column) for row, column in opened if layout.grid[row][column] == "0"]
        wider = opened.union(
            *(neighbours(at, board.width, board.height, board.rules) for at in zeros)
        )
        if wider == opened:
            break
        opened = wider
    assert set(as_position(layout).hidden) == set(all_cells(board.width, board.height)) - opened


@pytest.mark.parametrize("format", WRITABLE)
def test_the_largest_board_comes_back(format):
    mines = [cell for cell in all_cells(255, 255) if (cell[0] * 7 + cell[1] ** 2) % 11 == 3]
    layout = replace(Layout.from_mines(Board(255, 255, None), mines), start=(0, 0))
    assert through(layout, format).cells == layout.cells
