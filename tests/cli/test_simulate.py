import json
import os
import pty
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

import demine
from demine.cli import main


def simulate(arguments):
    return CliRunner().invoke(main, ["simulate", *arguments.split()])


def test_the_command_plays_the_librarys_games():
    result = simulate("--board 8x8/12 --games 50 --seed 2 --first-click opening --json")
    assert (result.exit_code, result.stderr) == (0, "")
    answer, same = (
        json.loads(result.stdout),
        demine.simulate("8x8/12", 50, 2, first_click="opening"),
    )
    assert answer.pop("seconds") > 0
    assert answer == {
        "games": 50,
        "wins": same.wins,
        "interval": list(same.interval),
        "first_click": "opening",
        "start": [2, 2],
        "level": "strong",
        "seed": 2,
    }


def test_the_text_gives_the_interval_and_the_rule_and_a_note_the_seed():
    result = simulate("--board 2x2/0 --games 10 --level fast --start 1,0")
    assert result.stdout == (
        "The fast bot won 10 of 10 games on 2x2/0: 100.00% (95% interval 72.25% to 100.00%).\n"
        "The first click, at (1, 0), is safe.\n"
    )
    assert "The seed is" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--rules triplet", "triplet"), ("--games 0", "games"), ("--start 9,9", "not 9")],
)
def test_bad_input_is_named(arguments, cause):
    result = simulate(f"--board beginner {arguments}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("threads", ["1", "2"])
def test_a_terminal_shows_progress_and_ctrl_c_reports_the_games_so_far(threads):
    screen, terminal = pty.openpty()
    options = f"--board expert --games 100000000 --seed 1 --threads {threads} --json"
    with subprocess.Popen(
        [sys.executable, "-m", "demine", "simulate", *options.split()],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        os.close(terminal)
        shown = b""
        while b"Won" not in shown:
            shown += os.read(screen, 4096)
        run.send_signal(signal.SIGINT)
        answer = json.loads(run.communicate()[0])
    os.close(screen)
    assert run.returncode == 3
    assert answer["wins"] == demine.simulate("expert", answer["games"], seed=1).wins
