import pytest
from playwright.sync_api import expect

from demine.play.game.rogue import LEVELS, Run
from tests.web.fingers import Fingers


def choose_reward(player, level):
    player.page.locator(".reward").last.click()
    expect(player.page.locator(".title")).to_contain_text(f"Level {level} of")


def counted(player):
    script = "(squares) => squares.map((square) => square.dataset.cell.split(',').map(Number))"
    return sorted(map(tuple, player.grid.locator("[data-counted]").evaluate_all(script)))


def test_hints_alone_win_a_run_that_introduces_each_rule(phone):
    phone.visit("/rogue?seed=flow")
    new_rules = {2: "Wraparound", 3: "Knight", 4: "Liar"}
    for level in range(1, LEVELS + 1):
        if level > 1:
            choose_reward(phone, level)
        if level in new_rules:
            expect(phone.panel.locator(".new-rule")).to_contain_text(new_rules[level])
            expect(phone.panel.get_by_role("img")).to_be_visible()
        expect(phone.page.locator("[data-stone=cleared]")).to_have_count(level - 1)
        phone.follow_hints()
    expect(phone.panel).to_contain_text("You cleared the last field")
    expect(phone.panel).to_contain_text("With hints: 8 levels")
    expect(phone.page.locator(".lives")).to_have_accessible_name("3 lives")


def test_each_level_of_a_new_run_fits_a_small_phone_with_its_rules(phone):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    phone.visit("/rogue?seed=2.flow")
    for level, board in enumerate(Run("2.flow").boards, 1):
        if level > 1:
            choose_reward(phone, level)
        cards = phone.panel.locator(".rule")
        expect(cards).to_have_count(len(board.rules.names))
        for part in (*cards.all(), phone.grid):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert phone.square_size() >= 28
        if phone.page.locator("[data-start]").count():
            phone.begin()
        phone.win("rogue")
    expect(phone.panel).to_contain_text("+25 coins")


def test_a_run_is_resumed_lost_and_shared_by_its_seed(desktop, phone):
    desktop.visit("/rogue?seed=lives").begin()
    first_level = desktop.layout("rogue")
    desktop.win("rogue")
    desktop.reload()
    choose_reward(desktop, 2)
    desktop.begin()
    desktop.sees(desktop.hit_mine("rogue"), "!")
    signs = desktop.signs()
    desktop.reload()
    expect(desktop.page.locator(".lives")).to_have_accessible_name("2 lives")
    assert desktop.signs() == signs
    for _ in range(2):
        desktop.hit_mine("rogue")
    expect(desktop.panel).to_contain_text("Your run has ended")
    expect(desktop.panel).to_contain_text("Best run: 1 level")
    desktop.button("Share this run").click()
    phone.visit(desktop.shared_text().removeprefix(desktop.server.url))
    assert phone.layout("rogue") == first_level


@pytest.mark.parametrize(("device", "rules"), [("desktop", "wrap"), ("phone", "knight,wrap")])
def test_pointing_at_or_pressing_a_number_shows_the_squares_it_counts(request, device, rules):
    player = request.getfixturevalue(device)
    player.visit(f"/?board=8x8/12&rules={rules}").begin((0, 1))
    if device == "phone":
        Fingers(player.page).tap(player.centre((0, 1)))
    else:
        player.square((0, 1)).hover(position={"x": 5, "y": 5})
    expected = sorted(player.layout().board.neighbours((0, 1)))
    expect(player.grid.locator("[data-counted]")).to_have_count(len(expected))
    assert counted(player) == expected
