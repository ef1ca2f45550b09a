from dataclasses import replace

import pytest

from demine.board import MalformedError
from demine.formats.boards import layout_code
from demine.play.game import rogue
from demine.play.game.rogue import Run
from demine.play.judging import advise


def at_level(level, reward="purse", seed="test"):
    return Run(seed, cleared=level, rewards=(reward,) * level)


@pytest.mark.parametrize("number", range(12))
def test_hints_alone_win_a_whole_run_and_lose_no_life(number):
    run = Run(f"run-{number}")
    while not run.is_over:
        if run.phase == "reward":
            run = run.choose(run.choices[(number + run.level) % len(run.choices)])
        game = run.deal()
        game = game.dig(game.layout.start)
        while game.status == "playing":
            advice = advise(game.position)
            assert advice.guess is None
            for cell in (cell for step in advice.whole_proof for cell in step.safe):
                game = game.dig(cell)
        assert game.status == "won"
        run, game = run.after(game)
    assert (run.phase, run.lives) == ("won", rogue.FIRST_LIVES + run.rewards.count("life"))


def test_each_rule_is_met_alone_before_it_is_combined():
    news = [at_level(level).new_rules for level in range(len(rogue.LEVELS))]
    assert news == [(), ("wrap",), ("knight",), ("liar",), (), (), (), ()]
    assert len({board.rules for board in rogue.LEVELS}) == 8
    mines = [board.mines for board in rogue.LEVELS]
    assert mines == sorted(set(mines))


def test_a_seed_means_the_same_mines_whatever_the_rewards():
    plain, scouted, lit = (at_level(3, reward).deal() for reward in ("life", "scout", "lantern"))
    other = at_level(3, seed="other").deal()
    assert plain.layout.grid == scouted.layout.grid == lit.layout.grid != other.layout.grid
    known = scouted.position.known_mines
    assert len(set(known) & set(plain.layout.mines)) == len(known) == 4
    assert lit.opened == plain.dig(plain.layout.start).opened + 6
    assert (lit.events, lit.replay.seen) == ((), lit.position)


def test_a_shared_seed_keeps_its_levels():
    code = layout_code.to_code(at_level(7).deal().layout)
    assert code == "9x13.58.wrap-knight-liar.AIoFEAQQgAAAAISpAZEggo3TV0IQDPvD2oi0MkKb"


def test_a_mine_costs_a_life_and_the_last_one_ends_the_run():
    run = Run("test")
    game = run.deal()
    game = game.dig(game.layout.start)
    for lives, mine in zip((2, 1, 0), game.layout.mines, strict=False):
        run, game = run.after(game.dig(mine))
        assert (run.lives, game.is_live, mine in game.position.known_mines) == (
            lives,
            lives > 0,
            lives > 0,
        )
    assert (run.phase, run.choices) == ("lost", ())


def test_only_a_reward_on_offer_can_be_taken():
    full = Run("test", lives=rogue.MOST_LIVES, cleared=1)
    assert full.choices == ("scout", "lantern", "purse")
    with pytest.raises(MalformedError, match="not on offer"):
        full.choose("life")


def test_the_best_run_went_furthest_and_then_fastest():
    slow = Run("a", cleared=5, milliseconds=900)
    quick = replace(slow, milliseconds=800)
    assert rogue.best_run([Run("b", cleared=4, milliseconds=1), slow, quick], False) == quick
    assert rogue.best_run([Run("c"), replace(quick, hints=1)], False) is None
