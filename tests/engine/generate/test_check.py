import pickle
from dataclasses import replace

import pytest

import demine
from demine import Board, ImpossibleError, Layout, LimitError, MalformedError
from demine.board import codes
from demine.engine.count import limits
from demine.engine.generate import generate_many
from tests.reference.logic import play_by_logic, three_bv
from tests.reference.rules import all_cells


@pytest.mark.parametrize("rules", ["", "wrap", "knight", "liar", "wrap,knight,liar"])
def test_a_slow_player_agrees(rules):
    grades = set()
    options = {"rules": rules, "no_guess": False, "first_click": "opening" if rules else "safe"}
    for layout in generate_many("5x5/4", 30 if rules else 150, (1, 1), 1, **options):
        verdict = demine.check(layout)
        grade, opened = play_by_logic(layout.grid, (1, 1), layout.board.rules)
        assert (verdict.no_guess, verdict.grade, verdict.start) == (bool(grade), grade, (1, 1))
        assert verdict.three_bv == three_bv(layout.grid, layout.board.rules)
        if grade is None:
            assert set(verdict.stuck.hidden) == set(all_cells(5, 5)) - opened
            assert demine.hint(verdict.stuck).guess.cell in verdict.undecided
        else:
            assert verdict.stuck is None
        grades.add(grade)
    assert len(grades) > 1


def test_with_no_start_it_finds_an_opening_that_works_if_any_does():
    answers = set()
    for layout in generate_many("8x8/12", 100, seed=2, no_guess=False):
        zeros = [
            (row, column) for row, column in all_cells(8, 8) if layout.grid[row][column] == "0"
        ]
        working = [cell for cell in zeros if demine.check(layout, cell).no_guess]
        verdict = demine.check(replace(layout, start=None))
        assert verdict.no_guess == bool(working)
        assert verdict.start in (working or zeros)
        answers.add((verdict.no_guess, verdict.start == zeros[0]))
    assert len(answers) == 4


def test_with_no_opening_the_first_dig_is_the_guess():
    verdict = demine.check(demine.parse("*.\n.."))
    assert (verdict.no_guess, verdict.start, verdict.stuck.grid) == (False, None, ("xx", "xx"))
    assert "no opening" in str(verdict)


def test_it_shows_where_the_guess_is():
    verdict = demine.check(demine.parse("...*\n...."), (0, 0))
    assert not verdict
    assert verdict.undecided == ((0, 3), (1, 3))
    assert "Logic cannot decide (0, 3) and (1, 3)." in verdict._repr_html_()
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_a_grade_in_the_file_is_not_believed():
    assert demine.check(replace(demine.parse("...*\n...."), grade="single")).grade is None


def test_a_limit_is_never_called_a_guess(monkeypatch):
    monkeypatch.setattr(limits, "WORK", 1000)
    with pytest.raises(LimitError):
        demine.check(demine.generate("expert", seed=1))


def test_bad_input_is_refused():
    layout = demine.parse("...*\n....")
    with pytest.raises(ImpossibleError, match="is a mine"):
        demine.check(layout, (0, 3))
    with pytest.raises(MalformedError):
        demine.check(layout, (2, 0))
    with pytest.raises(MalformedError, match="position"):
        demine.check(demine.parse("1 mine\n1x\nxx"), (0, 0))
    with pytest.raises(ImpossibleError, match=r"The 0 at \(0, 0\)"):
        demine.check(Layout(Board(2, 1, 1), bytes([0, codes.MINE])))
