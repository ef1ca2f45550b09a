from demine.board import LimitError
from demine.play.game import save
from demine.web.service import assistance
from tests.web.client import Client, at_once


def saved_by_a_guess(client):
    """Follows the hints, but digs a mine wherever they say to guess, until that has been done."""
    game = client.begin(client.ask("game/open", board="6x6/14", fair=True))
    while not game["rescues"]:
        if game["status"] == "won":
            game = client.begin(client.ask("game/restart", game=game["id"]))
        save._LATEST.clear()
        advice = client.ask("game/hint", game=game["id"])["advice"]
        cells = [cell for step in advice["whole_proof"] for cell in step["safe"]]
        if guess := advice["guess"]:
            mines = [list(mine) for mine in client.hidden(game, mines=True)]
            cells = [next(mine for mine in mines if mine not in guess["mines"])]
        game = client.play(game, *(("dig", cell) for cell in cells))
        assert game["status"] != "lost"
    return game


def test_a_fair_game_has_its_own_save_stats_and_review(client):
    game = client.win(saved_by_a_guess(client))
    assert (game["difficulty"], game["rescues"]) == ("6x6/14, fair", 1)
    assert client.summary("6x6/14, fair")["helped_won"]
    assert client.summary("6x6/14, classic") is None
    assert client.ask("game/open", board="6x6/14", no_guess=False)["status"] == "ready"

    review = client.ask("review/open", game=game["id"].split("#")[1])
    assert (review["status"], review["scores"]["three_bv"]) == ("won", game["ending"]["three_bv"])
    said = [
        client.ask("review/move", code=review["code"], move=moment["move"])["text"]
        for moment in review["highlights"]
    ]
    assert sum("moved it" in text for text in said) == 1


def test_only_a_dig_on_a_mine_waits_for_a_worker(client):
    jobs = []

    def counting(workload, job, name=""):
        jobs.append(job)
        return at_once(workload, job)

    player = Client(client.service.store, "two", counting)
    game = player.begin(player.ask("game/open", board="hard", fair=True))
    game = player.play(game, ("dig", player.hidden(game, mines=False)[0]))
    assert len(jobs) == 1
    player.hit_mine(game)
    assert len(jobs) == 2


def test_a_fair_board_cannot_be_graded(client):
    for wanted in {"board": "master"}, {"board": "easy", "grade": "pair"}:
        status, error = client.refusal("game/open", fair=True, **wanted)
        assert status == 400
        assert "Only a no-guess board" in error


def test_a_hint_that_is_too_tangled_is_no_help_and_says_that_a_guess_is_safe(client, monkeypatch):
    def give_up(position):
        raise LimitError("The work limit was reached.")

    monkeypatch.setattr(assistance, "advise", give_up)
    for fair in (False, True):
        game = client.ask("game/open", board="5x5/9", rules="quad", fair=fair)
        status, reason = client.refusal("game/hint", game=game["id"])
        assert (status, "too tangled for a hint" in reason, "is safe" in reason) == (
            422,
            True,
            fair,
        )
        assert client.saved(game).game.hints == 0
