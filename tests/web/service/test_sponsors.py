import pytest

from demine.play.game import coins
from demine.web.ads import read_ads
from tests.web.client import Client
from tests.web.server import EXAMPLE_ADS


@pytest.fixture
def client(store):
    return Client(store, campaign=read_ads(EXAMPLE_ADS).campaign)


def start_video(client):
    return client.ask("sponsor/next", placement="rewarded")["ticket"]


def test_a_hint_costs_coins_once_and_never_more_than_there_are(client):
    game = client.begin(client.ask("game/open", board="medium"))
    for _ in range(2):
        client.ask("game/hint", game=game["id"])
    assert client.coins == coins.WELCOME - coins.HINT_PRICE
    client.give(1 - client.coins)
    client.play(game, ("dig", client.hidden(game, mines=False)[0]))
    assert (client.refusal("game/hint", game=game["id"])[0], client.coins) == (402, 1)


def test_a_video_pays_once_and_only_after_its_length(store, client):
    offered = client.hit_mine(client.begin(client.ask("game/open", board="medium")))
    purchase = {"game": offered["id"], "ticket": start_video(client)}
    client.now += 2.9
    assert client.refusal("game/second-chance", used=0, **purchase)[0] == 425
    client.now += 0.2
    for _ in range(2):
        assert client.ask("game/second-chance", used=0, **purchase)["status"] == "playing"
    assert client.refusal("game/hint", **purchase)[0] == 402
    assert (client.coins, store.tallies()) == (coins.WELCOME, {"rewarded video.webm": 1})


def test_a_ticket_is_one_players_and_the_next_video_voids_it(store, client):
    other = Client(store, "other", campaign=client.service.host.campaign)
    tickets = start_video(other), start_video(client), start_video(client)
    game = client.begin()
    client.now += 60
    statuses = [client.refusal("game/hint", game=game["id"], ticket=each)[0] for each in tickets]
    assert statuses == [402, 402, 200]


def test_a_player_with_no_coins_is_still_offered_a_second_chance(client):
    client.give(-coins.WELCOME)
    assert client.hit_mine(client.begin())["chance_price"] == 10


def test_an_interstitial_waits_for_both_games_and_minutes(client):
    def is_shown_after(games, minutes):
        for _ in range(games):
            client.win(client.begin())
        client.now += 60 * minutes
        return client.ask("sponsor/next", placement="interstitial")["creative"] is not None

    breaks = [(2, 60), (1, 0), (0, 0), (3, 4), (0, 1), (2, 60)]
    assert [is_shown_after(*each) for each in breaks] == [False, True, False, False, True, False]


def test_views_are_counted_only_for_what_is_listed_and_name_no_player(store, client):
    for _ in range(2):
        client.ask("sponsor/seen", placement="banner", file="banner.svg")
    assert client.refusal("sponsor/seen", placement="banner", file="poster.svg")[0] == 404
    assert store.tallies() == {"banner banner.svg": 2}
