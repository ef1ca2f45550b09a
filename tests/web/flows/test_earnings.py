"""Coins, the second chance, and the stats."""

import re

from playwright.sync_api import expect

from tests.layouts import FIELD


def figure(player, card, name):
    region = player.page.get_by_role("region", name=card)
    return region.locator(f"dt:text-is('{name}') + dd")


def test_a_second_chance_outlives_a_reload_and_a_double_click_pays_once(phone):
    mine = phone.play(FIELD).hit_mine()
    phone.reload()
    expect(phone.panel).to_contain_text("Second chance?")
    assert phone.signs().count("*") == 1
    phone.button("Pay 10 coins").evaluate("(button) => { button.click(); button.click(); }")
    phone.sees(mine, "!")
    phone.saved()
    expect(phone.coins).to_have_text("10")
    expect(phone.mines_left).to_have_text("1")
    phone.hit_mine()
    expect(phone.panel).to_contain_text("A second chance costs 20 coins, and you have 10.")


def test_a_second_chance_flags_both_mines_of_a_chord(desktop):
    desktop.play(FIELD).square((4, 2)).click()
    desktop.sees((4, 2), "2")
    for cell in ((4, 1), (4, 3)):
        desktop.square(cell).click(button="right")
    desktop.square((4, 2)).click()
    expect(desktop.panel).to_contain_text("You hit 2 mines")
    desktop.button("Pay 10 coins").click()
    desktop.reaches("playing")
    for cell in ((4, 1), (4, 3)):
        desktop.square(cell).click(button="right")
    assert desktop.signs()[15:] == "x!2!xxx2xx"
    expect(desktop.mines_left).to_have_text("0")
    desktop.win()


def test_stats_count_a_win_a_loss_and_a_helped_game_apart(desktop):
    desktop.visit("/?board=medium")
    for finish in (desktop.win, desktop.saved, lambda: None):
        desktop.begin((8, 8))
        finish()
        with desktop.answer_to("game/restart"):
            desktop.button("New game").click()
            if finish != desktop.win:
                desktop.button("Give up").click()
        desktop.reaches("ready")
    desktop.visit("/stats")
    for name, value in {"Played": "2", "Won": "1", "Streak": "0", "Best streak": "1"}.items():
        expect(figure(desktop, "Medium", name)).to_have_text(value)
    expect(figure(desktop, "Medium", "Best time")).to_have_text(re.compile(r"\d:\d\d\.\d\d"))
    expect(desktop.page.locator("main")).to_contain_text("second chance: 1 played, 0 won")
    expect(desktop.page.locator(".chart circle")).to_have_count(1)


def test_wins_show_what_they_earned_and_their_figures_explain_themselves(phone):
    earned = phone.visit("/").panel.get_by_label("Earned")
    phone.begin((4, 4))
    phone.win()
    expect(earned).to_have_text(re.compile(r"Best time\+\d coins?"))
    for name, words in (("3BV", "fewest digs"), ("Efficiency", "over the taps")):
        phone.button(name).tap()
        expect(phone.panel).to_contain_text(words)
    phone.button("Play again").tap()
    phone.reaches("ready")
    phone.begin((0, 4))
    phone.win()
    expect(earned).to_contain_text("2 wins in a row")


def test_a_player_of_only_rogue_has_played(desktop):
    desktop.visit("/rogue?seed=lives").begin()
    desktop.saved()  # which takes a hint
    desktop.win("rogue")
    expect(figure(desktop.visit("/stats"), "Overview", "Rogue runs")).to_have_text("1")
    expect(figure(desktop, "Overview", "Best with hints")).to_contain_text("1/8 in ")
    expect(desktop.page.locator("main")).not_to_contain_text("No games yet")


def test_a_profile_is_exported_deleted_and_imported_elsewhere(desktop, phone):
    def choose(content):
        with phone.page.expect_file_chooser() as chooser:
            phone.button("Import").tap()
        assert chooser.value.element.evaluate("(input) => input.isConnected")  # or iOS loses it
        chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})

    for player in (desktop, phone):
        player.visit("/").begin((4, 4))
        player.win()
        player.visit("/stats")
    with desktop.page.expect_download() as download:
        desktop.button("Export").click()
    desktop.button("Delete").click()
    desktop.button("Delete everything").click()
    expect(desktop.page.locator("main")).to_contain_text("No games yet")

    choose(b"[1, 2")
    expect(phone.toast).to_contain_text("not a demine profile")
    # As Notepad would save it again.
    choose(download.value.path().read_text().encode("utf-16"))
    expect(figure(phone, "Easy", "Won")).to_have_text("2")
    expect(phone.page.locator(".report-line")).to_contain_text("Added 1 result, 1 game to review")
