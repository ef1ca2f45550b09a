import sqlite3
from contextlib import closing
from pathlib import Path

from demine.web.ads import read_ads
from demine.web.store.database import FILE_NAME, Database
from tests.web.client import Client
from tests.web.server import EXAMPLE_ADS


def test_a_database_of_the_first_schema_plays_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(Path(__file__).with_name("schema-1.sql").read_text())
    with closing(Database(tmp_path)) as database:
        client = Client(database, campaign=read_ads(EXAMPLE_ADS).campaign)
        assert (client.coins, client.summary("Easy")["best_milliseconds"]) == (34, 12_000)
        assert client.ask("daily/calendar", today="2027-03-02")["streak"] == 1
        rogue = client.ask("rogue/standing")
        assert (rogue["game"]["run"]["phase"], rogue["best"]["cleared"]) == ("reward", 1)
        offered = client.ask("game/open")
        client.win(client.ask("game/second-chance", game=offered["id"], used=0))
        assert database.tallies() == {"banner banner.svg": 1}
