"""Imports that meet another copy of a game. `test_histories` tries these in every order."""

import pytest

from demine.web.service import saves
from tests.web.client import Client

MONDAY, TUESDAY = "2027-03-01", "2027-03-02"


@pytest.fixture
def other(store):
    return Client(store, "other")


def daily(client, day):
    return client.begin(client.ask("daily/open", day=day, today=day), today=day)


def export(client, is_marked=True):
    """Release 0.1 did not mark the losses that could still be undone."""
    file = client.ask("profile/export")
    for record in () if is_marked else (*file["results"].values(), *file["days"].values()):
        del record["on_offer"]
    return file


def take_chance(client, game):
    return client.ask("game/second-chance", game=game["id"], used=game["chances"])


@pytest.mark.parametrize("is_marked", [True, False])
def test_a_file_from_before_a_second_chance_ends_neither_the_day_nor_the_streak(client, is_marked):
    client.win(daily(client, MONDAY))
    offered = client.hit_mine(daily(client, TUESDAY))
    file, playing = export(client, is_marked), take_chance(client, offered)
    assert not any(client.ask("profile/import", **file).values())
    assert client.ask("daily/calendar", today=TUESDAY)["streak"] == 1
    assert not client.win(playing)["practice"]
    assert client.ask("daily/calendar", today=TUESDAY)["streak"] == 2


@pytest.mark.parametrize("is_marked", [True, False])
def test_a_file_from_before_a_second_chance_does_not_reopen_the_win(client, is_marked):
    offered = client.hit_mine(client.begin())
    file = export(client, is_marked)
    client.win(take_chance(client, offered))
    following = client.ask("game/open", board="easy")
    assert not any(client.ask("profile/import", **file).values())
    assert client.ask("game/open", board="easy")["id"] == following["id"]
    assert client.summary("Easy")["helped_won"] == 1


def test_a_second_chance_that_was_turned_down_is_a_loss_everywhere(client, other):
    offered, ours = client.hit_mine(daily(client, MONDAY)), daily(other, MONDAY)
    other.ask("profile/import", **export(client))
    assert not other.ask("game/look", game=ours["id"])["practice"]
    client.ask("game/concede", game=offered["id"])
    assert "as practice" in other.ask("profile/import", **export(client))["notes"][0]
    assert other.ask("game/look", game=ours["id"])["practice"]


def test_an_untouched_game_becomes_two_with_a_result_each(client, other):
    client.ask("game/open", board="easy")
    other.ask("profile/import", **export(client))
    client.win(client.begin())
    other.ask("game/restart", game=other.begin()["id"])
    client.ask("profile/import", **export(other))
    assert (client.summary("Easy")["played"], len(export(client)["past_games"])) == (2, 2)


def test_two_games_under_one_name_are_both_kept_once(client, other):
    client.win(client.begin())
    file = export(client) | {"games": [], "past_games": {}}
    next(iter(file["results"].values()))["three_bv"] += 1
    other.ask("profile/import", **file)
    for taker, giver in ((client, other), (other, client)) * 2:
        taker.ask("profile/import", **export(giver))
        assert taker.summary("Easy")["won"] == 2


def test_a_run_at_its_reward_is_a_run_in_progress(store, client, other):
    for player in (client, other):
        player.win(player.begin(player.ask("rogue/start", id=player.name, seed="lives")))
    report = client.ask("profile/import", **export(other))
    assert (report["runs"], report["games"], len(report["notes"])) == (1, 0, 1)
    assert Client(store, "new").ask("profile/import", **export(other))["games"] == 1
    client.ask("rogue/start", id="as the note says")
    client.ask("profile/import", **export(other))
    assert client.ask("rogue/standing")["game"]["run"]["id"] == other.name


def test_no_game_is_given_up_to_make_room(client, other, monkeypatch):
    monkeypatch.setattr(saves, "MOST_SLOTS", 2)
    for player, boards in ((client, ["medium"]), (other, ["hard", "evil"])):
        for board in boards:
            player.begin(player.ask("game/open", board=board))
    client.ask("game/open", board="easy")
    report = client.ask("profile/import", **export(other))
    assert (report["games"], report["notes"][0][:29]) == (1, "There was no room for 1 game ")
    assert client.ask("profile/stats")["difficulties"] == []


def test_a_copy_played_on_as_practice_leaves_the_moves_of_the_win(client, other):
    game = client.begin()
    other.ask("profile/import", **export(client))
    client.win(game, milliseconds=5000)
    client.begin()
    other.ask("profile/import", **export(client))
    other.ask("game/restart", game=game["id"])
    assert export(other)["past_games"] == export(client)["past_games"]
    assert other.summary("Easy") == client.summary("Easy")


def test_a_past_game_that_was_never_begun_is_refused(client, other):
    client.win(client.begin())
    client.ask("game/open", board="easy")
    file = export(client)
    next(iter(file["past_games"].values()))["attempt"] = file["games"][0]["attempt"]
    assert client.refusal("profile/import", **file)[0] == 400
