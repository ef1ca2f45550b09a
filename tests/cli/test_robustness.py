"""Pipes, limits on the process, repeated options, and positions too tangled to count."""

import json
import os
import random
import resource
import subprocess
import sys
import warnings

import pytest
from click.testing import CliRunner
from hypothesis import given

import demine
from demine import Board, Layout, Position
from demine.cli import main, output
from demine.engine.count import MINE, SAFE, layout_digits, limits, local_verdicts, verdicts
from demine.engine.system import machine
from tests.strategies import positions

COMMAND = [sys.executable, "-m", "demine"]


def run(arguments, text=""):
    return CliRunner().invoke(main, arguments, input=text, catch_exceptions=False)


@pytest.mark.parametrize("closed", ["stdout", "stderr"])
@pytest.mark.parametrize(
    ("arguments", "text", "status"),
    [
        ("check --start 0,0", "...*\n....", 1),
        ("solve --board 9x9/10 --time-limit 0.01", "", 3),
        ("odds", "9x", 2),
        ("odds --nonsense", "", 2),
        ("odds", "1x", 0),
    ],
)
def test_a_closed_pipe_changes_no_status(closed, arguments, text, status):
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, closed: writer}
    result = subprocess.run([*COMMAND, *arguments.split()], input=text.encode(), **streams)
    os.close(writer)
    assert result.returncode == status
    assert b"Traceback" not in (result.stderr or b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")
@pytest.mark.parametrize("arguments", ["--help", "odds --help"])
def test_help_on_a_full_disk(arguments):
    with open("/dev/full", "w") as full:
        result = subprocess.run([*COMMAND, *arguments.split()], stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (2, b"Error: No space left on device.\n")


@pytest.mark.parametrize(
    "arguments",
    [
        "verify {}",
        "odds {}",
        "review {}",
        "odds one {}",
        "solve --board 3x3/1 --checkpoint {}/file",
        "solve --board 6x6/8 --time-limit 0.01 --strategy {}",
        "dataset --board easy --positions 1 --out {}.npz",
        "play --ads {}",
    ],
)
def test_a_files_name_cannot_steer_the_terminal(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = "odd\x1b]0;title\x07\x9b2J\r\u202e"
    shown = run([word.format(name) for word in arguments.split()]).output
    assert "odd" in shown
    assert shown.replace("\n", "").isprintable()


@pytest.mark.filterwarnings("always")
def test_warnings_and_undecodable_names_are_spelled_out_too(capsys):
    output.prepare_streams()
    warnings.warn("caf\xe9\x1b[2J\udc9b", stacklevel=1)
    assert capsys.readouterr().err == "Warning: caf\xe9\\x1b[2J\\udc9b\n"


@pytest.mark.parametrize("first", ["frame.f_code.co_name == '__set_name__'", "in_core"])
def test_ctrl_c_while_it_is_still_loading(first):
    program = (
        "import os, signal, sys, demine.__main__ as entry\n"
        "signal.signal(2, signal.default_int_handler)  # a background job starts with it ignored\n"
        "assert 'lazy_loader' not in sys.modules\n"
        "def interrupt(frame, *_):\n"
        "    in_core = 'demine._core.bot' in sys.modules\n"
        f"    if 'click' in sys.modules and {first}: sys.settrace(None); os.kill(os.getpid(), 2)\n"
        "sys.settrace(interrupt); entry.run()"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (result.returncode, result.stderr) == (130, b"")


@pytest.mark.parametrize(("kilobytes", "threads"), [(300_000, 1), (4_000_000, 128)])
def test_a_limit_on_the_address_space_is_heeded(kilobytes, threads):
    result = subprocess.run(
        [*COMMAND, "solve", "--board", "6x6/5", "--threads", str(threads)],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (kilobytes << 10,) * 2),
    )
    assert (result.returncode, b"296295 wins" in result.stdout) == (0, True)


def test_a_containers_limits_are_heeded(tmp_path, monkeypatch):
    (tmp_path / "outer" / "inner").mkdir(parents=True)
    (tmp_path / "cgroup").write_text("0::/outer/inner\n")
    (tmp_path / "outer" / "memory.max").write_text("1000000\n")
    (tmp_path / "outer" / "inner" / "memory.max").write_text("max\n")
    (tmp_path / "outer" / "inner" / "cpu.max").write_text("50000 100000\n")
    monkeypatch.setattr(machine, "_PROCESS", tmp_path)
    monkeypatch.setattr(machine, "_CGROUPS", tmp_path)
    assert (machine.memory(), machine.processors()) == (1_000_000, 1)


def test_the_last_of_a_repeated_option_wins_with_a_note():
    result = run("convert --to json --board expert --board 2x1/1")
    assert json.loads(result.stdout)["grid"] == ["xx"]
    assert "--board was given 2 times. The last, '2x1/1', is used." in result.stderr


def answers(arguments, *requests):
    result = run(f"{arguments} --lines", "".join(f"{json.dumps(each)}\n" for each in requests))
    assert result.exit_code == 0
    return list(map(json.loads, result.stdout.splitlines()))


def test_generate_check_and_convert_take_lines():
    requests = {"board": "easy", "seed": 1, "start": [0, 0]}, {"sed": 1}, {"count": 2}
    first, error, pair = answers("generate --board 5x5/3", *requests)
    assert first == json.loads(run("generate --board easy --seed 1 --start 0,0 --json").stdout)
    assert (error["status"], "'sed'" in error["error"]) == (2, True)
    assert pair["layouts"][0] == demine.generate("5x5/3", seed=pair["seed"]).to_json()
    verdicts = answers("check", first, {"grid": ["001*", "0011"], "start": [0, 0]}, {"grid": ["x"]})
    assert [each.get("no_guess") for each in verdicts] == [True, False, None]
    assert answers("convert", first) == [first]
    assert demine.parse(answers("convert --to mbf", first)[0]["text"]).grid == tuple(first["grid"])


def mesh(side):
    chance, board = random.Random(side), Board(side, side, None)
    cells = [board.cell(at) for at in range(board.size)]
    mines = [
        (r, c) for r, c in cells if not (r % 2 and c % 2) and r + c > 4 and chance.random() < 0.35
    ]
    layout = Layout.from_mines(board, mines)
    rows = [
        "".join(sign if r % 2 and c % 2 else "x" for c, sign in enumerate(row))
        for r, row in enumerate(layout.grid)
    ]
    return Position.from_grid(rows, len(mines)), layout


def test_a_move_needs_no_count_of_a_tangled_whole(monkeypatch):
    monkeypatch.setattr(limits, "WORK", limits.WORK // 10)
    position, layout = mesh(25)
    action, row, column = map(int, run("move", str(position)).stdout.split())
    assert (action, (row, column) in layout.mines) == (0, False)
    assert run("move", str(position).replace("x0x", "x9x", 1)).exit_code == 2


@given(positions(longest_side=14, most_hidden=40))
def test_what_a_few_numbers_prove_all_of_them_prove(position):
    for nearby, whole in zip(local_verdicts(position), verdicts(position, None), strict=True):
        assert nearby == whole or nearby not in (SAFE, MINE)


def test_a_rehearsal_knows_the_digits_and_the_cost_of_whole_numbers(monkeypatch):
    position = Position.from_grid(["x1x2" * 30] + ["x" * 120] * 40, 900)
    assert int(layout_digits(position)) + 1 == len(str(demine.odds(position).layouts))
    for work in (10**4, 10**5, 10**6, 10**7):
        monkeypatch.setattr(limits, "WORK", work)
        outcomes = set()
        for count in (
            layout_digits.__wrapped__,
            lambda _: demine.Odds(position, None, b"").mine_layouts,
        ):
            try:
                outcomes.add(bool(count(position)))
            except demine.LimitError:
                outcomes.add(False)
        assert len(outcomes) == 1


def test_too_many_digits_are_refused_before_they_are_counted(monkeypatch):
    monkeypatch.setattr("demine._core.count.mine_layouts", None)
    result = run("odds --exact --json --board 255x255/13411")
    assert (result.exit_code, "200,000,000 digits" in result.stderr) == (3, True)
