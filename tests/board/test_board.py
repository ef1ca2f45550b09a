import pickle

import pytest
from hypothesis import given, strategies as st

import demine
from demine import Board, ImpossibleError, Layout, MalformedError, Position
from demine.board import Rules, as_board, as_position
from tests.reference import rules as reference
from tests.strategies import positions


@given(st.integers(1, 7), st.integers(1, 7), st.sets(st.sampled_from(["wrap", "knight"])))
def test_neighbours_match_the_reference(width, height, rules):
    board = Board(width, height, 0, rules)
    for cell in reference.all_cells(width, height):
        expected = reference.neighbours(cell, width, height, rules)
        assert board.neighbours(cell) == tuple(sorted(expected))


@pytest.mark.parametrize("rules", ["", "liar"])
def test_numbers_mean_what_the_reference_says(rules):
    for shown in range(10):
        expected = tuple(n for n in range(9) if reference.can_show(n, shown, rules))
        assert Rules.of(rules).counts_for(shown) == expected


@pytest.mark.parametrize(
    ("name", "board"),
    [("5x4/5", Board(5, 4, 5)), (" Expert", Board(30, 16, 99)), ("16 X 30 / 9", Board(16, 30, 9))],
)
def test_boards_are_named_as_players_write_them(name, board):
    assert as_board(name) == board


@pytest.mark.parametrize(
    ("name", "error", "cause"),
    [
        ("5x4", MalformedError, "WIDTHxHEIGHT/MINES"),
        ("0x4/1", MalformedError, "width"),
        ("4x256/1", MalformedError, "height .* 255"),
        ("2x2/5", ImpossibleError, "5 mines do not fit"),
        (None, MalformedError, "not a board"),
    ],
)
def test_a_bad_board_names_the_cause(name, error, cause):
    with pytest.raises(error, match=cause):
        as_board(name)


def test_an_unknown_rule_lists_the_known_ones():
    with pytest.raises(MalformedError, match=r"wrap, knight, .*liar.*, not 'chess'"):
        Board(3, 3, 1, "wrap,chess")


@given(positions())
def test_positions_survive_repr_and_pickle(position):
    assert eval(repr(position)) == position
    assert pickle.loads(pickle.dumps(position)) == position


def test_a_position_as_an_array():
    assert Position.from_grid(["1x", "!~"]).to_numpy().tolist() == [[1, -1], [-2, -3]]


@pytest.mark.parametrize(
    ("grid", "cause"),
    [([], "empty"), (["xx", "x"], "Row 1 has 1"), (["xxx", "x*x"], r"\(1, 1\) is '\*'")],
)
def test_a_bad_grid_names_the_place(grid, cause):
    with pytest.raises(MalformedError, match=cause):
        Position.from_grid(grid)


def test_a_layout_counts_its_mines():
    layout = Layout.from_mines(Board(4, 3, 2), [(0, 3), (2, 1)])
    assert layout.grid == ("001*", "1121", "1*10")
    assert layout.mines == ((0, 3), (2, 1))


@pytest.mark.parametrize("grid", [5, "xxx", [1, 2], None])
def test_a_grid_is_a_list_of_rows(grid):
    with pytest.raises(MalformedError, match="Expected a list of rows"):
        Position.from_grid(grid)


def test_a_board_can_be_named():
    assert Position.untouched("2x1/1").grid == ("xx",)
    assert Layout.from_mines("2x1/1", [(0, 0)]).grid == ("*1",)


@pytest.mark.parametrize("rules", ["hex", "triangles"])
def test_a_difficulty_follows_the_tiling_and_a_classic_size_does_not(rules):
    easy = Board("easy", rules=rules)
    assert str(easy) != str(Board("easy")) == str(Board("beginner", rules=rules))
    assert easy == as_board("easy", rules) == as_position("easy", rules).board
    assert easy == demine.parse(f"https://example.org/?board=easy&rules={rules}").board
    for name in "easy", "medium", "hard":
        assert str(Board(name, rules=f"{rules},wrap")) == str(Board(name, rules=rules))
