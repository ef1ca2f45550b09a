"""Spreads numbered, seeded jobs over the local cores, and hands their results back in order.

Item `i` of a job draws its random numbers from (seed, i), so no result depends on the threads.
"""

import os
from collections import deque
from collections.abc import Callable, Generator
from itertools import islice
from typing import TypeAlias, TypeVar

from demine.board.limits import MAX_THREADS, whole_number

MAX_SEED = 2**64 - 1

Result = TypeVar("Result")

# A job calls this every few milliseconds. It raises once the job's result is no longer wanted.
Poll: TypeAlias = Callable[[], None]


class _AbandonedError(Exception):
    """Nobody waits for this job any more."""


def thread_count(threads: int | None) -> int:
    """`threads`, checked. By default, every core that this process may use."""
    if threads is not None:
        return whole_number("The number of threads", threads, 1, MAX_THREADS)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS)


def as_seed(seed: int | None) -> int:
    """`seed`, checked. By default a fresh one, small enough for any JSON reader to keep."""
    if seed is None:
        return int.from_bytes(os.urandom(6))
    return whole_number("The seed", seed, 0, MAX_SEED)


def spread(
    job: Callable[[range, Poll], Result], count: int, batch: int, threads: int
) -> Generator[Result, None, None]:
    """`job`'s results for the items 0 to `count - 1`, at most `batch` of them a call, in order.

    The job should release the GIL. Only a few batches are run ahead of the caller, and closing the
    generator, or Ctrl-C inside it, stops them.
    """
    batch = max(1, min(batch, -(-count // threads)))
    batches = (range(first, min(first + batch, count)) for first in range(0, count, batch))
    abandoned = False

    def poll() -> None:
        if abandoned:
            raise _AbandonedError

    if threads == 1 or count <= batch:
        yield from (job(items, poll) for items in batches)
        return

    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    try:
        running = deque(pool.submit(job, items, poll) for items in islice(batches, 2 * threads))
        while running:
            result = running.popleft().result()
            running.extend(pool.submit(job, items, poll) for items in islice(batches, 1))
            yield result
    finally:
        abandoned = True
        pool.shutdown(cancel_futures=True)
