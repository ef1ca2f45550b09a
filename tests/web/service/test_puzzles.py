"""The puzzles' routes, and their place in a profile."""

from base64 import b64encode
from datetime import date, timedelta
from zlib import crc32

import pytest

from demine.play.solving import daily_puzzle
from demine.web.service import puzzles
from tests.web.client import Client

SHEET = {"grid": ["x2xxx", "xxxx1", "3xxxx", "xx13x", "0xxxx"], "mines": None, "rules": []}
BLANK = "".join(SHEET["grid"])
SOLVED = ".2...!!..13!..!..13!0...!"
TODAY = "2027-03-07"


def test_a_wrong_mark_that_breaks_nothing_is_told_only_by_a_hint_which_counts_once(client):
    cells = "!" + BLANK[1:]
    marking = client.ask("puzzle/mark", sheet=SHEET, cells=cells)["marking"]
    assert (marking["broken"], marking["total"], marking["solved"]) == ([], "", None)
    for _ in range(2):
        hinted = client.ask("puzzle/hint", sheet=SHEET, cells=cells)
        assert hinted == {"help": {"wrong": [[0, 0]], "advice": None}, "hints": 1}
    assert client.ask("puzzle/open", **SHEET)["attempt"]["cells"] == cells


def test_a_restart_leaves_a_puzzle_solved(client):
    marking = client.ask("puzzle/mark", sheet=SHEET, cells=SOLVED.replace(".", "x"))["marking"]
    assert marking["solved"] == SOLVED
    client.ask("puzzle/mark", sheet=SHEET, cells=BLANK)
    assert client.ask("puzzle/open", **SHEET)["attempt"]["was_solved"]


@pytest.mark.parametrize(
    ("route", "request_", "cause"),
    [
        ("open", {"grid": ["1xx"]}, "more than one solution"),
        ("open", {"grid": ["1x"], "mines": 0}, "mine"),
        ("open", {"grid": ["1x"], "cut": ["left"]}, "whole board"),
        ("open", {"grid": ["x1x"], "mines": 1, "is_total_assumed": True}, "more than one"),
        ("open", {"grid": ["00"]}, "nothing left"),
        ("open", {"grid": ["x" * 60] * 60}, "at most 2500"),
        ("mark", {"sheet": SHEET, "cells": BLANK[1:]}, "do not fit"),
        ("mark", {"sheet": SHEET, "cells": BLANK.replace("2", "!")}, "do not fit"),
        ("mark", {"sheet": {"grid": []}, "cells": ""}, "empty"),
        ("hint", {"sheet": SHEET, "cells": SOLVED}, "solved"),
        ("daily", {"day": "2027-03-08", "today": TODAY}, "puzzle for 2027-03-08 is not out"),
    ],
)
def test_what_is_no_puzzle_is_refused_and_not_kept(client, route, request_, cause):
    status, error = client.refusal(f"puzzle/{route}", **request_)
    assert status in (400, 422)
    assert cause in error
    assert client.ask("profile/export")["puzzles"] == []


def test_each_day_of_the_week_has_a_rule_of_its_own_and_one_puzzle_for_all(client, store):
    days = client.ask("puzzle/shelf", today=TODAY)["days"]
    assert [each["day"] for each in days] == [
        str(date(2027, 3, 1) + timedelta(n)) for n in range(7)
    ]
    assert len({tuple(each["rules"]) for each in days}) == 7
    for each in days:
        ours, theirs = (
            player.ask("puzzle/daily", day=each["day"], today=TODAY)["attempt"]
            for player in (client, Client(store, "two"))
        )
        assert ours == theirs
        assert (ours["sheet"]["rules"], ours["grade"]) == (each["rules"], each["grade"])


def test_an_import_keeps_the_further_attempt_in_either_order(client, store):
    other = Client(store, "two")
    client.ask("puzzle/mark", sheet=SHEET, cells=SOLVED[:5] + BLANK[5:])
    other.ask("puzzle/mark", sheet=SHEET, cells="!" + BLANK[1:])
    ours, theirs = client.ask("profile/export"), other.ask("profile/export")
    assert client.ask("profile/import", **theirs)["puzzles"] == 0
    assert [other.ask("profile/import", **ours)["puzzles"] for _ in range(2)] == [1, 0]
    assert other.ask("profile/export")["puzzles"] == ours["puzzles"]
    ours["puzzles"][0]["cells"] += "!"
    assert "puzzles in this profile is damaged" in other.refusal("profile/import", **ours)[1]


def test_a_puzzle_under_way_is_the_last_to_be_dropped(client, monkeypatch):
    monkeypatch.setattr(puzzles, "MOST_KEPT", 3)
    client.ask("puzzle/mark", sheet=SHEET, cells="." + BLANK[1:])
    for seed in range(4):
        client.now += 1
        made = client.ask("puzzle/make", size="small", grade="single", seed=seed)
        client.ask("puzzle/open", **made["sheet"])
    assert len(client.ask("profile/export")["puzzles"]) == 3
    (unfinished,) = client.ask("puzzle/shelf", today=TODAY)["unfinished"]
    assert unfinished["sheet"] == SHEET


def test_a_size_that_is_slow_to_make_is_not_offered(client):
    wanted = {"rules": ["quad", "triplet"], "grade": "enumeration"}
    assert client.ask("puzzle/sizes", **wanted)["sizes"] == ["small", "medium"]
    assert len(client.ask("puzzle/make", **wanted, size="large", seed=1)["sheet"]["grid"]) == 8
    assert "large" in client.ask("puzzle/sizes", **wanted | {"grade": "pair"})["sizes"]


def test_a_link_with_rules_of_its_own_takes_those_that_are_picked(client):
    data = b64encode(b"https://puzz.link/p?mines/v:/3/1/1h").decode()
    assert "Pick them under Rules" in client.refusal("analysis/read", data=data)[1]
    assert client.ask("analysis/read", data=data, rules=["cross"])["position"]["rules"] == ["cross"]


def test_a_day_keeps_its_puzzle():
    week = [daily_puzzle(date(2027, 1, day)).position.grid for day in range(4, 11)]
    assert crc32(str(week).encode()) == 2189077687
