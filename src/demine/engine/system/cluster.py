"""A connection to a Dask scheduler, with its failures put in demine's words."""

import logging
import socket
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import Any, Generic, Protocol, Self, TypeVar

from demine.board import DemineError, InputError, LimitError, MalformedError

Result = TypeVar("Result")
Outcome = TypeVar("Outcome", covariant=True)

CONNECT_SECONDS = 5

# Workers may start after the command does, and a killed one may be replaced.
FIRST_WORKER_SECONDS = 15
NEXT_WORKER_SECONDS = 60

_WAIT_SECONDS = 0.2
_RECOUNT_SECONDS = 1.0


class Ticket(Protocol, Generic[Outcome]):
    """A call that was sent to the cluster."""

    def result(self) -> Outcome: ...


class Cluster:
    """Dask runs a call again if its worker dies, so each call must be safe to repeat."""

    def __init__(self, address: str) -> None:
        if not isinstance(address, str) or not address.strip():
            raise MalformedError(
                f"The scheduler must be an address such as tcp://HOST:8786, not {address!r:.40}."
            )
        try:
            import distributed
        except ImportError:
            raise InputError(
                'A cluster needs Dask. In demine\'s folder, run: pip install ".[cluster]"'
            ) from None
        self._dask: Any = distributed
        self._address = address.strip()
        with ExitStack() as stack:
            stack.enter_context(_dask_silenced())
            try:
                _wait_for_listener(*self._dask.comm.get_address_host_port(self._address))
                self._client = self._dask.Client(
                    self._address, timeout=CONNECT_SECONDS, set_as_default=False
                )
            except Exception as cause:
                raise InputError(f"Cannot reach a Dask scheduler at {address}: {cause}") from None
            self._silence = stack.pop_all()
        self._slots = 0
        self._next_count = 0.0
        self._give_up = time.monotonic() + FIRST_WORKER_SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Dask drops the calls that have not begun."""
        with self._silence, suppress(Exception):
            self._client.close()

    @property
    def slots(self) -> int:
        """How many calls the workers can run at once, and at least 1."""
        now = time.monotonic()
        if now >= self._next_count:
            with self._explaining():
                self._slots = sum(self._client.nthreads().values())
            self._next_count = now + (_RECOUNT_SECONDS if self._slots else 0)
            if self._slots:
                self._give_up = now + NEXT_WORKER_SECONDS
            elif now >= self._give_up:
                raise InputError(
                    f"The scheduler at {self._address} has no workers. "
                    f"Start one with: dask worker {self._address}"
                )
        return max(self._slots, 1)

    def submit(self, function: Callable[..., Result], *arguments: object) -> Ticket[Result]:
        call = _Call(function, arguments)
        with self._explaining():
            ticket: Ticket[Result] = self._client.submit(call, pure=False)
        return ticket

    def finished(self, tickets: Collection[Ticket[Result]]) -> Collection[Ticket[Result]]:
        """Those that are done, after a short wait if none is."""
        with self._explaining(), self._client.as_current(), suppress(TimeoutError):
            return list(self._dask.wait(list(tickets), _WAIT_SECONDS, "FIRST_COMPLETED").done)
        _ = self.slots  # fails if the workers have been gone for too long
        return ()

    def result(self, ticket: Ticket[Result]) -> Result:
        while not self.finished([ticket]):
            continue
        with self._explaining():
            return ticket.result()

    def on_every_worker(self, function: Callable[[], None]) -> None:
        """For tidying up, so a failure is ignored."""
        with suppress(Exception):
            self._client.run(function, on_error="ignore")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except DemineError:
            raise
        except self._dask.KilledWorker:
            raise LimitError(
                "Several workers died on the same task. They may be short of memory."
            ) from None
        except Exception as cause:
            if self._client.status != "running" or isinstance(cause, CancelledError | OSError):
                raise InputError(f"Lost the Dask scheduler at {self._address}.") from None
            raise InputError(
                "The cluster could not run a task. Its scheduler and workers need the same "
                f"demine as this machine. It said: {type(cause).__name__}: {cause}"
            ) from None


def worker_share() -> tuple[int | None, int]:
    """Inside a task: the bytes that Dask allows this worker, if it is limited, and its threads."""
    from distributed import get_worker

    worker = get_worker()
    return worker.memory_manager.memory_limit, worker.state.nthreads


def _wait_for_listener(host: str, port: int) -> None:
    """A Dask client that fails to connect hangs and complains when Python exits, so look first."""
    give_up = time.monotonic() + CONNECT_SECONDS
    while True:
        try:
            return socket.create_connection((host, port), CONNECT_SECONDS).close()
        except ConnectionRefusedError:
            if time.monotonic() >= give_up:
                raise
            time.sleep(_WAIT_SECONDS)


@contextmanager
def _dask_silenced() -> Iterator[None]:
    """Dask logs pages of tracebacks for failures that we report in one line."""
    loggers = [logging.getLogger(name) for name in ("distributed", "distributed.client")]
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)


class _Call:
    """Keeps Dask from searching the arguments for futures, and refuses another demine."""

    def __init__(self, function: Callable[..., object], arguments: tuple[object, ...]) -> None:
        self.__name__ = "demine"
        self._function, self._arguments, self._version = function, arguments, _version()

    def __call__(self) -> object:
        if self._version != _version():
            raise InputError(f"A worker has demine {_version()}, and this is {self._version}.")
        return self._function(*self._arguments)


@cache
def _version() -> str:
    from importlib.metadata import version

    return version("demine")
