"""The system's Chromium, as the browser tests, the benchmark and the screenshots drive it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Error, sync_playwright

# To the browser this name is no secure context, though it leads to this machine.
HOME_NETWORK_NAME = "home.test"

DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 720}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 780},
    "is_mobile": True,
    "has_touch": True,
}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
COMMON_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}

# The first is Chromium without its windows, and opens a page with a third of the work.
_PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
ARGUMENTS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program(), args=ARGUMENTS)


@contextmanager
def lasting_profile(browser: Browser, folder: Path) -> Iterator[BrowserContext]:
    """Another browser, which keeps its profile in a folder. It may be killed."""
    launch = browser.browser_type.launch_persistent_context
    context = launch(folder, executable_path=program(), args=ARGUMENTS, **DESKTOP)
    try:
        yield context
    finally:
        with suppress(Error):
            context.close()


def program() -> str:
    names = [os.environ.get("CHROMIUM", ""), *_PROGRAMS]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise RuntimeError("Chromium is missing. scripts/check-page installs it, or says how.")
    return path
