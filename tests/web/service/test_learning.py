import demine
from tests.web.client import Client

DAY = 24 * 3600


def standing(client, pattern):
    skills = client.ask("learn/course")["skills"]
    return next(skill["standing"] for skill in skills if skill["pattern"] == pattern)


def answer(client, pattern, right, seconds=2, card=None):
    client.now += 1
    request = {"id": str(client.now), "right": right, "milliseconds": 1000 * seconds}
    client.ask("learn/answer", pattern=pattern, card=card, **request)


def position_of(game):
    width, cells = game["setup"]["width"], game["cells"]
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    return demine.Position.from_grid(rows, game["setup"]["mines"])


def lose(client):
    """Digs a mine while a square is safe."""
    game = client.begin(client.ask("game/open", board="medium"))
    client.ask("game/concede", game=client.hit_mine(game)["id"])
    return position_of(game)


def test_lessons_lead_on_and_are_remembered(client):
    lesson = client.ask("learn/lesson", lesson="1-2-1")
    assert (lesson["pattern"], lesson["following"]["name"]) == ("1-2-1", "1-2-2-1")
    client.ask("learn/finish", lesson="1-2-1")
    assert [each["name"] for each in client.ask("learn/course")["lessons"] if each["done"]] == [
        "1-2-1"
    ]
    assert client.refusal("learn/lesson", lesson="1-9")[0] == 404


def test_a_wrong_move_gets_its_reason(client):
    board = {"grid": ["xxxxx", "11211"], "mines": 2}
    objection = client.ask("learn/why", **board, action="dig", cell=[0, 1])["objection"]
    assert [0, 1] in objection["steps"][-1]["mines"]
    assert client.refusal("learn/why", **board, action="dig", cell=[1, 1])[0] == 400
    assert client.refusal("learn/why", **board, action="dig", cell=[9, 9])[0] == 400


def test_the_page_gets_the_librarys_drills(client):
    dealt = client.ask("learn/drill", pattern="hole", seed=3, number=1)
    assert tuple(dealt["puzzle"]["grid"]) == demine.drill("hole", 2, 3)[1].position.grid


def test_weak_spots_are_the_missed_and_the_slow(client):
    answer(client, "1-1", True)
    answer(client, "hole", False)
    answer(client, "1-2", True, seconds=30)
    standings = [standing(client, each) for each in ("1-1", "hole", "1-2", "chain")]
    assert standings == ["known", "missed", "slow", "new"]
    dealt = [client.ask("learn/drill", seed=1, number=n)["pattern"] for n in range(4)]
    assert dealt == ["hole", "1-2"] * 2
    for _ in range(3):
        answer(client, "hole", True)
    assert standing(client, "hole") == "known"


def test_a_won_game_shows_what_the_player_knows(client):
    game = client.begin(client.ask("game/open", board="medium"))
    while game["status"] == "playing":
        game = client.play(game, ("dig", demine.hint(position_of(game)).safe[0]))
    assert (client.ask("learn/course")["unstudied"], standing(client, "single")) == (1, "new")
    course = client.ask("learn/study")
    assert (course["unstudied"], course["due"], standing(client, "single")) == (0, 0, "known")


def test_a_lost_position_comes_back_after_growing_intervals(client):
    lost = lose(client)
    course = client.ask("learn/study")
    assert course["due"] == 1
    assert "missed" in {skill["standing"] for skill in course["skills"]}
    dealt = client.ask("learn/drill", seed=1)
    assert dealt["card"]
    assert len("".join(dealt["puzzle"]["grid"])) < lost.board.size
    for days in (1, 3, 7):
        answer(client, dealt["pattern"], True, card=dealt["card"])
        client.now += days * DAY - 5
        assert client.ask("learn/drill", seed=1)["card"] is None
        client.now += 5
        again = client.ask("learn/drill", seed=1)
        assert again["card"] == dealt["card"]
        assert again["puzzle"]["grid"] != dealt["puzzle"]["grid"]
    answer(client, dealt["pattern"], False, card=dealt["card"])
    client.now += 3600
    assert client.ask("learn/course")["due"] == 1


def test_progress_travels_with_the_profile(client):
    lose(client)
    client.ask("learn/study")
    client.ask("learn/finish", lesson="hole")
    answer(client, "chain", True)
    file = client.ask("profile/export")
    other = Client(client.service.store, "two")
    other.now = client.now
    for is_new in (True, False):
        report = other.ask("profile/import", **file)
        assert [report[part] > 0 for part in ("lessons", "drills", "positions")] == [is_new] * 3
        assert other.ask("learn/course") == client.ask("learn/course")
    next(iter(file["progress"]["cards"].values()))["grid"] = ["9x"]
    assert Client(client.service.store, "three").refusal("profile/import", **file)[0] == 400


def test_master_has_five_hard_moments(client):
    game = client.begin(client.ask("game/open", board="master"))
    assert (game["difficulty"], game["setup"]["hard"]) == ("Master", 5)
    assert demine.check(client.layout(game)).hard_moments >= 5
    assert client.ask("game/open", board="hard")["status"] == "ready"


def test_strict_ends_on_a_lucky_guess_and_says_why(client):
    game = client.begin(client.ask("game/open", board="medium", strict=True))
    game = client.play(game, ("dig", demine.hint(position_of(game)).safe[0]))
    assert (game["status"], game["difficulty"]) == ("playing", "Medium, strict")
    certain = demine.odds(position_of(game)).safe
    lucky = next(cell for cell in client.hidden(game, mines=False) if cell not in certain)
    ended = client.play(game, ("dig", lucky))
    assert (ended["status"], ended["chance_price"]) == ("lost", None)
    assert ended["ending"]["unproved"] == [list(lucky)]
    review = client.ask("game/review", game=game["id"])["review"]
    assert review["advice"]["whole_proof"]
    assert 0 < review["risk"] < 1
    assert client.summary("Medium, strict")["played"] == 1
    assert client.ask("learn/study")["due"] == 1
    (listed,) = client.ask("review/past")["games"]
    assert (listed["outcome"], listed["is_forfeit"]) == ("lost", True)
    code = client.ask("review/open", game=listed["key"])["code"]
    linked = client.ask("review/open", code=code)
    assert (linked["status"], linked["is_forfeit"]) == ("lost", True)
    assert "Under Strict" in client.ask("review/move", code=code, move=2)["text"]
