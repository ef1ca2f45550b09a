"""A real server process."""

import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx2
import psutil
import pytest

from demine.web.store.database import FILE_NAME
from tests.web.server import Server

BACKUP = """import sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.execute("BEGIN").execute("SELECT * FROM records").fetchall()
print(flush=True)
sys.stdin.read()"""


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server
    assert "Traceback" not in server.errors


@pytest.fixture
def http(server):
    with httpx2.Client(base_url=server.url, trust_env=False, timeout=60) as http:
        yield http


def ask(http, path, **request):
    return http.post(f"/api/{path}", json=request).raise_for_status().json()


def play(http, game, action, cell):
    moves = [{"action": action, "cell": cell}]
    return ask(http, "game/play", game=game["id"], id=f"{action} {cell}", moves=moves)


def test_every_answered_move_outlives_a_kill_and_a_stop(server, http):
    game = play(http, ask(http, "game/open", board="hard"), "dig", (0, 0))
    for how in (signal.SIGKILL, signal.SIGINT):
        cell = divmod(game["cells"].index("x"), 16)
        game = play(http, game, "flag", cell)
        server.stop(how)
        server.start()
        assert ask(http, "game/open")["cells"] == game["cells"]
        assert play(http, game, "flag", cell)["version"] == game["version"]


def test_a_game_goes_on_beside_a_search_and_ctrl_c_ends_both_quietly(server, http):
    hopeless = {"grid": ["x" * 6] * 6, "mines": 9, "seconds": 20}
    with ThreadPoolExecutor() as analyst:
        search = analyst.submit(http.post, "/api/analysis/search", json=hopeless)
        while not (workers := psutil.Process(server.process.pid).children()):
            assert not search.done()
            time.sleep(0.02)
        assert play(http, ask(http, "game/open", board="hard"), "dig", (0, 0))["cells"][0] == "0"
        server.stop()
        assert search.result().status_code == 503
    assert (server.process.returncode, len(server.errors.splitlines())) == (0, 1)
    assert not workers[0].is_running()


def test_moves_that_race_all_land_once(http):
    game = ask(http, "game/open", board="hard")
    moves = [("flag", (29, column)) for column in range(16)] + [("dig", (0, 0)), ("dig", (0, 1))]
    with ThreadPoolExecutor(8) as tabs:
        list(tabs.map(lambda move: play(http, game, *move), moves[::-1] * 2))
    after = ask(http, "game/open")
    assert (after["version"], after["cells"][0], after["cells"][-16:]) == (18, "0", "!" * 16)


def outside(server):
    return closing(sqlite3.connect(server.data / FILE_NAME, isolation_level=None))


def test_a_lock_holds_up_only_the_player_who_writes(server, http):
    game = ask(http, "game/open", board="hard")
    with outside(server) as other, ThreadPoolExecutor() as pool:
        other.execute("BEGIN IMMEDIATE")
        move = pool.submit(play, http, game, "flag", (0, 0))
        time.sleep(0.2)
        assert ask(http, "game/look", game=game["id"])["cells"][0] == "x"
        assert not move.done()
        other.execute("COMMIT")
        assert move.result()["cells"][0] == "!"


def test_a_deleted_profile_leaves_the_log_once_a_backup_has_read_it(server, http):
    name = ask(http, "game/open", board="hard")["id"].partition("#")[2].encode()

    def is_on_disk():
        return any(name in file.read_bytes() for file in server.data.glob(f"{FILE_NAME}*"))

    with subprocess.Popen(
        [sys.executable, "-c", BACKUP, server.data / FILE_NAME], stdin=-1, stdout=-1
    ) as backup:
        backup.stdout.readline()
        ask(http, "profile/delete")
        assert is_on_disk()
    for _ in range(200):
        if not is_on_disk():
            return
        time.sleep(0.05)
    pytest.fail("The profile is still on the disk.")


def test_a_second_server_points_to_the_first_and_sigterm_leaves_no_log(server, http):
    ask(http, "game/open")
    command = [sys.executable, "-m", "demine", "play", "--no-browser", "--data", server.data]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (second.returncode, f"Play there: {server.url}" in second.stderr) == (2, True)
    server.stop(signal.SIGTERM)
    assert {file.name for file in server.data.glob("demine*")} == {FILE_NAME, "demine.lock"}


def test_a_long_deal_can_be_cancelled(http):
    game = ask(http, "game/open", board="100x100/4500")
    with ThreadPoolExecutor() as pool:
        dig = pool.submit(play, http, game, "dig", (50, 50))
        while not dig.done():
            ask(http, "game/cancel", game=game["id"])
            time.sleep(0.1)
    assert dig.result()["status"] == "ready"
