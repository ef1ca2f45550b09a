import pickle
from dataclasses import astuple
from fractions import Fraction
from math import comb

import pytest

import demine
from demine import Board
from tests.reference import openings as reference

PERCENTAGES = {
    "8x8/10": {
        False: ([58.991, 40.827, 22.885], [51.938, 36.733, 21.280]),
        True: ([59.54, 42.14, 25.09], [50.09, 35.45, 21.11]),
    },
    "30x16/99": {
        False: ([49.846, 31.251, 15.449], [39.738, 24.968, 12.383]),
        True: ([49.93, 31.42, 15.69], [39.61, 24.93, 12.45]),
    },
}


@pytest.mark.parametrize("board", PERCENTAGES)
@pytest.mark.parametrize("approximate", [False, True])
def test_the_known_tables(board, approximate):
    result = demine.openings(board, approximate=approximate)
    found = tuple(
        [round(100 * chance, 2 if approximate else 3) for chance in astuple(click)]
        for click in (result.first_click, result.second_click)
    )
    assert found == PERCENTAGES[board][approximate]


@pytest.mark.parametrize("rules", reference.every_rule_set())
def test_first_clicks_match_brute_force(rules):
    board = Board(4, 3, 2, rules)
    unprotected, safe = (demine.openings(board, first_click=rule) for rule in ("any", "safe"))
    for cell, (chance, _, _) in reference.openings(["xxxx"] * 3, 2, rules).items():
        assert unprotected[cell] == float(chance)
        assert safe[cell] == float(chance / Fraction(10, 12))


@pytest.mark.parametrize(
    ("rules", "start", "far"),
    [
        ("", (0, 0), [(3, 6), (0, 4), (2, 4)]),
        ("", (1, 1), [(3, 6), (0, 4), (2, 4)]),
        ("", (2, 3), [(0, 0), (1, 0), None]),
        ("wrap", (2, 3), [(0, 0), (1, 0), None]),
        ("hex", (0, 0), [(3, 6), (3, 3), (2, 4)]),
        ("knight", (0, 0), [(0, 6), (3, 2), (2, 3)]),
    ],
)
def test_second_clicks_match_brute_force(rules, start, far):
    found = astuple(demine.openings(Board(7, 4, 3, rules), start=start).second_click)
    for chance, cell in zip(found, far, strict=True):
        assert chance == (cell and float(reference.second_click(7, 4, 3, start, cell, rules)))


def test_the_largest_board_is_exact():
    assert demine.openings("255x255/13000").first_click.middle == comb(65016, 13000) / comb(
        65024, 13000
    )


@pytest.mark.parametrize(
    ("board", "first", "second"),
    [
        ("1x1/0", (1, None, None), (None, None, None)),
        ("2x2/3", (0, None, None), (None, None, None)),
        ("1x5/1", (0.75, 0.5, None), (1, 1, None)),
        ("9x9/0", (1, 1, 1), (None, None, None)),
        ("9x9/80", (0, 0, 0), (0, 0, 0)),
    ],
)
def test_cases_that_cannot_arise_are_none(board, first, second):
    result = demine.openings(board)
    assert (astuple(result.first_click), astuple(result.second_click)) == (first, second)


def test_a_guaranteed_opening_needs_room():
    result = demine.openings("3x3/4", first_click="opening")
    assert astuple(result.first_click) == (1, None, None)
    assert astuple(result.second_click) == (None, None, None)
    for board, rule in [("3x3/6", "opening"), ("3x3/9", "safe")]:
        with pytest.raises(demine.ImpossibleError, match="no room"):
            demine.openings(board, first_click=rule)
    assert demine.openings("3x3/9", first_click="any")[0, 0] == 0


@pytest.mark.parametrize(
    "options",
    [
        {"first_click": "lucky"},
        {"start": (9, 0)},
        {"start": 3},
        {"samples": 0},
        {"samples": 1.5},
        {"seed": -1},
        {"threads": 0},
        {"density": 1},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(demine.MalformedError):
        demine.openings("beginner", **options)


def test_a_result_pickles_and_draws_itself():
    result = demine.openings("4x4/2", samples=50, seed=1)
    assert pickle.loads(pickle.dumps(result)) == result
    assert "62.86%" in str(result)
    assert result._repr_html_().count("<table") == 3


def test_where_a_zero_opens_nothing_only_the_foothold_does():
    safe = demine.openings("beginner", rules="negation")
    assert astuple(safe.first_click) == astuple(safe.second_click) == (0, 0, 0)
    assert "Under negation no number opens" in str(safe)
    promised = demine.openings("beginner", rules="off-by-one", first_click="opening", sizes=True)
    assert (astuple(promised.first_click), promised.mean_size[0][:2]) == ((1, 1, 1), (4, 6))


def test_first_clicks_under_a_law_are_refused():
    with pytest.raises(demine.MalformedError, match="triplet"):
        demine.openings("beginner", rules="triplet")
