import asyncio
import os
import sys
import time
import timeit
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from demine.board import LimitError, MalformedError, as_board
from demine.web.workers import Workers

FOR_EVER = partial(time.sleep, 600)
# On Windows a thread keeps the time, and `sum` would never let it run.
BUSY = (
    partial(timeit.timeit, number=10**15)
    if sys.platform == "win32"
    else partial(sum, range(10**18))
)


def run(scenario, **seconds):
    async def main():
        workers = Workers(seconds)
        try:
            await scenario(workers)
        finally:
            await workers.close()

    # Playwright may be keeping a loop of its own on this thread.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, main()).result()


def test_a_full_workload_holds_up_no_other():
    async def scenario(workers):
        heavy = [asyncio.create_task(workers("analysis", FOR_EVER)) for _ in range(17)]
        assert await workers("standard", os.getpid) == os.getpid()
        assert await workers("custom", os.getpid) != os.getpid()
        assert [task.done() for task in heavy] == [False] * 16 + [True]
        assert heavy[-1].exception().status == 503
        for task in heavy:
            task.cancel()
        await asyncio.wait(heavy)

    run(scenario, analysis=600, custom=600)


def test_a_job_is_ended_when_its_time_is_up():
    async def scenario(workers):
        with pytest.raises(LimitError, match=r"limit of 0\.1 seconds"):
            await workers("analysis", FOR_EVER)

    run(scenario, analysis=0.1)


def test_a_busy_job_is_ended_by_its_processor_time(monkeypatch):
    monkeypatch.setattr("demine.web.workers._MOST_WAIT_PER_SECOND", 10**6)

    async def scenario(workers):
        assert await workers("analysis", partial(time.sleep, 0.2)) is None
        with pytest.raises(LimitError, match=r"limit of 0\.1 seconds"):
            await workers("analysis", BUSY)

    run(scenario, analysis=0.1)


def test_a_workload_outlives_a_crash_and_passes_a_refusal_on():
    async def scenario(workers):
        with pytest.raises(LimitError, match="could not finish"):
            await workers("custom", partial(os._exit, 1))
        with pytest.raises(MalformedError, match="nonsense"):
            await workers("custom", partial(as_board, "nonsense"))

    run(scenario, custom=600)
