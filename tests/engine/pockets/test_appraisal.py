"""What a guess costs, against brute force over every layout and every strategy."""

from collections import Counter
from random import Random

import pytest

from demine import Position, odds
from demine.engine.pockets import Appraiser
from tests.engine.search.routes import SOLVABLE
from tests.reference import review as reference
from tests.reference.rules import NUMBERS, neighbours, value
from tests.strategies import random_mines, random_rules

SIZES = [(6, 2), (4, 3), (7, 2), (5, 3), (6, 3), (9, 1)]


def parse(text, mines=None, **more):
    return Position.from_grid(text.split("/"), mines, **more)


def random_case(random):
    """A grid, its total and its rules, which are the standard ones a third of the time."""
    layout = None
    while layout is None:
        width, height = random.choice(SIZES)
        rules = random_rules(random, width, height, SOLVABLE) if random.random() < 0.7 else []
        layout = random_mines(random, width, height, rules)

    def shown(cell):
        if cell in layout or random.random() < 0.3:
            return "x"
        return NUMBERS[value(layout & neighbours(cell, width, height, rules), rules)]

    grid = ["".join(shown((row, column)) for column in range(width)) for row in range(height)]
    return (grid, len(layout), rules) if "".join(grid).count("x") <= 10 else random_case(random)


def test_every_guess_agrees_with_brute_force():
    seen = Counter()
    for seed in range(250):
        random = Random(seed)
        grid, mines, rules = random_case(random)
        position = parse("/".join(grid), mines, rules=rules)
        chances = odds(position)
        undecided = sorted(set(position.hidden) - {*chances.safe, *chances.mines})
        chords = [random.sample(undecided, 2)] if undecided else []
        for dug in [[cell] for cell in undecided] + chords:
            cost = reference.chance_given_up(grid, mines, rules, dug)
            found = Appraiser().appraise(position, dug)
            assert found.is_best == (cost == 0), (grid, mines, rules, dug)
            assert Appraiser().chance_given_up(position, dug) == pytest.approx(cost)
            unsearched = Appraiser(search=False).appraise(position, dug)
            assert unsearched == (found if found.scope == "coin_toss" else None)
            seen[found.scope, found.is_best, bool(chances.safe)] += 1
    # Each scope with and without a safe cell waiting, best or not; but a coin toss is always best.
    assert len(seen) == 10


def test_an_unavoidable_50_50_is_best_while_a_cell_is_safe():
    position = parse("01xxxx/01123x/00001x", 4)
    assert odds(position).safe
    assert Appraiser().appraise(position, [(1, 5)]).is_best


def test_a_50_50_is_a_coin_toss_only_if_no_weight_or_law_can_resolve_it():
    def scope(text, rules, cell):
        found = Appraiser(search=False).appraise(parse(text, rules=rules), [cell])
        return found and found.scope

    assert scope("1x/~x", "negation", (0, 1)) == "coin_toss"
    # The hidden cells on the right count both, and the two weigh differently.
    assert scope("1xx/~xx", [], (0, 1)) == "coin_toss"
    assert scope("1xx/~xx", "negation", (0, 1)) is None


def test_a_certain_cell_is_no_guess():
    position = parse("01xxxx/01123x/00001x", 4)
    for cell in (*odds(position).safe, *odds(position).mines, (0, 0)):
        assert Appraiser().appraise(position, [cell]) is None


def test_a_50_50_needs_no_total_but_must_be_seen_whole():
    assert Appraiser().appraise(parse("01x/01x"), [(0, 2)]).scope == "coin_toss"
    assert Appraiser().appraise(parse("01x/01x", cut=["bottom"]), [(0, 2)]) is None
