from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings, strategies as st

import demine
from demine import Game, MalformedError, Position
from demine.board import RULE_NAMES, Board
from demine.engine.count import draw_mines, limits
from demine.engine.generate import sound_layout
from demine.play.game import Save, check, save, stats
from demine.play.judging import judge, verdicts
from demine.play.review import PlayedGame, comment
from tests.layouts import COIN_TOSS, FIELD, drawn
from tests.reference.evenness import is_even
from tests.reference.rules import fitting_layouts


def by_hints(game):
    while game.is_live:
        found = demine.hint(game.position)
        game = game.play(found.safe or [found.guess.cell])
    return game


def restored(game):
    kept = Save.of(game)
    save._LATEST.clear()
    return kept.restore()


@pytest.mark.parametrize("board", ["expert", "6x4/9"])
def test_hints_alone_win_and_the_last_layout_tells_the_whole_game(board):
    rescues = 0
    for seed in range(4):
        first = Game(board, seed, fair=True, strict=True, first_click="any")
        game = by_hints(first.dig((0, 0)))
        assert (game.status, game.chances) == ("won", 0)
        assert first.play(game.moves) == game
        review = demine.review(game.replay)
        assert (review.status, review.mistakes, review.luck) == ("won", (), 1)
        assert sum(move.is_rescued for move in review.moves) == game.rescues
        rescues += game.rescues
    assert rescues


@pytest.mark.parametrize("rule", RULE_NAMES)
def test_hints_alone_win_under_every_rule(rule):
    untouched = Position.untouched(Board(4, 4, 4, rule))
    for seed in range(4):
        layout = draw_mines(untouched, seed)
        game = by_hints(Game(layout, seed, fair=True, strict=True).dig(layout.mines[0]))
        assert (game.status, game.chances) == ("won", 0)
        assert Game(sound_layout(game.layout)).play(game.moves).position == game.position


def test_a_board_too_large_to_count_under_a_law_is_refused():
    with pytest.raises(MalformedError, match="under triplet has at most 64 squares"):
        Game("16x16/80", rules="triplet", fair=True)


@settings(max_examples=60)
@given(st.randoms(use_true_random=True), st.sampled_from([None, "liar", "wrap"]), st.booleans())
def test_any_move_is_safe_just_when_the_judge_spares_it_or_no_mine_was_there(random, rules, strict):
    game = Game(
        "4x4/5", random.getrandbits(64), fair=True, strict=strict, rules=rules, first_click="safe"
    )
    game, seen = game.dig((0, 0)), []
    for _ in range(25):
        move = random.choice(["dig", "dig", "flag", "chord"]), divmod(random.randrange(16), 4)
        before, game = game, game.play([move])
        if game is before:
            continue
        seen.append(before.position)
        verdict = judge(before.position, move).verdict
        plain = Game.of(replace(before.setup, fair=False), before.layout, before.log).play([move])
        if plain.exploded and verdict in ("forced", "harmless"):
            assert (game.exploded, game.rescues) == ((), before.rescues + 1)
        else:
            assert (game.layout, game.log) == (plain.layout, plain.log)
        assert restored(before).play([move]) == game
        check(restored(game))
        game = game.forgiven() if game.exploded and not game.is_over else game
    assert list(game.replay.positions())[1:-1] == seen


@pytest.mark.parametrize("rules", [(), ("liar",)])
def test_the_mines_are_laid_again_evenly(rules):
    shown = Position.from_grid(["2xxx", "xxxx", "xxxx"], 4, rules)
    layout = draw_mines(shown, 1)
    seen = Game(layout).dig((0, 0)).position
    mine = next(cell for cell in layout.mines if judge(seen, ("dig", cell)).verdict == "forced")
    fitting = [each for each in fitting_layouts(seen.grid, 4, rules) if mine not in each]
    games = (
        Game(layout, seed, fair=True).play([(0, 0), mine]) for seed in range(10 * len(fitting))
    )
    assert len(fitting) > 20
    assert is_even(Counter(frozenset(game.layout.mines) for game in games), fitting)


def test_a_first_dig_on_a_mine_leaves_an_even_board():
    games = (Game("3x2/2", seed, fair=True, first_click="any").dig((0, 0)) for seed in range(600))
    counts = Counter(frozenset(game.layout.mines) for game in games)
    assert is_even(counts, fitting_layouts(["~xx", "xxx"], 2))


def test_a_coin_toss_can_be_taken_early():
    layout = drawn("*....*..", ".*......")
    game = Game(layout, fair=True, strict=True).play([(0, 3), (0, 1), (1, 5)])
    assert demine.hint(game.position).safe
    assert judge(game.position, ("dig", (0, 0))).verdict == "harmless"
    after = game.dig((0, 0))
    assert (after.status, after.rescues) == ("playing", 1)
    assert (1, 0) in after.layout.mines


def test_a_certain_mine_and_a_needless_guess_still_lose():
    assert Game(FIELD, fair=True).dig((0, 0)).dig((3, 1)).status == "lost"
    layout = drawn(".....", ".....", ".....", ".*.*.", ".....", "*....", start=(0, 0))
    game = Game(layout, fair=True).dig((0, 0))
    assert judge(game.position, ("dig", (5, 0))).verdict == "needless"
    assert game.dig((5, 0)).exploded == ((5, 0),)
    assert Game(drawn("**"), fair=True).dig((0, 0)).status == "lost"


def test_flags_and_hints_do_not_change_how_the_mines_move():
    game = Game("9x9/30", 3, fair=True, first_click="safe").dig((0, 0))
    mine = game.layout.mines[-1]
    flagged = game.flag((4, 4)).hinted().click("dig", (0, 0))
    assert game.dig(mine).rescues == 1
    assert flagged.dig(mine).layout == game.dig(mine).layout


def tangled(side):
    """A game in which every other square of every other row is open, if it is safe."""
    layout = demine.generate(Board(side, side, side * side // 3), (0, 0), 1, no_guess=False)
    cells = [(row, column) for row in range(0, side, 2) for column in range(0, side, 2)]
    game = Game(layout).play(sorted(set(cells).difference(layout.mines)))
    return Game.of(replace(game.setup, fair=True), layout, game.log, seed=1)


def test_in_a_tangle_the_nearby_mines_move_or_the_mine_is_forgiven(monkeypatch):
    monkeypatch.setattr(verdicts, "_MOVE_WORK", 10_000)
    monkeypatch.setattr(limits, "SIDE_WORK", 300_000)
    game, outcomes = tangled(30), Counter()
    mines = game.layout.mines[100:130]
    for mine in (
        cell for cell in mines if judge(game.position, ("dig", cell)).verdict == "unknown"
    ):
        after = game.dig(mine)
        assert after.status == "playing"
        assert sound_layout(after.layout).can_show(after.position.cells)
        assert (after.rescues, after.chances) == ((0, 1) if mine in after.layout.mines else (1, 0))
        assert restored(after).position == after.position
        outcomes[after.rescues] += 1
    assert outcomes[1] > outcomes[0]

    monkeypatch.setattr(limits, "SIDE_WORK", 1)
    assert game.dig(mine).position.known_mines == (mine,)


def test_a_replay_says_that_it_was_fair_and_where_the_mines_moved():
    game = Game(COIN_TOSS, fair=True).dig((0, 0)).dig((0, 3), milliseconds=900)
    written = demine.convert(game.replay, "replay")
    review = demine.review(demine.read_replay(written))
    assert review.replay == game.replay
    assert (review.to_json()["fair"], review.to_json()["moves"][1]["rescued"]) == (True, True)
    assert "moved it" in comment(review.moves[1])
    assert PlayedGame.of(review).level == "4x2/1, fair"
    for damage in "[2]", '["1"]', "1":
        with pytest.raises(MalformedError, match="rescued"):
            demine.read_replay(written.replace('"rescued":[1]', f'"rescued":{damage}'))


def test_a_fair_game_is_on_a_random_board_and_has_a_name_of_its_own():
    game = Game("expert", 1, fair=True)
    assert stats.difficulty(game.setup) == "Hard, fair"
    assert game.dig((8, 8)).layout == Game("expert", 1, no_guess=False).dig((8, 8)).layout
    for no_guess in {"no_guess": True}, {"grade": "pair"}, {"hard": 1}:
        with pytest.raises(MalformedError, match="no-guess"):
            Game("expert", fair=True, **no_guess)
