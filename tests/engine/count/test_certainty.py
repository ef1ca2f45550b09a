"""Nothing is proved from a flag, an assumed total or an unseen edge, by any engine or route."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import given, strategies as st

import demine
from demine import DemineError, FinishedError, Position
from demine.board import SIDES
from demine.cli import main
from demine.engine.count import certainties, fitting_totals
from demine.formats.boards import WRITABLE
from tests.reference.rules import fitting_layouts
from tests.strategies import positions

DICE = st.randoms(use_true_random=True)


def certain_by_brute_force(position):
    """The safe cells and the mines, among those that are not open."""
    layouts = fitting_layouts(position.grid, position.mines, list(position.board.rules))
    closed = position.hidden + position.flags + position.known_mines
    safe = {cell for cell in closed if not any(cell in layout for layout in layouts)}
    return safe, {cell for cell in closed if all(cell in layout for layout in layouts)}


def with_stray_flags(position, dice):
    grid = ["".join(dice.choice("xx!") if x == "x" else x for x in row) for row in position.grid]
    return Position.from_grid(grid, position.mines, position.board.rules)


def misjudged_crop(whole, dice):
    """A part of the board that passes for a whole one, and where it lies. None if it cannot."""
    height, width = whole.board.height, whole.board.width
    top, left = dice.randrange(min(2, height)), dice.randrange(min(2, width))
    bottom, right = (
        max(top + 1, height - dice.randrange(2)),
        max(left + 1, width - dice.randrange(2)),
    )
    rows = [row[left:right] for row in with_stray_flags(whole, dice).grid[top:bottom]]
    cropped = (top > 0, bottom < height, left > 0, right < width)
    edges = [side for side, is_cut in zip(SIDES, cropped, strict=True) if is_cut]
    part = Position.from_grid(rows, None, whole.board.rules, assumed_edges=edges)
    totals = fitting_totals(part)
    return (
        totals and replace(part.with_total(dice.choice(totals)), is_total_assumed=True),
        top,
        left,
    )


def claims(position):
    """Every cell that some engine calls certainly safe, and certainly a mine."""
    chances, advice = demine.odds(position), demine.hint(position, all=True)
    closed = position.hidden + position.flags
    safe = {*chances.safe, *chances.wrong_flags, *advice.safe, *advice.wrong_flags}
    opens = demine.openings(position, first_click="any")
    safe |= {cell for cell in closed if chances[cell] == 0 or opens[cell] == 1}
    mines = {*chances.mines, *advice.mines, *(advice.guess.mines if advice.guess else ())}
    with suppress(FinishedError):
        move = demine.best_move(position)
        assert (move.reason in ("safe", "mine")) == (move.mine_probability in (0, 1))
        {0: safe, 1: mines}.get(move.mine_probability, set()).add(move.cell)
    return safe, mines


@given(positions(most_hidden=8), DICE)
def test_flags_change_no_answer_and_the_wrong_ones_are_named(plain, dice):
    flagged = with_stray_flags(plain, dice)
    safe, mines = certain_by_brute_force(plain)
    assert claims(flagged) == (safe, mines)
    assert demine.odds(flagged).mine_probability == demine.odds(plain).mine_probability
    opens, plainly = (demine.openings(each, first_click="any") for each in (flagged, plain))
    answers = [demine.odds(flagged), demine.hint(flagged), opens]
    assert opens.opening_probability == plainly.opening_probability
    with suppress(FinishedError):
        answers.append(move := demine.best_move(flagged))
        assert not (move.action == 1 and flagged[move.cell] == "!")
        if "liar" not in plain.board.rules:
            answers.append(solution := demine.solve(flagged, threads=1))
            assert solution.to_json().items() >= demine.solve(plain, threads=1).to_json().items()
    for answer in answers:
        assert set(answer.wrong_flags) == safe.intersection(flagged.flags)


@given(positions(("knight", "liar"), most_hidden=8), DICE)
def test_what_is_proved_of_a_misjudged_crop_is_true_of_the_whole_board(whole, dice):
    part, top, left = misjudged_crop(whole, dice)
    if not part:
        return
    claimed = claims(part)
    for said, true in zip(claimed, certain_by_brute_force(whole), strict=True):
        assert {(row + top, column + left) for row, column in said} <= true
    answer = demine.odds(part)
    listed = [*claimed[0], *claimed[1], *answer.needs_total, *answer.needs_edges]
    assert sorted(listed) == sorted(set().union(*certain_by_brute_force(part)))
    without_total = set().union(*certain_by_brute_force(part.with_total(None)))
    assert without_total.isdisjoint(answer.needs_total)
    assert without_total.issuperset(answer.needs_edges)


@given(positions(("knight", "liar"), most_hidden=8), DICE)
def test_no_route_through_the_formats_makes_a_cell_certain(whole, dice):
    position = first = misjudged_crop(whole, dice)[0] or with_stray_flags(whole, dice)
    for format in dice.choices([*WRITABLE, "json", "text", "mine"], k=4):
        try:
            written = demine.convert(position, format)
        except DemineError:
            continue
        read = demine.parse(written, format=format)
        if not isinstance(read, Position):  # only a board with nothing left to find is a layout
            assert not position.hidden or position.known().mines == 0
            return
        assert format in ("mine", "puzzlink") or read == position == demine.parse(written)
        position = read
    assert set(certainties(position).safe) <= set(certainties(first).safe)
    assert set(certainties(position).mines) <= set(certainties(first).mines)


def run(text, *arguments):
    result = CliRunner().invoke(main, arguments, text, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result


def test_an_unproved_flag_makes_nothing_safe_until_it_is_trusted():
    answer = json.loads(run("1 mines\n1!\nxx", "odds", "--json").stdout)
    assert answer["mine_probability"] == [[None, pytest.approx(1 / 3)], [pytest.approx(1 / 3)] * 2]
    assert (answer["safe"], answer["mines"]) == ([], [])
    for text, options in ("1 mines\n1!\nxx", ["--trust-flags"]), ("1 mines\n1@\nxx", []):
        assert json.loads(run(text, "odds", "--json", *options).stdout)["safe"] == [[1, 0], [1, 1]]
        assert json.loads(run(text, "hint", "--json", *options).stdout)["guess"] is None


def test_the_flags_of_a_played_layout_can_be_trusted_too():
    played = "3x1x1\nM1h"
    assert demine.odds(demine.parse(played)).safe == ()
    assert demine.odds(demine.parse(played, trust_flags=True)).safe == ((0, 2),)


@pytest.mark.parametrize("command", ["odds", "move", "solve", "openings"])
def test_a_wrong_flag_is_named_and_the_answer_is_still_given(command):
    result = run("3 mines\nx!xxx\n121xx", command, "--json")
    assert json.loads(result.stdout)["wrong_flags"] == [[0, 1]]
    assert "The flag at (0, 1) is wrong" in result.stderr


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"assumed_total": 1, "grid": ["1xxx"]}', "if there is 1 mine"),
        ("Assumed: left\n1x1x", "if the board ends here"),
        ("/analyse#mines=1&assumed=counter&grid=1xxx", "if there is 1 mine"),
        ("4x1x1\n1H1H\nAssumed: total, left", "if the board ends here"),
    ],
)
def test_what_rests_on_an_assumption_is_worded_apart_until_it_is_confirmed(text, words):
    for command in "odds", "hint":
        result = run(text, command)
        assert f"Safe {words}: " in result.stdout
        assert not any(sign in result.stdout for sign in [" 0%", "[x]", "Safe:"])
    moved = run(text, "move", "--json")
    assert json.loads(moved.stdout)["action"] == 1 or f"safe {words}" in moved.stderr
    remedy = next(line for line in result.stderr.splitlines() if " with --" in line)
    options = remedy.partition(" with ")[2].partition(",")[0].rstrip(".").split()
    confirmed = json.loads(run(text, "odds", "--json", *options).stdout)
    assert [0, 3] in confirmed["safe"]
    assert "needs_total" not in confirmed


def test_the_keys_of_a_positions_json_make_it_again():
    position = demine.parse("2 mines\nAssumed: total, top\n1@x!")
    assert position.assumptions == ("total", "top")
    assert Position.from_grid(**position.to_json()) == position == eval(repr(position))
    assert demine.parse(position.to_numpy()).cells == position.cells


@pytest.mark.parametrize(
    "text",
    [
        "4x1x1\n1MHH\nAssumed: total",
        "4x1x1\n1mHH\nAssumed: right",
        '{"grid": ["1*10"], "seen": ["1xxx"], "assumed_total": 1}',
        '{"grid": ["1xxx"], "mines_left": 1, "assumed_total": 1}',
        "/?board=3x3/0&assumed=total",
        "1 mines (assumed)\n1xxx",
        "Let us assume 1 mine\n1xxx",
        "Assumed: total\nrows: 1\ncolumns: 4\nmines: 1\n[view]\n1UUU",
        "rows: 1\ncolumns: 4\nmines: 1\n[view]\n1UUU\nCut: right",
    ],
)
def test_no_reader_drops_an_assumption_or_a_cut(text):
    assert json.loads(run(text, "odds", "--json").stdout)["safe"] == []
    for source in text, run(text, "convert", "--to", "json").stdout:
        assert demine.odds(demine.parse(source)).safe == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"grid": ["1xxxx"], "mines": 2, "assumed_total": true}', "whole number"),
        ("/analyse#grid=1!xx&mines=1&left=1", "not both"),
    ],
)
def test_a_total_that_cannot_be_told_is_refused(text, cause):
    with pytest.raises(DemineError, match=cause):
        demine.parse(text)


def test_no_first_click_is_sure_to_open_by_an_assumed_total():
    result = demine.openings(Position.from_grid(["xx", "xx"], assumed_total=0))
    assert result.first_click.corner == result[0, 0] < 1
