"""What a winning move costs the service, on a new profile and on a very full one."""

import asyncio
import json
import tempfile
import time
from base64 import b64encode
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

import demine
from benchmarks.measure import print_header, print_row
from demine.web.service import Service
from demine.web.service.context import Host
from demine.web.store.database import Database

_WINS = 200
_RESULTS = 50_000
_REPLAYS = 10_000


async def _at_once(workload: str, job: Callable[[], Any], name: str = "") -> Any:
    return job()


async def _measure(service: Service) -> None:
    async def ask(player: str, path: str, **request: Any) -> Any:
        reply = await service.answer(player, f"/api/{path}", json.dumps(request).encode(), 0)
        assert reply.status == 200, reply.body
        return json.loads(reply.body)

    async def winning_move(player: str) -> float:
        """With no mines, the first dig wins."""
        game = await ask(player, "game/open", board="9x9/0")
        moves = [{"action": "dig", "cell": [4, 4]}]
        started = time.process_time()
        game = await ask(player, "game/play", game=game["id"], id="dig", moves=moves)
        assert game["status"] == "won"
        return time.process_time() - started

    await winning_move("old")
    replay = demine.Game(demine.generate("expert", (8, 8), 0)).dig((8, 8)).replay
    await ask(
        "old",
        "elsewhere/add",
        data=b64encode(str(demine.convert(replay, "replay")).encode()).decode(),
    )
    profile = await ask("old", "profile/export")
    [kept] = profile["elsewhere"]
    games = (kept["game"] | {"mark": str(number)} for number in range(_REPLAYS))
    profile["elsewhere"] = [kept | {"game": game} for game in games]
    result = next(iter(profile["results"].values()))
    profile["results"] = {f"game{number:08}": result for number in range(_RESULTS)}
    profile["coins"] = {f"win {key}": 1 for key in profile["results"]}
    await ask("old", "profile/import", **profile)
    pairs = [(await winning_move(f"new {n}"), await winning_move("old")) for n in range(_WINS)]
    new, old = map(median, zip(*pairs, strict=True))
    print_header("Profile", "Winning move, ms", "Against a new profile")
    print_row(["new", f"{1000 * new:.2f}", "1.00x"])
    print_row(
        [f"{_RESULTS:,} results and {_REPLAYS:,} replays", f"{1000 * old:.2f}", f"{old / new:.2f}x"]
    )
    await ask("copy", "profile/import", **await ask("old", "profile/export"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        asyncio.run(_measure(Service(database, Host(_at_once))))
