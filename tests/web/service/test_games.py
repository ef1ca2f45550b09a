import json
from base64 import b64decode

import pytest

import demine
from demine.formats.boards import layout_code
from demine.web.service import records, saves
from tests.layouts import FIELD
from tests.web.client import Client


@pytest.mark.parametrize(
    ("board", "size"), [("easy", (9, 9, 10)), ("medium", (16, 16, 40)), ("hard", (16, 30, 99))]
)
def test_the_first_dig_opens_a_board_that_needs_no_guess(client, board, size):
    game = client.ask("game/open", board=board)
    assert tuple(game["setup"][key] for key in ("width", "height", "mines")) == size
    game = client.play(game, ("dig", (3, 8)))
    assert game["cells"][3 * size[0] + 8] == "0"
    assert client.layout(game).start == (3, 8)
    assert demine.check(client.layout(game)).no_guess


def test_a_custom_board_has_its_grade_and_rules(client):
    game = client.begin(client.ask("game/open", board="10x8/12", rules="wrap", grade="pair"))
    layout = client.layout(game)
    assert (tuple(layout.board.rules), demine.check(layout).grade) == (("wrap",), "pair")


def test_classic_boards_open_too_but_may_need_a_guess(client):
    game = client.ask("game/open", board="hard", no_guess=False)
    verdicts = set()
    for _ in range(5):
        game = client.begin(game)
        assert game["cells"][0] == "0"
        verdicts.add(demine.check(client.layout(game)).no_guess)
        game = client.ask("game/restart", game=game["id"])
    assert False in verdicts


def test_no_reply_holds_a_mine_before_the_game_is_over(client):
    game = client.begin(client.ask("game/open", board="medium"))
    secrets = layout_code.to_code(client.layout(game)), *client.layout(game).grid
    replies = [game, client.ask("game/hint", game=game["id"])]
    replies += [client.ask("game/open"), offered := client.hit_mine(game)]
    for text in map(json.dumps, replies):
        assert not any(secret in text for secret in secrets if secret.count("*") > 1)
        assert secrets[0] not in text
    assert ("*" in game["cells"], offered["cells"].count("*")) == (False, 1)
    for path in ("game/export", "game/review"):
        assert client.refusal(path, game=game["id"])[0] == 409
    assert client.ask("game/concede", game=game["id"])["cells"].count("*") == 40


@pytest.mark.parametrize(
    ("path", "more"),
    [
        *((f"game/{name}", {}) for name in ("look", "restart", "export")),
        *((f"game/{name}", {}) for name in ("hint", "concede", "review")),
        ("game/play", {"id": "a", "moves": [{"action": "flag", "cell": [8, 8]}]}),
        ("game/second-chance", {"used": 0}),
    ],
)
def test_nobody_reaches_another_players_game(store, client, path, more):
    game = client.begin()
    assert Client(store, "other").refusal(path, game=game["id"], **more)[0] == 404
    assert client.ask("game/look", game=game["id"])["version"] == game["version"]


def test_a_retried_request_plays_once(client):
    game = client.begin(client.open(FIELD))
    flagged = client.play(game, ("flag", (3, 1)), id="first")
    cleared = client.play(flagged, ("unmark", (3, 1)))
    again = client.play(game, ("flag", (3, 1)), id="first")
    assert (again["cells"], again["version"]) == (cleared["cells"], cleared["version"])


def test_a_batch_with_a_bad_move_plays_none_of_it(client):
    game = client.begin(client.open(FIELD))
    moves = [{"action": "dig", "cell": [3, 0]}, {"action": "dig", "cell": [9, 0]}]
    status, error = client.refusal("game/play", game=game["id"], id="a", moves=moves)
    assert (status, "not 9" in error) == (400, True)
    assert client.ask("game/look", game=game["id"])["cells"] == game["cells"]


def test_of_two_first_digs_at_once_both_land_on_one_layout(store, client):
    game = client.ask("game/open", board="medium")
    others = []

    async def overtaken(workload, job, name):
        others.append(client.play(game, ("dig", (0, 0))))
        return job()

    late = Client(store, compute=overtaken).play(game, ("dig", (0, 1)))
    assert len(others) == 1
    assert client.layout(late).start == (0, 0)
    assert late["cells"] == others[0]["cells"]


def test_each_difficulty_keeps_its_game_and_the_bare_address_resumes_the_last(client):
    easy = client.begin()
    hard = client.ask("game/open", board="hard")
    assert client.ask("game/open")["id"] == hard["id"]
    assert client.ask("game/open", board="beginner")["cells"] == easy["cells"]


def test_a_finished_game_is_kept_for_a_reload_only(client):
    won = client.win(client.begin())
    assert client.ask("game/open", board="easy", keep_finished=True)["id"] == won["id"]
    assert client.ask("game/open", board="easy")["status"] == "ready"


def test_the_oldest_of_too_many_boards_is_dropped(store, client):
    for width in range(5, 6 + saves.MOST_SLOTS):
        client.ask("game/open", board=f"{width}x5/3")
    slots = store.all(client.name, records.GAME.name)
    assert len(slots) == saves.MOST_SLOTS
    assert not any(slot.startswith("5x5") for slot in slots)


def test_the_timer_never_runs_backwards(client):
    game = client.play(client.begin(), milliseconds=5000)
    assert client.play(game, milliseconds=3000)["milliseconds"] == 5000


def test_a_restart_loses_the_game_once_even_if_it_is_retried(client):
    game = client.begin()
    first, second = (client.ask("game/restart", game=game["id"]) for _ in range(2))
    assert first["id"] == second["id"] != game["id"]
    assert (client.summary("Easy")["played"], client.summary("Easy")["won"]) == (1, 0)


def test_a_win_has_its_score_and_a_replay_of_it_earns_nothing(client):
    won = client.win(client.begin(), milliseconds=20_000)
    ending, layout, coins = won["ending"], client.layout(won), client.coins
    assert ending["three_bv"] == demine.check(layout).three_bv
    assert ending["speed"] == pytest.approx(ending["three_bv"] / 20)
    assert ending["is_record"]
    assert coins == 20 + ending["prize"] > 20

    replay = client.ask("game/restart", game=won["id"], same_mines=True)
    assert client.win(client.begin(replay), milliseconds=1000)["cells"] == won["cells"]
    assert (client.coins, client.summary("Easy")["best_milliseconds"]) == (coins, 20_000)


@pytest.mark.parametrize("name", ["json", "text", "mbf", "mine", "tatham", "discord"])
def test_an_export_reads_back_as_the_layout(client, name):
    won = client.win(client.begin())
    file = client.ask("game/export", game=won["id"], format=name)
    assert demine.parse(b64decode(file["data"])).mines == client.layout(won).mines
    assert "--" not in " ".join(file["notes"])


def test_the_hosts_layout_is_the_main_pages_game(store):
    client = Client(store, featured=FIELD)
    assert client.layout(client.ask("game/open")).grid == FIELD.grid
    assert client.ask("game/open", board="easy")["mode"] == "free"


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"board": "101x5/3"}, "at most 100x100"),
        ({"board": "3x3/8"}, "mines"),
        ({"board": "huge"}, "huge"),
        ({"board": "easy", "rules": "bishop"}, "bishop"),
        ({"board": "easy", "grade": "top"}, "The grade must be single, pair,"),
        ({"layout": "9x9.40..AAA"}, "cut short"),
        ({"colour": "red"}, "At colour, no value"),
    ],
)
def test_a_board_that_cannot_be_is_refused_with_the_cause(client, request_, words):
    status, error = client.refusal("game/open", **request_)
    assert status == 400
    assert words in error


def test_a_damaged_save_is_reported_and_left(store, client):
    slot = client.begin()["id"].rpartition("#")[0]
    store.commit(client.name, store.revision(client.name), {("game", slot): "{}"}, [])
    assert client.refusal("game/open", board="easy")[0] == 507
    assert store.get(client.name, "game", slot) == "{}"


def test_time_saved_between_moves_counts_and_never_runs_back(client):
    game = client.begin()
    for milliseconds in (25_000, 3000):
        client.ask("game/time", game=game["id"], milliseconds=milliseconds)
    assert client.win(game, milliseconds=2380)["milliseconds"] == 25_000
