"""Reviews of past games, links and files."""

from base64 import b64decode, b64encode

import pytest

from demine import read_replay
from tests.formats.replays import writers
from tests.formats.replays.test_files import LAYOUT, STEPS, script
from tests.layouts import FIELD
from tests.web.client import Client

MOVES = [("dig", (0, 0)), ("dig", (4, 4)), ("flag", (3, 0)), ("chord", (2, 0))]


def key_of(game):
    return game["id"].rpartition("#")[2]


def lose(client):
    return client.ask("game/concede", game=client.play(client.open(FIELD), *MOVES)["id"])


@pytest.fixture
def lost(client):
    return client.ask("review/open", game=key_of(lose(client)))


def test_a_past_game_is_listed_and_played_back(client, lost):
    [listed] = client.ask("review/past")["games"]
    assert (listed["outcome"], lost["status"], lost["blasts"]) == ("lost", "lost", [16])
    assert [frame["verdict"] for frame in lost["frames"]] == ["first", "proved", "wrong", "blunder"]
    signs = list(lost["start"])
    for frame in lost["frames"]:
        for at, sign in zip(frame["changed"], frame["signs"], strict=True):
            signs[at] = sign
    assert "".join(signs) == "00000" + "00000" + "11211" + "!xxxx" + "xxxx1"


def test_the_mines_of_a_game_in_play_or_of_another_player_stay_secret(client, lost):
    playing = client.play(client.ask("game/open", board="hard"), ("dig", (5, 5)))
    assert client.refusal("review/open", game=key_of(playing))[0] == 404
    [listed] = client.ask("review/past")["games"]
    stranger = Client(client.service.store, "two")
    assert stranger.refusal("review/open", game=listed["key"])[0] == 404
    assert stranger.ask("review/open", code=lost["code"]) == lost


def test_a_move_is_explained(client, lost):
    said = client.ask("review/move", code=lost["code"], move=3)
    assert "The flag at (3, 0) was wrong." in said["text"]
    assert (said["wrong_flags"], [3, 1] in said["steps"][-1]["mines"]) == ([[3, 0]], True)
    assert client.refusal("review/move", code=lost["code"], move=4)[0] == 400
    assert "cut short" in client.refusal("review/move", code=lost["code"][:-9], move=0)[1]


def test_practice_begins_before_the_move_and_counts_for_nothing(client, lost):
    client.ask("review/practise", code=lost["code"], move=3)
    game = client.ask("game/open", practice=True)
    assert (game["practice"], game["status"], game["cells"][10:]) == (
        True,
        "playing",
        "11211!xxxxxxxx1",
    )
    game = client.play(
        game, ("unmark", (3, 0)), *(("dig", divmod(at, 5)) for at in (15, 17, 19, 20, 21, 22, 23))
    )
    assert (game["status"], client.ask("profile/stats")["difficulties"]) == ("won", [])
    again = client.ask("review/open", game=key_of(game))
    assert (again["status"], again["frames"][1]["verdict"]) == ("won", "proved")
    assert client.ask("game/open", layout=game["ending"]["layout"])["start"] == [0, 0]
    assert client.ask("game/restart", game=game["id"])["cells"][10:] == "11211!xxxxxxxx1"


def test_a_file_has_its_pointer_its_fewest_clicks_and_exports(client):
    data = b64encode(writers.avf(LAYOUT, script(*STEPS))).decode()
    game = client.ask("review/open", data=data)
    assert (game["player"], game["track"][:3]) == ("Ann", [0, 18, 16])
    shortest = client.ask("review/fewest", code=game["code"])
    assert len(shortest["frames"]) == shortest["at_least"]
    assert shortest["frames"][-1]["solved"] == game["scores"]["three_bv"]
    written = b64decode(client.ask("review/export", code=game["code"], format="evf")["data"])
    assert read_replay(written).status == "lost"
    assert "AVF replay is cut short" in client.refusal("review/open", data=data[:200])[1]


def test_older_games_come_a_few_at_a_time(client):
    for _ in range(12):
        lose(client)
    latest = client.ask("review/past")
    older = client.ask("review/past", skip=latest["more"])
    assert (len({game["key"] for game in latest["games"] + older["games"]}), older["more"]) == (
        12,
        None,
    )
