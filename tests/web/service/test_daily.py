from datetime import date

from demine.play.daily_board import daily_layout
from demine.play.game import coins
from tests.web.client import Client

MONDAY, TUESDAY, WEDNESDAY, THURSDAY = (f"2027-03-0{day}" for day in range(1, 5))


def begin(client, day, today=None):
    today = today or day
    return client.begin(client.ask("daily/open", day=day, today=today), today=today)


def streaks(client, today):
    calendar = client.ask("daily/calendar", today=today)
    return calendar["streak"], calendar["best_streak"]


def test_everyone_gets_the_days_board_and_only_its_start_can_be_dug(store):
    layout = daily_layout(date.fromisoformat(MONDAY))
    for client in (Client(store, "one"), Client(store, "two")):
        game = client.ask("daily/open", day=MONDAY, today=MONDAY)
        assert (client.layout(game).grid, tuple(game["start"])) == (layout.grid, layout.start)
        assert client.play(game, ("dig", layout.mines[0]))["status"] == "ready"


def test_tomorrows_board_is_not_out(client):
    assert "not out yet" in client.refusal("daily/open", day=TUESDAY, today=MONDAY)[1]


def test_a_win_pays_once_and_later_attempts_are_practice(client):
    won = client.win(begin(client, MONDAY), milliseconds=90_000)
    assert won["ending"]["prize"] > coins.DAILY_PRIZE
    again = client.ask("game/restart", game=won["id"])
    assert again["practice"]
    client.win(client.begin(again, today=MONDAY), milliseconds=1000)
    assert client.coins == coins.WELCOME + won["ending"]["prize"]
    assert client.ask("daily/calendar", today=MONDAY)["days"][MONDAY]["milliseconds"] == 90_000


def test_a_lost_first_attempt_stands(client):
    again = client.ask("game/restart", game=begin(client, MONDAY)["id"])
    client.win(client.begin(again, today=MONDAY))
    assert client.ask("daily/calendar", today=MONDAY)["days"][MONDAY]["outcome"] == "lost"
    assert (streaks(client, MONDAY), client.coins) == ((0, 0), coins.WELCOME)


def test_a_streak_outlives_midnight_but_not_a_missed_day(client):
    for day in (MONDAY, TUESDAY):
        client.win(begin(client, day))
    assert [streaks(client, day) for day in (TUESDAY, WEDNESDAY, THURSDAY)] == [
        (2, 2),
        (2, 2),
        (0, 2),
    ]
    late = client.win(begin(client, WEDNESDAY, today=THURSDAY))
    assert late["ending"]["prize"] < coins.DAILY_PRIZE
    assert streaks(client, THURSDAY) == (0, 2)


def test_a_game_begun_yesterday_and_won_today_counts_for_yesterday(client):
    client.win(begin(client, MONDAY), today=TUESDAY)
    assert streaks(client, TUESDAY) == (1, 1)
    assert not client.ask("daily/open", day=TUESDAY, today=TUESDAY)["practice"]


def test_a_flight_west_repeats_no_day_and_keeps_the_streak(client):
    for day in (MONDAY, TUESDAY):
        client.win(begin(client, day))
    assert streaks(client, MONDAY) == (2, 2)
    for day in (MONDAY, TUESDAY):
        assert client.ask("daily/open", day=day, today=MONDAY)["status"] == "won"


def test_a_second_chance_keeps_the_day_alive(client):
    offered = client.hit_mine(begin(client, MONDAY))
    client.win(client.ask("game/second-chance", game=offered["id"], used=0))
    calendar = client.ask("daily/calendar", today=MONDAY)
    assert (calendar["streak"], calendar["days"][MONDAY]["chances"]) == (1, 1)


def test_an_unfinished_day_leaves_the_streak_standing_and_each_day_keeps_its_own(client):
    for day in (MONDAY, TUESDAY):
        client.win(begin(client, day))
    unfinished = begin(client, WEDNESDAY)
    client.win(begin(client, THURSDAY))
    assert streaks(client, THURSDAY) == (3, 3)
    client.win(unfinished, today=THURSDAY)
    calendar = client.ask("daily/calendar", today=THURSDAY)
    assert calendar["streaks"] == {MONDAY: 1, TUESDAY: 2, WEDNESDAY: 3, THURSDAY: 4}


def test_a_board_opened_before_a_flight_west_is_on_time(client):
    game = client.ask("daily/open", day=TUESDAY, today=TUESDAY)
    client.win(client.begin(game, today=MONDAY))
    assert streaks(client, TUESDAY) == (1, 1)
