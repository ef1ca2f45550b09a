"""Verdicts and risks, against brute force on careless games, and on boards too large for it."""

from collections import Counter
from dataclasses import replace
from math import prod
from random import Random

import pytest

from demine import Board, Game, Layout, hint, odds, review
from demine.board import RULE_NAMES, codes
from demine.engine.deduce import hardest_of, pattern_of
from demine.play.judging import GUESSES, judge, verdicts
from demine.play.review import comment, difficulty
from tests.formats.replays.games import careless_game, played, random_layout
from tests.layouts import COIN_TOSS, FIELD, drawn
from tests.reference import review as reference
from tests.strategies import FIRST_RULES, random_mines, random_rules

START = ("dig", (0, 0))
SIZES = [(4, 3, 2), (3, 3, 3), (6, 2, 3), (5, 2, 4), (3, 3, 2), (9, 1, 3)]


def compare(replay, seen):
    board, rules = replay.layout.board, list(replay.layout.board.rules)
    judged, quick = review(replay), review(replay, endgames=False)
    has_begun = replay.seen is not None
    for click, position, move in zip(replay.clicks, replay.positions(), judged.moves, strict=False):
        assert move.position == position
        assert judge(position, click)[:2] == (move.verdict, pytest.approx(move.mine_probability))
        if click.wasted:
            expected, risk = "wasted", None if click.action not in ("dig", "chord") else 0
        elif click.dug and not has_begun:
            expected, risk, has_begun = "first", board.mines / board.size, True
        else:
            expected, risk = reference.verdict(position.grid, board.mines, rules, click)
        # Where numbers lie there is no search to compare with, and only a 50/50 can be harmless.
        if not (reference.lies(rules) and move.verdict == "harmless" and risk == 0.5):
            assert move.verdict == expected
        assert quick.moves[move.index].verdict in (move.verdict, "needless")
        assert move.mine_probability == pytest.approx(risk)
        if expected == "forced" and not reference.lies(rules):
            loss = reference.chance_given_up(position.grid, board.mines, rules, click.dug)
            assert move.chance_given_up == pytest.approx(loss)
            assert position[move.best_guess[0]] in "x!"
            far_worse = risk - move.least_risk > 0.25 + 1e-9 and loss > 0
            assert far_worse or not move.is_mistake
        if move.verdict == "needless":
            assert difficulty(move.proof) <= difficulty(move.easiest_proof)
        if move.verdict in GUESSES:
            chances = odds(position.without_flags())
            around = position.board.neighbours(click.cell) if click.action == "chord" else ()
            trusted = {cell for cell in around if position[cell] == "!"} - {*chances.mines}
            assert set(move.trusted_flags) == trusted
            assert set(move.at_risk) == set(click.dug) - set(chances.safe)
            assert all(str(cell) in comment(move) for cell in trusted and {*trusted, *move.at_risk})
        seen["reckless"] += move.is_reckless
        if move.target:
            assert move.target in (*move.proof[-1].safe, *move.proof[-1].mines)
        seen[click.action, move.verdict] += 1
    assert judged.luck == pytest.approx(prod(1 - move.mine_probability for move in judged.guesses))


def test_careless_games_agree_with_brute_force():
    seen = Counter()
    for seed in range(250):
        random = Random(seed)
        rules = [name for name in ("wrap", "knight", "liar") if random.random() < 0.1]
        layout = random_layout(random, *random.choice(SIZES), rules)
        compare(careless_game(random, layout).replay, seen)
    for action in ("dig", "chord"):
        for verdict in ("wasted", "proved", "blunder", "forced", "harmless", "needless"):
            assert seen[action, verdict], (action, verdict)
    assert seen["reckless"]
    assert all(seen["flag", verdict] for verdict in ("proved", "unproved", "wrong"))


@pytest.mark.parametrize("rule", [name for name in RULE_NAMES if name not in FIRST_RULES])
def test_careless_games_agree_with_brute_force_under_each_rule(rule):
    seen, random, games = Counter(), Random(rule), 0
    while games < 8:
        width, height = random.choice([(4, 3), (3, 3), (6, 2), (4, 2)])
        rules = random_rules(random, width, height) if games % 2 else [rule]
        if rule in rules and (layout := obeying_layout(random, width, height, rules)):
            head_start = bool(layout.board.rules.laws)
            compare(careless_game(random, layout, head_start=head_start).replay, seen)
            games += 1
    assert seen["dig", "proved"]
    assert any(seen["dig", verdict] for verdict in GUESSES)


def obeying_layout(random, width, height, rules):
    mines = random_mines(random, width, height, rules)
    if not mines or width * height - len(mines) < 3:
        return None
    board = Board(width, height, len(mines), rules)
    sums = Layout.from_mines(Board(width, height, None, board.rules.truthful), mines).cells
    shown = (n if n == codes.MINE else random.choice(board.rules.shown_for(n)) for n in sums)
    return Layout(board, bytes(shown))


@pytest.mark.parametrize(("rules", "noun"), [("hex", "hexagon"), ("triangles", "triangle")])
def test_comments_name_the_cells_that_the_player_sees(rules, noun):
    layouts = (obeying_layout(Random(seed), 4, 3, [rules]) for seed in range(20))
    replays = (careless_game(Random(0), layout).replay for layout in layouts if layout)
    text = " ".join(comment(move) for replay in replays for move in review(replay).moves)
    assert noun in text
    assert "square" not in text


def far_from_the_end(*corner):
    """A board with this corner, whose bottom half has far too many layouts to search."""
    rows = [row.ljust(20, ".") for row in (*corner, *[""] * (7 - len(corner)))]
    return drawn(*rows, ".*.." * 5, *["*..*." * 4, "..*.." * 4] * 4)


@pytest.mark.parametrize("endgames", [False, True])
def test_a_50_50_that_nothing_can_resolve_is_harmless(endgames):
    """Only the two numbers below the corner's pair see it, and they see both its squares."""
    digs = [(4, 10), (1, 1), (1, 0), (0, 1)]
    replay = played(far_from_the_end("*.*", "..*"), *(("dig", cell) for cell in digs))
    move = review(replay, endgames=endgames).moves[-1]
    assert (move.verdict, move.mine_probability, move.least_risk) == (
        "harmless",
        pytest.approx(0.5),
        0,
    )


def test_a_50_50_that_a_safe_square_would_resolve_is_needless():
    digs = [(4, 10), (2, 0), (1, 0), (0, 1)]
    replay = played(far_from_the_end("*..*", "...*", "..**"), *(("dig", cell) for cell in digs))
    move = review(replay).moves[-1]
    assert (move.verdict, move.mine_probability) == ("needless", pytest.approx(0.5))


def test_a_blunder_names_the_wrong_flag_and_its_proof():
    replay = played(FIELD, START, ("flag", (3, 0)), ("chord", (2, 0)))
    flag, chord = review(replay).mistakes
    assert (flag.verdict, flag.rule, flag.pattern) == ("wrong", "pair", "1-1")
    assert (chord.verdict, chord.wrong_flags, chord.target) == ("blunder", ((3, 0),), (3, 1))
    assert chord.hit_mine


def test_a_mine_that_was_forgiven_is_known():
    game = Game(COIN_TOSS).dig((0, 0)).dig((0, 3)).forgiven().dig((1, 3))
    assert [move.verdict for move in review(game.replay).moves] == ["first", "forced", "proved"]


def test_past_the_work_limit_a_guess_is_unknown_and_a_plain_dig_still_proved(monkeypatch):
    monkeypatch.setattr(verdicts, "_GAME_WORK", 0)
    judged = review(played(FIELD, START, ("dig", (4, 1)), ("dig", (3, 2)), ("flag", (4, 4))))
    assert [(move.verdict, move.mine_probability) for move in judged.moves[1:3]] == [
        ("unknown", None),
        ("proved", 0),
    ]
    assert "unjudged" in str(judged)


def test_the_figures():
    clicks = [
        ("dig", (0, 0)),
        ("dig", (0, 0)),
        ("flag", (3, 1)),
        ("chord", (2, 1)),
        ("dig", (4, 0)),
    ]
    judged = review(played(replace(FIELD, start=None), *clicks))
    assert (judged.status, judged.seconds, judged.clicks) == ("unfinished", 4, (3, 1, 1))
    assert (judged.three_bv, judged.solved_3bv, judged.openings, judged.islands) == (9, 4, 1, 1)
    assert (judged.three_bv_per_second, judged.ioe) == (1, 0.8)
    assert (judged.correctness, judged.throughput, judged.proved_share) == (0.8, 1, 1)
    assert [move.pause for move in judged.moves] == [0, 1, 2, 1, 1]


def test_a_move_that_a_law_decides_is_told_by_that_law_and_not_as_a_pattern():
    told = Counter()
    for seed in range(4):
        game = Game("6x6/13", seed, rules="quad")
        while game.is_live:
            game = game.dig(hint(game.position).safe[0])
        for move in review(game.replay, endgames=False).moves:
            step = hardest_of(move.proof)
            assert (move.pattern is None) == bool(step.laws) == ("the quad rule" in comment(move))
            told[step.rule] += bool(step.laws)
            assert not step.laws or pattern_of(move.proof) not in ("1-1", "1-2")
    assert told["pair"]
