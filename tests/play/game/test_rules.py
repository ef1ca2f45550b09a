"""A game under each rule: its first dig, its chords, and its way through saves and replays."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given

import demine
from demine import Game
from demine.board import RULE_NAMES, Squares, codes
from demine.play.game import Save, check, rogue, save, stats
from demine.web import codec
from tests.layouts import drawn
from tests.reference.rules import NUMBERS, can_show, neighbours, value
from tests.strategies import LAWLESS, positions

NO_OPENINGS = ["negation", "off-by-one", "hex,off-by-one", "wrap,negation"]


def assert_comes_back(game):
    """From its moves, its save, its replay, the replay's file and the review of that."""
    assert Game(game.layout).play(game.moves).position == game.position
    written = codec.write(Save.of(game))
    save._LATEST.clear()
    restored = codec.read(Save, written).restore()
    check(restored)
    assert (restored.position, restored.status) == (game.position, game.status)
    read = demine.read_replay(demine.convert(restored.replay, "replay"))
    assert list(read.positions()) == list(game.replay.positions())
    *before, last = read.positions()
    assert last == game.position
    assert [move.position for move in demine.review(read).moves] == before


def dug_on(game, digs=3):
    for _ in range(digs):
        safe = [cell for cell in game.position.hidden if cell not in game.layout.mines]
        game = game.play(safe[:1])
    return game


def open_cells(game):
    return game.board.size - len(game.position.hidden)


@pytest.mark.parametrize("rules", NO_OPENINGS)
@pytest.mark.parametrize("no_guess", [True, False])
def test_a_promised_opening_is_a_foothold(rules, no_guess):
    for seed, start in enumerate([(0, 0), (3, 2), (5, 3)]):
        game = Game("6x6/6", seed, rules=rules, no_guess=no_guess).dig(start)
        assert open_cells(game) == 1 + len(neighbours(start, 6, 6, rules))
        assert_comes_back(dug_on(game))


@pytest.mark.parametrize("rules", NO_OPENINGS)
@pytest.mark.parametrize("first_click", ["safe", "any"])
def test_a_dig_that_was_promised_no_opening_opens_only_its_cell(rules, first_click):
    clear_around = 0
    for seed in range(8):
        game = Game("6x6/3", seed, rules=rules, no_guess=False, first_click=first_click).dig((2, 2))
        assert open_cells(game) == (not game.exploded)
        clear_around += neighbours((2, 2), 6, 6, rules).isdisjoint(game.layout.mines)
        assert_comes_back(dug_on(game))
    assert clear_around


def test_moving_the_mines_away_from_a_start_gives_it_no_foothold_afterwards():
    layout = drawn(".*...", ".*...", "....*", start=(0, 0), rules="negation")
    games = [Game(layout, seed, fair=True).dig((0, 0)).dig((1, 1)) for seed in range(12)]
    assert any({(0, 1), (1, 0)}.isdisjoint(game.layout.mines) for game in games)
    for game in games:
        assert open_cells(game) == 2
        assert_comes_back(game)


def test_the_mines_need_room_only_beside_the_loneliest_corner():
    game = Game("4x2/3", 1, rules="triangles", no_guess=False)
    assert game.dig((0, 3)).status == "won"


@given(positions(RULE_NAMES))
def test_a_number_chords_when_its_flags_fit_and_no_more_mines_could(position):
    board, random = position.board, Random(position.cells)
    rules, flags = list(board.rules), [cell for cell in position.hidden if random.random() < 0.4]
    position = position.with_code(codes.FLAG, flags)
    for at, sign in enumerate("".join(position.grid)):
        around = neighbours(board.cell(at), board.width, board.height, rules)
        hidden = sorted(cell for cell in around if position[cell] == "x")
        marked = [cell for cell in around if position[cell] in "!@"]
        fitting = [
            more
            for count in range(len(hidden) + 1 if sign in NUMBERS else 0)
            for more in combinations(hidden, count)
            if can_show(value([*marked, *more], rules), NUMBERS.index(sign), rules)
        ]
        dug = sorted(Squares(position).click("chord", at).dug)
        assert dug == (hidden if fitting == [()] else [])


@pytest.mark.parametrize("rules", [*LAWLESS, "multiple,liar", "negation,off-by-one"])
def test_with_right_flags_no_chord_hits_a_mine_and_some_open(rules):
    opened = 0
    for seed in range(3):
        game = dug_on(Game("6x6/8", seed, rules=rules, no_guess=False).dig((2, 2)))
        before = game.opened
        for mine in game.layout.mines:
            game = game.flag(mine).play(("chord", divmod(at, 6)) for at in range(36))
        assert not game.exploded
        opened += game.opened - before
    assert opened
    assert_comes_back(game)


LAWFUL = [("8x8/26", "quad"), ("8x8/20", "triplet"), ("6x6/12", "balance"), ("6x6/14", "liar,quad")]


@pytest.mark.parametrize(("board", "rules"), LAWFUL)
@pytest.mark.parametrize("mode", [{}, {"strict": True}, {"fair": True}])
def test_under_laws_hints_win_from_the_clues_that_are_given(board, rules, mode):
    first = Game(board, 1, rules=rules, **mode)
    assert (first.status, first.is_begun, first.given_up()) == ("playing", False, first)
    game = first
    while game.is_live:
        hint = demine.hint(game.position)
        game = game.play([hint.guess.cell] if hint.guess else hint.safe)
    assert game.status == "won"
    assert game.restarted().position == game.replay.seen == first.position
    review = demine.review(game.replay)
    assert not review.mistakes
    assert review.solved_3bv == review.three_bv == stats.Result.of(game, "", 0).three_bv
    assert review.three_bv == rogue.digs_left(Game(game.layout))
    assert_comes_back(game)


def test_a_game_under_laws_is_the_seeds_board_and_is_not_dealt_again_from_a_save():
    game = Game("8x8/26", 3, rules="quad")
    assert (game.seed, game.layout) == (3, demine.generate("8x8/26", seed=3, rules="quad"))
    with pytest.raises(demine.MalformedError, match="lost its mines"):
        Save(game.setup).restore()
