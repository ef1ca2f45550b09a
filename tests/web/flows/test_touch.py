import pytest
from playwright.sync_api import expect

from tests.layouts import FIELD
from tests.web.fingers import Fingers

# On a busy machine a tap can last longer than any real hold time.
NEVER = 10**8
NOTE_VIBRATION = "navigator.vibrate = () => document.body.dataset.vibrated = 'yes'"


def stop_time(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def test_a_tap_digs_and_the_switch_makes_it_flag(phone):
    fingers = Fingers(phone.prefer(holdMs=NEVER).visit("/").page)
    assert phone.square((4, 4)).bounding_box()["width"] >= 36
    fingers.tap(phone.centre((4, 4)))
    phone.sees((4, 4), "0")
    mine = phone.layout().mines[0]
    phone.button("Flag").tap()
    fingers.tap(phone.centre(mine))
    phone.sees(mine, "!")


def test_a_long_press_flags_shows_and_vibrates_and_its_release_does_nothing(phone):
    phone.page.add_init_script(NOTE_VIBRATION)
    phone.page.add_init_script("addEventListener('animationstart', (e) => window.shown = e)")
    fingers = Fingers(phone.play(FIELD).page)
    # The second press takes the flag off, so a stray click after it would dig the mine.
    for sign in "!x":
        fingers.down(phone.centre((3, 1)))
        phone.sees((3, 1), sign)
        fingers.up()
    expect(phone.page.locator("body")).to_have_attribute("data-vibrated", "yes")
    expect(phone.page.locator(".ring")).to_have_count(0)
    assert phone.page.evaluate("shown.target.className") == "ring"
    phone.saved()
    assert phone.signs()[15:] == "x" * 10


def test_the_hold_time_can_be_set(phone):
    phone.play(FIELD).button("Settings and help").tap()
    phone.page.get_by_label("Hold time").fill("700")
    stop_time(phone.page)
    phone.reload()
    Fingers(phone.page).down(phone.centre((3, 1)))
    expect(phone.square((3, 1))).to_have_attribute("data-pressed", "")
    phone.page.clock.run_for(650)
    phone.sees((3, 1), "x")
    phone.page.clock.run_for(100)
    phone.sees((3, 1), "!")


def test_a_drag_pans_and_never_plays_however_long_it_lasts(phone):
    stop_time(phone.page)
    fingers = Fingers(phone.visit("/?board=hard").page)
    x, y = phone.centre((15, 8))
    fingers.down((x, y))
    fingers.slide((x - 50, y - 120))
    phone.page.clock.run_for(2000)
    assert phone.centre((15, 8)) == pytest.approx((x - 50, y - 120), abs=3)
    fingers.up()
    phone.saved()
    assert phone.signs() == "x" * 480


def test_a_pinch_zooms_both_ways_and_never_plays(phone):
    stop_time(phone.page)
    fingers, square = Fingers(phone.visit("/?board=hard").page), phone.square((15, 8))
    expect(phone.grid).to_have_css("touch-action", "none")
    (x, y), size = phone.centre((15, 8)), square.bounding_box()["width"]
    for start, end, grown in ((40, 80, 2), (100, 50, 1)):
        fingers.down((x - start, y), (x + start, y))
        fingers.slide((x - end, y), (x + end, y))
        phone.page.clock.run_for(2000)
        fingers.up()
        assert square.bounding_box()["width"] == pytest.approx(grown * size, abs=1)
        assert phone.centre((15, 8)) == pytest.approx((x, y), abs=size / 2)
    phone.saved()
    assert phone.signs() == "x" * 480


def test_hard_turns_with_the_phone_and_its_squares_keep_their_names(phone):
    phone.prefer(holdMs=NEVER).visit("/?board=hard").begin((15, 8))
    signs = phone.signs()
    assert phone.centre((29, 0))[1] > phone.centre((0, 0))[1]
    phone.page.set_viewport_size({"width": 780, "height": 390})
    expect(phone.grid).to_contain_class("turned")
    (left, top), (right, level) = phone.centre((0, 0)), phone.centre((29, 0))
    assert (right > left, level, phone.signs()) == (True, top, signs)
    mine = phone.layout().mines[40]
    phone.button("Flag").tap()
    phone.square(mine).tap()
    phone.sees(mine, "!")


def test_a_result_shows_the_whole_board_and_the_next_game_large_squares_again(phone):
    phone.visit("/").begin((4, 4))
    size = phone.square((0, 0)).bounding_box()["width"]
    phone.hit_mine()
    phone.button("No, end the game").tap()
    expect(phone.panel).to_contain_text("provably safe")
    assert phone.centre((8, 8))[1] < phone.panel.bounding_box()["y"]
    phone.button("Play again").tap()
    phone.reaches("ready")
    assert phone.square((0, 0)).bounding_box()["width"] == size
