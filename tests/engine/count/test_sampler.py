"""Drawn layouts, against the list of all that fit."""

from collections import Counter

import pytest

from demine import ImpossibleError, Position, odds
from demine.engine.count import draw_mines
from tests.reference.rules import fitting_layouts


@pytest.mark.parametrize(
    ("grid", "mines", "rules"),
    [
        (["1xxx", "xx2x"], 3, []),
        (["1x1xx", "xxxxx"], 2, ["wrap"]),
        (["2xx", "xxx"], 3, ["liar"]),
        (["x1xx1x2x"], 4, []),
    ],
)
def test_every_layout_that_fits_is_drawn_as_often_as_any(grid, mines, rules):
    position, fitting = Position.from_grid(grid, mines, rules), fitting_layouts(grid, mines, rules)
    each = 300
    drawn = Counter(frozenset(draw_mines(position, 1, n)) for n in range(each * len(fitting)))
    assert drawn.keys() == set(fitting)
    assert all(abs(count - each) < 4 * each**0.5 for count in drawn.values())


def test_a_cut_position_gives_only_its_own_cells_by_their_odds():
    position = Position.from_grid(["x2x", "xxx"], cut=["top"])
    drawn = Counter(cell for seed in range(2000) for cell in draw_mines(position, seed))
    expected = {cell: 2000 * odds(position)[cell] for cell in position.hidden}
    assert drawn == pytest.approx(expected, abs=80)


def test_an_impossible_position_is_explained():
    with pytest.raises(ImpossibleError, match="not 3"):
        draw_mines(Position.from_grid(["1x", "xx"], 3), 1)
