"""Screenshots of our own game, played in Chromium."""

import io
import random
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from playwright.sync_api import Browser

from benchmarks.pictures import BOARDS, game
from benchmarks.positions import random_layout
from demine import Board
from demine.formats.boards import layout_code
from tests.web.chromium import PHONE, chromium
from tests.web.server import Server

_PLAY = """([digs, flags]) => {
  const hidden = (cell) => document.querySelector(`[data-cell="${cell}"][data-state=x]`);
  for (const cell of digs) hidden(cell)?.click();
  for (const square of flags.map(hidden)) {
    const {x, y} = square.getBoundingClientRect();
    const press = {bubbles: true, clientX: x + 5, clientY: y + 5, buttons: 2, pointerType: "mouse"};
    for (const type of ["pointerdown", "pointerup"])
      square.dispatchEvent(new PointerEvent(type, press));
  }
}"""
_SHOWS = """(signs) =>
  [...document.querySelectorAll("[role=gridcell]")]
    .every((square, at) => square.dataset.state === signs[at])"""


_SCREENS: tuple[dict[str, Any], ...] = (
    {"viewport": {"width": 1280, "height": 720}},
    {"viewport": {"width": 1536, "height": 864}, "device_scale_factor": 1.25},
    {**PHONE, "device_scale_factor": 2.625},
)


class Photograph(NamedTuple):
    image: Image.Image
    rows: tuple[str, ...]


def photograph(browser: Browser, url: str, board: Board, seed: int, **screen: Any) -> Photograph:
    """The game at `url`, played as far as `game(board, seed)`, with its rows as they are drawn."""
    rows, layout = game(board, seed), random_layout(board, random.Random(seed))
    signs = "".join(rows)
    digs = [board.cell(at) for at, sign in enumerate(signs) if sign.isdigit()]
    flags = [board.cell(at) for at, sign in enumerate(signs) if sign == "!"]
    # An opening that is still spreading would cover its numbers.
    with browser.new_context(**screen, reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(f"{url}/?layout={layout_code.to_code(layout)}")
        page.wait_for_selector("[role=gridcell]")
        page.evaluate(_PLAY, [list(map(list, digs)), list(map(list, flags))])
        page.wait_for_function(_SHOWS, arg=signs)
        if page.locator(".grid.turned").count():
            rows = tuple(map("".join, zip(*rows, strict=True)))[::-1]
        return Photograph(
            Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB"), rows
        )


def photographs(data: Path, seeds: range) -> Iterator[tuple[str, Photograph]]:
    """A game for each seed in each theme, on desktops and phones. `data` is a spare folder."""
    with Server(data) as server, chromium() as browser:
        for theme, seed in product(("light", "dark"), seeds):
            screen = _SCREENS[seed % len(_SCREENS)]
            # A phone shows only a small board whole.
            board = BOARDS[0 if "is_mobile" in screen else seed % len(BOARDS)]
            yield theme, photograph(browser, server.url, board, seed, color_scheme=theme, **screen)
