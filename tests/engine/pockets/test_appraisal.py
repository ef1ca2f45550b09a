"""What a guess costs, against brute force over every layout and every strategy."""

from collections import Counter
from random import Random

import pytest

from demine import Position, odds
from demine.engine.pockets import Appraiser
from tests.reference import review as reference
from tests.reference.rules import all_cells, neighbours

SIZES = [(6, 2, 3), (4, 3, 3), (7, 2, 4), (5, 3, 4), (6, 3, 4), (9, 1, 3)]


def parse(text, mines=None, **more):
    return Position.from_grid(text.split("/"), mines, **more)


def random_grid(random, width, height, mines, rules):
    cells = list(all_cells(width, height))
    layout = set(random.sample(cells, mines))

    def shown(cell):
        if cell in layout or random.random() < 0.4:
            return "x"
        return str(len(layout & neighbours(cell, width, height, rules)))

    return ["".join(shown((row, column)) for column in range(width)) for row in range(height)]


def test_every_guess_agrees_with_brute_force():
    seen = Counter()
    for seed in range(200):
        random = Random(seed)
        width, height, mines = random.choice(SIZES)
        rules = [name for name in ("wrap", "knight") if random.random() < 0.1]
        grid = random_grid(random, width, height, mines, rules)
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


def test_a_certain_cell_is_no_guess():
    position = parse("01xxxx/01123x/00001x", 4)
    for cell in (*odds(position).safe, *odds(position).mines, (0, 0)):
        assert Appraiser().appraise(position, [cell]) is None


def test_a_50_50_needs_no_total_but_must_be_seen_whole():
    assert Appraiser().appraise(parse("01x/01x"), [(0, 2)]).scope == "coin_toss"
    assert Appraiser().appraise(parse("01x/01x", cut=["bottom"]), [(0, 2)]) is None
