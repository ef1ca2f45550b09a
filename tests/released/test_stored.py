"""What a release stored still opens whole. Every file here was written by release 0.1."""

import json
import sqlite3
from contextlib import closing

import pytest

import demine
from demine.web.store.database import FILE_NAME, Database
from tests.released.record import HERE
from tests.released.test_outputs import only_as_in, released
from tests.web.client import Client

REPLIES = list(map(json.loads, (HERE / "replies.jsonl").read_text().splitlines()))


@pytest.fixture
def client(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((HERE / "database-1.sql").read_text())
    with closing(Database(tmp_path)) as database:
        yield Client(database)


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
