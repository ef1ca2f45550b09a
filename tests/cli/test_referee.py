"""`simulate` with other programs as its players."""

import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

import demine
from demine.cli import main
from demine.engine.bot.program import _as_text

EXAMPLE = f"{sys.executable} -S {Path(__file__).parents[2] / 'examples' / 'player.py'}"
FIRST_HIDDEN = (
    """awk '{ for (c = 1; c <= NF; c++) if ($c == "x") { print 0, NR - 2, c - 1; exit } }'"""
)
DENSE = "--board 4x4/12 --seed 1 --games 2"


def sh(script):
    return shlex.join(["sh", "-c", script])


def simulate(options, *more):
    return CliRunner().invoke(main, ["simulate", *options.split(), *more])


def answer(options, *more):
    result = simulate(f"{options} --json", *more)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def have_ended(file):
    def is_running(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids = list(map(int, file.read_text().split()))
    # A killed process closes its pipes a moment before it is gone. A spared one lasts a minute.
    deadline = time.monotonic() + 10
    while any(map(is_running, pids)) and time.monotonic() < deadline:
        time.sleep(0.02)
    return bool(pids) and not any(map(is_running, pids))


def test_our_own_command_plays_as_the_best_bot_does():
    player = f"{sys.executable} -m demine move --lines --goal win"
    found = answer(
        "--board 5x4/5 --rules hex --games 12 --seed 3 --against best", "--player-lines", player
    )
    assert (found["faults"], found["comparison"]["difference"]) == ([], 0)
    assert found["comparison"]["only_player"] == []
    assert 0 < found["wins"] == found["rival"]["wins"] < 12


@pytest.mark.parametrize("threads", [1, 3])
def test_a_program_for_each_move_plays_as_the_same_function_does(threads):
    result = demine.simulate(
        *("4x3/2", 8, 1),
        player=demine.Program(FIRST_HIDDEN),
        against=lambda position: position.hidden[0],
        threads=threads,
    )
    assert (result.faults, set(result.outcomes)) == ((), {True, False})
    assert all(result.game(n).moves == result.rival.game(n).moves for n in range(8))


@pytest.mark.parametrize(
    "rules", [None, "hex", "triangles", "wrap", "multiple", "liar", "negation"]
)
def test_the_text_that_a_program_gets_reads_back(rules):
    seen = []

    def player(position):
        seen.append(position)
        return demine.best_move(position)

    demine.simulate("6x4/5", 2, 1, rules=rules, player=player)
    assert [demine.parse(_as_text(position)) for position in seen] == seen != []
    assert _as_text(demine.Position.from_grid(["2!", "@x"], 2)) == b"2\n2 !\n! x\n"


@pytest.mark.parametrize("option", ["--player", "--player-lines"])
@pytest.mark.parametrize(
    ("script", "kind", "named"),
    [
        ("echo oops >&2; exit 7", "crash", "oops"),
        ("kill -9 $$", "crash", "signal 9"),
        ("true", "crash", "without a move"),
        ("echo hello", "garbage", "hello"),
        (r"printf '\377\n'", "garbage", "ufffd"),
        ("cat /dev/zero", "garbage", "megabyte"),
        ("sleep 60", "timeout", "0.05 s"),
    ],
)
def test_a_failure_loses_each_game_and_is_reported_with_the_position(option, script, kind, named):
    found = answer(f"{DENSE} --time-limit {0.05 if kind == 'timeout' else 60}", option, sh(script))
    assert found["wins"] == 0
    assert [(each["game"], each["kind"]) for each in found["faults"]] == [(0, kind), (1, kind)]
    assert named in json.dumps(found["faults"][1])
    assert found["faults"][0]["position"]["grid"][1:] == ["xxxx"] * 3


@pytest.mark.parametrize(
    ("option", "script", "kind", "named"),
    [
        ("--player", "echo 0 0 0", "illegal", "open already"),
        ("--player", "echo 1 3 3", "illegal", "flagged already"),
        ("--player", "echo 0 -1 0", "illegal", "-1"),
        ("--player", "echo 2 1 1", "illegal", "action"),
        ("--player", "echo 0 1 1; echo 0 1 2", "garbage", "ACTION ROW COL"),
        ("--player", "echo 0 1 1; exit 1", "crash", "status 1"),
        ("--player-lines", """echo; echo '{"cell": [4, 0]}'; cat""", "illegal", "4"),
        ("--player-lines", """echo '{"cell": {"a": 1}}'; cat""", "illegal", "cell"),
        ("--player-lines", """echo '{"action": 1, "cell": [1, 1]}'""", "crash", "without a move"),
    ],
)
def test_a_wrong_answer_loses(option, script, kind, named):
    faults = answer(DENSE, option, sh(script))["faults"]
    assert [(each["kind"], named in each["reason"]) for each in faults] == [(kind, True)] * 2


def test_a_program_that_never_reads_cannot_block_the_referee():
    program = demine.Program("sleep 60", time_limit=0.05)
    assert demine.simulate("255x255/60000", 1, 1, player=program).faults[0].kind == "timeout"


def test_a_dead_player_is_started_again_and_a_live_one_is_kept(tmp_path):
    log = tmp_path / "starts"
    script = f"test -e {log} || {{ echo > {log}; exit 1; }}; echo >> {log}; exec {EXAMPLE}"
    found = answer("--board beginner --games 5 --seed 1", "--player-lines", sh(script))
    assert ([each["game"] for each in found["faults"]], log.read_text()) == ([0], "\n\n")
    assert found["wins"] > 0


def test_what_a_player_prints_cannot_steer_the_terminal():
    script = r"printf '\033[2Jout'; printf '\033]0;title\007' >&2"
    text = str(demine.simulate("4x4/12", 1, 1, player=demine.Program(sh(script))))
    assert r"It printed '\x1b[2Jout'. It saw:" + "\n  12 mines\n" in text
    assert text.endswith(r"\x1b]0;title\x07")


def test_no_shell_runs_the_command(tmp_path):
    [fault, _] = answer(DENSE, "--player", f"echo $HOME > {tmp_path}/made")["faults"]
    assert (fault["output"][:7], list(tmp_path.iterdir())) == ("$HOME >", [])


@pytest.mark.parametrize("lines", [False, True])
def test_grandchildren_end_with_their_player(tmp_path, lines):
    script = f"sleep 60 & echo $! >> {tmp_path}/pids; " + (
        f"exec {EXAMPLE}" if lines else "echo 0 0 0"
    )
    result = demine.simulate("4x4/12", 2, 1, player=demine.Program(sh(script), lines=lines))
    assert [fault.kind for fault in result.faults] == ([] if lines else ["illegal"] * 2)
    assert have_ended(tmp_path / "pids")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux finds a daemon")
@pytest.mark.parametrize(("stop", "threads"), [(signal.SIGINT, 1), (signal.SIGTERM, 2)])
def test_nothing_outlives_an_interrupt(tmp_path, stop, threads):
    pids = tmp_path / "pids"
    pids.touch()
    script = f"(setsid sleep 60 & echo $! >> {pids}); sleep 60 & echo $$ $! >> {pids}; wait"
    options = [*DENSE.split(), f"--threads={threads}", "--time-limit=60", "--player", sh(script)]
    with subprocess.Popen(
        [sys.executable, "-m", "demine", "simulate", *options],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while len(pids.read_text().split()) < 3 * threads and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(stop)
    assert (run.returncode, have_ended(pids)) == (130, True)


def test_the_second_player_is_the_rival_and_the_games_apart_become_replays(tmp_path):
    players = "--player-lines", EXAMPLE, "--player", "false"
    found = answer(f"--board 5x5/4 --games 6 --seed 1 --replays {tmp_path}/games", *players)
    won = found["comparison"]["only_player"]
    assert (found["rival"]["player"], len(won)) == ("false", found["wins"] - found["rival"]["wins"])
    statuses = {Path(x).stem: demine.read_replay(Path(x)).status for x in found["replays"]}
    assert won
    for game in won:
        assert statuses[f"game-{game}-player"] == "won"
        assert statuses[f"game-{game}-rival"] == "unfinished"


def test_games_from_a_file_begin_at_its_position(tmp_path):
    (file := tmp_path / "position").write_text("xxxxx\nx1xxx\nx3xxx\nxxx!x\n")
    options = f"--from {file} --mines 5 --games 3 --seed 1 --start 0,2 --replays {tmp_path}"
    found = answer(f"{options} --against fast", "--player", "false")
    assert found["position"] == {"mines": 5, "grid": ["xxxxx", "x1xxx", "x3xxx", "xxxxx"]}
    replay = demine.read_replay(Path(found["replays"][-1]))
    assert (replay.seen.to_json(), replay.clicks[0].cell) == (found["position"], (0, 2))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--player no-such-player", "no program 'no-such-player'"),
        (f"--player {__file__}", "interpreter"),
        ("--player=", "A command is"),
        ("--player '", "quotation"),
        ("--player true --time-limit 0", "time limit"),
        ("--player true --level fast", "--against"),
        ("--player true --player true --against fast", "one rival"),
        ("--player true --scheduler anywhere", "no scheduler"),
        ("--time-limit 1", "--player"),
        ("--mines 3", "--from"),
        (f"--replays {__file__}", "exists"),
    ],
)
def test_what_cannot_be_refereed_is_refused_at_once(options, cause):
    result = simulate(f"--board beginner {options}")
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True)
