"""Sets of counts, as bits: 0b1010 is "1 or 3"."""

import re
from collections.abc import Iterable
from functools import lru_cache

NONE = 1  # just 0


def of(counts: Iterable[int]) -> int:
    return sum(1 << count for count in counts)


@lru_cache(maxsize=256)
def members(bits: int) -> tuple[int, ...]:
    skipped = max(least(bits), 0)  # on a vast board, a number's squares are a few high bits
    digits = bin(bits >> skipped)[:1:-1]
    return tuple([one.start() + skipped for one in re.finditer("1", digits)])


def up_to(most: int) -> int:
    return (2 << most) - 1


def least(counts: int) -> int:
    return (counts & -counts).bit_length() - 1


def most(counts: int) -> int:
    return counts.bit_length() - 1


def at_least(counts: int, every: int) -> int:
    """Forgets all but the least."""
    return every & -(counts & -counts)


def at_most(counts: int, every: int) -> int:
    """Forgets all but the most."""
    return every & up_to(most(counts))


def together(first: int, second: int) -> int:
    """What two groups that share no square hold between them."""
    found = 0
    for count in members(second):
        found |= first << count
    return found


@lru_cache(maxsize=4096)
def remaining(whole: int, part: int, every: int) -> int:
    """Which of `every` count is left, when `part` of a `whole` lies elsewhere."""
    found = 0
    for count in members(part):
        found |= whole >> count
    return found & every
