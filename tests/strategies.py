"""Hypothesis strategies for small positions that some layout fits."""

from hypothesis import strategies as st

from demine import Position
from demine.board import RULE_NAMES
from tests.reference.rules import all_cells, can_show, neighbours


@st.composite
def positions(draw, rule_names=RULE_NAMES, most_hidden=11, longest_side=6):
    """A position with known mines, an occasional `~`, and at most `most_hidden` hidden cells."""
    random = draw(st.randoms(use_true_random=True))
    width, height = random.randint(1, longest_side), random.randint(1, longest_side)
    rules = [name for name in rule_names if random.random() < 0.3]
    cells = all_cells(width, height)
    density = random.uniform(0.1, 0.55)
    mines = {cell for cell in cells if random.random() < density}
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
        count = len(mines & neighbours(cell, width, height, rules))
        shown = random.choice([n for n in range(10) if can_show(count, n, rules)])
        return "~" if random.random() < 0.1 else str(shown)

    grid = ["".join(sign((row, column)) for column in range(width)) for row in range(height)]
    return Position.from_grid(grid, len(mines), rules)
