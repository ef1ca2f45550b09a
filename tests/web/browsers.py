"""A whole game, a hint and an import in Firefox and in WebKit. It is not part of scripts/test.

Usage: xvfb-run python -m tests.web.browsers [--url ADDRESS] [--pictures FOLDER] [firefox] [webkit]

It knows its board from a link and never looks at the saves, so ADDRESS can be any host of the game.
On Debian it needs `apt-get install firefox-esr webkit2gtk-driver xvfb xauth`, geckodriver (from
conda-forge) and `scripts/setup test browsers`.
"""

import argparse
import json
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

import demine
from demine.board import Cell
from demine.web.store.database import Database
from tests.web.client import Client
from tests.web.player import link_to
from tests.web.server import Server

LAYOUT = demine.generate("beginner", seed=3, grade="pair")
PATIENCE_SECONDS = 60
# After a card has gone, the board ignores what may be half of a double click.
PAUSE_SECONDS = 0.5

_NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


def program(*names: str) -> str:
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise SystemExit(f"{names[0]} is not on the PATH. The top of this file says how to get it.")
    return path


def firefox(*arguments: str) -> webdriver.Remote:
    options = webdriver.FirefoxOptions()
    options.arguments.extend(arguments)
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> webdriver.Remote:
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


BROWSERS = {"firefox": firefox, "webkit": webkit}


class Visitor:
    """A person at the page, through WebDriver."""

    def __init__(self, driver: webdriver.Remote, url: str) -> None:
        self.driver = driver
        self.url = url.removesuffix("/")

    def visit(self, path: str) -> None:
        self.driver.get(self.url + path)
        self.driver.execute_script(_NOTE_ERRORS)

    def until(self, condition: Callable[[], object], what: str) -> None:
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.05)
        wait.until(lambda _: condition(), f"Waited in vain for {what}.")

    def find(self, selector: str, by: str = By.CSS_SELECTOR) -> WebElement:
        self.until(lambda: self.driver.find_elements(by, selector), selector)
        return self.driver.find_element(by, selector)

    def reads(self, words: str) -> None:
        script = "return document.querySelector('main').textContent"
        self.until(lambda: words in self.driver.execute_script(script), repr(words))

    def press(self, name: str) -> None:
        path = f"//*[self::button or self::a][normalize-space()='{name}']"
        button = self.find(path, By.XPATH)
        script = "return getComputedStyle(arguments[0]).pointerEvents !== 'none'"
        self.until(lambda: self.driver.execute_script(script, button), f"{name} to wake")
        button.click()
        time.sleep(PAUSE_SECONDS)

    def square(self, cell: Cell, state: str = "") -> WebElement:
        return self.find(f"[data-cell='{cell[0]},{cell[1]}']{state}")


def take_a_hint(visitor: Visitor) -> None:
    visitor.visit(link_to(LAYOUT))
    visitor.find("[data-start]").click()
    visitor.find("[role=grid][data-status=playing]")
    visitor.press("Hint")
    visitor.press("Why?")
    visitor.find("[data-mark=safe]")


def finish_the_game(visitor: Visitor) -> None:
    safe = visitor.find("[data-mark=safe]").get_attribute("data-cell")
    visitor.press("Play it")
    visitor.find(f"[data-cell='{safe}']:not([data-state=x])")
    mine = next(cell for cell in LAYOUT.mines if is_hidden(visitor, cell))
    # WebKit's driver never lets go of the right button.
    visitor.press("Flag")
    visitor.square(mine).click()
    visitor.square(mine, "[data-state='!']")
    visitor.press("Dig")
    for cell in map(LAYOUT.board.cell, range(LAYOUT.board.size)):
        if cell not in LAYOUT.mines and is_hidden(visitor, cell):
            visitor.square(cell).click()
            visitor.square(cell, ":not([data-state=x])")
    visitor.find("[role=grid][data-status=won]")
    visitor.reads("Cleared!")


def import_a_profile(visitor: Visitor) -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        client, file = Client(database), Path(folder, "profile.json")
        client.win(client.begin())
        file.write_text(json.dumps(client.ask("profile/export")))
        visitor.press("Stats")
        # WebDriver cannot work the system's file dialog, so that stays shut.
        visitor.driver.execute_script("HTMLInputElement.prototype.click = () => {}")
        visitor.press("Import")
        visitor.find("input[type=file]").send_keys(str(file))
        visitor.reads("Added 1 result")
        visitor.reads("100% won")


def is_hidden(visitor: Visitor, cell: Cell) -> bool:
    return visitor.square(cell).get_attribute("data-state") == "x"


def run(name: str, url: str, pictures: Path | None) -> None:
    with BROWSERS[name]() as driver:
        driver.set_window_size(1200, 860)
        visitor = Visitor(driver, url)
        for check in (take_a_hint, finish_the_game, import_a_profile):
            try:
                check(visitor)
            finally:
                if pictures:
                    driver.save_screenshot(pictures / f"{name}-{check.__name__}.png")
            assert driver.execute_script("return errors") == []
            print(name, driver.capabilities["browserVersion"], check.__name__, "passed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("browsers", nargs="*", default=list(BROWSERS), help="by default both")
    parser.add_argument("--url", help="where the game is; by default a server of its own")
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each check")
    arguments = parser.parse_args()
    if unknown := set(arguments.browsers) - set(BROWSERS):
        parser.error(f"{unknown.pop()} is not one of {', '.join(BROWSERS)}")
    with ExitStack() as stack:
        url = arguments.url
        if url is None:
            data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            url = stack.enter_context(Server(data)).url
        for name in arguments.browsers:
            run(name, url, arguments.pictures)


if __name__ == "__main__":
    main()
