import json
import math
import random
import re
import subprocess
import sys
from decimal import Decimal

import pytest
from click.testing import CliRunner

from benchmarks.positions import expert_positions, random_layout
from demine import Board
from demine.cli import main
from demine.engine.count import limits


def run(arguments, text=""):
    return CliRunner().invoke(main, arguments, input=text, catch_exceptions=False)


def test_odds_as_json():
    result = run("odds --json --exact --trust-flags", "2\n!1xxx")
    assert json.loads(result.stdout) == {
        "layouts": "2",
        "mine_probability": [[1, None, 0, 0.5, 0.5]],
        "safe": [[0, 2]],
        "mines": [[0, 0]],
        "mine_layouts": [["2", None, "0", "1", "1"]],
    }


def test_odds_as_text():
    assert run("odds --exact", "2\n@1xxx").stdout.splitlines() == [
        "      0   1   2   3   4",
        "  +--------------------",
        "0 |   @   1  0% 50% 50%",
        "Safe: (0, 2).",
        "Layouts that fit: 2.",
        "1 with a mine at each of (0, 3) (0, 4)",
    ]


def test_the_games_counter():
    for options, mines in ("", [[0, 3]]), ("--trust-flags", [[0, 0], [0, 3]]):
        assert json.loads(run(f"odds --json {options}", "1 left\n!1xx").stdout)["mines"] == mines


def test_no_total_is_noted():
    result = run("odds --json --exact --density 0.5", "x1x1x")
    answer = json.loads(result.stdout)
    assert answer["mine_probability"] == [[0.5, None, 0.5, None, 0.5]]
    assert answer["layouts"] is answer["mine_layouts"] is None
    assert "no mine total" in result.stderr
    assert "chance 0.2" in run("move", "x1x1x").stderr


def test_a_count_of_thousands_of_digits_is_printed():
    layouts = json.loads(run("odds --json --board 255x255/13000").stdout)["layouts"]
    assert layouts.isdigit()
    assert Decimal(layouts) == math.comb(255 * 255, 13000)


def test_an_expert_board_fits_132_columns():
    for position in expert_positions()[::10]:
        assert max(map(len, run("odds", str(position)).stdout.splitlines())) <= 132


@pytest.mark.parametrize(
    ("arguments", "text", "status", "words"),
    [
        ("odds --trust-flags", "3\nx!xxx\n121xx", 2, "flag at (0, 1) is wrong"),
        ("move", "3\nx1xx", 2, "1 to 2 mines"),
        ("move", "1\n1!", 2, "no move"),
        ("odds --density 1", "1x", 2, "density"),
        ("odds --density nan", "1x", 2, "density"),
        ("odds --plot odds.gif", "1x", 2, ".png or .svg"),
        ("odds --plot odds.png --lines", "", 2, "--lines"),
        ("odds --json --exact --board 255x255/13000", "", 3, "digits"),
    ],
)
def test_refusals(arguments, text, status, words):
    result = run(arguments, text)
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


@pytest.mark.parametrize("command", ["odds", "move"])
def test_a_limit_gives_status_3_and_no_answer(monkeypatch, command):
    monkeypatch.setattr(limits, "WORK", 20)
    result = run(command, str(expert_positions()[60]))
    assert (result.exit_code, result.stdout) == (3, "")


@pytest.mark.parametrize(("command", "key"), [("odds", "safe"), ("move", "cell")])
def test_lines_answers_each_before_the_next_and_outlives_errors(command, key):
    arguments = [sys.executable, "-m", "demine", command, "--lines"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def ask(line):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        assert "error" in ask(b"\xff not JSON")
        assert ask(b'{"mines": 1, "grid": ["0@x"]}')["cells"] == [[0, 1]]
        assert ask(b'{"mines": 1, "grid": ["0xx"]}')[key] in ([0, 1], [[0, 1]])
    assert process.returncode == 0


@pytest.mark.parametrize("goal", ["survive", "win"])
def test_whole_games_through_the_protocol(goal):
    wins = 0
    for seed in range(12):
        layout = random_layout(Board(7, 6, 6), random.Random(seed))
        seen = [["x"] * 7 for _ in range(6)]
        while any("x" in row for row in seen):
            answer = run(f"move --goal {goal}", "\n".join(["6", *map(" ".join, seen)]))
            action, row, column = map(int, answer.stdout.split())
            assert seen[row][column] == "x"
            truth = layout.grid[row][column]
            if action == 0 and truth == "*":
                break
            assert (action == 1) == (truth == "*")
            seen[row][column] = truth.replace("*", "!")
        else:
            wins += 1
    assert wins >= 6


def test_one_move_imports_nothing_slow():
    arguments = [sys.executable, "-v", "-m", "demine", "move"]
    result = subprocess.run(arguments, input="1\nx1x", capture_output=True, text=True, check=True)
    imported = set(re.findall(r"^import '(.+?)'", result.stderr, re.MULTILINE))
    assert "demine.engine.advice.move" in imported
    assert not imported & {
        "numpy",
        "rich",
        "matplotlib",
        "demine.engine.deduce",
        "demine.engine.search",
    }
