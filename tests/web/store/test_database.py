import asyncio
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from demine.web.store import VERSION, StoreError, schema
from demine.web.store.database import FILE_NAME, Database


@pytest.fixture
def folder(tmp_path):
    """It holds a database with one record."""
    with closing(Database(tmp_path)) as database:
        assert database.commit("one", 0, {("game", "easy"): '"first"'}, ["seen"])
    return tmp_path


def execute(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute(statement)


def overwrite(folder, start, data):
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek(start)
        file.write(data)


def test_records_last_and_belong_to_one_player(folder):
    with closing(Database(folder)) as database:
        assert database.all("one", "game") == {"easy": '"first"'}
        assert (database.get("two", "game", "easy"), database.revision("two")) == (None, 0)
        assert database.tallies() == {"seen": 1}


def test_a_commit_from_a_stale_revision_changes_nothing(folder):
    with closing(Database(folder)) as first, closing(Database(folder)) as second:
        revision = first.revision("one")
        assert first.commit("one", revision, {("game", "easy"): None}, [])
        assert not second.commit("one", revision, {("game", "hard"): "1"}, ["seen"])
        assert (second.all("one", "game"), second.tallies()) == ({}, {"seen": 1})


def test_a_commit_that_fails_halfway_changes_nothing(folder):
    with closing(Database(folder)) as database:
        changes = {("game", "easy"): '"second"', ("game", None): "1"}
        with pytest.raises(StoreError):
            database.commit("one", database.revision("one"), changes, [])
        assert database.all("one", "game") == {"easy": '"first"'}


def test_an_erased_player_is_gone_from_the_files(folder):
    with closing(Database(folder)) as database:
        assert database.commit("two", 0, {("game", "easy"): '"second"'}, [])
        database.erase("two")
        assert (database.revision("two"), database.get("one", "game", "easy")) == (0, '"first"')
        assert not any(b"second" in path.read_bytes() for path in folder.iterdir())


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda folder: execute(folder, "PRAGMA user_version = 99"), "newer demine"),
        (lambda folder: execute(folder, "PRAGMA application_id = 7"), "another program"),
        (lambda folder: execute(folder, "DROP TABLE tallies"), "damaged"),
        (lambda folder: overwrite(folder, 0, b"Dear diary"), "damaged"),
        (lambda folder: overwrite(folder, 8192, b"\xff" * 4096), "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_reported_and_left_untouched(folder, harm, words):
    harm(folder)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(StoreError, match=f"{words}.*left untouched"):
        Database(folder)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_later_schema_keeps_the_records(folder, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("CREATE TABLE later (x)",)))
    for _ in range(2):
        with closing(Database(folder)) as database:
            assert database.get("one", "game", "easy") == '"first"'


def test_a_migration_that_fails_leaves_the_old_schema(folder, monkeypatch):
    with monkeypatch.context() as patch:
        steps = ("CREATE TABLE later (x)", "nonsense")
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, steps))
        with pytest.raises(StoreError):
            Database(folder)
    with closing(Database(folder)) as database:
        assert database.get("one", "game", "easy") == '"first"'


def test_a_locked_database_is_not_called_damaged(folder, monkeypatch):
    monkeypatch.setattr("demine.web.store.database._SECONDS_TO_OPEN", 0)
    with closing(sqlite3.connect(folder / FILE_NAME)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match="is locked by another program") as raised:
            Database(folder)
    assert raised.value.remedy is None


def test_commits_that_wait_together_share_one_write_to_the_disk(folder, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append(os.pread(file, 1 << 20, 0)))

    async def save(database, player):
        database.commit(player, 0, {("game", "easy"): f'"{player}"'}, [])
        await database.flush()
        assert any(player.encode() in log for log in flushed)

    async def crowd(database):
        await asyncio.gather(*(save(database, f"player {number}") for number in range(9)))
        await database.flush()

    # Playwright may be keeping a loop of its own on this thread.
    with closing(Database(folder)) as database, ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, crowd(database)).result()
    assert len(flushed) == 2


def test_a_full_disk_is_called_that_and_loses_nothing(folder):
    with closing(Database(folder)) as database:
        database._connection.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match="the server's saves: the disk is full"):
            database.commit("one", database.revision("one"), {("game", "easy"): "1" * 10**5}, [])
        assert database.get("one", "game", "easy") == '"first"'


def test_the_schema_has_the_version_of_the_records():
    assert len(schema.MIGRATIONS) == VERSION
