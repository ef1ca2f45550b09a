"""A seeded walk through all that can happen to the app. The board on screen is the saved one.

DEMINE_WALK=STEPS[:SEED] makes it longer, or another one.
"""

import os
import random
from itertools import count

from tests.web.site import saved_game

_STEPS, _, _SEED = os.environ.get("DEMINE_WALK", "6").partition(":")


class Walk:
    """`signs` is the board after the last answered move. No accident may change it."""

    def __init__(self, device, site, publisher, chance):
        self.device, self.site, self.publisher, self.chance = device, site, publisher, chance
        self.signs = "x" * 81
        self.tabs = [device.open("/?board=easy").started().installed(publisher.first)]
        self._check_start(self.tabs[0])

    def kill(self):
        self.device.kill()
        self.tabs = []
        self.open_tab()

    def open_tab(self):
        if len(self.tabs) == 2:
            self.tabs.pop(self.chance.randrange(2)).close()
        self.tabs.append(self.device.open(self.chance.choice(["/", "/?board=easy"])))
        self._check_start(self.tabs[-1])

    def reload(self):
        self._check_start(self.chance.choice(self.tabs).reload())

    def publish(self):
        """It does not wait, so that the next steps fall in the update."""
        self.publisher.publish()
        self.chance.choice(self.tabs).look_for_update()

    def cut_or_mend_line(self):
        self.site.is_down = not self.site.is_down

    def play_again(self):
        tab = self.chance.choice(self.tabs)
        if saved_game(tab).game.status == "playing":
            self._start_afresh(tab.win())

    def move(self):
        tab = self.chance.choice(self.tabs)
        layout = saved_game(tab).game.layout
        cell = divmod(self.chance.choice([at for at in range(81) if self.signs[at] == "x"]), 9)
        (tab.flag if layout and cell in layout.mines else tab.dig)(cell).started()
        if saved_game(tab).game.status == "won":
            self._start_afresh(tab.reaches("won"))
            return
        before, self.signs = self.signs, tab.saved_signs()
        assert self.signs[9 * cell[0] + cell[1]] != "x"
        assert all(old in ("x", new) for old, new in zip(before, self.signs, strict=True))
        if self.chance.random() < 0.5:
            tab.has_early_board()

    def check(self):
        for tab in self.tabs:
            assert tab.shows(self.signs).started().saved_signs() == self.signs
            assert tab.evaluate("window.isSamePage")

    def _check_start(self, tab):
        assert tab.first_signs() == self.signs
        tab.evaluate("window.isSamePage = true")

    def _start_afresh(self, tab):
        tab.evaluate("document.querySelector('.restart').click()")
        tab.reaches("ready").started()
        self.signs = "x" * 81


def test_the_board_on_screen_is_the_saved_one(device, site, publisher):
    chance = random.Random(int(_SEED or 1))
    walk = Walk(device, site, publisher, chance)
    kinds = [walk.kill, walk.reload, walk.open_tab, walk.publish]
    kinds += [walk.cut_or_mend_line, walk.play_again]
    # Each kind comes once in every six steps, so a short walk leaves none out.
    accidents = (kind for _ in count() for kind in chance.sample(kinds, len(kinds)))
    for _ in range(int(_STEPS)):
        for step in (walk.move, next(accidents)):
            print(step.__name__)
            step()
            walk.check()
    walk.tabs[0].analyse()
