"""The fewest clicks, against playing every way and choosing every set of chords."""

from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from demine import Game, InputError, Layout, fewest_clicks, generate
from demine.board.symmetry import reflections
from tests.formats.replays.games import random_layout
from tests.layouts import drawn
from tests.reference.clicks import Table
from tests.strategies import TRUTHFUL, random_rules


@st.composite
def layouts(draw, most_cells, least_cells=1):
    random = draw(st.randoms(use_true_random=True))
    sizes = [
        (w, h) for w in range(1, 31) for h in range(1, 31) if least_cells <= w * h <= most_cells
    ]
    width, height = random.choice(
        [size for size in sizes if min(size) > 2 or random.random() < 0.2]
    )
    mines = round(width * height * random.uniform(0.05, 0.3))
    rules = random_rules(random, width, height, [name for name in TRUTHFUL if name != "negation"])
    return random_layout(random, width, height, mines, rules)


def checked(layout, **options):
    """The answer, after playing its moves: each must change something, and the last must win."""
    fewest, game = fewest_clicks(layout, **options), Game(layout)
    for action, cell in fewest.moves:
        before, game = game, getattr(game, action)(cell)
        assert game.position != before.position
    assert (game.status, len(fewest.moves)) == ("won", fewest.clicks)
    return fewest, Table(layout.grid, list(layout.board.rules))


@given(layouts(12))
def test_no_game_is_shorter(layout):
    fewest, table = checked(layout)
    assert (fewest.clicks, fewest.exact) == (table.fewest_by_playing(), True)


@settings(max_examples=settings().max_examples // 3)
@given(layouts(20, 15))
def test_no_choice_of_chords_is_cheaper(layout):
    fewest, table = checked(layout)
    assert (fewest.clicks, fewest.exact) == (table.fewest_by_choosing(), True)


@settings(max_examples=settings().max_examples // 3)
@given(layouts(64, 30))
def test_the_figures_and_a_turned_board(layout):
    fewest, table = checked(layout)
    assert (fewest.openings, fewest.islands) == (len(table.openings), table.islands())
    assert (fewest.three_bv, fewest.zini) == (table.cost(()), table.zini())
    # The sweep then meets the numbers in another order, and drops other numbers and states.
    images = reflections(layout.board)[-1]
    turned = Layout(layout.board, bytes(map(layout.cells.__getitem__, images)))
    assert fewest.clicks == fewest_clicks(turned).clicks <= fewest.zini


@pytest.mark.parametrize("seed", range(6))
def test_bounds_hold_where_the_search_is_cut_short(seed):
    layout = random_layout(Random(seed), 16, 16 + seed, 30 + 6 * seed)
    bounds, _ = checked(layout, work=0)
    exact = fewest_clicks(layout)
    assert exact.exact
    assert exact.clicks // 2 < bounds.at_least <= exact.clicks <= bounds.clicks <= bounds.zini
    assert bounds.exact or "too large to prove" in str(bounds)


def test_a_board_with_nothing_to_dig_takes_no_clicks():
    assert fewest_clicks(drawn("**")).to_json()["fewest_clicks"] == 0


@pytest.mark.parametrize("rule", ["liar", "off-by-one", "negation"])
def test_a_rule_that_upsets_chords_is_refused(rule):
    with pytest.raises(InputError, match=rule):
        fewest_clicks(generate("5x5/3", seed=1, rules=rule, no_guess=False))


@pytest.mark.parametrize(
    ("size", "rules"),
    [((7, 7, 9), ()), ((9, 5, 8), ()), ((6, 5, 6), ["wrap"]), ((6, 5, 6), ["knight"])],
)
def test_an_integer_program_agrees(size, rules):
    fewest, table = checked(random_layout(Random(1), *size, rules))
    assert (fewest.clicks, fewest.exact) == (table.fewest_by_integer_program(), True)
