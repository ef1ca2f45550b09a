import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from demine.web.ads import read_ads
from demine.web.store.database import FILE_NAME, Database
from tests.web.client import Client
from tests.web.server import EXAMPLE_ADS


@pytest.fixture
def database(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(Path(__file__).with_name("schema-1.sql").read_text())
    with closing(Database(tmp_path)) as database:
        yield database


def test_a_database_of_the_first_schema_plays_on(database):
    client = Client(database, campaign=read_ads(EXAMPLE_ADS).campaign)
    assert (client.coins, client.summary("Easy")["best_milliseconds"]) == (34, 12_000)
    assert client.ask("daily/calendar", today="2027-03-02")["streak"] == 1
    rogue = client.ask("rogue/standing")
    assert (rogue["game"]["run"]["phase"], rogue["best"]["cleared"]) == ("reward", 1)
    offered = client.ask("game/open")
    client.win(client.ask("game/second-chance", game=offered["id"], used=0))
    assert database.tallies() == {"banner banner.svg": 1}


@pytest.mark.parametrize(
    ("route", "asked"),
    [
        ("daily/open", {"day": "2027-03-01", "today": "2027-03-02"}),
        ("game/open", {"board": "easy", "keep_finished": True}),
        ("game/open", {}),
    ],
    ids=["daily", "free", "given"],
)
def test_a_game_that_was_saved_with_no_log_is_replayed_from_its_start(database, route, asked):
    client = Client(database)
    old = client.ask(route, **asked)
    mines = client.layout(old).mines
    again = client.ask("game/restart", game=old["id"], same_mines=True)
    assert (again["status"], set(again["cells"])) == ("ready", {"x"})
    assert client.layout(again).mines == mines
