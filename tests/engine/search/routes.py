"""Hypothesis strategies for the search: ways to run it, and positions that need it."""

from contextlib import suppress

from hypothesis import strategies as st

import demine
from demine import Board, ImpossibleError, Position
from demine._core import search as kernel
from demine.engine.count import count_layouts
from demine.engine.search.settings import Settings
from tests.reference.rules import NUMBERS, all_cells, neighbours, value
from tests.strategies import LAWS, TRUTHFUL, random_mines, random_rules

SOLVABLE = TRUTHFUL + LAWS
RARELY_DECIDED = tuple(name for name in SOLVABLE if name != "balance")

routes = st.builds(
    Settings,
    threads=st.sampled_from([1, 2, 5]),
    memory=st.just(10**8),
    kernel=st.sampled_from(kernel.kernels()),
    symmetry=st.booleans(),
    eager=st.booleans(),
)


@st.composite
def hard_positions(draw):
    """A few numbers that leave many layouts and prove no cell safe."""
    random = draw(st.randoms(use_true_random=True))
    while True:
        width, height = random.choice([(4, 3), (5, 3), (4, 4), (6, 2), (7, 2), (8, 2), (5, 4)])
        rules = random_rules(random, width, height, RARELY_DECIDED) if random.random() < 0.7 else []
        for _ in range(5):
            if (position := _partly_shown(random, width, height, rules)) is None:
                break
            if 20 <= count_layouts(position) <= 150 and not demine.odds(position).safe:
                return position


def _partly_shown(random, width, height, rules):
    if (mines := random_mines(random, width, height, rules)) is None:
        return None
    signs = dict.fromkeys(all_cells(width, height), "x")
    for cell in random.sample(list(signs), len(signs) - random.randint(9, 11)):
        around = mines & neighbours(cell, width, height, rules)
        signs[cell] = "@" if cell in mines else NUMBERS[value(around, rules)]
    rows = ["".join(signs[row, column] for column in range(width)) for row in range(height)]
    return Position.from_grid(rows, len(mines), rules)


@st.composite
def untouched_boards(draw, sizes):
    """Under any rules that can be solved, with a total that some layout has."""
    random = draw(st.randoms(use_true_random=True))
    while True:
        width, height = random.choice(sizes)
        rules = random_rules(random, width, height, SOLVABLE)
        with suppress(ImpossibleError):
            board = Board(width, height, random.randrange(width * height), rules)
            if demine.odds(position := Position.untouched(board)).layouts:
                return position
