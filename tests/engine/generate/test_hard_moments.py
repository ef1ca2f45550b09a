import pytest

import demine
from demine import ImpossibleError, LimitError, MalformedError
from tests.reference.logic import hard_moments, play_by_logic


@pytest.mark.parametrize("rules", [None, "wrap", "knight", "liar"])
def test_the_count_is_the_slow_players(rules):
    counts = set()
    for seed in range(40):
        layout = demine.generate("6x6/8", seed=seed, rules=rules, no_guess=seed % 2 == 1)
        count = demine.check(layout).hard_moments
        assert count == hard_moments(layout.grid, layout.start, layout.board.rules)
        counts.add(count)
    assert len(counts) > 1


@pytest.mark.parametrize(("rules", "grade"), [(None, None), ("liar", None), (None, "mine-count")])
def test_a_board_is_as_hard_as_asked(rules, grade):
    for seed in range(4):
        layout = demine.generate("7x7/11", seed=seed, rules=rules, grade=grade, hard=2)
        assert layout == demine.generate("7x7/11", seed=seed, rules=rules, grade=grade, hard=2)
        assert play_by_logic(layout.grid, layout.start, layout.board.rules)[0] == layout.grade
        assert grade in (None, layout.grade)
        assert hard_moments(layout.grid, layout.start, layout.board.rules) >= 2


def test_expert_with_five():
    assert demine.check(demine.generate("expert", seed=1, hard=5)).hard_moments >= 5


def test_what_cannot_be_hard_is_refused():
    with pytest.raises(ImpossibleError, match="grade pair has no hard moments"):
        demine.generate("expert", grade="pair", hard=1)
    with pytest.raises(MalformedError, match="Only a no-guess board"):
        demine.generate("expert", no_guess=False, hard=1)
    with pytest.raises(MalformedError, match="hard moments"):
        demine.generate("expert", hard=-1)
    with pytest.raises(LimitError, match="with 1 hard moment"):
        demine.generate("4x4/0", hard=1)
