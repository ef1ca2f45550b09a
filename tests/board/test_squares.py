import pytest

from demine.board import Habits, Layout, Position, Squares

ROW = Layout.from_mines("6x1/1", [(0, 4)])


def after(habits, *gestures):
    squares = Squares.untouched(ROW, habits)
    for gesture, at in gestures:
        squares.make(squares.click(gesture, at))
    return squares


def test_a_wrong_flag_stops_an_opening_only_by_habit():
    moves = ("flag", 1), ("dig", 0)
    assert after(Habits(), *moves).position.grid == ("0001xx",)
    stopped = after(Habits(flags_stop_openings=True), *moves)
    assert (stopped.position.grid, stopped.safe_left) == (("0!xxxx",), 4)


@pytest.mark.parametrize(("questions", "marks"), [(False, "!x!x"), (True, "!?x!")])
def test_the_right_button_cycles(questions, marks):
    habits = Habits(question_marks=questions)
    left = (after(habits, *[("cycle", 2)] * count).click("cycle", 2).mark for count in range(4))
    assert "".join(left) == marks


def test_a_dig_on_a_number_chords_only_by_habit():
    seen = Position.from_grid(["!1x"], 1)
    assert Squares(seen).click("dig", 1).wasted
    click = Squares(seen, habits=Habits(digs_chord=True)).click("dig", 1)
    assert (click.action, click.dug) == ("chord", ((0, 2),))


@pytest.mark.parametrize(
    ("rows", "chords"),
    [
        (["!2x", "xx~"], False),
        (["!2x", "~~~"], True),
        (["!2x", "!!x"], True),
        (["!2!", "x~~"], False),
    ],
)
def test_a_liar_chords_at_the_most_that_it_can_still_mean(rows, chords):
    assert Squares(Position.from_grid(rows, rules="liar")).click("chord", 1).wasted != chords


def test_a_mine_that_is_hit_stays_hidden_and_an_opening_wipes_question_marks():
    squares = after(Habits(), ("question", 1), ("question", 5), ("dig", 0), ("dig", 4))
    assert (squares.position.grid, squares.hit, squares.questions) == (("0001xx",), [4], {5})
