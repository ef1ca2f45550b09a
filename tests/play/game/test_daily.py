from datetime import date, timedelta
from itertools import count

import pytest
from hypothesis import given, strategies as st

from demine.board import MalformedError
from demine.engine.generate import check
from demine.formats.boards import layout_code
from demine.play.daily_board import daily_layout, draw
from demine.play.game import daily
from demine.play.game.daily import Day

TODAY = date(2028, 3, 2)
WON, LOST, LATE = Day("won", True), Day("lost", True), Day("won", False)
OPEN = Day("playing", True)

# Players everywhere share these boards, so no release may change them.
PINNED = {
    "2020-01-01": "16x16.90..aUAAQIBCAkISAMEBAgEiAABAQAQgAAUAwAIAgBgwDIg",
    "2026-12-25": "16x16.40..IQgQAjAEChEUwEKABAAIAAyACAjGAQAATEAgBEAACEA",
    "2027-06-15": "16x16.139..AAABAeAIAGDQCCIJMRIAQIAAQAABIBADAAJBiYQAogA",
    "2028-02-29": "16x16.129..IQAAAAR4KQFUAAAGAQkEYgBBAAYAAoAAEQLBAEACSAE",
    "2040-12-31": "16x16.146..AAAECgAAAAgIA4JRBAgABIBAAA4AEAZSAI5HIRAAFIA",
}


def days_ago(entries):
    return {TODAY - timedelta(ago): entry for ago, entry in entries.items()}


@pytest.mark.parametrize("day", PINNED)
def test_the_board_of_a_day_never_changes(day):
    assert layout_code.to_code(daily_layout(date.fromisoformat(day))) == PINNED[day]


def test_each_day_has_its_own_first_draw_that_logic_clears():
    boards = set()
    for day in (TODAY + timedelta(later) for later in range(20)):
        layout = daily_layout(day)
        number = next(number for number in count() if draw(day, number) == layout)
        verdicts = [check(draw(day, each)).no_guess for each in range(number + 1)]
        assert verdicts == [False] * number + [True]
        assert str(layout.board) == "16x16/40"
        assert layout.grid[layout.start[0]][layout.start[1]] == "0"
        boards.add(layout.grid)
    assert len(boards) == 20


@pytest.mark.parametrize("day", [TODAY + timedelta(1), date(2019, 12, 31)])
def test_days_out_of_range_are_refused(day):
    with pytest.raises(MalformedError):
        daily.require_playable(day, TODAY)


@pytest.mark.parametrize(
    ("entries", "current", "best"),
    [
        pytest.param({}, 0, 0, id="new"),
        pytest.param({2: WON, 1: WON}, 2, 2, id="just after midnight"),
        pytest.param({2: WON, 1: WON, 0: OPEN}, 2, 2, id="today is under way"),
        pytest.param({2: WON, 1: OPEN}, 1, 1, id="yesterday can still be won"),
        pytest.param({3: WON, 2: WON, 1: OPEN, 0: WON}, 3, 3, id="and today is won first"),
        pytest.param({4: WON, 3: WON, 2: OPEN, 1: WON}, 3, 3, id="and midnight passes again"),
        pytest.param({3: WON, 2: OPEN}, 0, 1, id="an unfinished day excuses no missed one"),
        pytest.param({1: WON, 0: WON, -1: LOST}, 0, 2, id="lost before a flight west"),
        pytest.param({1: WON, -1: WON}, 2, 2, id="a day flown over can still be won"),
        pytest.param({2: WON, 1: WON, 0: LOST}, 0, 2, id="today is lost"),
        pytest.param({3: WON, 2: WON}, 0, 2, id="yesterday was missed"),
        pytest.param({3: WON, 2: WON, 1: LATE, 0: WON}, 1, 2, id="and made up late"),
        pytest.param({1: WON, 0: WON, -1: WON}, 3, 3, id="after a flight west"),
    ],
)
def test_streaks(entries, current, best):
    days = days_ago(entries)
    assert daily.current_streak(days, TODAY) == current
    assert max(daily.streaks(days, TODAY).values()) == best


@given(st.text("WWWLlp.", min_size=1, max_size=40))
def test_streaks_are_the_runs_of_a_diary_that_ends_today(diary):
    entries = {"W": WON, "L": LOST, "l": LATE, "p": OPEN}
    days = days_ago({ago: entries[sign] for ago, sign in enumerate(diary[::-1]) if sign != "."})

    def run_at_end(signs):
        settled = signs.replace("p", "")
        return len(settled) - len(settled.rstrip("W"))

    assert daily.current_streak(days, TODAY) == run_at_end(diary.removesuffix("."))
    for day in days:
        up_to_day = diary[: len(diary) - (TODAY - day).days]
        assert daily.streaks(days, TODAY)[day] == run_at_end(up_to_day)
