"""What a handler is given: the player's records, the time, and what the host provides."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias, TypeVar

from demine.board import Layout
from demine.game import coins
from demine.web.service.campaign import Campaign
from demine.web.service.profile_store import Profile
from demine.web.service.records import COINS

# Work waits only behind work of its own lane. `standard` boards are known to be quick.
Lane: TypeAlias = Literal["standard", "custom", "analysis", "search"]

Answer = TypeVar("Answer")


class Compute(Protocol):
    async def __call__(self, lane: Lane, job: Callable[[], Answer]) -> Answer:
        """Runs an engine. The job and its answer can be pickled."""


@dataclass(frozen=True, slots=True)
class Host:
    """`featured` is the layout that the main page opens with."""

    compute: Compute
    featured: Layout | None = None
    campaign: Campaign | None = None


@dataclass(frozen=True, slots=True)
class Visit:
    """`now` is in seconds since 1970."""

    records: Profile
    host: Host
    now: float

    @property
    def coins(self) -> int:
        return coins.balance(self.records.all(COINS))

    def enter(self, name: str, amount: int) -> None:
        """Pays the player, or charges if negative, unless that was already done for `name`."""
        for key, value in coins.entry(self.records.all(COINS), name, amount).items():
            self.records.put(COINS, value, key)


def new_id() -> str:
    return secrets.token_urlsafe(9)
