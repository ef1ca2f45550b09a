import pytest

import demine
from demine import Position
from demine.engine.deduce import first_safe_steps, pattern_of
from tests.reference.logic import Player, assert_steps_follow
from tests.reference.sentences import assert_sentences_hold


def steps(rows, mines=None, rules=None, cut=()):
    return demine.hint(Position.from_grid(rows.split("/"), mines, rules, cut)).steps


def text(*arguments, **options):
    return " ".join(step.text for step in steps(*arguments, **options))


@pytest.mark.parametrize(
    ("rows", "pattern"),
    [
        ("xxxx/11~~", "1-1"),
        ("xxxx/~12~", "1-2"),
        ("xxxxx/~121~/~~~~x", "1-2"),
        ("xxx/121", "1-2-1"),
        ("xxxxx/~121~", "1-2-1"),
        ("xxxxxx/~1221~", "1-2-2-1"),
        ("xxxx/~23~/~x~~/~1~~", "reduced"),
        ("xxx/x1x/~1~", "hole"),
        ("xxx/x1x/~2x/~~x", "triangle"),
        ("xxxx/~13x/~~1x/~~~x", "1-3-1-corner"),
        ("xxxxxxx/xxxxxxx/x2222xx/x1002xx/x1112xx/xxxxxxx", "2-2-2-corner"),
        ("x1x/1~1/x1x/~x~", "chain"),
    ],
)
def test_patterns_are_named_in_every_orientation(rows, pattern):
    grid = rows.split("/")
    for _ in range(4):
        grid = ["".join(row) for row in zip(*grid[::-1], strict=True)]
        for turned in (grid, grid[::-1]):
            found = steps("/".join(turned))
            assert pattern_of(found) == pattern
            assert pattern.removesuffix("-corner") in found[-1].text


def test_a_wall_pattern_shows_its_whole_result():
    hint = demine.hint(Position.from_grid(["xxxxx", "11211"]))
    assert (hint.mines, hint.safe) == (((0, 1), (0, 3)), ((0, 0), (0, 2), (0, 4)))
    hint = demine.hint(Position.from_grid(["xxxxxx", "~1221~"]))
    assert (hint.mines, hint.safe) == (((0, 2), (0, 3)), ((0, 0), (0, 1), (0, 4), (0, 5)))


def test_patterns_are_named_after_subtracting_known_mines():
    found, *pairs = steps("xxxxx/~232~/~~x~~/~~1~~")
    assert found.mines == ((2, 2),)
    assert {pair.pattern for pair in pairs} == {"1-2-1"}
    assert pairs[-1].text.endswith("form the 1-2-1 pattern, not counting known mines.")


def test_a_single_number():
    assert text("1x1x") == (
        "The 1 at (0, 0) needs 1 mine and has only 1 hidden square next to it. So (0, 1) is a mine."
        " The 1 at (0, 2) already has its mine next to it, at (0, 1). So (0, 3) is safe."
    )


def test_the_total_is_named_when_it_is_the_reason():
    (step,) = steps("x1xx", 1)
    assert (step.rule, step.pattern, step.safe) == ("mine-count", "mine-count", ((0, 3),))
    assert step.text == (
        "The mine total is 1. The 1 at (0, 1) needs 1 mine among (0, 0) and (0, 2). "
        "1 mine is left, and those squares hold exactly 1. "
        "That leaves none for any other square, so (0, 3) is safe."
    )


def test_a_corner_is_told_whole_with_its_counts_shaded():
    (step,) = steps("xxxxxxx/xxxxxxx/x2222xx/x1002xx/x1112xx/xxxxxxx")
    assert step.to_json()["argument"] == {"add": [[2, 3], [3, 4]], "subtract": [[2, 4]], "total": 0}
    assert (step.mines, step.safe) == (((1, 2), (4, 5)), ((1, 5),))
    limit = step.sentences[0]
    assert limit.caption == "The circled 2 allows at most 2 mines in the dotted squares."
    assert ("dotted", ((1, 3), (1, 4), (2, 5), (3, 5)), "≤2 in all") in limit.shades


def test_a_long_story_gives_way_to_a_shorter_one_for_another_square():
    position = Position.from_grid(
        ["xx2x53", "3224xx", "2xxx4x", "1xxxxx", "x1xx6x"], 10, ["wrap", "liar"]
    )
    fewest_numbers, told = first_safe_steps(position), demine.hint(position).steps
    assert 2 * len("".join(map(str, told))) < len("".join(map(str, fewest_numbers)))
    assert_sentences_hold(Player(position.grid, 10, ["wrap", "liar"]), told)


def test_cases_are_drawn_side_by_side():
    hint = demine.hint(Position.from_grid(["x3x", "xx2", "x2x", "xxx"], 3, "liar"))
    assert_steps_follow(hint.position, hint.steps)
    assert len(hint.steps[-1].cases) == 2
    assert "Suppose also that" in hint.steps[-1].text
    assert str(hint).splitlines()[-1].count(" | ") > 0
    assert "<pre>" in hint._repr_html_()


def test_a_step_never_carries_the_sum_of_an_earlier_one():
    position = Position.from_grid(["xxxxxx1", "xxx5334", "xxxxxxx"], 7, ["wrap", "knight"])
    hint, odds = demine.hint(position, all=True), demine.odds(position)
    assert (hint.safe, hint.mines) == (odds.safe, odds.mines)


def test_each_rule_is_worded_in_its_own_terms():
    assert "a knight's move away" in text("0xx/xxx", rules="knight")
    assert "opposite side" in text("0xxx", rules="wrap")
    assert "opposite side" not in text("x0xx", rules="wrap")
    assert "never lies" in text("0x", rules="liar")
    assert "has no room for 3, so means 1" in text("2x2x", rules="liar")


@pytest.mark.parametrize(
    ("rows", "mines", "rules", "words"),
    [
        ("1x/xx", None, "multiple", "has 2 dark squares left, which count double, and 1 light"),
        ("2x/xx", None, "multiple", "Making 2 points takes 1 dark mine and no light mine"),
        ("0@/xx", None, "negation", "(so far a dark lead of 1) needs a light lead of 1"),
        ("1x", None, "off-by-one", "has no room for 2, so means 0"),
        ("0@/xx", None, "off-by-one", "can only mean 1"),
        ("0xxx", None, "cross", "has no mines in its cross. So (0, 1) and (0, 2) are safe"),
        ("1x1x", None, "hex", "has only 1 hidden hexagon next to it"),
        ("@@@@@/@@A@x/~@~~~", None, "triangles", "The 10 at (1, 2) needs 1 more mine"),
        ("x~/~~", None, "quad", "The box from (0, 0) to (1, 1) needs at least 1 mine"),
        ("@@x", None, "triplet", "The line from (0, 0) to (0, 2) already has 2 mines"),
        ("@x/xx", 2, "balance", "The 2 rows share the 2 mines equally, so each has 1. Row 0"),
        ("@~/~x", None, "balance", "Rows 0 and 1 (so far an upper lead of 1) need a lower lead"),
    ],
)
def test_a_hint_speaks_its_rule(rows, mines, rules, words):
    position = Position.from_grid(rows.split("/"), mines, rules)
    found = demine.hint(position, all=True).steps
    assert words in " ".join(map(str, found))
    assert_steps_follow(position, found)


def test_a_law_is_cited_shaded_and_drawn():
    hint = demine.hint(Position.from_grid(["@@x"], rules="triplet"))
    line = {"cells": [[0, 0], [0, 1], [0, 2]], "mines": [0, 1, 2], "equal_to": []}
    assert hint.to_json()["steps"][0]["laws"] == [{"rule": "triplet", "shape": "line", **line}]
    assert ("law", ((0, 0), (0, 1), (0, 2)), "") in hint.steps[0].sentences[-1].shades
    assert "|@| |@| [x]" in str(hint)
    assert "| | line to read" in str(hint)


def test_hexagons_have_the_patterns_of_two_numbers():
    assert [step.pattern for step in steps("~1x/x1x/~~~", rules="hex")] == ["1-1"]


def test_cells_past_a_cut_are_spoken_of_but_not_listed():
    (step,) = steps("0x", cut=["left"])
    assert step.safe == ((0, 1),)
    assert step.text.endswith("So (0, 1) and 1 square past the cut are safe.")


def test_a_long_search_for_mines_is_summed_up_when_drawn():
    hint = demine.hint(Position.from_grid(["1x~" * 8 + "x"], 8))
    assert len(hint.steps) == 9
    assert "Of the marked mines, 8 are plain" in str(hint)


@pytest.mark.parametrize(("plain", "folded"), [(3, 0), (4, 4)])
def test_the_steps_say_which_of_them_are_summed_up(plain, folded):
    position = Position.from_grid(["1!~" + "1x~" * plain + "x"], plain + 1)
    hint = demine.hint(position)
    assert [step.folded for step in hint.steps] == [True, *[bool(folded)] * plain, False]
    assert all((step.text in str(hint)) != step.folded for step in hint.steps)
    assert sum(step.folded for step in demine.hint(position, all=True).steps) == 1
