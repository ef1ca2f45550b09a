"""200 players, each making two moves a second, against a `demine play` started here on loopback.

A move's time runs from when it was due, so a server that falls behind cannot hide it. The baseline
is the same crowd asking for its coins, the least that a request can do.

Usage: python -m benchmarks.crowd
"""

import asyncio
import json
import random
import secrets
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from benchmarks.measure import print_header, print_row
from demine.board import Cell
from demine.web.guard import COOKIE
from demine.web.store.database import Database
from tests.web.server import Server, saved_layout

PLAYERS = 200
PAUSE = 0.5
SECONDS = 20
BOARDS = ("easy", "medium", "hard")
ANALYSTS = 2
TOO_HARD_TO_SOLVE = {"grid": ["x" * 6] * 6, "mines": 9, "seconds": 10}


@dataclass
class Connection:
    """Bare HTTP, since a full client would take more of the machine than the server does."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    cookie: str = field(default_factory=lambda: secrets.token_urlsafe(32))

    async def ask(self, path: str, **request: object) -> Any:
        """Any answer but 200 ends the benchmark."""
        body = json.dumps(request)
        head = f"Host: localhost\r\nCookie: {COOKIE}={self.cookie}\r\nContent-Length: {len(body)}"
        self.writer.write(f"POST /api/{path} HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
        headers = await self.reader.readuntil(b"\r\n\r\n")
        length = int(headers.partition(b"content-length:")[2].split()[0])
        reply = await self.reader.readexactly(length)
        if headers.split()[1] != b"200":
            raise RuntimeError(f"{path}: {reply.decode()}")
        return json.loads(reply)


@asynccontextmanager
async def connect(server: Server) -> AsyncIterator[Connection]:
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    with closing(writer):
        yield Connection(reader, writer)


async def idling(connection: Connection) -> AsyncIterator[None]:
    while True:
        yield
        await connection.ask("profile/welcome")


async def playing(connection: Connection, board: str, database: Database) -> AsyncIterator[None]:
    """Whole no-guess games, flags and restarts included. It pauses before each request."""
    game = await connection.ask("game/open", board=board)

    async def move(action: str, cell: Cell) -> Any:
        moves = [{"action": action, "cell": cell}]
        return await connection.ask("game/play", game=game["id"], id=str(cell), moves=moves)

    while True:
        yield
        game = await move("dig", (4, 4))
        layout = saved_layout(database, connection.cookie)
        mines, size = set(layout.mines), layout.board.size
        for index in random.sample(range(size), size):
            if game["cells"][index] == "x":
                yield
                cell = layout.board.cell(index)
                game = await move("flag" if cell in mines else "dig", cell)
        yield
        game = await connection.ask("game/restart", game=game["id"])


async def crowd(server: Server, database: Database, plays: bool, analysts: int) -> list[float]:
    """The milliseconds that each request took."""
    start, times = time.perf_counter() + 1, []

    async def player(number: int) -> None:
        async with connect(server) as connection:
            board = BOARDS[number % len(BOARDS)]
            requests = playing(connection, board, database) if plays else idling(connection)
            await anext(requests)
            first = start + random.uniform(0, PAUSE)
            for due in (first + PAUSE * turn for turn in range(int(SECONDS / PAUSE))):
                await asyncio.sleep(due - time.perf_counter())
                await anext(requests)
                times.append(1000 * (time.perf_counter() - due))

    async def analyst() -> None:
        async with connect(server) as connection:
            while time.perf_counter() < start + SECONDS - 2:
                await connection.ask("analysis/search", **TOO_HARD_TO_SOLVE)

    await asyncio.gather(*map(player, range(PLAYERS)), *(analyst() for _ in range(analysts)))
    return times


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def main() -> None:
    crowds = {
        "baseline": (False, 0),
        "playing": (True, 0),
        f"playing, beside {ANALYSTS} searches": (True, ANALYSTS),
    }
    titles = "Requests", "Median, ms", "99th percentile", "Slowest", "Times the baseline's median"
    print_header("Crowd", *titles, "Server's peak, MB")
    baseline = 0.0
    for name, (plays, analysts) in crowds.items():
        with (
            tempfile.TemporaryDirectory() as data,
            Server(Path(data)) as server,
            closing(Database(Path(data))) as database,
        ):
            times = asyncio.run(crowd(server, database, plays, analysts))
            memory = peak_megabytes(server.process.pid)
        baseline = baseline or median(times)
        figures = median(times), quantiles(times, n=100)[98], max(times), median(times) / baseline
        print_row([name, len(times), *(f"{figure:.1f}" for figure in figures), f"{memory:.0f}"])


if __name__ == "__main__":
    main()
