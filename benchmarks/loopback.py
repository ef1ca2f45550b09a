"""A real Dask cluster of processes on this machine, for the benchmarks and the tests."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Loopback:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.workers: list[subprocess.Popen[bytes]] = []
        self.scheduler = self._start("scheduler", "--port", "0")

    @property
    def address(self) -> str:
        while self.scheduler.poll() is None:
            try:
                return str(json.loads((self._folder / "scheduler.json").read_text())["address"])
            except (OSError, ValueError):
                time.sleep(0.05)
        raise RuntimeError("The scheduler did not start.")

    def add_worker(self) -> None:
        self.workers.append(self._start("worker", "--nthreads", "1", "--no-nanny"))

    def wait_for_workers(self) -> None:
        import distributed

        client = getattr(distributed, "Client")  # noqa: B009 (Dask is not typed)
        with client(self.address, set_as_default=False) as connection:
            connection.wait_for_workers(sum(each.poll() is None for each in self.workers), 120)

    def _start(self, role: str, *options: str) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "dask", role, "--scheduler-file", "scheduler.json"]
        return subprocess.Popen(
            [*command, *_LOOPBACK, *options], cwd=self._folder, stderr=subprocess.DEVNULL
        )


@contextmanager
def loopback_cluster(workers: int) -> Iterator[Loopback]:
    with TemporaryDirectory() as folder:
        cluster = Loopback(Path(folder))
        try:
            for _ in range(workers):
                cluster.add_worker()
            cluster.wait_for_workers()
            yield cluster
        finally:
            for process in [*cluster.workers, cluster.scheduler]:
                process.kill()
                process.wait()
