"""Screenshots in the installed app, with its host gone."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from benchmarks import pictures
from demine import Board
from tests.site.test_app import installed

GAME = pictures.game(Board(16, 16, 40), 4)

# What a share sheet does with the manifest's share target: it posts a form, as a navigation.
SHARE = """([address, { action, method, enctype, params }, data, text]) => {
  const make = (tag, facts) => Object.assign(document.createElement(tag), facts);
  const files = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
  if (data) files.items.add(new File([bytes], "shot.png", { type: "image/png" }));
  const form = make("form", { action: new URL(action, address), method, enctype });
  form.append(make("input", { type: "file", name: params.files[0].name, files: files.files }));
  form.append(make("textarea", { name: params.text, value: text }));
  document.body.append(form);
  form.submit();
}"""


@pytest.fixture
def offline(player, site):
    """The reader has not been used, so it can only come from what was installed."""
    installed(player.visit("/"))
    site.stop()
    return player


def shows(page, rows):
    squares = page.locator("[role=gridcell]")
    expect(squares).to_have_count(len("".join(rows)))
    assert squares.evaluate_all("all => all.map((at) => at.dataset.state)") == [*"".join(rows)]
    expect(page.locator("[data-odds]").first).to_be_attached()


def shared(player, data=b"", text=""):
    address = player.page.evaluate("document.querySelector('link[rel=manifest]').href")
    manifest = player.page.evaluate("async (at) => (await fetch(at)).json()", address)
    page = player.page.context.new_page()
    player.page.close()
    page.evaluate(SHARE, [address, manifest["share_target"], b64encode(data).decode(), text])
    return page


def test_a_screenshot_is_read_offline(offline):
    offline.visit("/analyse/").button("Import").click()
    with offline.page.expect_file_chooser() as chooser:
        offline.button("Choose a file or screenshot").click()
    data = pictures.saved(pictures.draw(GAME, "night", 40), "JPEG")
    chooser.value.set_files({"name": "shot.jpg", "mimeType": "image/jpeg", "buffer": data})
    shows(offline.page, GAME)
    expect(offline.page.locator(".total-note")).to_contain_text("assumed to be 40")


@pytest.mark.parametrize("place", [20, 2000, -14], ids=["header", "pixels", "checksum"])
def test_a_damaged_picture_is_called_that(offline, place):
    data = bytearray(pictures.saved(pictures.draw(GAME)))
    data[place] ^= 0x55
    expect(shared(offline, data).locator(".toast")).to_contain_text("The picture is damaged")


def test_a_shared_picture_opens_the_analysis_board_once(offline):
    page = shared(offline, pictures.saved(pictures.draw(GAME, side=32)), "Look at this")
    shows(page, GAME)
    expect(page.locator(".original img")).to_be_visible()
    assert page.evaluate("caches.open('demine-shared').then((cache) => cache.keys())") == []


def test_a_damaged_picture_is_called_so(offline):
    data = pictures.saved(pictures.draw(GAME, side=32))
    page = shared(offline, data[:20] + bytes(200))
    expect(page.locator(".toast")).to_contain_text("damaged")


def test_shared_text_is_read_as_a_board(offline):
    shows(shared(offline, text="1 mine\n1xx\nxxx"), ["1xx", "xxx"])
