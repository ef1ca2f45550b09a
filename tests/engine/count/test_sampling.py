from collections import Counter

import pytest
from hypothesis import given, strategies as st

from demine import LimitError, MalformedError, Position
from demine.engine.count import draw_mines
from demine.engine.generate import sound_layout
from tests.reference.evenness import is_even
from tests.reference.rules import fitting_layouts
from tests.strategies import positions


@given(positions(most_hidden=8), st.integers(0, 2**64 - 1))
def test_a_draw_fits_and_keeps_all_that_is_shown(position, seed):
    layout = sound_layout(draw_mines(position, seed))
    assert set(layout.mines) in fitting_layouts(position.grid, position.mines, position.board.rules)
    for shown, laid in zip("".join(position.grid), "".join(layout.grid), strict=True):
        assert shown in ("x", "~", "@", laid)
    assert draw_mines(position, seed) == layout


@pytest.mark.parametrize(
    ("grid", "mines", "rules"),
    [
        (["xxxxx", "x1x2x", "xx~x!"], 3, ()),
        (["1xxx2", "xxxxx", "xxxx@"], 5, ()),
        (["xxxx", "x2x1", "xxxx"], 4, ("liar",)),
    ],
)
def test_every_layout_that_fits_is_as_likely(grid, mines, rules):
    position, fitting = Position.from_grid(grid, mines, rules), fitting_layouts(grid, mines, rules)
    draws = (draw_mines(position, 1, stream) for stream in range(40 * len(fitting)))
    assert is_even(Counter(frozenset(layout.mines) for layout in draws), fitting)


def test_nothing_is_drawn_without_a_fit_a_total_or_enough_work():
    assert draw_mines(Position.from_grid(["1x1x"], 2), 1) is None
    with pytest.raises(MalformedError, match="total"):
        draw_mines(Position.from_grid(["1x"]), 1)
    with pytest.raises(LimitError):
        draw_mines(Position.from_grid(["xxxxx", "x1x2x", "xxxxx"], 3), 1, work=1)
