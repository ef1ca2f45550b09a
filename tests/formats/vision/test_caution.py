"""A misread picture may lose information, but gives no false certainty."""

import json

import pytest
from click.testing import CliRunner
from PIL import ImageDraw

import demine
from benchmarks.pictures import draw, saved
from demine.cli import main
from demine.cli.batch import answer_line

# Nothing proves the flag: the 1 above it has five hidden neighbours.
FLAGGED = ("xx1xx", "xx!xx", "xxxxx", "xxxxx")
# Ten mines are proved, so the pocket at the top left is safe only if the total is ten.
WALLED = ("xx!200000", "xx!300000", "!!!200000", "232100000", "000000000",
          "000000000", "000000000", "233321000", "!!!!!1000")  # fmt: skip
POCKET = [[0, 0], [0, 1], [1, 0], [1, 1]]


def run(command, rows, *options):
    return CliRunner().invoke(main, [command, *options], saved(draw(rows, side=24)))


def test_an_unproved_flag_is_shown_but_counts_as_hidden():
    assert json.loads(run("convert", FLAGGED, "--to", "json").stdout)["grid"] == list(FLAGGED)
    result = run("odds", FLAGGED, "--json", "--mines", "3")
    assert json.loads(result.stdout)["mine_probability"][0][1] == pytest.approx(0.2)
    trusting = run("odds", FLAGGED, "--json", "--mines", "3", "--trust-flags")
    assert json.loads(trusting.stdout)["mine_probability"][0][1] == 0


def test_the_library_is_as_careful():
    picture = saved(draw(FLAGGED, side=24))
    position = demine.parse(picture, mines=2)
    assert position.grid == FLAGGED
    assert not demine.odds(position).safe
    assert demine.best_move(position).mine_probability > 0
    assert demine.solve(position).layouts == 5 * 14
    assert demine.odds(demine.parse(picture, mines=2, trust_flags=True)).safe


def test_a_move_never_repeats_a_flag():
    assert demine.best_move(demine.Position.from_grid(["1!xx", "11xx"])).action == 0
    assert demine.best_move(demine.Position.from_grid(["1!xx"])).cell != (0, 1)


@pytest.mark.parametrize("options", [(), ("--mines-left", "0")])
@pytest.mark.parametrize("command", ["hint", "odds", "move"])
def test_a_certainty_that_needs_an_uncertain_total_is_marked(command, options):
    result = run(command, WALLED, "--json", *options)
    answer = json.loads(result.stdout)
    assert answer["assumed_total"] == 10
    assert answer["needs_total"] == POCKET
    assert not any([answer.get("safe"), answer.get("steps"), answer.get("mine_probability") == 0])
    assert "assumed to be 10. Confirm it with --mines 10" in result.stderr
    assert "needs_total" not in run(command, WALLED, "--json", "--mines", "10").stdout


@pytest.mark.parametrize("engine", [demine.hint, demine.odds, demine.best_move, demine.solve])
def test_the_librarys_answers_say_what_needs_the_total(engine):
    picture = saved(draw(WALLED, side=24))
    answer = engine(demine.parse(picture))
    assert (answer.assumed_total, answer.needs_total) == (10, ((0, 0), (0, 1), (1, 0), (1, 1)))
    assert answer.to_json()["needs_total"] == POCKET
    answer = engine(demine.parse(picture, mines=10))
    assert (answer.assumed_total, answer.needs_total) == (None, ())


@pytest.mark.parametrize("command", ["hint", "odds", "move"])
def test_a_total_stays_assumed_through_json_until_it_is_corrected(command):
    request = json.loads(run("convert", WALLED, "--to", "json").stdout)
    lines = "\n".join(map(json.dumps, [request, request | {"mines": 11}]))
    result = CliRunner().invoke(main, [command, "--lines"], lines)
    assumed, corrected = map(json.loads, result.stdout.splitlines())
    assert (assumed["assumed_total"], assumed["needs_total"]) == (10, POCKET)
    assert not corrected.keys() & {"assumed_total", "needs_total", "error"}
    assert json.loads(answer_line(command, json.dumps(request))) == assumed


def test_a_flag_under_the_pointer_does_not_lower_the_total():
    image = draw(WALLED, side=24, counter="000   7:15")
    ImageDraw.Draw(image).polygon([(53, 99), (53, 116), (58, 111), (66, 111)], "white", "black")
    assert demine.parse(saved(image)).mines == 10


def test_numbers_that_clash_get_no_advice_and_are_printed_in_doubt():
    rows = ("xxxxxx", "x1111x", "x1001x", "x1141x", "xxxxxx")
    for command in ("hint", "odds", "move", "solve"):
        result = run(command, rows)
        assert (result.exit_code, result.stdout) == (2, "")
    result = run("convert", rows, "--to", "json")
    assert json.loads(result.stdout)["grid"][3][3] == "x"
    assert "cannot all be true, so they are in doubt" in result.stderr
