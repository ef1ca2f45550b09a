"""Hypothesis strategies for small positions that some layout fits."""

from contextlib import suppress
from math import gcd

from hypothesis import strategies as st

from demine import Board, MalformedError, Position
from demine.board import RULE_NAMES
from tests.reference.rules import NUMBERS, all_cells, can_show, neighbours, obeys_laws, value

LAWS = ("quad", "triplet", "balance")
LAWLESS = tuple(name for name in RULE_NAMES if name not in LAWS)
TRUTHFUL = tuple(name for name in LAWLESS if name not in ("liar", "off-by-one"))
FIRST_RULES = ("wrap", "knight", "liar")


def random_rules(random, width, height, rule_names=RULE_NAMES):
    """Any mix of these rules that a board of this size allows."""
    while True:
        rules = [name for name in rule_names if random.random() < min(0.3, 2 / len(rule_names))]
        with suppress(MalformedError):
            return list(Board(width, height, None, rules).rules)


def random_mines(random, width, height, rules):
    """A set of mines that obeys the laws, or None if none was found."""
    for _ in range(60):
        density = random.uniform(0.1, 0.55)
        mines = {cell for cell in all_cells(width, height) if random.random() < density}
        if "balance" in rules:
            period = gcd(width, height)
            shades = random.sample(range(period), random.randint(0, period))
            ys, xs = random.sample(range(height), height), random.sample(range(width), width)
            mines = {
                (y, x) for y, x in all_cells(width, height) if (ys[y] + xs[x]) % period in shades
            }
        if obeys_laws(mines, width, height, rules):
            return mines
    return None


@st.composite
def positions(draw, rule_names=FIRST_RULES, most_hidden=11, longest_side=6):
    """A position with known mines, an occasional `~`, and at most `most_hidden` hidden cells."""
    random = draw(st.randoms(use_true_random=True))
    mines = None
    while mines is None:
        width, height = random.randint(1, longest_side), random.randint(1, longest_side)
        rules = random_rules(random, width, height, rule_names)
        mines = random_mines(random, width, height, rules)
    cells = all_cells(width, height)
    # Hiding a patch leaves real choices; scattered hidden cells are nearly always decided.
    row, column = random.choice(cells)
    scatter = random.choice([0.5, 2, 10])
    by_distance = sorted(
        cells, key=lambda at: abs(at[0] - row) + abs(at[1] - column) + random.uniform(0, scatter)
    )
    hidden = set(by_distance[: random.randint(most_hidden // 2, most_hidden)])

    def sign(cell):
        if cell in hidden:
            return "x"
        if cell in mines:
            return "@"
        count = value(mines & neighbours(cell, width, height, rules), rules)
        shown = random.choice([n for n in range(14) if can_show(count, n, rules)])
        return "~" if random.random() < 0.1 else NUMBERS[shown]

    grid = ["".join(sign((row, column)) for column in range(width)) for row in range(height)]
    return Position.from_grid(grid, len(mines), rules)
