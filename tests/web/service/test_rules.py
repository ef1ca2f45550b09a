"""Games under other tilings and under laws, through the service."""

import pytest

QUAD = {"board": "5x5/9", "rules": "quad"}


@pytest.mark.parametrize("rules", ["hex", "triangles", "multiple", "negation", "off-by-one"])
def test_a_win_sets_a_record_only_for_its_own_rules(client, rules):
    game = client.begin(client.ask("game/open", board="easy", rules=rules))
    assert client.win(game, milliseconds=1000)["ending"]["is_record"]
    assert client.summary(f"Easy, {rules}")["best_milliseconds"] == 1000
    assert client.summary("Easy") is None


def test_under_laws_a_game_opens_with_its_clues_and_is_lost_only_once_it_is_begun(client):
    first = client.ask("game/open", **QUAD)
    assert first["cells"].strip("x")
    assert not first["is_begun"]
    game = client.ask("game/restart", game=first["id"])
    assert not game["practice"]
    assert game["cells"].strip("x")
    assert client.summary("5x5/9, quad") is None
    client.play(game, ("dig", client.hidden(game, mines=False)[0]))
    again = client.ask("game/restart", game=game["id"], same_mines=True)
    assert (again["cells"], again["practice"]) == (game["cells"], True)
    assert client.summary("5x5/9, quad")["played"] == 1


def test_the_clues_of_a_game_under_laws_reach_its_link_its_review_and_its_practice(client):
    game = client.ask("game/open", **QUAD)
    ending = client.win(game, milliseconds=1000)["ending"]
    assert client.ask("game/open", layout=ending["layout"])["cells"] == game["cells"]
    (past,) = client.ask("review/past")["games"]
    review = client.ask("review/open", game=past["key"])
    assert (review["start"], review["status"]) == (game["cells"], "won")
    client.ask("review/practise", code=review["code"], move=0)
    assert client.ask("game/open", practice=True)["cells"] == game["cells"]


def test_a_board_that_the_laws_do_not_allow_is_refused(client):
    status, reason = client.refusal("game/open", board="5x5/3", rules="quad")
    assert status == 422
    assert "another number of mines" in reason


def test_a_game_with_the_longest_name_can_be_played_and_carried_over(client):
    rules = "cross,wrap,multiple,off-by-one"
    wanted = {"board": "100x100/1000", "rules": rules, "grade": "enumeration", "hard": 20}
    game = client.ask("game/open", strict=True, **wanted)
    assert client.play(game, ("flag", (0, 0)))["cells"][0] == "!"
    client.ask("profile/import", **client.ask("profile/export"))
