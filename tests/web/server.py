"""A real `demine play` on loopback, and a way past it to the saved mines."""

import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Self

from demine.board import Layout
from demine.web.guard import player_of
from demine.web.service import records
from demine.web.service.profile_store import Profile
from demine.web.store.database import Database

EXAMPLE_ADS = Path(__file__).parents[2] / "examples" / "ads"


def saved_layout(database: Database, cookie: str, slot: str | None = None) -> Layout:
    """That of a player's game in `slot`, by default the main page's latest."""
    profile = Profile(database, player_of(cookie))
    saved = profile.get(records.GAME, slot or (profile.get(records.RECENT) or [""])[-1])
    assert saved is not None
    assert saved.game.layout is not None
    return saved.game.layout


class Server:
    def __init__(self, data: Path, *options: str) -> None:
        self.data = data
        self.options = options
        self.port = 0
        self.start()

    def start(self) -> None:
        """On the same port as before, if it has run before."""
        command = [sys.executable, "-m", "demine", "play", "--no-browser", *self.options]
        with (self.data / "errors.log").open("a") as errors:
            self.process = subprocess.Popen(
                [*command, "--data", str(self.data), "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        assert self.process.stdout is not None
        self.url = self.process.stdout.readline().strip().removesuffix("/")
        assert self.url.startswith("http://127.0.0.1:"), self.errors
        self.port = int(self.url.rpartition(":")[2])

    def stop(self, how: signal.Signals = signal.SIGINT) -> None:
        if self.process.returncode is None:
            self.process.send_signal(how)
            self.process.communicate(timeout=30)

    @property
    def errors(self) -> str:
        return (self.data / "errors.log").read_text()

    def layout(self, cookie: str, slot: str | None = None) -> Layout:
        with closing(Database(self.data)) as database:
            return saved_layout(database, cookie, slot)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
