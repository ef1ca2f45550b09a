"""Whole no-guess games, played by hints alone. An independent counter checks every step."""

from collections import Counter

import pytest

import demine
from tests.reference.logic import RULES, assert_steps_follow

GAMES = [
    ("5x5/6", None, 100),
    ("7x4/7", None, 60),
    ("8x8/16", None, 60),
    ("beginner", None, 40),
    ("intermediate", None, 6),
    ("expert", None, 3),
    ("9x18/72", None, 3),
    ("7x7/12", "wrap", 40),
    ("7x6/8", "knight", 40),
    ("7x7/9", "liar", 40),
    ("7x5/6", "wrap,knight", 40),
    ("7x7/9", "wrap,liar", 40),
    ("7x6/6", "knight,liar", 40),
    ("7x5/5", "wrap,knight,liar", 40),
]


def test_there_are_enough_games():
    assert sum(games for _, _, games in GAMES) >= 530


@pytest.mark.parametrize(("board", "rules", "games"), GAMES)
def test_hints_alone_win(board, rules, games):
    used = Counter()
    for seed in range(games):
        game = demine.Game(board, seed, rules=rules).dig((seed % 4, seed % 3))
        mines = set(game.layout.mines)
        while game.status == "playing":
            hint = demine.hint(game.position)
            assert hint.safe
            assert mines.isdisjoint(hint.safe)
            assert mines.issuperset(hint.mines)
            assert_steps_follow(game.position, hint.steps)
            for step in hint.steps:
                assert RULES.index(step.rule) <= RULES.index(game.layout.grade)
                used[step.rule] += 1
            game = game.play(("dig", cell) for cell in hint.safe)
        assert game.status == "won"
    assert len(used) > 1
