import pytest

import demine
from demine.play.review import Habits, Summary


def game(single, **pauses):
    return Summary({}, {"single": [single] * 50, **pauses}, None)


USUAL = [game(0.3, hole=[1.3] * 2, chain=[0.8]) for _ in range(4)]


def test_a_patterns_cost_is_the_time_beyond_single_numbers():
    assert Habits.of(USUAL).patterns == [
        ("hole", 8, pytest.approx(1.3), pytest.approx(8)),
        ("chain", 4, pytest.approx(0.8), pytest.approx(2)),
    ]
    assert Habits.of(USUAL[:1]).patterns[0].extra_seconds == pytest.approx(2)
    assert Habits.of([]) == ([], 0, [])


@pytest.mark.parametrize("others", [2, 4])
@pytest.mark.parametrize(
    "odd", [game(2, chain=[25] * 40), game(1, triangle=[30] * 40), game(9, hole=[1] * 40)]
)
def test_no_one_game_decides_the_advice(others, odd):
    habits = Habits.of([*USUAL[:others], odd])
    assert [cost.pattern for cost in habits.patterns if cost.extra_seconds > 0] == ["hole", "chain"]
    assert habits.single_seconds == pytest.approx(0.3)


@pytest.mark.parametrize(("rules", "under"), [("wrap", ""), ("triangles", " under triangles")])
def test_a_pattern_under_other_rules_is_not_that_of_squares(rules, under):
    played = demine.Game("8x8/12", 1, rules=rules, grade="pair").dig((4, 4))
    while played.is_live:
        played = played.play(demine.hint(played.position).safe)
    review = demine.review(played.replay)
    harder = {move.pattern for move in review.moves if move.rule == "pair"} - {"single", None}
    assert harder
    assert set(Summary.of(review).pauses) == {"single", *(name + under for name in harder)}
