import json

import pytest
from click.testing import CliRunner

from demine.cli import main
from demine.engine.opening import sizes

POSITION = "2 mines\n1xxxx\nxxxxx\n"


def run(arguments, text=""):
    return CliRunner().invoke(main, ["openings", *arguments.split()], input=text)


def test_no_input_compares_the_standard_boards():
    header, corner, *_ = run("").stdout.splitlines()
    assert header.split() == ["8x8/10", "9x9/10", "16x16/40", "30x16/99"]
    assert corner.split()[-4:] == ["58.99%", "66.63%", "59.80%", "49.85%"]
    wrapped = json.loads(run("--json --rules wrap").stdout)["30x16/99"]["first_click"]
    assert wrapped["corner"] == wrapped["middle"] == pytest.approx(0.15449, abs=1e-5)


def test_a_boards_json():
    answer = json.loads(run("--board expert --approximate --json").stdout)
    assert answer["first_click"]["corner"] == pytest.approx((380 / 479) ** 3)
    assert answer["second_click"]["middle"] == pytest.approx((380 / 479) ** 9)
    assert answer["opening_probability"][15][29] == answer["first_click"]["corner"]
    assert "mean_size" not in answer


def test_a_positions_json_with_sizes():
    result = run("--sizes --json", POSITION)
    answer = json.loads(result.stdout)
    assert "first_click" not in answer
    assert answer["opening_probability"][0][:2] == [None, 0]
    assert answer["opening_probability"][0][4] == pytest.approx(1 / 3)
    assert answer["mean_size"][0][:2] == answer["mean_size_error"][0][:2] == [None, None]
    assert answer["mean_size"][0][4] == 4
    assert f"The seed is {answer['seed']}" in result.stderr


def test_a_position_is_drawn():
    assert "The highest is 33.3%, at (0, 4) and (1, 4)." in run("", POSITION).stdout


def test_notes_say_what_was_assumed_or_cut_short(monkeypatch):
    notes = run("--cut top --samples 10 --density 0.3", "x1x\nxxx").stderr
    assert "chance 0.3" in notes
    assert "stop at the cut" in notes
    monkeypatch.setattr(sizes, "SAMPLING_WORK", 2_000_000)
    assert "stopped at its work limit" in run("--board expert --sizes").stderr
    monkeypatch.setattr(sizes, "SAMPLING_WORK", 1000)
    assert "with no size" in run("--board expert --sizes").stderr


def test_the_plot_has_all_three_maps(tmp_path):
    pytest.importorskip("matplotlib")
    path = tmp_path / "maps.svg"
    assert run(f"--board 5x4/3 --samples 100 --plot {path}").exit_code == 0
    assert path.read_text().count("5x4/3:") == 3


@pytest.mark.parametrize(
    "arguments",
    [
        "--board 9x9/81",
        "--board easy --start 9,9",
        "--samples 0",
        "--plot maps.txt",
        "--mines 3",
        "-",
    ],
)
def test_bad_input_is_status_2(arguments):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")


def test_standard_input_is_read_unless_it_is_empty():
    assert "33.3%" in run("", POSITION).stdout
    assert "49.85%" in run("", "").stdout
