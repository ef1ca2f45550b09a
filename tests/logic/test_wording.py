import pytest

import demine
from demine import Position


def steps(rows, mines=None, rules=None, cut=()):
    return demine.hint(Position.from_grid(rows.split("/"), mines, rules, cut)).steps


def text(*arguments, **options):
    return " ".join(step.text for step in steps(*arguments, **options))


@pytest.mark.parametrize(
    ("rows", "pattern"),
    [
        ("xxxx/11~~", "1-1"),
        ("xxxx/~12~", "1-2"),
        ("xxx/121", "1-2-1"),
        ("xxxxx/~121~", "1-2-1"),
        ("xxxxxx/~1221~", "1-2-2-1"),
        ("x~/x1/x2/x2/x1/x~", "1-2-2-1"),
    ],
)
def test_patterns_are_named(rows, pattern):
    first = steps(rows)[0]
    assert (first.rule, first.pattern, len(first.clues)) == ("pair", pattern, 2)
    assert f"the {pattern} pattern" in first.text
    assert "subtracted" not in first.text


def test_patterns_are_named_after_subtracting_known_mines():
    found, pair = steps("xxxxx/~232~/~~x~~/~~1~~")
    assert found.mines == ((2, 2),)
    assert pair.pattern == "1-2-1"
    assert "The 3 at (1, 2) already has 1 mine, so it acts as a 2." in pair.text


def test_numbers_in_line_are_no_1_2_1_unless_they_face_one_wall():
    assert steps("xxxxx/~121~/~~~~x")[0].pattern == "1-2"


def test_a_single_number():
    assert text("1x1x") == (
        "The 1 at (0, 0) needs 1 mine and has only 1 hidden cell next to it. So (0, 1) is a mine. "
        "The 1 at (0, 2) already has its mine next to it, at (0, 1). So (0, 3) is safe."
    )


def test_the_total_is_named_when_it_is_the_reason():
    (step,) = steps("x1xx", 1)
    assert (step.rule, step.uses_mine_total, step.safe) == ("mine-count", True, ((0, 3),))
    assert step.text == (
        "The mine total is 1. The 1 at (0, 1) needs 1 mine, among (0, 0) and (0, 2). "
        "That leaves no mine for any other cell. So (0, 3) is safe."
    )


def test_an_enumeration_is_told_as_a_story():
    (step,) = steps("x1x/1~1/x1x/~x~")
    assert (step.rule, len(step.clues)) == ("enumeration", 4)
    assert step.text.startswith("Suppose that (3, 1) is a mine. Then the 1 at (2, 1) can take no")
    assert step.text.endswith("would have too few mines. That cannot be, so (3, 1) is safe.")


def test_each_rule_is_worded_in_its_own_terms():
    assert "a knight's move away" in text("0xx/xxx", rules="knight")
    assert "opposite side" in text("0xxx", rules="wrap")
    assert "opposite side" not in text("x0xx", rules="wrap")
    assert "A 0 never lies" in text("0x", rules="liar")
    assert "means 1 or 3. It has no room for 3 mines, so it must mean 1" in text(
        "2x2x", rules="liar"
    )


def test_cells_past_a_cut_are_spoken_of_but_not_listed():
    (step,) = steps("0x", cut=["left"])
    assert step.safe == ((0, 1),)
    assert step.text.endswith("So (0, 1) and 1 cell past the cut are safe.")


def test_a_long_search_for_mines_is_summed_up_when_drawn():
    hint = demine.hint(Position.from_grid(["1x~" * 8 + "x"], 8))
    assert len(hint.steps) == 9
    assert "Of the marked mines, 8 are plain" in str(hint)
