"""Games played in other programs, kept in a profile."""

import json
from base64 import b64encode
from random import Random

import pytest

import demine
from demine.web.service import elsewhere
from tests.cli.test_review import run
from tests.formats.replays import writers
from tests.formats.replays.games import careless_game, random_layout
from tests.formats.replays.test_damage import WIN
from tests.formats.replays.test_files import LAYOUT, STEPS, WRITERS, script
from tests.formats.replays.test_sessions import LOST, WITH_A_BAD_GAME, WON
from tests.web.client import Client


def add(client, file):
    data = file.encode() if isinstance(file, str) else file
    return client.ask("elsewhere/add", data=b64encode(data).decode())


def keys(client):
    return [*client.ask("elsewhere/games")["games"]]


def studied(client):
    while (course := client.ask("learn/study"))["unstudied"]:
        pass
    return course


def test_a_game_is_kept_once_whatever_its_format(client):
    files = [write(LAYOUT, script(*STEPS)) for write in WRITERS.values()]
    files += [demine.convert(LOST, format) for format in ("replay", "evf", "rawvf")]
    assert [add(client, file)["is_new"] for file in files] == [True] + [False] * (len(files) - 1)
    assert add(client, writers.evf(LAYOUT, script(*STEPS, wait=110)))["is_new"]
    assert len(keys(client)) == 2


def test_a_format_that_rounds_the_time_makes_no_new_game(client):
    events = script(*STEPS)
    for last, is_new in (1099, True), (1100, False), (1090, False), (1200, True):
        file = writers.evf(LAYOUT, [*events[:-2], *((e[0], last, *e[2:]) for e in events[-2:])])
        assert add(client, file)["is_new"] == is_new


def test_a_session_comes_back_as_files_that_fail_alone(client):
    games = add(client, WITH_A_BAD_GAME)["games"]
    assert [client.refusal("elsewhere/add", data=data)[0] for data in games] == [200, 400, 200]
    assert len(keys(client)) == 2


def test_they_set_no_record_and_a_move_never_reads_them(client, monkeypatch):
    before = client.ask("profile/export")
    add(client, WON)
    assert client.ask("profile/export") | {"elsewhere": []} == before
    assert (client.ask("profile/stats")["difficulties"], client.coins) == ([], 20)
    kinds, store = set(), client.service.store
    for name in "get", "all":
        read = getattr(store, name)
        monkeypatch.setattr(store, name, lambda *key, read=read: kinds.add(key[1]) or read(*key))
    client.win(client.begin())
    assert "game" in kinds
    assert "elsewhere" not in kinds


def test_a_kept_game_has_the_review_of_its_file(client, store):
    add(client, LOST)
    [key] = keys(client)
    fresh = client.ask("review/open", data=b64encode(LOST).decode())
    assert client.ask("review/open", game=key) == fresh | {"track": []}
    assert Client(store, "two").refusal("review/open", game=key)[0] == 404


def test_they_tell_of_weak_spots_until_they_are_removed(client):
    untaught = studied(client)
    add(client, LOST)
    add(client, WON)
    assert "missed" in [skill["standing"] for skill in studied(client)["skills"]]
    for key in keys(client):
        client.ask("elsewhere/remove", game=key)
    assert (keys(client), studied(client)) == ([], untaught)
    assert add(client, LOST)["is_new"]
    assert studied(client) != untaught


def test_they_move_with_the_profile(client, store):
    other = Client(store, "two")
    add(client, LOST)
    add(client, WON)
    add(other, writers.avf(LAYOUT, script(*STEPS)))
    file = client.ask("profile/export")
    assert [other.ask("profile/import", **file)["elsewhere"] for _ in range(2)] == [1, 0]
    assert sorted(keys(other)) == sorted(keys(client))
    copy = Client(store, "three")
    copy.ask("profile/import", **file)
    assert copy.ask("profile/export") == file
    assert studied(copy) == studied(client)


@pytest.mark.parametrize("damage", [{"played": "soon"}, {"milliseconds": -1}, {"level": "x" * 999}])
def test_a_damaged_entry_is_refused(client, damage):
    add(client, WON)
    file = client.ask("profile/export")
    file["elsewhere"][0]["game"] |= damage
    status, error = client.refusal("profile/import", **file)
    assert (status, "elsewhere.0" in error) == (400, True)


def test_a_damaged_replay_holds_up_no_lesson(client, store):
    add(client, WON)
    file, other = client.ask("profile/export"), Client(store, "two")
    file["elsewhere"][0]["code"] = "damaged"
    other.ask("profile/import", **file)
    assert other.ask("learn/study")["unstudied"] == 0
    assert "damaged" in other.refusal("review/open", game=keys(other)[0])[1]


def test_a_full_profile_says_so_and_removing_makes_room(client, monkeypatch):
    monkeypatch.setattr(elsewhere, "_MOST_BYTES", 1000)
    add(client, LOST)
    assert client.refusal("elsewhere/add", data=b64encode(WON).decode())[0] == 507
    client.ask("elsewhere/remove", all=True)
    assert add(client, WON)["is_new"]


def test_stats_has_the_figures_of_the_command(client, tmp_path):
    random = Random(1)
    games = [careless_game(random, random_layout(random, 9, 9, 10)) for _ in range(9)]
    files = [demine.convert(game.replay, "evf") for game in games]
    files += [WON, WON, LOST, writers.avf(LAYOUT, script(*WIN, wait=50), won=True)]
    for number, file in enumerate(files):
        (tmp_path / f"{number}.evf").write_bytes(file)
        add(client, file)
    printed = run("review", tmp_path, "--levels", "--json", "--threads", 1).stdout
    assert json.loads(printed) == client.ask("elsewhere/levels")
    first = client.ask("elsewhere/games")
    rest = client.ask("elsewhere/games", skip=first["more"])
    assert (len(first["games"] | rest["games"]), first["total"], rest["more"]) == (12, 12, None)
