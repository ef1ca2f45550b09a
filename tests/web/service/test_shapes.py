"""What the page is told of a board's shape, of mixes of rules, and of their limits."""

from itertools import product

import pytest

import demine
from demine.board import RULE_NAMES, Board, DemineError, Position, Rules, law_limits
from demine.play.game import limits_of


@pytest.mark.parametrize("rules", [*RULE_NAMES, "hex,wrap", "triangles,wrap", "knight,negation"])
def test_a_shape_gives_each_cells_outline_neighbours_and_shade(client, rules):
    board = Board(4, 6, None, rules)
    shape = client.ask("rules/mix", rules=rules.split(","))["shape"]
    (across, down), (wide, tall) = shape["pitch"], shape["scale"]
    for row, column in product(range(6), range(4)):
        kinds = shape["kinds"][row % len(shape["kinds"])]
        kind = kinds[column % len(kinds)]
        corners = [
            ((x + column * across) * wide, (y + row * down) * tall) for x, y in kind["outline"]
        ]
        assert tuple(corners) == board.outline((row, column))
        places = {(row + y, column + x) for y, x in kind["counts"]}
        counted = {(y % 6, x % 4) for y, x in places if shape["wraps"] or (y, x) == (y % 6, x % 4)}
        assert counted == set(board.neighbours((row, column)))
        assert kind["is_dark"] == (board.rules.weight((row, column)) != board.rules.weight((0, 0)))


def test_a_game_has_its_shape_except_after_a_move(client):
    game = client.ask("game/open", board="5x5/2", rules="hex")
    assert (game["shape"]["noun"], client.begin(game)["shape"]) == ("hexagon", None)


def test_a_mix_says_which_rules_cannot_join_it(client):
    clashes = client.ask("rules/mix", rules=["hex", "liar"])["clashes"]
    assert set(RULE_NAMES) - set(clashes) == {"hex", "liar", "wrap"}
    assert client.refusal("rules/mix", rules=["hex", "liar", "knight"]) == (400, clashes["knight"])


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_an_address_with_only_rules_opens_a_game_under_them(client, rules):
    client.ask("game/open", board="medium")
    assert client.ask("game/open", rules=rules)["setup"]["rules"] == [rules]


@pytest.mark.parametrize(
    ("draft", "expected", "problem"),
    [
        ((7, 5, 30, "triangles"), (7, 5, 1, 22, 1, None), "room for 22"),
        ((7, 5, 6, "hex,wrap"), (7, 6, 1, 35, 1, None), "height must be even"),
        ((8, 8, 26, "quad"), (8, 8, 22, 63, 1, 24), ""),
        ((8, 8, 20, "triplet"), (8, 8, 1, 25, 1, 24), ""),
        ((7, 7, 21, "quad,triplet,balance"), (7, 7, 21, 21, 7, 21), ""),
        ((9, 10, 10, "balance"), (9, 9, 9, 72, 9, 27), "shared equally"),
        ((40, 40, 80, "balance"), (30, 30, 30, 870, 30, 330), "at most 30"),
    ],
)
def test_the_limits_suit_the_rules(client, draft, expected, problem):
    asked = dict(zip(("width", "height", "mines", "rules"), draft, strict=True))
    fit = client.ask("game/limits", **asked)
    names = "width", "height", "fewest", "most", "mine_step", "usual"
    assert tuple(fit["limits"][name] for name in names) == expected
    assert problem in fit["problem"] if problem else fit["problem"] is None


@pytest.mark.parametrize("rules", ["quad", "triplet", "balance", "quad,triplet,wrap"])
def test_the_limits_leave_out_no_total_that_the_laws_allow(rules):
    for width, height in ((4, 4), (4, 6), (3, 3)):
        totals = law_limits.totals(width, height, Rules.of(rules))
        for mines in set(range(1, width * height)).difference(totals):
            with pytest.raises(DemineError):
                demine.odds(Position.untouched(Board(width, height, mines, rules)))


@pytest.mark.parametrize("rules", ["quad", "triplet", "triplet,wrap", "quad,triplet", "balance"])
def test_a_game_starts_at_either_end_of_the_totals_on_offer(client, rules):
    for width, height in ((5, 5), (8, 8), (6, 12)):
        limits = limits_of(width, height, Rules.of(rules))
        for mines in (limits.fewest, limits.most):
            game = client.ask("game/open", board=f"{width}x{height}/{mines}", rules=rules)
            assert game["setup"]["mines"] == mines
