"""`demine puzzle`, and `demine check` on a position."""

import json

import pytest
from click.testing import CliRunner

import demine
from demine.cli import main


def run(command, text=None):
    return CliRunner().invoke(main, command.split(), input=text, catch_exceptions=False)


@pytest.mark.parametrize(
    "options", ["", "--json", "--no-total", "--to puzzlink", "--rules multiple"]
)
def test_check_reads_what_puzzle_writes(options):
    made = run(f"puzzle --board 8x8 --seed 1 --grade pair {options}")
    checked = run("check --json", made.stdout)
    answer = json.loads(checked.stdout)
    assert (checked.exit_code, made.stderr, checked.stderr) == (0, "", "")
    assert (answer["unique"], answer["grade"], answer["spare_clues"]) == (True, "pair", [])


def test_json_has_a_line_for_each_puzzle():
    lines = run("puzzle --board 5x5/8 --seed 4 --count 3 --no-total --json").stdout.splitlines()
    first = json.loads(lines[0])
    assert first == demine.puzzle("5x5/8", seed=4, total=False).to_json()
    assert (len(lines), first["mines"], first["rules"]) == (3, None, [])
    assert "".join(first["solution"]).count("*") == 8


def test_check_draws_two_solutions_and_says_no():
    result = run("check", "1 mine\nx1x\n")
    assert (result.exit_code, result.stdout.count("{*}")) == (1, 2)
    assert "differ at (0, 0) and (0, 2)" in result.stdout


@pytest.mark.parametrize("options", ["", "--json", "--allow-guess --first-click safe --json"])
def test_check_starts_from_the_clues_that_generate_gives(options):
    made = run(f"generate --board 8x8/24 --rules quad --seed 1 {options}").stdout
    answer = json.loads(run("check --json", made).stdout)
    assert answer["no_guess"] or set("".join(answer["stuck"]["grid"])) != {"x"}
    assert answer["no_guess"] or "--allow-guess" in options
