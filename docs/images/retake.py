"""Retakes the README's screenshot and the app's icons: `python -m docs.images.retake`."""

import tempfile
from contextlib import closing
from pathlib import Path

import demine
from demine.store.database import Database
from demine.web.app import STATIC
from demine.web.guard import player_of
from tests.web.chromium import chromium
from tests.web.client import Client
from tests.web.player import Player
from tests.web.server import Server

LAYOUT = demine.generate("intermediate", seed=9, grade="pair")
HINTS_FIRST = 10


async def our_mines(*_: object) -> demine.Layout:
    return LAYOUT


def main() -> None:
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 980, "height": 690}, device_scale_factor=1.5)
        player = Player(page, server).visit("/?board=medium")
        with closing(Database(server.data)) as database:
            client = Client(database, player_of(page.context.cookies()[0]["value"]), our_mines)
            client.play(client.ask("game/open"), ("dig", LAYOUT.start), milliseconds=31_000)
        player.reload()
        for number in range(200):
            player.button("Hint").click()
            player.button("Why?").click()
            if number >= HINTS_FIRST and "pattern" in player.panel.inner_text():
                break
            player.button("Play it").click()
        page.mouse.move(0, 0)
        page.screenshot(path=Path(__file__).with_name("game.png"))

        for side in (192, 512):
            page = browser.new_page(viewport={"width": side, "height": side})
            page.goto((STATIC / "icon.svg").as_uri())
            page.screenshot(path=STATIC / f"icon-{side}.png", omit_background=True)


if __name__ == "__main__":
    main()
