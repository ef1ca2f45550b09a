"""What a release stored still opens whole. Every file here was written by release 0.1."""

import json
import sqlite3
from contextlib import closing

import pytest

import demine
from demine.play.game import Save, save
from demine.web.service import records
from demine.web.service.profile_store import Profile
from demine.web.store.database import FILE_NAME, Database
from tests.released.record import HERE
from tests.released.test_outputs import only_as_in, released
from tests.web.client import Client


def replies(name):
    return list(map(json.loads, (HERE / name).read_text().splitlines()))


REPLIES = replies("replies.jsonl")
# Marks, hints, forgiven and scouted mines, an offer, Strict, practice, a daily, and older games.
REPLIES_2 = replies("replies-2.jsonl")


def opened(folder, name):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript((HERE / name).read_text())
    with closing(Database(folder)) as database:
        yield Client(database)


@pytest.fixture
def client(tmp_path):
    yield from opened(tmp_path, "database-1.sql")


@pytest.fixture(params=["database", "export"])
def second(request, tmp_path):
    """The site's saves 2 are the same records as the database's."""
    for client in opened(tmp_path, "database-2.sql"):
        if request.param == "export":
            client = Client(client.service.store, "other")
            client.ask("profile/import", **released("profile-2.json"))
        yield client


def test_a_database_gives_the_same_replies(client):
    for path, request, reply in REPLIES:
        assert only_as_in(client.ask(path, **request), reply) == reply


def test_every_game_in_progress_carries_on_to_a_replay(client):
    for path, request, _ in REPLIES:
        game = client.ask(path, **request) if path.endswith("/open") else {}
        if game.get("status") == "playing":
            flags = [
                divmod(at, game["setup"]["width"])
                for at, sign in enumerate(game["cells"])
                if sign == "!"
            ]
            client.win(client.play(game, *(("unmark", cell) for cell in flags)))
            assert client.saved(game).game.replay.status == "won"
    assert len(client.ask("profile/export")["past_games"]) == 5


def test_a_profile_export_imports_whole(client):
    profile, other = released("profile-1.json"), Client(client.service.store, "other")
    other.ask("profile/import", **profile)
    exported = other.ask("profile/export") | {"demine_profile": 1}
    assert only_as_in(exported, profile) == profile
    assert (other.coins, other.ask("profile/stats")) == (client.coins, client.ask("profile/stats"))


def test_version_2_gives_the_same_games(second):
    for path, request, reply in REPLIES_2:
        if path == "game/look" and reply["status"] == "ready" and not reply["start"]:
            continue  # an import renames a game that has no mines yet
        answer = second.ask(path, **request)
        if path == "game/look":
            answer["neighbours"] = None  # always empty in these replies, and now part of `shape`
        if path == "review/open" and answer["is_forfeit"]:
            reply = reply | {"status": "lost"}
        if path == "review/past":
            lost = {"outcome": "lost"}
            games = [
                each | lost if "strict" in each["difficulty"] else each for each in reply["games"]
            ]
            reply = reply | {"games": games}
        assert only_as_in(answer, reply) == reply
    unlaid = second.ask("game/open", board="7x7/8")
    assert unlaid["cells"] == "x" * 8 + "!" + "x" * 7 + "?" + "x" * 32
    assert sum(game["is_forfeit"] for game in second.ask("review/past")["games"]) == 1


def test_version_2_is_the_same_when_saved_anew_and_carries_on(second):
    profile = Profile(second.service.store, second.name)
    for saved in profile.all(records.GAME).values():
        old, new = saved.game, Save.of(saved.game)
        save._LATEST.clear()
        assert vars(new.restore()) | {"seed": old.seed} == vars(old)
        counts = "clicks", "hints", "chances", "milliseconds"
        assert all(getattr(old, name) == getattr(saved.attempt, name) for name in counts)
        game = second.ask("game/look", game=saved.id)
        if game["chance_price"]:
            game = second.ask("game/second-chance", game=saved.id, used=game["chances"])
        if game["status"] == "playing" and not old.setup.strict:
            unflag = [("unmark", cell) for cell in old.position.flags]
            game = second.play(game, *unflag, id="new")
            assert game["cells"].count("!") == len(game["known"])
            second.win(game)
            assert second.saved(game).game.replay.status == "won"


def test_a_tiles_file_still_reads_its_look(tmp_path):
    (tmp_path / "tiles.json").write_bytes((HERE / "tiles-1.json").read_bytes())
    position = demine.parse(HERE / "tiles-1.png", tiles=tmp_path / "tiles.json")
    assert position.grid == (
        "xxxxxxxxx",
        "xxxxxxxxx",
        "xx3xxxxxx",
        "123!xxxxx",
        "01x222xxx",
        "01111!!2x",
        "0000123!1",
        "000000111",
        "000000000",
    )
