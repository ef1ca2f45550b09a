"""Chromium with a profile on disk, and a debugger attached to its pages alone.

Playwright attaches to service workers too, which keeps them awake and changes their timing.
"""

import json
import os
import signal
import subprocess
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from demine.board import Cell
from tests.web.chromium import ARGUMENTS, program
from tests.web.site import saved_game

PATIENCE_SECONDS = 90

_SIGNS = "[...document.querySelectorAll('[data-cell]')].map((at) => at.dataset.state).join('')"
# While `isHeld`, the game's worker is not heard and hears nothing, as if it were slow to start.
_WATCH = f"""
  localStorage.setItem("demine-settings", '{{"tutorial": "done"}}');
  new MutationObserver(() => (window.firstSigns ||= {_SIGNS}))
    .observe(document, {{ subtree: true, childList: true }});
  window.isHeld = location.hash === "#held";
  window.unanswered = 0;
  const free = new Promise((done) => (isHeld ? (window.release = done) : done()));
  window.Worker = class extends Worker {{
    set onmessage(listener) {{
      super.onmessage = listener && (async (event) => {{
        await free;
        listener(event);
        window.hasStarted ||= event.data.isReady;
        if (event.data.reply) unanswered--;
      }});
    }}
    get onmessage() {{ return super.onmessage; }}
    postMessage(message) {{
      (window.asked ??= new Set()).has(message.id) || (asked.add(message.id), unanswered++);
      free.then(() => super.postMessage(message));
    }}
  }};"""


class ProtocolError(Exception):
    """Chromium refused a command, as it does while a page is being replaced."""


class Device:
    """The browser starts when a tab is opened."""

    def __init__(self, url: str, profile: Path) -> None:
        self.url = url
        # Optimising the engine in the background would double the cost of each start.
        self.flags = ["--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"]
        self._profile = profile
        self._process: subprocess.Popen[bytes] | None = None
        self._ids = count(1)
        self._unread = b""

    def open(self, path: str, is_private: bool = False) -> "Tab":
        self._process = self._process or self._start()
        window = self.call("Target.createBrowserContext") if is_private else {}
        return Tab(self, self.call("Target.createTarget", url="about:blank", **window)).visit(path)

    def kill(self) -> None:
        if self._process:
            with self._process:
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process, self._unread = None, b""

    def call(self, method: str, session: str | None = None, /, **params: Any) -> Any:
        assert self._process is not None
        commands, messages = self._process.stdin, self._process.stdout
        assert commands is not None
        assert messages is not None
        command = {"id": next(self._ids), "method": method, "params": params}
        commands.write(json.dumps(command | ({"sessionId": session} if session else {})).encode())
        commands.write(b"\0")
        while True:
            while b"\0" not in self._unread:
                more = messages.read(1 << 16)
                assert more, "Chromium has gone."
                self._unread += more
            text, _, self._unread = self._unread.partition(b"\0")
            if (reply := json.loads(text)).get("id") == command["id"]:
                if "error" in reply:
                    raise ProtocolError(reply["error"])
                return reply["result"]

    def _start(self) -> subprocess.Popen[bytes]:
        flags = ["--headless", "--remote-debugging-pipe", f"--user-data-dir={self._profile}"]
        flags += ["--no-first-run", "--disable-background-networking", *ARGUMENTS, *self.flags]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        piping = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
        return subprocess.Popen(
            ["sh", "-c", piping, "sh", program(), *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )


class Tab:
    def __init__(self, device: Device, target: dict[str, str]) -> None:
        self._device, self._target = device, target
        self._session = device.call("Target.attachToTarget", flatten=True, **target)["sessionId"]
        self.call("Page.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Page.addScriptToEvaluateOnNewDocument", source=_WATCH)

    def call(self, method: str, **params: Any) -> Any:
        return self._device.call(method, self._session, **params)

    def evaluate(self, expression: str, arg: Any = None) -> Any:
        """With an argument, the expression is a function."""
        script = expression if arg is None else f"({expression})({json.dumps(arg)})"
        reply = self.call(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in reply, reply["exceptionDetails"]
        return reply["result"].get("value")

    def until(self, expression: str) -> "Tab":
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(ProtocolError):
                if self.evaluate(f"(async () => Boolean(await ({expression})))()"):
                    return self
            time.sleep(0.1)
        raise AssertionError(f"Never {expression}: {self.evaluate('document.body.innerText')!r}")

    def visit(self, path: str) -> "Tab":
        """A path that ends in `#held` keeps the engine from the page until `release`."""
        return self._load("Page.navigate", url=self._device.url + path)

    def reload(self) -> "Tab":
        return self._load("Page.reload")

    def close(self) -> None:
        self._device.call("Target.closeTarget", **self._target)

    def release(self) -> "Tab":
        self.evaluate("release()")
        return self.started()

    def started(self) -> "Tab":
        """Waits until the page is there, and the engine has answered all that it was asked."""
        return self.until("window.hasStarted && !unanswered && document.querySelector('main > *')")

    def installed(self, build: str) -> "Tab":
        """Waits until this build is the one that the next page gets."""
        # A worker hands over only when it is idle, so it is not asked while another waits.
        return self.until(
            f"""navigator.serviceWorker.controller &&
                navigator.serviceWorker.ready.then(async (site) =>
                  !site.installing && !site.waiting &&
                  (await (await fetch(site.scope)).text()).includes("static-{build}"))"""
        )

    def look_for_update(self) -> None:
        self.evaluate("dispatchEvent(new Event('online'))")

    def build(self) -> str:
        return str(self.evaluate("document.scripts[0].src.match(/static-(\\w+)/)[1]"))

    def cached_builds(self) -> list[str]:
        return [name.split()[-1] for name in self.evaluate("caches.keys()")]

    def says(self, words: str) -> "Tab":
        return self.until(f"document.body?.innerText.includes({json.dumps(words)})")

    def reaches(self, status: str) -> "Tab":
        return self.until(f"document.querySelector('[role=grid][data-status={status}]')")

    def shows(self, signs: str) -> "Tab":
        return self.until(f"{_SIGNS} === '{signs}'")

    def first_signs(self) -> str:
        """The board as this page first drew it."""
        return str(self.until("window.firstSigns").evaluate("firstSigns"))

    def saved_signs(self) -> str:
        return "".join(saved_game(self).game.position.grid)

    def has_early_board(self) -> "Tab":
        """Waits until the next page would be drawn before its engine has started."""
        return self.until(
            """new Promise((done) => {
              const asked = indexedDB.open("demine /games/demine/");
              asked.onsuccess = () => {
                const work = asked.result.transaction("records");
                const stamp = work.objectStore("records").get("stamp");
                stamp.onsuccess = () => done(stamp.result.early);
                asked.result.close();
              };
            })"""
        )

    def dig(self, *cells: Cell) -> "Tab":
        script = """(cells) => cells.forEach((cell) =>
          document.querySelector(`[data-cell="${cell}"][data-state=x]`)?.click())"""
        self.evaluate(script, cells)
        return self

    def flag(self, cell: Cell) -> "Tab":
        x, y = self.evaluate(
            """(cell) => {
              const box = document.querySelector(`[data-cell="${cell}"]`).getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            cell,
        )
        for kind, buttons in ("mousePressed", 2), ("mouseReleased", 0):
            press = {"button": "right", "buttons": buttons, "clickCount": 1}
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, **press)
        return self.until(f"""document.querySelector('[data-cell="{cell[0]},{cell[1]}"]')
                              .dataset.state === "!" """)

    def win(self) -> "Tab":
        layout = saved_game(self).game.layout
        assert layout is not None
        cells = map(layout.board.cell, range(layout.board.size))
        return self.dig(*sorted(set(cells).difference(layout.mines))).reaches("won")

    def follow(self, path: str) -> "Tab":
        """Goes to another page as a link does, with no reload."""
        self.evaluate(
            """(href) => {
              const link = Object.assign(document.createElement("a"), { href });
              document.body.appendChild(link).click();
              link.remove();
            }""",
            self._device.url + path,
        )
        return self

    def analyse(self) -> "Tab":
        """The odds come from a second worker, which loads the engine for itself."""
        return self.follow("/analyse/#mines=1&grid=1x-xx").until(
            "document.querySelector('[data-odds]')"
        )

    def _load(self, method: str, **params: Any) -> "Tab":
        self.evaluate("window.isOld = true")
        self.call(method, **params)
        return self.until("!window.isOld")
