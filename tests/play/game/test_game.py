import json
import pickle
import random

import pytest

import demine
from demine import Game, ImpossibleError, MalformedError
from tests.reference.logic import flood
from tests.reference.rules import all_cells, can_show, neighbours


def game_on(rows):
    return Game(demine.parse(rows.replace("/", "\n")))


def test_mines_are_laid_at_the_first_dig():
    ready = Game("expert", seed=1).flag((0, 0))
    assert (ready.status, ready.layout, ready.mines_left) == ("ready", None, 98)
    playing = ready.dig((8, 15))
    assert playing.status == "playing"
    assert playing.layout == demine.generate("expert", (8, 15), seed=1)
    assert ready.layout is None


def test_a_game_without_a_seed_is_still_one_value():
    game = Game("beginner")
    assert game.dig((0, 0)) == game.dig((0, 0))
    assert game.seed != Game("beginner").seed


def test_a_flood_opens_wrongly_flagged_cells():
    game = game_on("..../..../...*").flag((0, 1)).dig((0, 0))
    assert (game.status, game.position.grid) == ("won", ("0000", "0011", "001x"))


def test_a_chord_needs_exactly_enough_flags():
    game = game_on("*.*/.../...").dig((1, 1)).flag((0, 0))
    assert game.chord((1, 1)) is game
    assert game.flag((0, 2)).chord((1, 1)).status == "won"
    crowded = game.flag((0, 2)).flag((0, 1))
    assert crowded.chord((1, 1)) is crowded


def test_a_chord_with_wrong_flags_can_hit_several_mines():
    game = game_on("*.*/.../...").dig((1, 1)).flag((0, 1)).flag((1, 0)).chord((1, 1))
    assert (game.status, game.exploded) == ("lost", ((0, 0), (0, 2)))
    assert "<*>" in str(game)


def test_the_first_click_rules():
    def first_digs(first_click):
        games = (Game("4x4/7", seed, no_guess=False, first_click=first_click) for seed in range(60))
        return {game.dig((0, 0)).position[0, 0] for game in games}

    assert "x" in first_digs("any")
    assert {"1", "2"} <= first_digs("safe") <= set("0123")
    assert first_digs("opening") == {"0"}


@pytest.mark.parametrize("rules", ["", "wrap", "knight", "liar", "wrap,knight,liar"])
def test_random_play_matches_the_rules_and_can_be_replayed(rules):
    endings = set()
    for seed in range(40):
        chance, cells = random.Random(seed), all_cells(6, 5)
        layout = demine.generate("6x5/3", seed=seed, rules=rules, no_guess=False)
        game, mines, opened, flags, hit = Game(layout), set(layout.mines), set(), set(), set()
        while not hit and len(opened) < 27:
            action, cell = chance.choice(["dig", "flag", "chord", "chord"]), chance.choice(cells)
            around, digs = neighbours(cell, 6, 5, rules), set()
            if action == "flag":
                flags ^= {cell} - opened
            elif action == "dig":
                digs = {cell} - flags
            elif cell in opened:
                counts = range(len(around - opened) + 1)
                most = max(n for n in counts if can_show(n, int(game.position[cell]), rules))
                digs = around - flags if len(around & flags) == most else set()
            hit = digs & mines
            opened = opened.union(
                *(flood(layout.grid, at, layout.board.rules) for at in digs - mines)
            )
            flags -= opened
            game = getattr(game, action)(cell)
            assert set(game.position.flags) == flags
            assert set(game.position.hidden) == set(cells) - opened - flags
        assert (game.status, set(game.exploded)) == ("lost" if hit else "won", hit)
        assert all(game.dig(cell) is game.flag(cell) is game.chord(cell) is game for cell in cells)
        assert Game(layout).play(json.loads(json.dumps(game.moves))) == game
        endings.add(game.status)
    assert endings == {"won", "lost"}


def test_a_game_is_a_value_that_does_not_show_its_mines():
    game = Game("beginner", seed=1).dig((4, 4))
    assert pickle.loads(pickle.dumps(game)) == game
    assert "*" not in repr(game) + str(game) + game._repr_html_()
    with pytest.raises(AttributeError):
        game.moves = ()


def test_bad_input_is_refused():
    game = Game("beginner")
    for mistake in [
        lambda: game.dig((9, 0)),
        lambda: game.flag((-1, 0)),
        lambda: game.chord(3),
        lambda: game.play([("explode", (0, 0))]),
        lambda: game.play([(2, 0, 0)]),
        lambda: game.play(None),
        lambda: Game("huge"),
        lambda: Game("beginner", first_click="any"),
        lambda: Game(demine.generate("beginner"), seed=1),
    ]:
        with pytest.raises(MalformedError):
            mistake()
    with pytest.raises(ImpossibleError):
        Game("3x3/6")
