"""The tables, as the steps that lead from an empty database to today's. Only ever add a step."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"dmin")

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE players (id TEXT PRIMARY KEY, revision INTEGER NOT NULL) WITHOUT ROWID",
        """CREATE TABLE records (
            player TEXT NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL, body TEXT NOT NULL,
            UNIQUE (player, kind, key)
        )""",
        "CREATE TABLE tallies (name TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID",
    ),
    # Games keep their logs. Older records read as they are, but an older demine cannot read these.
    (),
    # A game is saved as its setup, layout and log alone. Again, older records read as they are.
    (),
)


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Takes the missing steps, all or none."""
    if version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for number in range(version(connection), len(MIGRATIONS)):
            for statement in MIGRATIONS[number]:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {number + 1}")
