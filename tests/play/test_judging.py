"""The judge's users. tests/play/review compares the judge itself with brute force."""

from dataclasses import replace
from random import Random

import pytest

import demine
from demine import Game, review
from demine.play.game import Setup
from demine.play.judging import advise, judge, look_back
from tests.formats.replays.games import careless_game, random_layout
from tests.layouts import COIN_TOSS, FIELD, drawn


def begun(layout):
    return Game(layout).dig(layout.start)


def strict(layout):
    return Game.of(replace(Setup.of(layout.board), strict=True), layout)


def test_an_unavoidable_50_50_is_harmless():
    position = demine.parse("4 mines\n01xxxx\n01123x\n00001x")
    assert (1, 5) in demine.solve(position, threads=1).best_moves
    assert judge(position, ("dig", (1, 5)))[:2] == ("harmless", 0.5)


def test_a_forced_guess_far_worse_than_the_best_is_a_mistake_that_strict_lets_stand():
    layout = drawn(".*......", "*.......", *["........"] * 3, "..*...*.", "........", "*...*...")
    game = strict(layout).dig((0, 0)).dig((1, 1))
    assert (game.status, game.forfeited) == ("playing", ())
    (move,) = review(game.replay).mistakes
    assert (move.verdict, move.mine_probability) == ("forced", pytest.approx(2 / 3))
    assert move.to_json()["reckless"]
    assert not review(strict(layout).dig((0, 0)).dig((4, 4)).replay).mistakes


def test_a_forced_50_50_that_must_be_taken_is_no_mistake_however_safe_the_rest():
    found = judge(demine.Position.from_grid(["x3@xxxx", "x6@xxxx", "@@@xxxx"], 7), ("dig", (0, 0)))
    assert (found.verdict, found.mine_probability) == ("forced", pytest.approx(0.5))
    assert (found.least_risk, found.is_reckless) == (pytest.approx(1 / 12), False)


def test_strict_ends_at_the_reviews_first_mistaken_dig_and_at_no_other():
    stood = set()
    for seed in range(150):
        random = Random(seed)
        layout = random_layout(random, *random.choice([(4, 3, 2), (6, 2, 3), (5, 2, 4)]), [])
        free, game = careless_game(random, layout), strict(layout)
        digs = (move for move in review(free.replay).moves if move.verdict != "wasted")
        for move, play in zip(digs, free.moves, strict=True):
            game = game.play([play])
            assert bool(game.forfeited) == bool(
                move.dug and move.is_mistake and move.verdict != "forced"
            )
            if game.forfeited:
                assert game.is_over
                break
            stood.add(move.verdict)
    assert stood >= {"harmless", "forced", "wrong"}


@pytest.mark.parametrize("rules", ["", "liar"])
def test_a_strict_loss_is_a_loss_in_its_replay_and_its_review(rules):
    layout = demine.generate("9x9/14", seed=1, rules=rules)
    game = strict(layout).dig(layout.start)
    lucky = max(set(game.position.hidden) - {*layout.mines, *demine.odds(game.position).safe})
    game = game.dig(lucky)
    assert (game.status, game.exploded, game.forfeited) == ("lost", (), (lucky,))
    judged = review(demine.read_replay(demine.convert(game.replay, "replay")))
    assert (judged.status, [move.cell for move in judged.mistakes]) == ("lost", [lucky])
    assert "Strict ended the game" in str(judged)


def test_a_look_back_names_the_safe_move_and_the_risk_that_was_taken():
    found = look_back(begun(FIELD).dig((3, 1)).replay)
    safe = {cell for step in found.advice.whole_proof for cell in step.safe}
    assert safe
    assert not safe & set(FIELD.mines)
    assert (found.verdict, found.advice.guess, found.risk) == ("blunder", None, 1)


def test_a_look_back_says_when_the_guess_was_forced():
    found = look_back(begun(COIN_TOSS).dig((0, 3)).replay)
    assert (found.verdict, found.risk, found.advice.whole_proof) == ("forced", 0.5, ())


def test_a_hint_trusts_a_mine_that_was_hit_but_not_the_players_flag():
    assert advise(begun(COIN_TOSS).flag((0, 3)).position).guess is not None
    forgiven = begun(COIN_TOSS).dig((0, 3)).forgiven()
    assert advise(forgiven.position).whole_proof[0].safe == ((1, 3),)
