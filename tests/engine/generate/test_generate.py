import zlib
from collections import Counter
from itertools import combinations

import numpy
import pytest

import demine
from demine import Board, ImpossibleError, Layout, LimitError, MalformedError
from demine.engine.generate import generate_many
from tests.reference.logic import RULES, flood, play_by_logic
from tests.reference.rules import all_cells, can_show, neighbours

VARIANTS = ["", "wrap", "knight", "liar", "wrap,knight", "wrap,liar", "knight,liar"]
VARIANTS += ["wrap,knight,liar"]


def assert_is_a_game(layout):
    board, mines = layout.board, set(layout.mines)
    assert layout.grid[layout.start[0]][layout.start[1]] == "0"
    assert len(flood(layout.grid, layout.start, board.rules)) < board.size - board.mines
    for row, column in set(all_cells(board.width, board.height)) - mines:
        count = len(mines & neighbours((row, column), board.width, board.height, board.rules))
        assert can_show(count, int(layout.grid[row][column]), board.rules)


@pytest.mark.parametrize("rules", VARIANTS)
def test_a_slow_player_clears_each_board_at_its_grade(rules):
    for layout in generate_many("7x5/6", 8, (1, 2), seed=1, rules=rules):
        assert_is_a_game(layout)
        assert play_by_logic(layout.grid, (1, 2), layout.board.rules)[0] == layout.grade


@pytest.mark.parametrize("grade", RULES)
def test_a_grade_can_be_asked_for(grade):
    for layout in generate_many("6x5/7", 5, seed=2, grade=grade):
        assert play_by_logic(layout.grid, layout.start)[0] == layout.grade == grade
    for board in ["expert", "30x16/170", "100x100/2000"]:
        assert demine.check(demine.generate(board, seed=2, grade=grade)).grade == grade


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        *((board, "") for board in ["20x20/110", "30x16/170", "9x18/72", "52x52/400"]),
        *((board, "") for board in ["100x100/2000", "16x16/128", "9x9/60"]),
        *(("expert", rules) for rules in VARIANTS),
    ],
)
def test_dense_and_large_boards_need_no_guess(board, rules):
    for seed, start in enumerate([None, (0, 0), (3, 0)]):
        layout = demine.generate(board, start, seed, rules=rules)
        assert layout.cells[layout.board.index(layout.start)] == 0
        assert demine.check(layout).grade == layout.grade is not None


def test_every_qualifying_board_is_equally_likely():
    board, start = Board(4, 4, 3), (0, 0)
    free = set(all_cells(4, 4)) - neighbours(start, 4, 4) - {start}
    grids = (Layout.from_mines(board, mines).grid for mines in combinations(free, 3))
    qualifying = {
        grid for grid in grids if play_by_logic(grid, start)[0] and len(flood(grid, start)) < 13
    }
    each = 100
    seen = Counter(
        layout.grid for layout in generate_many(board, each * len(qualifying), start, seed=3)
    )
    assert seen.keys() == qualifying
    chi_squared = sum((count - each) ** 2 / each for count in seen.values())
    freedom = len(qualifying) - 1
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("grade", [None, "single"])
def test_repair_leaves_no_bare_strips_piles_or_clumps(grade):
    layouts = generate_many("30x16/170", 150, seed=4, grade=grade)
    mines = numpy.array([[[sign == "*" for sign in row] for row in one.grid] for one in layouts])
    density = 170 / (480 - 9)
    share = mines.mean(axis=0) / density
    share[7:10, 14:17] = numpy.nan
    strips = [*numpy.nanmean(share, axis=0), *numpy.nanmean(share, axis=1)]
    corners = [share[rows, columns].mean() for rows in _ends(3) for columns in _ends(3)]
    assert 0.8 < min(strips + corners) < max(strips + corners) < 1.25
    assert 0.9 < (mines[:, :, 1:] & mines[:, :, :-1]).mean() / density**2 < 1.1


def _ends(length):
    return slice(length), slice(-length, None)


def test_a_board_that_the_first_dig_wins_is_skipped():
    for board, rules, count in [("5x5/1", "", 40), ("100x100/1", "", 2), ("40x40/2", "wrap", 2)]:
        for layout in generate_many(board, count, seed=5, rules=rules):
            assert demine.Game(layout).dig(layout.start).status == "playing"


@pytest.mark.parametrize(
    ("board", "rules"), [("5x5/0", ""), ("1x1/0", ""), ("9x9/72", ""), ("30x16/1", "wrap")]
)
def test_unless_there_is_no_other(board, rules):
    layout = demine.generate(board, seed=5, rules=rules)
    assert (demine.Game(layout).dig(layout.start).status, layout.grade) == ("won", "single")


def test_it_says_so_when_there_is_no_board():
    with pytest.raises(ImpossibleError, match=r"no no-guess 6x2/3 board from \(0, 0\)"):
        demine.generate("6x2/3", (0, 0), seed=1)
    with pytest.raises(ImpossibleError, match="of grade pair"):
        demine.generate("5x5/0", grade="pair")
    with pytest.raises(LimitError, match="Found no"):
        demine.generate("6x2/3", (0, 0), seed=1, rules="liar")
    with pytest.raises(ImpossibleError, match="room for 72"):
        demine.generate("9x9/73")


@pytest.mark.parametrize(("first_click", "spared"), [("any", 0), ("safe", 1), ("opening", 4)])
def test_an_ordinary_board_spares_only_what_the_first_click_says(first_click, spared):
    layouts = list(generate_many("4x3/3", 2400, (0, 0), 6, no_guess=False, first_click=first_click))
    seen = Counter(cell for layout in layouts for cell in layout.mines)
    assert len(seen) == 12 - spared
    assert all(abs(count / (7200 / len(seen)) - 1) < 0.15 for count in seen.values())
    assert all(layout.grade is None for layout in layouts)
    assert all((layout.start is None) == ((0, 0) in layout.mines) for layout in layouts)


def test_lies_go_up_and_down_alike():
    layout = demine.generate("100x100/3000", seed=7, rules="liar", no_guess=False)
    truth = Layout.from_mines(Board(100, 100, 3000), layout.mines)
    lies = Counter(
        shown - true for shown, true in zip(layout.cells, truth.cells, strict=True) if 1 < true < 9
    )
    assert lies.keys() == {-1, 1}
    assert abs(lies[1] / lies.total() - 0.5) < 0.03


@pytest.mark.parametrize(("board", "count"), [("beginner", 500), ("30x16/170", 6)])
def test_threads_change_nothing(board, count):
    alone = list(generate_many(board, count, seed=8, threads=1))
    assert list(generate_many(board, count, seed=8, threads=3)) == alone
    assert demine.generate(board, seed=8) == alone[0]
    assert len(set(alone)) == count


@pytest.mark.parametrize(
    ("board", "options", "checksum"),
    [
        ("beginner", {}, 0xE3580020),
        ("intermediate", {}, 0x8062B826),
        ("expert", {}, 0x4405130A),
        ("expert", {"no_guess": False}, 0x8CAC47B4),
        ("expert", {"grade": "single"}, 0x46CDA8A8),
        ("expert", {"rules": "liar"}, 0x353CEA25),
        ("intermediate", {"rules": "wrap,knight,liar"}, 0x11940AB3),
        ("30x16/170", {}, 0x2915432D),
    ],
)
def test_seeds_keep_their_boards(board, options, checksum):
    layouts = generate_many(board, 5, seed=2025, **options)
    signs = "".join("".join(layout.grid) for layout in layouts)
    assert zlib.crc32(bytes(13 if sign == "*" else int(sign) for sign in signs)) == checksum


@pytest.mark.parametrize(
    "options",
    [
        {"start": (9, 0)},
        {"start": "4,4"},
        {"seed": -1},
        {"seed": 2**64},
        {"seed": 1.5},
        {"grade": "hard"},
        {"grade": "pair", "no_guess": False},
        {"first_click": "any"},
        {"first_click": "lucky"},
        {"rules": "cube"},
        {"threads": 0},
        {"count": 0},
        {"board": Board(9, 9, None)},
    ],
)
def test_a_bad_request_is_refused_at_once(options):
    with pytest.raises(MalformedError):
        generate_many(**{"board": "beginner", "count": 1} | options)
