"""What a search may use, and how it runs."""

import math
import os
from dataclasses import dataclass
from numbers import Real
from pathlib import Path

from demine.board import MalformedError
from demine.workers import thread_count

GIGABYTE = 10**9
NO_WORK_LIMIT = 2**64 - 1

# A container's share, under cgroup versions 2 and 1.
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


@dataclass(frozen=True, slots=True)
class Settings:
    """`kernel`, `symmetry` and `eager` are for checks: they change the route, not the answer."""

    threads: int
    memory: int
    seconds: float = math.inf
    scheduler: str | None = None
    work: int = NO_WORK_LIMIT
    kernel: str = ""
    symmetry: bool = True
    eager: bool = False

    @classmethod
    def checked(
        cls,
        threads: int | None,
        time_limit: float | None,
        memory_limit: float | None,
        scheduler: str | None = None,
    ) -> "Settings":
        """Settings from a user's options, in seconds and gigabytes."""
        machine = machine_memory()
        memory = machine / 2
        if memory_limit is not None:
            memory = min(_positive("The memory limit", memory_limit) * GIGABYTE, machine)
        seconds = math.inf if time_limit is None else _positive("The time limit", time_limit)
        return cls(thread_count(threads), int(memory), seconds, scheduler)


def machine_memory() -> int:
    """The bytes of memory that this machine, or this container, has."""
    sizes = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")]
    for name in _CONTAINER_LIMITS:
        try:
            sizes.append(int(Path(name).read_text()))
        except (OSError, ValueError):
            continue
    return min(sizes)


def _positive(name: str, value: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not value > 0:
        raise MalformedError(f"{name} must be a number above 0, not {value!r:.40}.")
    return float(min(value, 1e18))
