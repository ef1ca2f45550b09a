"""An installed demine, as real processes, in all that differs between systems.

Every wheel is tested with this file, which needs only pytest and the `gym` extra.
"""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.cookiejar import CookieJar
from pathlib import Path
from subprocess import DEVNULL, PIPE
from urllib import request

import gymnasium
import numpy
import pytest

import demine
from benchmarks.pictures import draw
from demine._core import search
from demine.engine.search import run as run_search
from demine.engine.search.question import Question
from demine.engine.search.settings import Settings
from demine.engine.system.files import remove_stale_drafts, replace_file

DEMINE = [sys.executable, "-m", "demine"]
STUCK = "5 mines\r\nxxxxx\r\nx1xxx\r\nx3xxx\r\nxxxxx\r\n"

# It runs a command in a console or session of their own, and presses Ctrl-C when its input ends.
TERMINAL = """
import os, signal, subprocess, sys
if sys.platform == "win32":
    import ctypes
    ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
signal.signal(signal.SIGINT, lambda *_: None)
command = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
sys.stdin.read()
os.kill(0, getattr(signal, "CTRL_C_EVENT", signal.SIGINT))
try:
    sys.exit(command.wait(60))
finally:
    command.kill()
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Its name is in no one code page."""
    (folder := tmp_path / "Заминки é 地雷 #1 100%").mkdir()
    monkeypatch.chdir(folder)
    Path("stuck.txt").write_text(STUCK, "utf-16", newline="")  # as PowerShell writes it
    return folder


def run(*arguments, status=0, input=b"", **environment):
    command = [*DEMINE, *map(str, arguments)]
    done = subprocess.run(command, input=input, capture_output=True, env=os.environ | environment)
    assert done.returncode == status, done.stderr
    assert b"Traceback" not in done.stderr
    return done


def answer(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


@contextmanager
def in_a_terminal(*arguments):
    """At the end of the block it gets Ctrl-C, and `said` is the rest of its output."""
    is_windows = sys.platform == "win32"
    apart = (
        {"creationflags": subprocess.CREATE_NO_WINDOW}
        if is_windows
        else {"start_new_session": True}
    )
    command = [sys.executable, "-c", TERMINAL, *DEMINE, *map(str, arguments)]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, **apart) as process:
        yield process
        process.said = b"".join(process.communicate(timeout=120)).decode()
    assert "Traceback" not in process.said


def wait_until(is_so, process):
    while not is_so():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.05)


@pytest.mark.parametrize("kernel", search.kernels())
def test_every_kernel_solves(kernel):
    settings = Settings(threads=3, memory=1 << 28, kernel=kernel)
    assert run_search(Question(demine.Position.untouched("5x4/5")), settings).wins == 6998


def test_positions_get_their_answers(folder):
    assert answer("solve", folder / "stuck.txt", "--strategy", "best")["wins"] == 285
    assert b"285" in run("verify", "best").stdout
    assert answer("odds", "stuck.txt")["mine_probability"][0][0] == pytest.approx(1 / 45)
    assert answer("move", "stuck.txt", "--goal", "win")["cell"] == [0, 2]
    assert b"1-1 pattern" in run("hint", input=b"001xx\n001xx\n012xx\n01xxx\n").stdout
    assert b"mine_cells" in run("drill", "--pattern", "1-2-1", "--seed", 1, "--json").stdout


def test_binary_files_pass_through_pipes():
    layout = demine.generate("expert", seed=1)
    written = run("convert", "--to", "mbf", input=str(layout).encode()).stdout
    assert written == demine.convert(layout, "mbf")
    assert b"\n" in written
    assert json.loads(run("clicks", "--json", input=written).stdout)["3bv"] > 0
    Path("board.txt").write_bytes(run("generate", "--board", "expert", "--seed", 1).stdout)
    assert demine.parse(Path("board.txt")).cells == layout.cells
    assert answer("check", "board.txt")["no_guess"]


def test_any_text_can_be_printed():
    writing = "dataset", "--board", "beginner", "--positions", 1, "--out", "é地.npz"
    assert b"\x82\\u5730.npz" in run(*writing, PYTHONIOENCODING="cp437").stdout
    if sys.platform == "win32":
        assert "é地.npz".encode() in run(*writing).stdout


def test_a_reader_may_stop_early():
    command = [*DEMINE, "generate", "--board", "expert", "--count", "1000000", "--seed", "1"]
    with subprocess.Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_openings_reads_a_pipe():
    assert b"%" in run("openings", input=STUCK.encode()).stdout


def test_a_screenshot_is_read():
    env = gymnasium.make("demine.gym:Minesweeper-v0", first_click="opening")
    env.reset(seed=1)
    grid = env.unwrapped.position.grid
    draw(grid, side=24).save("shot.png")
    assert tuple(json.loads(run("convert", "shot.png", "--to", "json").stdout)["grid"]) == grid


def test_replays_are_reviewed_by_a_pool(folder):
    played = demine.simulate("beginner", 5, seed=1)
    for number in range(5):
        replay = demine.convert(played.game(number).replay, "rawvf")
        Path(f"{number}.rawvf").write_text(replay, "utf-8")
    lines = run("review", folder, "--json", "--threads", 2).stdout.splitlines()
    assert tuple(json.loads(line)["status"] == "won" for line in lines) == played.outcomes


def test_a_file_is_replaced_while_it_is_read(folder):
    (path := folder / "saved").write_bytes(b"old")
    (closer := threading.Timer(0.2, path.open("rb").close)).start()
    replace_file(path, b"new")
    closer.join()
    assert path.read_bytes() == b"new"


def test_only_the_drafts_of_dead_processes_are_removed(folder):
    live, dead = (folder / f".saved.{pid}.draft" for pid in (os.getpid(), 999_999_996))
    live.touch()
    dead.touch()
    remove_stale_drafts(folder / "saved")
    assert (live.exists(), dead.exists()) == (True, False)


def test_ctrl_c_leaves_a_search_its_bounds_and_its_checkpoint():
    with in_a_terminal("solve", "--board", "9x9/10", "--checkpoint", "kept") as process:
        wait_until(Path("kept").exists, process)
        time.sleep(1)
    assert process.returncode == 3, process.said
    assert "at least" in process.said.lower()


def test_ctrl_c_stops_the_threads_of_a_dataset(folder):
    arguments = "dataset", "--board", "expert", "--out", "a.npz", "--threads", 2, "--seed", 1
    with in_a_terminal(*arguments, "--only", "guesses", "--positions", 100_000) as process:
        wait_until(lambda: any(folder.glob(".*.draft")), process)
        time.sleep(0.5)
    assert (process.returncode, os.listdir()) == (130, ["stuck.txt"])
    run(*arguments, "--positions", 300)
    with numpy.load("a.npz") as arrays:
        assert arrays["mines"].sum() == 300 * 99


def test_the_game_is_served_and_saved_and_stops_for_ctrl_c(folder):
    browser = request.build_opener(
        request.ProxyHandler({}), request.HTTPCookieProcessor(CookieJar())
    )

    def ask(path, **body):
        headers = {"Content-Type": "application/json"}
        asked = request.Request(f"{url}api/{path}", json.dumps(body).encode(), headers)
        with browser.open(asked) as reply:
            return json.load(reply)

    play, cells = ("play", "--no-browser", "--port", 0, "--data", folder), []
    for is_first in True, False:
        with in_a_terminal(*play) as process:
            url = process.stdout.readline().decode().strip()
            assert url.startswith("http://127.0.0.1:"), process.communicate()
            with browser.open(f"{url}static/backend.js") as script:
                assert script.headers.get_content_type() == "text/javascript"
            if is_first:
                game = ask("game/open", board="12x12/20")["id"]
                ask("game/play", game=game, id="1", moves=[{"action": "dig", "cell": [5, 5]}])
                assert b"already running" in run(*play, status=2).stderr
            cells.append(ask("game/look", game=game)["cells"])
        assert process.returncode == 0, process.said
    assert cells[0] == cells[1] != "x" * 144
