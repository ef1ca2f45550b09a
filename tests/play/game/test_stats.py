import pytest

from demine import Board
from demine.play.game import Setup, stats
from demine.play.game.stats import Result


def result(seconds, ended=0, won=True, helped=False, difficulty="Easy"):
    return Result(difficulty, won, helped, 1000 * seconds, 20, 25, ended)


def test_a_summary_goes_by_the_order_of_play_and_keeps_helped_games_apart():
    results = [
        result(40, ended=6),
        result(10, ended=1),
        result(20, ended=2),
        result(1, ended=2.5, helped=True),
        result(2, ended=2.6, helped=True, won=False),
        result(50, ended=3),
        result(3, ended=4, won=False),
    ]
    (easy,) = stats.summarise(results)
    assert (easy.played, easy.won, easy.streak, easy.best_streak) == (5, 4, 1, 3)
    assert (easy.best_milliseconds, easy.median_milliseconds) == (10_000, 30_000)
    assert (easy.best_speed, easy.median_speed) == (2, 0.75)
    assert (easy.helped_played, easy.helped_won) == (2, 1)
    assert [win.ended for win in easy.latest_wins] == [1, 2, 3, 6]


def test_standard_difficulties_come_first():
    results = [result(1, difficulty=name) for name in ("5x5/3", "Daily", "Hard", "Easy")]
    names = [summary.difficulty for summary in stats.summarise(results)]
    assert names == ["Easy", "Hard", "Daily", "5x5/3"]


def test_only_an_unaided_win_sets_or_holds_a_record():
    others = [result(10), result(1, helped=True), result(1, difficulty="Hard")]
    assert stats.best_times([*others, result(2, won=False)]) == {"Easy": 10_000, "Hard": 1000}


def test_speed_and_efficiency():
    assert (result(8).speed, result(8).efficiency) == (2.5, 0.8)
    assert result(0).speed is result(8, won=False).speed is None


@pytest.mark.parametrize(
    ("setup", "name"),
    [
        (Setup(30, 16, 99), "Hard"),
        (Setup(16, 30, 99, no_guess=False), "Hard, classic"),
        (Setup(8, 8, 12, ("wrap",), grade="pair"), "8x8/12, wrap, pair grade"),
        (Setup.of(Board("easy", rules="hex")), "Easy, hex"),
        (Setup(9, 9, 10, ("hex",)), "9x9/10, hex"),
        (Setup(8, 10, 9, ("triangles",)), "8x10/9, triangles"),
    ],
)
def test_games_are_compared_only_with_their_like(setup, name):
    assert stats.difficulty(setup) == name
