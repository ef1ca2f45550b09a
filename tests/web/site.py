"""A plain file server for the static site, which keeps it under a sub-path."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Protocol, Self

from playwright.sync_api import Page

from demine.board import Layout
from demine.web import codec
from demine.web.service.records import SavedGame

_FOLDER = "/games/demine"
_RECORD = """async ([name, ...key]) => {
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await result(indexedDB.open(name));
  const found = await result(database.transaction("records").objectStore("records").get(key));
  database.close();
  return found?.row[2] ?? null;
}"""
_WATCH = """(route) => {
  const post = Worker.prototype.postMessage;
  window.answered = new Promise((done) => {
    Worker.prototype.postMessage = function (asked) {
      post.call(this, asked);
      if (asked.path !== route) return;
      this.addEventListener("message", ({ data }) => data.id === asked.id && data.reply && done());
    };
  });
}"""
_DATABASE = f"demine {_FOLDER}/"


class Scriptable(Protocol):
    def evaluate(self, expression: str, arg: Any = None) -> Any: ...


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, site: "Site", *arguments: Any) -> None:
        self.site = site
        super().__init__(*arguments, directory=str(site.folder))

    def do_GET(self) -> None:
        self.site.requests.append(self.path)
        time.sleep(sum(wait for name, wait in self.site.delays.items() if name in self.path))
        if not self.site.is_down:
            super().do_GET()

    def copyfile(self, source: Any, output: Any) -> None:
        data = source.read()
        if self.site.broken_off and self.site.broken_off in self.path:
            output.write(data[: len(data) // 2])
            time.sleep(self.site.silence)
        else:
            output.write(data)

    def translate_path(self, path: str) -> str:
        is_served = path.startswith(_FOLDER) and not any(name in path for name in self.site.missing)
        return super().translate_path(path.removeprefix(_FOLDER) if is_served else "/none")

    def end_headers(self) -> None:
        self.send_header("cache-control", self.site.caching)
        super().end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class Site:
    """`folder` may be changed to publish another build.

    Files named in `missing` are not found, and those in `delays` come so many seconds late. The one
    that is `broken_off` stops half way, and its line is closed after `silence` seconds.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.missing: list[str] = []
        self.delays: dict[str, float] = {}
        self.broken_off, self.silence = "", 0.0
        self.is_down = False
        self.caching = "max-age=600"  # as on GitHub Pages
        self.requests: list[str] = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # type: ignore[method-assign]
        self.url = f"http://127.0.0.1:{self._server.server_port}{_FOLDER}"
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


@contextmanager
def expect_answer(page: Page, route: str) -> Iterator[None]:
    """What `Page.expect_response` is to a server."""
    page.evaluate(_WATCH, route)
    yield
    page.evaluate("answered")


def saved_game(page: Scriptable, slot: str | None = None) -> SavedGame:
    """As it is in IndexedDB. By default, the main page's latest."""
    slot = slot or json.loads(page.evaluate(_RECORD, [_DATABASE, "recent", ""]))[-1]
    return codec.read(SavedGame, page.evaluate(_RECORD, [_DATABASE, "game", slot]))


def saved_layout(page: Scriptable, slot: str | None = None) -> Layout:
    layout = saved_game(page, slot).game.layout
    assert layout is not None
    return layout
