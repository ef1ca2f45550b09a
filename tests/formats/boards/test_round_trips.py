from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from demine import Board, Layout, MalformedError, Position, Replay, convert, parse, read_replay
from demine.board import RULE_NAMES, PlayedLayout, Squares, as_layout, as_position
from demine.board.codes import MINE
from demine.formats.boards import WRITABLE, layout_code, write
from tests.reference.rules import all_cells, can_show, neighbours, value
from tests.strategies import LAWS, positions, random_mines, random_rules

LAYOUT_FORMATS = [format for format in WRITABLE if format != "puzzlink"]


@st.composite
def layouts(draw, rule_names=()):
    random = draw(st.randoms(use_true_random=True))
    mines = None
    while mines is None:
        width, height = random.randint(1, 9), random.randint(1, 9)
        rules = random_rules(random, width, height, rule_names)
        mines = random_mines(random, width, height, rules)
    cells = all_cells(width, height)
    if not set(rules) & set(LAWS):  # from none, to so many that numbers pass 9
        density = random.choice([random.random() ** 2, 0.85])
        mines = {cell for cell in cells if random.random() < density}

    def code(cell):
        size = value(mines & neighbours(cell, width, height, rules), rules)
        return random.choice([shown for shown in range(14) if can_show(size, shown, rules)])

    codes = bytes(MINE if cell in mines else code(cell) for cell in cells)
    start = random.choice([None, *(cell for cell in cells if cell not in mines)])
    return Layout(Board(width, height, len(mines), rules), codes, start)


@st.composite
def layouts_with_clues(draw):
    layout, random = draw(layouts(RULE_NAMES)), draw(st.randoms(use_true_random=True))
    rows = [
        "".join(random.choice("xx!@" if sign == "*" else f"x!~{sign}{sign}") for sign in row)
        for row in layout.grid
    ]
    seen = Position.from_grid(rows, layout.board.mines, layout.board.rules)
    return PlayedLayout(layout.board, layout.cells, seen=seen)


def through(value, format, **options):
    return parse(write(value, format)[0], **options)


@pytest.mark.parametrize("format", ["json", "text"])
@given(positions(RULE_NAMES), st.sampled_from([None, (), ("top", "left")]))
def test_a_position_comes_back_whole(format, position, cut):
    if cut is not None and position.board.rules.can_be_cut:
        position = Position.from_grid(position.grid, None, position.board.rules, cut)
    assert through(position, format) == position


@given(positions(rule_names=()))
def test_a_position_comes_back_from_mine(position):
    position = Position.from_grid([row.replace("~", "x") for row in position.grid], position.mines)
    assert through(position, "mine").trusting_flags() == position


@given(positions(RULE_NAMES))
def test_a_position_comes_back_from_an_array_and_from_print(position):
    rules = position.board.rules
    assert parse(position.to_numpy(), mines=position.mines, rules=rules) == position
    assert parse(str(position), rules=rules) == position


@pytest.mark.parametrize("format", LAYOUT_FORMATS)
@given(layouts())
def test_a_layout_comes_back(format, layout):
    back = through(layout, format)
    assert as_layout(back).grid == layout.grid
    if format in ("json", "tatham") and layout.board.mines:
        assert back == layout
    if format not in ("mbf", "grid", "link") and layout.board.mines:
        assert as_position(back) == as_position(layout)


@given(layouts(RULE_NAMES))
def test_each_format_carries_the_rules_or_refuses_them_by_name(layout):
    rules = layout.board.rules
    is_plain = not {"hex", "triangles", "multiple", "negation"}.intersection(rules)
    carriers = ["json", "text", "grid", "link", *["discord"] * is_plain]
    carriers += ["mine"] * (is_plain and rules.is_truthful)
    for format in WRITABLE if rules else ():
        if format not in carriers:
            with pytest.raises(MalformedError, match="|".join(rules)):
                write(layout, format)
            continue
        back = as_layout(through(layout, format))
        assert (back.board, back.grid) == (layout.board, layout.grid)


@given(layouts_with_clues())
def test_given_clues_come_back(layout):
    assert layout_code.from_code(layout_code.to_code(layout)) == layout
    replay = Replay(layout, (), 0, seen=layout.seen)
    assert read_replay(convert(replay, "replay")) == replay
    for format in ("json", "text", "link") if layout.board.rules and layout.board.mines else ():
        back = through(layout, format)
        assert (back.board, back.grid) == (layout.board, layout.grid)
        assert as_position(back) == layout.seen


@given(layouts(RULE_NAMES))
def test_a_layout_comes_back_from_its_code(layout):
    assert layout_code.from_code(layout_code.to_code(layout)) == layout


@pytest.mark.parametrize(("start", "opened"), [((0, 0), "00x00x"), (None, "0xxxxx")])
def test_a_replay_keeps_whether_its_first_dig_gave_a_foothold(start, opened):
    layout = Layout.from_mines(Board(3, 2, None, "negation"), [(0, 2), (1, 2)], start)
    replay = Replay(layout, (Squares.untouched(layout).click("dig", 0),), 0)
    back = read_replay(convert(replay, "replay"))
    assert back == replay
    assert "".join([*back.positions()][-1].grid) == opened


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


@pytest.mark.parametrize("format", LAYOUT_FORMATS)
def test_the_largest_board_comes_back(format):
    mines = [cell for cell in all_cells(255, 255) if (cell[0] * 7 + cell[1] ** 2) % 11 == 3]
    layout = replace(Layout.from_mines(Board(255, 255, None), mines), start=(0, 0))
    assert through(layout, format).cells == layout.cells
