"""A game has one time, however many windows show it and however they end."""

from playwright.sync_api import expect

from tests.web.player import Player


def think(player, seconds):
    """The page's timers fire once, at the end."""
    player.page.clock.fast_forward(1000 * seconds)


def seconds_of(locator):
    minutes, seconds = locator.inner_text().split(":")
    return 60 * int(minutes) + float(seconds)


def best_time(player):
    return seconds_of(player.visit("/stats").page.locator("dt:text-is('Best time') + dd"))


def test_a_second_window_takes_up_the_time_of_the_first(desktop):
    desktop.page.add_init_script("setInterval = () => 0")  # so that nothing is saved meanwhile
    desktop.visit("/?board=medium").begin((8, 8))
    desktop.page.evaluate("""() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 600_000;
    }""")
    other = Player(desktop.page.context.new_page(), desktop.server).visit("/?board=medium")
    expect(other.page.get_by_title("Time")).to_contain_text("10:")
    other.win()
    assert best_time(other) >= 600


def test_a_long_think_is_saved_before_any_crash(desktop, new_player):
    desktop.page.clock.install()
    desktop.visit("/?board=medium").begin((8, 8))
    with desktop.answer_to("game/time"):
        think(desktop, 600)
    state = desktop.page.context.storage_state(indexed_db=True)
    other = new_player(storage_state=state)
    other.visit("/?board=medium").win()
    assert best_time(other) >= 600


def test_a_dig_that_follows_a_restart_at_once_starts_from_zero(desktop):
    held = []
    desktop.page.clock.install()
    desktop.visit("/?board=medium").begin((8, 8))
    think(desktop, 600)
    desktop.page.route("**/game/restart", lambda route: held.append(route))
    desktop.give_up()
    desktop.square((8, 8)).click()
    while not held:
        desktop.page.wait_for_timeout(20)
    held[0].continue_()
    desktop.reaches("playing")
    desktop.win()
    assert best_time(desktop) < 600
