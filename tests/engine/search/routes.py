"""Hypothesis strategies for the search: ways to run it, and positions that need it."""

from hypothesis import strategies as st

import demine
from demine import Board, Layout, Position
from demine._core import search as kernel
from demine.engine.search.settings import Settings
from tests.reference.rules import all_cells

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
    width, height = random.choice([(4, 3), (5, 3), (4, 4), (6, 2), (7, 2), (8, 2), (5, 4)])
    rules = random.choice([[], [], [], [], ["wrap"], ["knight"], ["wrap", "knight"]])
    board = Board(width, height, None, rules)
    while True:
        mines = random.sample(all_cells(width, height), random.randint(3, board.size // 2))
        shown = random.sample(range(board.size), board.size - random.randint(9, 11))
        signs = "".join(Layout.from_mines(board, mines).grid).replace("*", "@")
        rows = board.rows([sign if at in shown else "x" for at, sign in enumerate(signs)])
        position = Position.from_grid(list(map("".join, rows)), len(mines), rules)
        odds = demine.odds(position)
        if 20 <= odds.layouts <= 150 and not odds.safe:
            return position
