"""The positions and figures that follow from a replay's clicks."""

from dataclasses import replace

from demine import Layout
from demine.board import Click, Habits, Replay

LAYOUT = Layout.from_mines("5x1/1", [(0, 3)])


def dig(column):
    return Click("dig", (0, column), 0, ((0, column),))


def rows(replay):
    return [position.grid[0] for position in replay.positions()]


def test_a_wrong_flag_stops_an_opening_only_where_the_program_says_so():
    replay = Replay(LAYOUT, (Click("flag", (0, 1), 0, mark="!"), dig(0), dig(4)), 0)
    assert (rows(replay), replay.status) == (["xxxxx", "x!xxx", "001xx", "001x1"], "won")
    replay = replace(replay, habits=Habits(flags_stop_openings=True))
    assert (rows(replay)[-1], replay.status) == ("0!xx1", "unfinished")


def test_only_a_mine_in_the_last_click_loses():
    assert Replay(LAYOUT, (dig(0), dig(3)), 0).status == "lost"
    forgiven = Replay(LAYOUT, (dig(0), dig(3), dig(4)), 0)
    assert (rows(forgiven)[-1], forgiven.status) == ("001@1", "won")


def test_wasted_clicks_count():
    replay = Replay(LAYOUT, (dig(0), Click("chord", (0, 2), 5), Click("flag", (0, 0), 9)), 9)
    assert replay.counts == (1, 1, 1)
    assert [click.wasted for click in replay.clicks] == [False, True, True]


def test_only_safe_digs_chords_that_dig_and_each_mines_first_flag_are_effective():
    def mark(column, sign):
        return Click("flag" if sign == "!" else "unflag", (0, column), 0, mark=sign)

    marks = (mark(3, "!"), mark(3, "x"), mark(3, "!"), mark(3, "x"), mark(1, "!"))
    assert Replay(LAYOUT, (dig(2), *marks), 0).effective_clicks == 2
    assert Replay(LAYOUT, (dig(2), dig(3)), 0).effective_clicks == 1
    chord = Click("chord", (0, 2), 0, ((0, 3),))
    assert Replay(LAYOUT, (dig(2), mark(1, "!"), chord), 0).effective_clicks == 2
