"""Lets one server at a time use a folder, and tells a second where the first is."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from demine.web.store.contract import StoreError

_FILE_NAME = "demine.running"


@contextmanager
def claiming(folder: Path) -> Iterator[Callable[[str], None]]:
    """Gives a function to publish the server's address. SQLite's lock dies with its process."""
    path = folder / _FILE_NAME
    with closing(_locked(path)) as connection:

        def publish(url: str) -> None:
            connection.execute("INSERT INTO server VALUES (?)", (url,))
            connection.executescript("BEGIN IMMEDIATE")  # after a commit

        try:
            yield publish
        finally:
            connection.close()
            with suppress(OSError):
                path.unlink()


def _locked(path: Path, may_replace: bool = True) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, timeout=0.2)
    try:
        connection.executescript(
            "PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE;"
            "CREATE TABLE IF NOT EXISTS server (url); DELETE FROM server"
        )
        return connection
    except sqlite3.Error as error:
        urls = []
        with closing(connection), suppress(sqlite3.Error):
            urls = connection.execute("SELECT url FROM server").fetchall()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            if not may_replace:
                raise StoreError(f"Cannot write {path}: {error}.") from None
            path.unlink(missing_ok=True)  # torn by a crash, and it holds nothing of value
            return _locked(path, may_replace=False)
    place = f"Play there: {urls[0][0]}" if urls else "It is still starting."
    raise StoreError(f"demine is already running on {path.parent}. {place}", kind="running")
