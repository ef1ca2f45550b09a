"""Metasweeper's figures of one game, and the figures of many."""

from dataclasses import replace

import pytest

from demine import read_replay, review
from demine.play.review import PlayedGame, levels
from tests.formats.replays import writers
from tests.formats.replays.games import played
from tests.formats.replays.test_files import LAYOUT, STEPS, script
from tests.layouts import FIELD

SAFE = [(6, 1), (6, 3), (6, 5), (7, 1), (7, 3), (7, 6)]  # with the opening, a 3BV of 7


def replay_of(*steps, **options):
    return read_replay(writers.evf(LAYOUT, script(*steps, **options), size=options.get("size", 16)))


def win(seconds, date):
    replay = played(LAYOUT, *(("dig", cell) for cell in [(0, 0), *SAFE]))
    clicks = (*replay.clicks[:-1], replay.clicks[-1]._replace(milliseconds=1000 * seconds))
    return replace(replay, clicks=clicks, milliseconds=1000 * seconds, played=date)


def levels_of(*replays):
    return levels(PlayedGame.of(review(replay)) for replay in replays)


def test_the_figures_of_speed():
    game = review(win(10, None))
    figures = game.rqp, game.qg, game.stnb, game.clicks_per_second
    assert figures == pytest.approx((14.2857, 7.1598, 5.0281, 0.7), abs=1e-4)
    lost = review(replay_of(*STEPS))  # 3 of the 7 in 1.1 s, and a release off the board
    assert (lost.stnb, lost.clicks_per_second) == pytest.approx((60.1266, 12 / 1.1), abs=1e-3)
    assert review(played(FIELD, ("dig", (0, 0)), ("dig", (4, 4)))).stnb == 0
    idle = review(played(LAYOUT, ("dig", (0, 0)))).figures_json()
    assert [idle[name] for name in ("stnb", "path", "clicks_per_second")] == [None] * 3


@pytest.mark.parametrize("size", [16, 24])
def test_the_path_is_over_the_board_from_the_first_dig(size):
    steps = [("mv lc", 5, 5), ("lr", 0, 0), ("mv", 3, 12), ("lc lr", 3, 4), ("rc rr", 6, 0)]
    assert replay_of(*steps, size=size).path == pytest.approx(16 * (5 + 5))


def test_a_press_that_the_middle_button_cuts_off_is_stray():
    replay = replay_of(("lc lr", 0, 0), ("lc mc mr lr", 5, 0), ("rc rr", 12, 0))
    assert (len(replay.clicks), replay.stray_clicks) == (2, 2)


def test_levels_by_date():
    lost = replace(replay_of(*STEPS), played="2020-01-02T09:00:00")
    wins = win(20, "2020-01-02T08:00:00"), win(7, "2020-03-01T08:00:00"), win(10, lost.played)
    custom = played(FIELD, ("dig", (0, 0)))
    beginner, other = levels_of(custom, *wins, lost, wins[0])
    assert (beginner.name, other.name) == ("Beginner", str(custom.layout.board))
    assert [*beginner.dates] == ["2020-01-02", "2020-03-01"]
    day, overall = beginner.dates["2020-01-02"], beginner.overall
    assert (day.games, day.won, day.best.seconds, day.mean.seconds) == (3, 2, 10, 15)
    assert (overall.games, overall.best.speed, overall.mean.speed) == (4, 1, 0.68)
    mistakes = [len(review(replay).mistakes) for replay in (*wins, lost)]
    assert overall.mean.mistakes == sum(mistakes) / 4


def test_a_win_with_a_head_start_sets_no_best():
    whole = win(10, None)
    helped = replace(whole, seen=whole.before(6), clicks=whole.clicks[6:])
    [level] = levels_of(helped)
    assert (level.overall.won, level.overall.best.seconds) == (1, None)
