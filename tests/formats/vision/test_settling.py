"""From what each tile could be to a position."""

from hypothesis import given, strategies as st

from demine.board import Board, Rules
from demine.formats.vision.settling import cautious_rows, settle, unopened_zeros


def test_a_doubtful_tile_claims_only_what_all_its_readings_share():
    assert cautious_rows(["1", "56", "0x", "x!", "", "!"], 6) == ["1~xxx!"]


def test_neighbours_settle_a_number_only_when_one_reading_fits():
    # The 1 proves the mine, and the last two cells can hold none or one.
    signs = ["1", "x", "23", "x", "12", "x"]
    assert cautious_rows(settle(signs, 6, Rules(), ()), 6) == ["1x2x~x"]


def test_a_number_that_may_count_unseen_cells_is_not_settled():
    signs = ["1", "x", "23", "x"]
    assert cautious_rows(settle(signs, 4, Rules(), ("top",)), 4) == ["1x~x"]


@given(st.lists(st.sampled_from("001x!"), min_size=20, max_size=20), st.booleans())
def test_unopened_zeros_are_those_with_a_hidden_neighbour(tiles, knight):
    board = Board(5, 4, None, "knight" * knight)
    expected = [
        at
        for at, sign in enumerate(tiles)
        if sign == "0"
        and any(tiles[board.index(cell)] in "x!" for cell in board.neighbours(board.cell(at)))
    ]
    assert unopened_zeros(tiles, [board.native.neighbours(at) for at in range(20)]) == expected
