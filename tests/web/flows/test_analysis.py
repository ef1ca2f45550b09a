from playwright.sync_api import expect

import demine
from tests.web.fingers import Fingers

CHALLENGE = "5 mines\n_____\n_1___\n_3___\n_____"
HAND_OVER = """([kind, bytes]) => {
  const data = new DataTransfer();
  const content = new Uint8Array(bytes);
  if (kind === "paste") data.setData("text/plain", new TextDecoder().decode(content));
  else data.items.add(new File([content], "board"));
  const options = { clipboardData: data, dataTransfer: data, bubbles: true };
  document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


def shows_odds(player, cell, percent):
    expect(player.square(cell)).to_have_attribute("data-odds", percent)


def enter(player, label, value):
    player.page.get_by_label(label, exact=True).fill(value)
    player.page.keyboard.press("Enter")


def test_a_position_clicked_in_gets_odds_a_guess_and_perfect_play_and_has_an_address(desktop):
    page = desktop.visit("/analyse").page
    for label, value in {"Width": "5", "Height": "4", "Mines": "5"}.items():
        enter(desktop, label, value)
    shows_odds(desktop, (0, 0), "25")
    desktop.square((1, 1)).click()
    desktop.button("3").click()
    desktop.square((2, 1)).click()
    shows_odds(desktop, (3, 0), "69")
    expect(page.locator("#next-step")).to_contain_text("best guess")
    expect(page.locator("#optimum")).to_contain_text("Wins 285 of 360")
    expect(page.locator("[data-best]")).to_have_attribute("data-cell", "0,2")
    expect(page).to_have_url(f"{desktop.server.url}/analyse#mines=5&grid=xxxxx-x1xxx-x3xxx-xxxxx")
    desktop.reload()
    shows_odds(desktop, (3, 0), "69")


def test_typing_fills_the_squares_and_the_next_step_is_explained(desktop):
    page = desktop.visit("/analyse#mines=2&grid=xxx-xxx").page
    page.keyboard.type("x\n121")
    expect(page.locator("#next-step")).to_contain_text("is safe")
    expect(page.locator("[data-mark=safe]")).to_have_attribute("data-cell", "0,1")
    for keys, sign in (("Control+z", "x"), ("Control+y", "1")):
        page.keyboard.press(keys)
        desktop.sees((1, 2), sign)


def test_a_stroke_of_a_finger_is_one_step_to_undo(phone):
    fingers = Fingers(phone.prefer(holdMs=10**8).visit("/analyse").page)
    fingers.down(phone.centre((2, 1)))
    fingers.slide(phone.centre((2, 6)), steps=2)
    fingers.up()
    assert phone.signs() == "x" * 19 + "1" * 6 + "x" * 56
    phone.button("Undo").tap()
    phone.sees((2, 1), "x")
    assert phone.signs() == "x" * 81


def test_a_conflict_is_marked_until_it_is_mended(desktop):
    page = desktop.visit("/analyse#mines=3&grid=0xxx-x8xx-xxxx").page
    expect(desktop.square((1, 1))).to_have_attribute("data-mark", "conflict")
    expect(page.locator("#odds [role=alert]")).to_be_visible()
    expect(page.locator("[data-odds]")).to_have_count(0)
    desktop.square((1, 1)).click()
    shows_odds(desktop, (0, 1), "0")
    expect(page.locator("[data-mark=conflict]")).to_have_count(0)


def test_the_count_can_be_the_total_the_mines_left_or_none_and_a_side_can_be_cut(desktop):
    page = desktop.visit("/analyse#mines=3&grid=1xx!xx").page
    shows_odds(desktop, (0, 5), "33")
    page.get_by_role("combobox").select_option("left")
    expect(page.get_by_label("Mines", exact=True)).to_have_value("2")
    enter(desktop, "Mines", "3")
    shows_odds(desktop, (0, 5), "67")
    page.get_by_role("combobox").select_option("none")
    expect(page.locator("#odds")).to_contain_text("With no total")
    shows_odds(desktop, (0, 1), "100")
    page.get_by_role("checkbox", name="Left").check()
    expect(page.locator("#odds")).to_contain_text("Nothing is certain")


def test_a_paste_and_a_dropped_file_are_read_and_nonsense_loses_nothing(desktop):
    page = desktop.visit("/analyse").page
    page.evaluate(HAND_OVER, ["paste", list(CHALLENGE.encode())])
    shows_odds(desktop, (3, 0), "69")
    page.evaluate(HAND_OVER, ["paste", list(b"1 x\nx <i>")])
    expect(desktop.toast).to_contain_text("line 2", ignore_case=True)
    assert len(desktop.signs()) == 20
    layout = demine.generate("8x6/5", seed=1)
    page.evaluate(HAND_OVER, ["drop", list(demine.convert(layout, "mbf"))])
    expect(page.get_by_role("gridcell")).to_have_count(48)


def test_a_phone_pastes_through_the_dialog(phone):
    phone.visit("/analyse").button("Import").tap()
    phone.dialog.locator("textarea").fill(CHALLENGE)
    phone.button("Read it").tap()
    shows_odds(phone, (3, 0), "69")
