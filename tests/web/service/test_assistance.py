from hypothesis import given, settings, strategies as st

from demine.play.game import coins
from demine.web.service.context import new_id
from tests.layouts import COIN_TOSS, FIELD
from tests.web.client import Client


def buy_chance(client, game):
    return client.ask("game/second-chance", game=game["id"], used=game["chances"])


def test_a_hint_is_free_and_sets_the_game_apart(client):
    game = client.begin()
    for _ in range(2):
        reply = client.ask("game/hint", game=game["id"])
    safe = [tuple(cell) for step in reply["advice"]["whole_proof"] for cell in step["safe"]]
    assert safe
    assert set(safe) <= set(client.hidden(game, mines=False))
    assert (reply["game"]["hints"], client.coins) == (1, coins.WELCOME)
    assert not client.win(game)["ending"]["is_record"]
    summary = client.summary("Easy")
    assert (summary["played"], summary["helped_won"], summary["best_milliseconds"]) == (0, 1, None)


def test_a_hint_before_the_first_dig_names_it_and_is_no_help(client):
    reply = client.ask("game/hint", game=client.open(FIELD)["id"])
    assert (reply["first_dig"], reply["game"]["hints"]) == ([0, 0], 0)


def test_a_second_chance_is_charged_once_and_its_price_rises(client):
    client.give(100)
    before = client.coins
    offered = client.hit_mine(client.begin())
    assert (offered["status"], offered["chance_price"], offered["ending"]) == ("lost", 10, None)
    assert client.ask("game/open", board="easy")["chance_price"] == 10
    saved = buy_chance(client, offered)
    assert (saved["status"], saved["known"]) == ("playing", offered["exploded"])
    assert saved["cells"] == offered["cells"].replace("*", "!")

    again = client.hit_mine(saved)
    assert buy_chance(client, offered)["chance_price"] == again["chance_price"] == 20
    assert client.coins == before - 10
    assert client.win(buy_chance(client, again))["chances"] == 2
    assert (client.summary("Easy")["played"], client.summary("Easy")["helped_won"]) == (0, 1)


def test_without_the_coins_a_mine_ends_the_game(client):
    saved = buy_chance(client, client.hit_mine(client.begin()))
    lost = client.hit_mine(saved)
    assert (lost["chance_price"], lost["ending"] is None, client.coins) == (None, False, 10)


def test_coins_spent_in_another_game_cannot_be_spent_again(client):
    boards = ("easy", "medium", "hard")
    offers = [client.hit_mine(client.begin(client.ask("game/open", board=b))) for b in boards]
    statuses = [client.refusal("game/second-chance", game=o["id"], used=0)[0] for o in offers]
    assert (statuses, client.coins) == ([200, 200, 402], 0)


def test_walking_away_from_an_offer_is_a_loss(client):
    client.hit_mine(client.begin())
    assert (client.summary("Easy")["played"], client.summary("Easy")["won"]) == (1, 0)


def test_a_review_tells_a_blunder_from_a_forced_guess(client):
    def review(layout):
        game = client.hit_mine(client.begin(client.open(layout)))
        client.ask("game/concede", game=game["id"])
        return client.ask("game/review", game=game["id"])["review"]

    blunder, forced = review(FIELD), review(COIN_TOSS)
    assert (blunder["risk"], blunder["advice"]["guess"]) == (1, None)
    assert blunder["advice"]["whole_proof"][-1]["safe"]
    assert (forced["risk"], forced["advice"]["guess"]["mine_probability"]) == (0.5, 0.5)


@settings(max_examples=25)
@given(st.lists(st.sampled_from(["win", "hit", "buy", "buy", "restart"]), max_size=12))
def test_the_balance_is_prizes_less_prices_though_every_request_comes_twice(store, deeds):
    client = Client(store, new_id(), repeats=2)
    game, expected = client.begin(), coins.WELCOME
    for deed in deeds:
        if deed == "restart":
            game = client.begin(client.ask("game/restart", game=game["id"]))
            expected += game["ending"]["prize"] if game["ending"] else 0
        elif deed == "buy" and game["chance_price"]:
            expected -= game["chance_price"]
            game = buy_chance(client, game)
        elif deed == "hit" and game["status"] == "playing":
            game = client.hit_mine(game)
        elif deed == "win" and game["status"] == "playing":
            game = client.win(game)
            expected += game["ending"]["prize"]
        assert client.coins == expected >= 0


def test_the_end_shows_the_mines_and_the_wrong_flags(client):
    game = client.begin(client.open(FIELD))
    game = client.play(
        game, ("flag", (3, 0)), ("flag", (3, 1)), ("question", (4, 0)), ("dig", (3, 3))
    )
    game = client.ask("game/concede", game=game["id"])
    assert (game["cells"][15:21], game["ending"]["wrong_flags"]) == ("!!x*x?", [[3, 0]])
