import pytest

from demine.play.game import coins, stats
from demine.web.service import records
from demine.web.service.profile_store import Kind, Profile
from tests.web.client import Client

DAY = "2027-03-01"


def earn(client, milliseconds):
    client.win(client.begin(), milliseconds=milliseconds)
    client.win(client.begin(client.ask("daily/open", day=DAY, today=DAY), today=DAY))
    client.win(client.begin(client.ask("rogue/start", id=client.name, seed="lives")))
    return client.ask("profile/export")


def test_an_export_carries_everything_to_a_new_player(store, client):
    profile = earn(client, 30_000)
    other = Client(store, "other")
    other.ask("profile/import", **profile)
    assert other.ask("profile/export") == profile
    assert other.ask("profile/stats") == client.ask("profile/stats")
    assert other.ask("daily/calendar", today=DAY)["streak"] == 1
    assert other.ask("daily/open", day=DAY, today=DAY)["status"] == "won"


def test_an_import_only_adds_and_a_second_adds_nothing(store, client):
    theirs, ours = earn(Client(store, "other"), 30_000), earn(client, 40_000)
    assert client.ask("profile/import", **theirs)["results"] == 2
    merged = client.ask("profile/export")
    for part in ("results", "runs", "coins"):
        assert ours[part].items() <= merged[part].items()
    assert client.summary("Easy")["best_milliseconds"] == 30_000
    again = client.ask("profile/import", **theirs)
    assert "Your Rogue run here stayed" in again.pop("notes")[0]
    assert not any(again.values())
    assert client.ask("profile/export") == merged


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        ("results", "milliseconds", -1),
        ("results", "ended", 1e300),
        ("results", "won", "perhaps"),
        ("days", "outcome", "drawn"),
        ("runs", "cleared", 99),
    ],
)
def test_a_spoilt_profile_is_refused_whole(store, client, part, field, value):
    profile = earn(Client(store, "other"), 30_000)
    next(iter(profile[part].values()))[field] = value
    assert client.refusal("profile/import", **profile)[0] == 400
    assert client.ask("profile/stats")["difficulties"] == []


def test_deleting_removes_one_player_only(store, client):
    other = Client(store, "other")
    kept, _ = earn(other, 30_000), earn(client, 30_000)
    client.ask("profile/delete")
    assert (store.revision(client.name), client.coins) == (0, coins.WELCOME)
    assert client.ask("rogue/standing")["game"] is None
    assert other.ask("profile/export") == kept


def test_a_board_won_by_its_first_dig_is_a_win_with_no_time(client):
    won = client.begin(client.ask("game/open", board="9x9/0"), milliseconds=40)
    assert (won["status"], won["ending"]["is_record"]) == ("won", False)
    summary = client.summary("9x9/0")
    assert (summary["won"], summary["streak"], summary["latest_wins"]) == (1, 1, [])
    assert summary["best_milliseconds"] is summary["median_milliseconds"] is None


def test_a_best_time_of_zero_is_struck_out_of_an_older_profile(store, client):
    profile = Profile(store, client.name)
    for key, time, three_bv in (("instant", 0, 1), ("real", 9000, 12)):
        profile.put(records.RESULT, stats.Result("Easy", True, False, time, three_bv, 1, 0), key)
    profile.put(records.BEST, 0, "Easy")
    profile.put(Kind("balance", int), coins.WELCOME)
    assert profile.commit()
    wins = [client.win(client.begin(), milliseconds=time) for time in (9500, 8000)]
    assert [win["ending"]["is_record"] for win in wins] == [False, True]
