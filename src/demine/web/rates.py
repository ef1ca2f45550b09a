"""Limits on how fast requests may come."""

from collections import OrderedDict
from typing import NamedTuple

_MOST_KEYS = 20_000


class Rate(NamedTuple):
    per_second: float
    burst: int


PLAYER_RATE = Rate(100, 600)
ADDRESS_RATE = Rate(1000, 3000)
NEWCOMER_RATE = Rate(2, 1000)  # players not seen before, from one address


class Buckets:
    """A token bucket for each key. Those unused for longest are forgotten."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def __contains__(self, key: str) -> bool:
        return key in self._buckets

    def take(self, key: str, now: float) -> bool:
        tokens, then = self._buckets.pop(key, (self._rate.burst, now))
        tokens = min(self._rate.burst, tokens + (now - then) * self._rate.per_second)
        is_allowed = tokens >= 1
        self._buckets[key] = tokens - is_allowed, now
        if len(self._buckets) > _MOST_KEYS:
            self._buckets.popitem(last=False)
        return is_allowed


class Throttle:
    def __init__(self) -> None:
        self._players = Buckets(PLAYER_RATE)
        self._addresses = Buckets(ADDRESS_RATE)
        self._newcomers = Buckets(NEWCOMER_RATE)

    def allows(self, address: str, player: str, now: float) -> bool:
        return (
            self._addresses.take(address, now)
            and (player in self._players or self._newcomers.take(address, now))
            and self._players.take(player, now)
        )
