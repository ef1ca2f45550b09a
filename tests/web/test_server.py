"""A real server process."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
import psutil
import pytest

from tests.web.server import Server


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
