from playwright.sync_api import expect


def test_a_fair_game_from_custom_says_when_it_has_saved_the_player(phone):
    phone.visit("/?board=easy")
    phone.choose("Custom")
    for name, value in {"Width": 4, "Height": 2, "Mines": 1}.items():
        phone.dialog.get_by_label(name, exact=True).fill(str(value))
    phone.dialog.get_by_label("Fair").check()
    expect(phone.dialog.get_by_label("Grade")).to_be_disabled()
    phone.button("Start").click()
    phone.page.wait_for_url("**/?board=4x2/1&fair")
    expect(phone.dialog).to_have_count(0)

    # Wherever the one mine lies, it is a 50/50 with the other square of its column.
    phone.begin((0, 0))
    phone.reload()
    mine = phone.hit_mine()
    expect(phone.toast).to_contain_text("Saved!")
    phone.sees(mine, "1")
    phone.win()
    expect(phone.panel).to_contain_text("saved you from 1 mine")
