"""Retakes the README's screenshot and the app's icons: `python -m docs.images.retake`."""

import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import demine
from demine.web.app import STATIC
from demine.web.guard import player_of
from demine.web.store.database import Database
from tests.web.chromium import chromium
from tests.web.client import Client
from tests.web.player import Player
from tests.web.server import Server

LAYOUT = demine.generate("intermediate", seed=9, grade="pair")
HINTS_FIRST = 6


def main() -> None:
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1020, "height": 690}, device_scale_factor=1.5)
        player = Player(page, server).visit("/?board=medium")
        our_mines = patch("demine.play.game.setup.generate", return_value=LAYOUT)
        with our_mines, closing(Database(server.data)) as database:
            client = Client(database, player_of(page.context.cookies()[0]["value"]))
            game = client.play(client.ask("game/open"), ("dig", LAYOUT.start))
            client.play(game, milliseconds=31_000)
        player.reload()
        for number in range(200):
            with page.expect_response("**/game/hint") as reply:
                player.button("Hint").click()
            player.button("Why?").click()
            rule = reply.value.json()["advice"]["whole_proof"][-1]["rule"]
            if number >= HINTS_FIRST and rule == "pair":
                break
            player.button("Play it").click()
        player.button("Next sentence").click()
        page.mouse.move(0, 0)
        player.pause()
        page.screenshot(path=Path(__file__).with_name("game.png"))

        for side in (192, 512):
            page = browser.new_page(viewport={"width": side, "height": side})
            page.goto((STATIC / "icon.svg").as_uri())
            page.screenshot(path=STATIC / f"icon-{side}.png", omit_background=True)


if __name__ == "__main__":
    main()
