import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from demine.web.store.database import Database
from tests.layouts import FIELD
from tests.web.chromium import PHONE
from tests.web.player import link_to
from tests.web.server import EXAMPLE_ADS, Server
from tests.web.site import Site

BANNER, VIDEO = "banner banner.svg", "rewarded video.webm"


@pytest.fixture(scope="module")
def host(tmp_path_factory, builds):
    data = tmp_path_factory.mktemp("sponsored")
    with Site(builds / "sponsored") if builds else Server(data, "--ads", str(EXAMPLE_ADS)) as host:
        yield host


@pytest.fixture
def guest(new_player, host):
    return new_player(PHONE, host)


def views(server, name):
    with closing(Database(server.data)) as database:
        return database.tallies().get(name, 0)


def test_without_sponsors_there_is_no_trace_of_them(phone):
    addresses = []
    phone.page.on("request", lambda request: addresses.append(request.url))
    phone.play(FIELD).saved()
    phone.hit_mine()
    expect(phone.coins).to_have_text("20")
    assert not re.search("sponsor|video|banner", phone.page.content() + str(addresses), re.I)
    assert all(address.startswith(phone.server.url) for address in addresses)


def test_a_late_banner_neither_shifts_nor_covers_the_board(guest):
    held = []
    guest.page.route("**/sponsor/next", lambda route: held.append(route))
    with guest.page.expect_request("**/sponsor/next"):
        guest.visit("/?board=hard")
    frame = guest.page.locator(".frame")
    board, square, before = frame.bounding_box(), guest.centre((15, 8)), views(guest.server, BANNER)
    with guest.page.expect_response("**/sponsor/seen"):
        held[0].continue_()
    assert (frame.bounding_box(), guest.centre((15, 8))) == (board, square)
    banner = guest.page.get_by_alt_text("Your banner here").bounding_box()
    assert banner["y"] >= board["y"] + board["height"]
    assert views(guest.server, BANNER) == before + 1


def test_an_interstitial_comes_only_between_games_and_at_its_cap(guest):
    guest.visit(link_to(FIELD))
    for game in range(1, 5):
        guest.begin()
        guest.win()
        expect(guest.dialog).to_have_count(0)
        guest.button("Play again").tap()
        if game == 3:
            expect(guest.dialog.get_by_alt_text("Your poster here")).to_be_visible()
            guest.button("On to the game").tap()
        guest.reaches("ready")


def test_a_real_video_pays_for_a_second_chance(guest):
    is_counted = isinstance(guest.server, Server)
    mine, before = guest.play(FIELD).hit_mine(), is_counted and views(guest.server, VIDEO)
    guest.button("Watch a video").tap()
    guest.sees(mine, "!")
    expect(guest.coins).to_have_text("20")
    if is_counted:
        assert views(guest.server, VIDEO) == before + 1


def test_a_video_that_fails_costs_nothing_and_coins_still_buy_the_hint(guest):
    guest.page.route("**/video.webm", lambda route: route.fulfill(body="no video"))
    guest.play(FIELD).button("Hint").tap()
    guest.button("Watch a video").tap()
    expect(guest.toast).to_contain_text("cost you nothing")
    expect(guest.coins).to_have_text("20")
    guest.button("Pay 2 coins").tap()
    expect(guest.panel).to_contain_text("Where to look")
    expect(guest.coins).to_have_text("18")


def test_every_choice_of_an_offer_is_seen_whole(guest):
    guest.play(FIELD).hit_mine()
    for width, height in ((667, 375), (568, 320), (320, 568)):
        guest.page.set_viewport_size({"width": width, "height": height})
        for name in ("Pay 10 coins", "Watch a video", "No, end the game"):
            expect(guest.button(name)).to_be_in_viewport(ratio=0.99)


def test_rogue_shows_the_coins_that_it_charges(guest):
    guest.visit("/rogue?seed=coins").begin()
    guest.button("Hint").tap()
    guest.button("Pay 2 coins").tap()
    expect(guest.coins).to_have_text("18")
    expect(guest.coins).to_be_in_viewport(ratio=0.99)
