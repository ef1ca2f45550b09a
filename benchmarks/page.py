"""From a tap or a click to its paint on Hard, and the frames of a pan, for each tiling.

A paint is the time at which Chromium says the frame was presented. A press runs from the finger's
landing to the square's sinking, and a move from its lifting to the square's new sign. The baseline
is a tap beside the board that only draws a letter. A pan's baseline is one on Hard's squares.
On a busy machine, go by the processor time that a pan or a pinch takes of the page's thread.

Usage: python -m benchmarks.page [moves] [pans] [--large]
"""

import random
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise, product
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser

from benchmarks.measure import print_header, print_row
from demine.web.service.games import MOST_MOVES
from tests.web.chromium import DESKTOP, PHONE, chromium
from tests.web.fingers import Fingers
from tests.web.player import Player
from tests.web.server import Server

SLOWDOWNS = (1, 4)
GAMES = 10
MOVES_A_GAME = 2
PRESS_MS = 60
REST_MS = 120
FLICKS = 3
LATE_FRAME_MS = 25
TILINGS = {"squares": "", "hexagons": "hex", "triangles": "triangles"}
KINDS = "baseline", "press", "flag", "dig", "first dig"
TITLES = "Median, ms", "95th percentile", "Times the baseline"

# Only text and images report when they were presented, so a letter is drawn in the same frame.
STOPWATCH = """() => {
  const corner = document.body.appendChild(document.createElement("div"));
  corner.style.cssText = "position: fixed; width: 40px; height: 20px; contain: strict";
  let landed, clicked;
  const reports = {};
  const drawer = (name) => {
    const place = corner.appendChild(document.createElement("span"));
    return () => {
      const letter = Object.assign(document.createElement("b"), { textContent: "x" });
      letter.setAttribute("elementtiming", name);
      letter.style.display = "inline-block";
      place.replaceChildren(letter);
    };
  };
  const [press, result] = [drawer("press"), drawer("result")];
  addEventListener("pointerdown", (event) => { landed = clicked = event.timeStamp; }, true);
  addEventListener("pointerup", (event) => { if (!event.button) clicked = event.timeStamp; }, true);
  corner.addEventListener("pointerup", result);
  const watch = (attribute, draw) => new MutationObserver(draw).observe(
    document.querySelector("[role=grid]"), { subtree: true, attributeFilter: [attribute] });
  watch("data-state", result);
  // A letter for the release would replace the press's own before that has been reported.
  watch("data-pressed", ([{ target }]) => "pressed" in target.dataset && press());
  new PerformanceObserver((list) => {
    for (const { identifier, renderTime } of list.getEntries()) {
      reports[identifier]?.(renderTime - (identifier === "press" ? landed : clicked));
    }
  }).observe({ type: "element" });
  const next = (name) => new Promise((resolve) => { reports[name] = resolve; });
  window.arm = () => { window.painted = { press: next("press"), result: next("result") }; };
}"""

FRAMES = """() => {
  const note = (time) => { stamps.push(time); requestAnimationFrame(note); };
  if (!window.stamps) requestAnimationFrame(note);
  window.stamps = [];
}"""


def arrive(browser: Browser, server: Server, device: dict[str, Any], board: str) -> Player:
    # On a slowed CPU a tap could last long enough to be a hold.
    player = Player(browser.new_page(**device), server).prefer(holdMs=800)
    return player.visit(f"/?board={board}")


def slow_down(player: Player, rate: int) -> None:
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def move_times(player: Player, is_touch: bool) -> dict[str, list[float]]:
    page, fingers = player.page, Fingers(player.page)
    page.evaluate(STOPWATCH)
    if is_touch:
        page.keyboard.press("0")  # so that every square can be reached
    times: dict[str, list[float]] = defaultdict(list)

    def move(kind: str, point: tuple[float, float]) -> None:
        if not is_touch:
            page.mouse.move(*point)
        elif kind == "flag":
            page.keyboard.press("m")
        page.wait_for_timeout(REST_MS)
        page.evaluate("arm()")
        if is_touch:
            fingers.down(point)
            page.wait_for_timeout(PRESS_MS)
            fingers.up()
        else:
            page.mouse.click(*point, button="right" if kind == "flag" else "left", delay=PRESS_MS)
        page.wait_for_timeout(REST_MS)  # asking any sooner would hold up the page
        times[kind].append(page.evaluate("painted.result"))
        if kind != "baseline" and (is_touch or kind != "flag"):
            times["press"].append(page.evaluate("painted.press"))
        if is_touch and kind == "flag":
            page.keyboard.press("m")

    for _ in range(GAMES):
        player.pause()
        move("baseline", (10, 10))
        move("first dig", player.centre((15, 8)))
        layout = player.layout()
        for kind in ("dig", "flag") * MOVES_A_GAME:
            hidden = [
                layout.board.cell(at) for at, sign in enumerate(player.signs()) if sign == "x"
            ]
            cells = [cell for cell in hidden if (cell in layout.mines) == (kind == "flag")]
            move(kind, player.centre(random.choice(cells)))
        with page.expect_response("**/game/restart"):
            player.give_up()
    return {kind: times[kind] for kind in KINDS}


def nearly_clear(player: Player) -> None:
    """Opens all but one square, past the page, which would take a while to click so many."""

    def ask(path: str, **request: object) -> Any:
        return player.page.request.post(f"{player.server.url}/api/{path}", data=request).json()

    player.begin((15, 8))
    game, layout = ask("game/open"), player.layout()
    truth = "".join(layout.grid)
    safe = {at for at, sign in enumerate(truth) if sign != "*"} - {truth.index("3")}
    while todo := [at for at in safe if game["cells"][at] == "x"][:MOST_MOVES]:
        moves = [{"action": "dig", "cell": layout.board.cell(at)} for at in todo]
        game = ask("game/play", game=game["id"], id=str(todo[0]), moves=moves)
    player.reload()


def frame_times(player: Player) -> list[float]:
    """A finger flicks the board towards one corner, and then back."""
    fingers, corners = Fingers(player.page), [(40.0, 200.0), (350.0, 650.0)]
    player.page.evaluate(FRAMES)
    for start, end in [corners] * FLICKS + [corners[::-1]] * 2 * FLICKS:
        fingers.down(start)
        fingers.slide(end, steps=12)
        fingers.up()
    stamps: list[float] = player.page.evaluate("stamps")
    return [after - before for before, after in pairwise(stamps)]


def pinch_times(player: Player) -> list[float]:
    """Two fingers spread and close. The board is laid out anew after each pinch."""
    fingers = Fingers(player.page)
    near, far = [(160.0, 380.0), (230.0, 420.0)], [(120.0, 360.0), (270.0, 440.0)]
    player.page.evaluate(FRAMES)
    for start, end in [(near, far), (far, near)] * FLICKS:
        fingers.down(*start)
        fingers.slide(*end, steps=12)
        fingers.up()
        player.pause()
    stamps: list[float] = player.page.evaluate("stamps")
    return [after - before for before, after in pairwise(stamps)]


def with_work(
    player: Player, gesture: Callable[[Player], list[float]]
) -> tuple[list[float], float]:
    """The frames, and the milliseconds of processor time that each took of the page's thread."""
    session = player.page.context.new_cdp_session(player.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    before, frames = seconds(), gesture(player)
    return frames, 1000 * (seconds() - before) / len(frames)


def spread(times: Sequence[float], baseline: Sequence[float]) -> list[str]:
    figures = median(times), quantiles(times, n=20, method="inclusive")[18]
    return [*(f"{figure:.0f}" for figure in figures), f"{median(times) / median(baseline):.1f}"]


def print_moves(browser: Browser, server: Server) -> None:
    print_header("Input to paint", "On", "By", "CPU slowed", *TITLES)
    devices = {"touch": PHONE, "mouse": DESKTOP}
    for (name, device), rate, tiling in product(devices.items(), SLOWDOWNS, TILINGS):
        player = arrive(browser, server, device, f"hard&rules={TILINGS[tiling]}")
        slow_down(player, rate)
        times = move_times(player, is_touch=device is PHONE)
        player.page.close()
        for kind, values in times.items():
            print_row([kind, tiling, name, f"{rate}x", *spread(values, times["baseline"])])


def print_pans(browser: Browser, server: Server, boards: Sequence[str]) -> None:
    print_header("Frames", "On", "CPU slowed", *TITLES, f"Over {LATE_FRAME_MS} ms", "Work, ms")
    baseline: list[float] = []
    for board, (tiling, rules) in product(boards, TILINGS.items()):
        player = arrive(browser, server, PHONE, f"{board}&rules={rules}")
        nearly_clear(player)
        for rate, (name, gesture) in product(
            SLOWDOWNS, {"pan": frame_times, "pinch": pinch_times}.items()
        ):
            slow_down(player, rate)
            frames, work = with_work(player, gesture)
            baseline = baseline or frames
            late = sum(frame > LATE_FRAME_MS for frame in frames) / len(frames)
            figures = [*spread(frames, baseline), f"{late:.0%}", f"{work:.1f}"]
            print_row([name, f"{board}, {tiling}", f"{rate}x", *figures])
        player.page.close()


def main() -> None:
    parts = {"moves", "pans"}.intersection(sys.argv) or {"moves", "pans"}
    boards = ["hard", "100x100/1800"] if "--large" in sys.argv else ["hard"]
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, chromium() as browser:
        if "moves" in parts:
            print_moves(browser, server)
        if "pans" in parts:
            print_pans(browser, server, boards)


if __name__ == "__main__":
    main()
