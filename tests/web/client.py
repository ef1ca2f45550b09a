"""A player of the service itself, with no HTTP, and with a clock that the test sets."""

import json
from itertools import count

from demine.board import Layout
from demine.formats.boards import layout_code
from demine.web.service import Service, records
from demine.web.service.context import Host
from demine.web.service.profile_store import Profile

_IDS = count()


async def at_once(workload, job, name=""):
    return job()


class Client:
    def __init__(self, store, name="one", compute=at_once, repeats=1, **host):
        self.service = Service(store, Host(compute, **host))
        self.name = name
        self.repeats = repeats
        self.now = 1_800_000_000.0

    def send(self, path, request):
        """The status and the reply. No handler ever has to wait here, so it needs no loop."""
        body = json.dumps(request).encode()
        try:
            self.service.answer(self.name, f"/api/{path}", body, self.now).send(None)
        except StopIteration as done:
            return done.value.status, json.loads(done.value.body)
        raise AssertionError("The handler waited.")

    def ask(self, path, **request):
        for _ in range(self.repeats):
            status, reply = self.send(path, request)
            assert status == 200, reply
        return reply

    def refusal(self, path, **request):
        status, reply = self.send(path, request)
        return status, reply.get("error")

    @property
    def coins(self):
        return self.ask("profile/welcome")["coins"]

    def give(self, coins):
        profile = Profile(self.service.store, self.name)
        profile.put(records.COINS, coins, f"gift {next(_IDS)}")
        profile.remove(records.BALANCE)
        assert profile.commit()

    def open(self, layout: Layout):
        return self.ask("game/open", layout=layout_code.to_code(layout))

    def play(self, game, *moves, **more):
        """Each move is an action and a cell."""
        moves = [{"action": action, "cell": cell} for action, cell in moves]
        return self.ask(
            "game/play", game=game["id"], moves=moves, **{"id": f"play {next(_IDS)}"} | more
        )

    def begin(self, game=None, **more):
        """The first dig, by default in a new Easy game."""
        game = game or self.ask("game/open", board="easy")
        return self.play(game, ("dig", game["start"] or (0, 0)), **more)

    def saved(self, game):
        return Profile(self.service.store, self.name).get(records.GAME, game["id"].split("#")[0])

    def layout(self, game) -> Layout:
        return self.saved(game).game.layout

    def hidden(self, game, mines):
        """The hidden cells that are mines, or those that are not."""
        layout = self.layout(game)
        cells = [layout.board.cell(at) for at, sign in enumerate(game["cells"]) if sign in "x?"]
        return [cell for cell in cells if (cell in layout.mines) == mines]

    def win(self, game, **more):
        while game["status"] == "playing":
            digs = [("dig", cell) for cell in self.hidden(game, mines=False)[:50]]
            game = self.play(game, *digs, **more)
        assert game["status"] == "won"
        return game

    def hit_mine(self, game, **more):
        return self.play(game, ("dig", self.hidden(game, mines=True)[0]), **more)

    def summary(self, difficulty):
        summaries = self.ask("profile/stats")["difficulties"]
        return next((each for each in summaries if each["difficulty"] == difficulty), None)
