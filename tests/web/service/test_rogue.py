from demine.play.game import coins, rogue
from tests.web.client import Client


def clear(client, game, **more):
    return client.win(client.begin(game) if game["status"] == "ready" else game, **more)


def test_a_whole_run_pays_once_and_sets_the_record_though_every_request_comes_twice(store):
    client = Client(store, repeats=2)
    game, purses = client.ask("rogue/start", id="a", seed="whole"), 0
    while (game := clear(client, game, milliseconds=1000))["run"]["phase"] == "reward":
        reward = game["run"]["choices"][-1]
        purses += reward == "purse"
        game = client.ask("rogue/choose", game=game["id"], reward=reward)
    assert purses
    assert client.coins == coins.WELCOME + rogue.VICTORY_PRIZE + purses * rogue.AMOUNTS["purse"]
    best = client.ask("rogue/standing")["best"]
    assert (game["run"]["phase"], best["cleared"], best["milliseconds"]) == ("won", 8, 8000)


def test_a_seed_gives_others_the_same_levels_in_any_case(store):
    one, two = Client(store, "one"), Client(store, "two")
    first = one.ask("rogue/start", id="a")
    second = two.ask("rogue/start", id="a", seed=first["run"]["seed"].upper())
    assert first["run"]["seed"].startswith(rogue.LATEST)
    assert one.layout(first) == two.layout(second)


def test_the_page_is_told_what_each_reward_gives(client):
    run = clear(client, client.ask("rogue/start", id="a"))["run"]
    amounts = {"life": 1, "scout": 4, "lantern": 6, "purse": 10}
    assert (run["amounts"], run["prize"]) == ([amounts[each] for each in run["choices"]], 25)


def test_lives_are_saved_and_the_last_ends_the_run(client):
    game = client.begin(client.ask("rogue/start", id="a", seed="lives"))
    for lives in (2, 1):
        client.hit_mine(game)
        game = client.ask("rogue/standing")["game"]
        assert (game["status"], game["run"]["lives"]) == ("playing", lives)
        assert "*" not in game["cells"]
    assert client.hit_mine(game)["run"]["phase"] == "lost"
    assert client.coins == coins.WELCOME


def test_a_run_with_hints_has_a_record_of_its_own(client):
    game = client.begin(client.ask("rogue/start", id="a", seed="lives"))
    client.ask("game/hint", game=game["id"])
    client.win(game)
    standing = client.ask("rogue/standing")
    assert (standing["best"], standing["best_helped"]["cleared"]) == (None, 1)


def test_a_level_cannot_be_skipped_or_restarted(client):
    game = client.begin(client.ask("rogue/start", id="a", seed="lives"))
    assert client.refusal("rogue/choose", game=game["id"], reward="life")[0] == 400
    assert client.refusal("game/restart", game=game["id"])[0] == 409


def bests(client):
    standing = client.ask("rogue/standing")
    runs = standing["best"], standing["best_helped"]
    return [run and (run["cleared"], run["milliseconds"]) for run in runs]


def play_on(client):
    """A clean level in 1 s, one with a hint in 2 s, and 50 s on one that is lost."""

    def choose(game):
        reward = next(each for each in game["run"]["choices"] if each != "lantern")
        return client.begin(client.ask("rogue/choose", game=game["id"], reward=reward))

    game = clear(client, client.ask("rogue/start", id="a", seed="whole"), milliseconds=1000)
    yield
    client.now += 1
    game = client.ask("game/hint", game=choose(game)["id"])["game"]
    game = client.win(game, milliseconds=2000)
    yield
    client.now += 1
    game = choose(game)
    while game["run"]["phase"] != "lost":
        game = client.hit_mine(game, milliseconds=50_000)
    yield


def test_a_later_hint_or_a_lost_level_spoils_no_best(client):
    both = [(1, 1000), (2, 3000)]
    assert [bests(client) for _ in play_on(client)] == [[(1, 1000), None], both, both]


def test_bests_are_found_again_in_a_profile_that_kept_only_totals(store, client):
    list(play_on(client))
    file, other = client.ask("profile/export"), Client(store, "other")
    del file["best_runs"]
    other.ask("profile/import", **file)
    assert other.ask("rogue/standing") == client.ask("rogue/standing")
