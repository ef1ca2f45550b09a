"""What the service needs of a store."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeAlias

from demine.board import DemineError

# The form of the records, in any store. Raise it when an older demine could not read them.
VERSION = 3

# By (kind, key): the record as JSON, or None to remove it.
Changes: TypeAlias = Mapping[tuple[str, str], str | None]


class StoreError(DemineError):
    """The saves cannot be read or written."""


class LockedError(StoreError):
    """Another program holds the saves just now. Nothing was changed, so it can be tried again."""


class Store(Protocol):
    """JSON records by player, kind and key. No call reaches across players."""

    def revision(self, player: str) -> int:
        """A number that changes with every commit, or 0 for a player with no records."""

    def get(self, player: str, kind: str, key: str) -> str | None: ...

    def all(self, player: str, kind: str) -> dict[str, str]: ...

    def commit(self, player: str, revision: int, changes: Changes, tallies: Sequence[str]) -> bool:
        """Makes all the changes and adds one to each of the host's `tallies`.

        Does nothing, and returns False, if the player's revision is no longer `revision`.
        """

    def erase(self, player: str) -> None:
        """Removes every trace of a player."""
