import threading

import pytest

from demine import MalformedError
from demine.engine.system import workers


@pytest.mark.parametrize("threads", [1, 2, 5])
@pytest.mark.parametrize(("count", "batch"), [(0, 3), (1, 3), (7, 0), (50, 4), (50, 99)])
def test_each_item_comes_back_once_and_in_order(count, batch, threads):
    results = list(workers.spread(lambda items, _: list(items), count, batch, threads))
    assert [item for items in results for item in items] == list(range(count))
    assert all(len(items) <= max(1, batch) for items in results)


def test_results_wait_for_an_earlier_slower_job():
    second_done = threading.Event()

    def job(items, _):
        assert items.start == 1 or second_done.wait(30)
        second_done.set()
        return items.start

    assert list(workers.spread(job, 2, 1, 2)) == [0, 1]


def test_closing_stops_jobs_that_would_never_end():
    started = []

    def job(items, poll):
        started.append(items.start)
        while items.start > 0:
            poll()
        return "first"

    results = workers.spread(job, 10**12, 1, 2)
    assert next(results) == "first"
    results.close()
    assert len(started) <= 3


def test_a_jobs_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(workers.spread(lambda items, _: 1 / (items.start - 3), 9, 1, 2))


def test_thread_counts_are_checked():
    assert workers.thread_count(None) >= 1
    assert workers.thread_count(3) == 3
    for wrong in (0, 257, 1.5, True):
        with pytest.raises(MalformedError):
            workers.thread_count(wrong)
