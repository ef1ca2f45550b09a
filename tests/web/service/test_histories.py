"""Random histories of play, exports and imports on three devices. None may lose a result."""

import os
import random
from dataclasses import dataclass, field

import pytest

from demine.play.learn import LESSONS
from tests.web.client import Client

HISTORIES = 400 if os.environ.get("HYPOTHESIS_PROFILE") == "thorough" else 6
STEPS = 120
DAYS = ("2027-03-01", "2027-03-02")
PLACES = ("easy", "easy", "rogue", "rogue", *DAYS)


@dataclass
class Diary:
    """What a player has seen happen, here or in a file's history. It never forgets."""

    wins: set = field(default_factory=set)  # each a game and its 3BV
    ended: set = field(default_factory=set)
    runs_ended: set = field(default_factory=set)
    days_won: set = field(default_factory=set)
    times: set = field(default_factory=set)
    runs: set = field(default_factory=set)  # each with hints or not, its levels and minus its time
    lessons: set = field(default_factory=set)

    def learn(self, other):
        for name, facts in vars(other).items():
            getattr(self, name).update(facts)
        return self


class Device:
    def __init__(self, store, name, chance):
        self.client, self.diary, self.chance = Client(store, name), Diary(), chance

    def open(self, place):
        if place == "easy":
            return self.client.ask("game/open", board="easy")
        if place in DAYS:
            return self.client.ask("daily/open", day=place, today=place)
        game = self.client.ask("rogue/standing")["game"]
        if game is None or game["run"]["phase"] in ("won", "lost") or self.chance.random() < 0.05:
            run = str(self.chance.random())
            return self.client.ask("rogue/start", id=run, seed="history")
        return game

    def play(self, place):
        client, chance, game = self.client, self.chance, self.open(place)
        time = {"milliseconds": game["milliseconds"] + chance.randint(1, 9000)}
        if game["run"] and game["run"]["choices"]:
            client.ask("rogue/choose", game=game["id"], reward=game["run"]["choices"][0])
            return
        if game["ending"] or (game["status"] == "ready" and chance.random() < 0.5):
            return
        if game["status"] == "ready":
            game = client.begin(game, today=game["day"])
        elif game["chance_price"]:
            if client.coins >= game["chance_price"] and chance.random() < 0.7:
                game = client.ask("game/second-chance", game=game["id"], used=game["chances"])
            else:
                game = client.ask("game/concede", game=game["id"])
        else:
            move = chance.choice(["dig", "hint", "hit", "hit", "win", "win"])
            if move == "hint":
                game = client.ask("game/hint", game=game["id"])["game"]
            elif move == "win":
                game = client.win(game, **time)
            elif cells := client.hidden(game, mines=move == "hit"):
                game = client.play(game, ("dig", chance.choice(cells)), **time)
        self.note(game)

    def note(self, game):
        if not game["ending"] or game["practice"]:
            return
        diary, run, is_won = self.diary, game["run"], game["status"] == "won"
        if run:
            if run["phase"] in ("won", "lost"):
                diary.runs_ended.add(run["id"])
            if is_won:
                diary.runs.add((run["hints"] > 0, run["cleared"], -run["milliseconds"]))
            return
        diary.ended |= {name_of(game), game["day"]} - {None}
        if is_won:
            diary.wins.add((name_of(game), game["ending"]["three_bv"]))
            diary.days_won |= {game["day"]} - {None}
            if game["milliseconds"] and not (game["day"] or game["hints"] or game["chances"]):
                diary.times.add(game["milliseconds"])

    def study(self):
        lesson = self.chance.choice(LESSONS).name
        self.client.ask("learn/finish", lesson=lesson)
        self.diary.lessons.add(lesson)

    def export(self):
        file = self.client.ask("profile/export")
        return file, Diary().learn(self.diary), self.unfinished(file)

    def take(self, file, diary, theirs):
        before, lessons = self.client.ask("profile/export"), len(self.diary.lessons)
        balance, ours = self.client.coins, self.unfinished(before)
        report = self.client.ask("profile/import", **file)
        self.diary.learn(diary)
        after = self.check()

        for part in ("results", "days", "runs"):
            assert report[part] == sum(before[part].get(k) != v for k, v in after[part].items())
        assert report["lessons"] == len(self.diary.lessons) - lessons
        assert report["coins"] == self.client.coins - balance
        now, ended = self.unfinished(after), self.diary.ended | self.diary.runs_ended
        assert report["games"] >= len(now - ours)
        # Only a game that has really ended stops counting, and none is left out in silence.
        assert all({*game} & ended for game in ours - now)
        outrun = {key for key, run in after["runs"].items() if run != file["runs"].get(key)}
        if any(not {*game} & (ended | outrun) for game in theirs - now):
            assert report["notes"]

        again = self.client.ask("profile/import", **file)
        assert not any((again | {"notes": []}).values())
        assert self.client.ask("profile/export") == after

    def unfinished(self, profile):
        """The games that are begun and still count, and the run, each with its day if any."""
        found = set()
        for saved in profile["games"]:
            game = self.client.ask("game/look", game=f"{saved['slot']}#{saved['nonce']}")
            run, is_begun = game["run"], game["status"] != "ready"
            if run and run["phase"] in ("level", "reward") and (is_begun or run["cleared"]):
                found.add((run["id"], None))
            elif not run and is_begun and not game["ending"] and not game["practice"]:
                found.add((name_of(game), game["day"]))
        return found

    def check(self):
        profile, diary = self.client.ask("profile/export"), self.diary
        results = profile["results"]
        assert {
            (key, each["three_bv"]) for key, each in results.items() if each["won"]
        } == diary.wins
        final = {key for key, each in results.items() if not each["on_offer"]}
        assert final == diary.ended - {*DAYS}
        days = profile["days"]
        assert {day for day in days if days[day]["outcome"] == "won"} == diary.days_won
        easy = self.client.summary("Easy")
        assert (easy and easy["best_milliseconds"]) == min(diary.times, default=None)
        standing = self.client.ask("rogue/standing")
        for is_helped, *score in diary.runs:
            best = standing["best_helped" if is_helped else "best"]
            assert [best["cleared"], -best["milliseconds"]] >= score
        assert set((profile["progress"] or {"lessons": []})["lessons"]) == diary.lessons
        return profile


def name_of(game):
    return game["id"].partition("#")[2]


@pytest.mark.parametrize("seed", range(HISTORIES))
def test_no_order_of_exports_and_imports_loses_a_result(store, seed):
    chance, files = random.Random(seed), []
    devices = [Device(store, name, chance) for name in "abc"[: 1 + seed % 3]]
    places = chance.sample(PLACES, 3)
    for step in range(STEPS):
        device, roll = chance.choice(devices), chance.random()
        device.client.now += step + chance.randint(-500, 500)  # their clocks disagree
        if roll < 0.15:
            files.append(device.export())
        elif roll < 0.3 and files:
            device.take(*chance.choice(files[-4:] if roll < 0.25 else files))
        elif roll < 0.33:
            device.study()
        else:
            device.play(chance.choice(places))
    for device in devices:
        device.check()

    files = chance.sample(files, min(3, len(files))) + [device.export() for device in devices]
    settled = []
    for name in "yz":
        device = Device(store, name, chance)
        for file in chance.sample(files, len(files)):
            device.take(*file)
        profile = device.check()
        results = {key: each for key, each in profile["results"].items() if not each["on_offer"]}
        days = {day: each for day, each in profile["days"].items() if day in device.diary.ended}
        settled.append((results, days, profile["runs"]))
    assert settled[0] == settled[1]
