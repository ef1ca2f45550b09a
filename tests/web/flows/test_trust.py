import signal

from playwright.sync_api import expect

from tests.layouts import FIELD
from tests.web.player import Player, link_to
from tests.web.server import Server


def test_a_reload_resumes_the_game_and_sends_what_was_still_waiting(desktop):
    desktop.visit("/?board=expert").begin((8, 15))
    mine, signs = desktop.layout().mines[0], desktop.signs()
    desktop.page.route("**/game/play", lambda route: route.abort())
    desktop.square(mine).click(button="right")
    expect(desktop.page.locator(".offline")).to_contain_text("Connection lost")
    desktop.page.goto("about:blank")
    desktop.page.unroute_all(behavior="ignoreErrors")
    desktop.visit("/?board=expert").saved()
    desktop.reload()
    desktop.sees(mine, "!")
    assert desktop.signs().replace("!", "x") == signs


def test_a_move_made_offline_outlives_its_tab(desktop):
    page = desktop.play(FIELD).page
    page.route("**/game/play", lambda route: route.abort())
    desktop.square((3, 1)).click(button="right")
    expect(page.locator(".offline")).to_contain_text("Connection lost")
    page.close()
    other = Player(page.context.new_page(), desktop.server).visit(link_to(FIELD))
    other.sees((3, 1), "!")


def test_a_tap_on_a_board_that_is_being_left_is_not_played_on_the_next(desktop):
    held = []
    page = desktop.visit("/?board=easy").page
    page.route("**/game/open", lambda route: held.append(route), times=1)
    with page.expect_request("**/game/open"):
        desktop.button("Medium").click()
    desktop.square((4, 4)).click()
    held[0].continue_()
    expect(desktop.toast).to_contain_text("not played")
    expect(page.get_by_role("gridcell")).to_have_count(256)
    assert desktop.signs() == "x" * 256
    desktop.visit("/?board=easy").saved()
    assert desktop.signs() == "x" * 81


def test_a_first_dig_is_not_played_on_a_game_that_another_tab_has_begun(desktop):
    desktop.page.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    desktop.visit("/?board=easy").saved()
    other = Player(desktop.page.context.new_page(), desktop.server).visit("/")
    other.begin((4, 4))
    desktop.square(other.layout().mines[0]).click()
    expect(desktop.toast).to_contain_text("not played")
    desktop.reaches("playing")
    assert desktop.signs() == other.signs()


def test_a_first_dig_that_outlives_its_tab_is_not_played_on_a_game_begun_elsewhere(desktop):
    page = desktop.page
    page.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    page.route("**/game/play", lambda route: route.abort())
    desktop.visit("/?board=easy").saved()
    other = Player(page.context.new_page(), desktop.server).visit("/")
    other.begin((4, 4))
    signs = other.signs()
    desktop.square(other.layout().mines[0]).click()
    expect(page.locator(".offline")).to_contain_text("Connection lost")
    page.close()
    other.reload()
    expect(other.toast).to_contain_text("not played")
    assert other.signs() == signs


def test_play_goes_on_after_the_server_is_killed(new_player, tmp_path):
    with Server(tmp_path) as server:
        player = new_player(server=server).play(FIELD)
        server.stop(signal.SIGKILL)
        player.square((3, 0)).click()
        player.square((3, 2)).click()
        expect(player.page.locator(".offline")).to_contain_text("Connection lost")
        server.start()
        player.sees((3, 2), "2")
        expect(player.page.locator(".offline")).to_be_empty()
        assert player.signs()[10:20] == "112111x2xx"


def test_a_move_whose_answer_is_lost_plays_once(desktop):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    desktop.play(FIELD).page.route("**/game/play", lose_the_answer, times=1)
    with desktop.page.expect_response("**/game/play") as retry:
        desktop.square((3, 0)).click()
    assert retry.value.json()["version"] == 2
    desktop.sees((3, 0), "1")


def test_fast_clicks_are_played_in_order(desktop):
    held = []
    desktop.play(FIELD).page.route("**/game/play", lambda route: held.append(route), times=1)
    desktop.square((4, 0)).click()
    # The chord works only after the flag, and before the flag is taken off.
    for cell, button in (((3, 1), "right"), ((2, 1), "left"), ((3, 1), "right"), ((4, 4), "left")):
        desktop.square(cell).click(button=button)
    held[0].continue_()
    desktop.sees((4, 4), "1")
    assert desktop.signs()[15:] == "1x2xx1xxx1"


def test_two_tabs_share_one_game_even_when_their_moves_cross(desktop):
    held = []
    desktop.play(FIELD)
    other = Player(desktop.page.context.new_page(), desktop.server).visit(link_to(FIELD))
    desktop.page.route("**/game/play", lambda route: held.append((route, route.fetch())), times=1)
    desktop.square((3, 0)).click()
    while not held:
        desktop.page.wait_for_timeout(20)
    other.square((3, 4)).click()
    other.sees((3, 4), "1")
    route, outdated = held[0]
    route.fulfill(response=outdated)
    desktop.sees((3, 4), "1")
    assert desktop.signs() == other.signs()
    assert other.signs()[15:20] == "1xxx1"


def test_a_tab_that_is_behind_plays_nothing_in_the_new_game(desktop):
    desktop.page.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    desktop.visit("/").begin((4, 4))
    mine = desktop.layout().mines[0]
    other = Player(desktop.page.context.new_page(), desktop.server).visit("/")
    with other.answer_to("game/restart"):
        other.give_up()
    desktop.square(mine).click()
    desktop.reaches("ready")
    other.reload()
    assert other.signs() == desktop.signs() == "x" * 81
