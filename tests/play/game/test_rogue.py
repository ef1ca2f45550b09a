from dataclasses import replace
from itertools import count
from zlib import crc32

import pytest

import demine
from demine.board import RULE_NAMES, MalformedError
from demine.formats.boards import layout_code
from demine.play.game import rogue
from demine.play.game.rogue import Run
from demine.play.game.rogue_levels import EDITIONS
from demine.play.judging import advise


def at_level(level, reward="purse", seed="test"):
    return Run(seed, cleared=level, rewards=(reward,) * level)


def started(game):
    return game.dig(game.required_start) if game.required_start else game


def is_one_tap(game):
    cells = map(game.board.cell, range(game.board.size))
    return any(game.click(tap, cell).status == "won" for cell in cells for tap in ("dig", "chord"))


@pytest.mark.parametrize("number", range(12))
def test_hints_alone_win_a_whole_run_and_lose_no_life(number):
    run = Run(f"{rogue.LATEST * (number > 3)}run-{number}")
    while not run.is_over:
        if run.phase == "reward":
            run = run.choose(run.choices[(number + run.level) % len(run.choices)])
        game = run.deal()
        game = started(game)
        while game.status == "playing":
            advice = advise(game.position)
            assert advice.guess is None
            for cell in (cell for step in advice.whole_proof for cell in step.safe):
                game = game.dig(cell)
        assert game.status == "won"
        run, game = run.after(game)
    assert (run.phase, run.lives) == ("won", rogue.FIRST_LIVES + run.rewards.count("life"))


def test_a_seed_of_the_first_edition_meets_each_rule_alone_before_it_is_combined():
    news = [at_level(level).new_rules for level in range(rogue.LEVELS)]
    assert news == [(), ("wrap",), ("knight",), ("liar",), (), (), (), ()]
    assert len({board.rules for board in Run("test").boards}) == 8
    mines = [board.mines for board in Run("test").boards]
    assert mines == sorted(set(mines))


def test_new_runs_differ_and_between_them_meet_every_rule():
    runs = [Run(f"{rogue.LATEST}{number}").boards for number in range(300)]
    assert len(set(runs)) > 270
    assert {rule for run in runs for board in run for rule in board.rules} == set(RULE_NAMES)


def test_a_level_has_a_fresh_mix_of_rules_and_brings_at_most_one_new_one():
    for seed in (f"{rogue.LATEST}{number}" for number in range(50)):
        assert len({board.rules for board in Run(seed).boards}) == rogue.LEVELS
        assert all(len(at_level(level, seed=seed).new_rules) <= 1 for level in range(rogue.LEVELS))


def test_every_board_of_a_new_run_is_dealt_as_long_and_as_hard_as_its_stage():
    stages, dealt = EDITIONS[rogue.LATEST], set()
    for seed in (f"{rogue.LATEST}{number}" for number in range(300)):
        for level, board in set(enumerate(Run(seed).boards)) - dealt:
            game = at_level(level, seed=seed).deal()
            assert rogue.digs_left(started(game)) in stages[level].digs
            assert demine.check(game.layout).grade == stages[level].grade
            dealt.add((level, board))
    assert len(dealt) == sum(len(stage.boards) for stage in stages)


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_early_level_starts_one_tap_from_cleared(edition):
    for number in range(30):
        assert not is_one_tap(at_level(1, "lantern", f"{edition}s{number}").deal())


@pytest.mark.parametrize("rule", RULE_NAMES)
def test_each_reward_gives_what_it_says_under_each_rule(rule):
    runs = (Run(f"{rogue.LATEST}{number}") for number in count())
    levels = ((run.seed, *each) for run in runs for each in enumerate(run.boards))
    seed, level, _ = next(each for each in levels if rule in each[2].rules)
    plain, scouted, lit = (
        at_level(level, each, seed).deal() for each in ("life", "scout", "lantern")
    )
    assert plain.layout.cells == scouted.layout.cells == lit.layout.cells
    assert scouted.mines_left == plain.mines_left - rogue.AMOUNTS["scout"]
    assert started(scouted).opened == started(plain).opened == lit.opened - rogue.AMOUNTS["lantern"]
    assert not any(map(is_one_tap, [started(scouted), lit]))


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


def test_a_shared_seed_of_the_second_edition_keeps_its_levels():
    assert [str(board.rules) for board in Run("2.test").boards] == [
        *("", "triplet", "multiple", "triangles", "off-by-one"),
        *("triangles,wrap", "triangles,liar", "cross,multiple,liar"),
    ]
    runs = (Run("2.test", cleared=level, rewards=("purse",) * level) for level in range(8))
    assert crc32(str([run.deal().layout.grid for run in runs]).encode()) == 4037820226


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
