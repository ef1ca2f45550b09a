"""A mesh of numbers makes a sweep so wide that it is packed while its dead ends are found."""

from random import Random

import pytest

from demine import Position, odds
from demine.engine.count import count_layouts
from tests.reference.rules import all_cells, neighbours

SIDE = 21
CELLS = all_cells(SIDE, SIDE)


def mesh(mines):
    def shown(row, column):
        count = (
            len(mines & neighbours((row, column), SIDE, SIDE)) if row % 2 and column % 2 else "x"
        )
        return str(count)

    return ["".join(shown(row, column) for column in range(SIDE)) for row in range(SIDE)]


def test_a_mesh_counts_alike_from_either_side():
    random = Random(0)
    mines = {at for at in CELLS if not (at[0] % 2 and at[1] % 2) and random.random() < 0.33}
    grid = mesh(mines)
    position = Position.from_grid(grid, len(mines))
    turned = Position.from_grid([row[::-1] for row in grid[::-1]], len(mines))
    assert count_layouts(position) == count_layouts(turned) > 0
    chances, others = odds(position), odds(turned)
    assert [chances[at] for at in CELLS] == pytest.approx([others[at] for at in CELLS[::-1]])
    assert sum(chances[at] for at in CELLS) == pytest.approx(len(mines))
