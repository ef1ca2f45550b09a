"""Retakes the README's screenshot and the app's icons: `python -m docs.images.retake`."""

import tempfile
from pathlib import Path

import demine
from demine.game import links
from demine.web.app import STATIC
from tests.web.chromium import chromium
from tests.web.player import Player
from tests.web.server import Server

HINTS_FIRST = 10


def main() -> None:
    layout = demine.generate("intermediate", seed=3, grade="pair")
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 980, "height": 690}, device_scale_factor=1.5)
        player = Player(page, server).visit(f"/?layout={links.to_code(layout)}")
        player.begin()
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
