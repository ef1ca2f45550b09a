import pytest
from hypothesis import given, strategies as st

from demine.board import Board, MalformedError
from demine.engine.advice import coaching
from demine.engine.generate import generate
from demine.formats.boards import links
from demine.play.game import Game, Setup, Snapshot, table
from demine.web import codec
from tests.layouts import COIN_TOSS, FIELD, drawn

RULES = ["", "wrap", "knight", "liar", "wrap,knight,liar"]
GESTURES = ["dig", "flag", "chord", "question", "unmark", "hint"]


def played(layout, *moves):
    game = table.click(Game(layout), "dig", layout.start)
    for gesture, cell in moves:
        game = table.click(game, gesture, cell)
    return game


def snapshot(game):
    return Snapshot.of(game, Setup.of(game.board))


@given(
    st.integers(0, 99),
    st.sampled_from(RULES),
    st.lists(
        st.tuples(st.sampled_from(GESTURES), st.integers(0, 35), st.integers(0, 999)), max_size=40
    ),
)
def test_the_log_gives_the_whole_game_through_any_number_of_saves(seed, rules, moves):
    layout = generate(Board(6, 6, 6, rules), seed=seed, no_guess=False)
    game = played(layout)
    for gesture, index, time in moves:
        game = table.defused(game) if game.exploded else game
        cell = layout.board.cell(index)
        game = table.hinted(game) if gesture == "hint" else table.click(game, gesture, cell, time)
        saved = codec.read(Snapshot, codec.write(snapshot(game)))
        saved.check()
        assert saved.restore() == game
        assert saved.shown(False, False).count("*") == len(game.exploded)
    again = Game(layout)
    for event in game.events:
        again = again._after(event)
    assert again == game
    times = [event.milliseconds for event in game.events]
    assert times == sorted(times)
    assert list(game.replay.positions())[-1].without_flags() == game.position.without_flags()
    assert len(game.replay.clicks) == snapshot(game).clicks
    if not snapshot(game).chances:
        assert Game(layout).play(game.moves).position == game.position


@pytest.mark.parametrize("seed", range(5))
def test_with_right_flags_no_press_on_a_liar_hits_a_mine_and_some_chord(seed):
    layout = generate(Board(8, 8, 14, "liar"), seed=seed)
    game = before = played(layout)
    for mine in layout.mines:
        game = table.click(game, "flag", mine)
        for index in range(64):
            game = table.click(game, "chord", layout.board.cell(index))
    assert game.exploded == ()
    assert table.opened(game) > table.opened(before)


def test_only_a_fixed_start_can_be_dug_first():
    game = Game(FIELD)
    assert table.click(game, "dig", (3, 1)) == game
    assert table.click(game, "flag", (0, 0)).position == game.position
    assert snapshot(played(FIELD)).seen == "0" * 10 + "11211" + "x" * 10


def test_a_question_mark_stays_through_other_digs_and_can_be_dug():
    game = played(FIELD, ("question", (3, 0)), ("dig", (3, 2)))
    assert snapshot(game).seen[15:20] == "?x2xx"
    assert snapshot(table.click(game, "dig", (3, 0))).seen[15:20] == "1x2xx"


def test_a_second_chance_flags_every_mine_that_a_chord_hit():
    hit = played(FIELD, ("dig", (4, 2)), ("flag", (4, 1)), ("flag", (4, 3)), ("chord", (4, 2)))
    assert (hit.status, hit.exploded, table.is_over(hit)) == ("lost", ((3, 1), (3, 3)), False)
    assert table.click(hit, "unmark", (4, 3)) == hit
    saved = table.defused(hit)
    assert saved.position.grid[3] == "x!2!x"
    assert table.click(saved, "unmark", (3, 1)).position == saved.position
    assert saved.events[-1].action == "chance"


def test_giving_up_shows_the_mines_and_the_wrong_flags():
    ended = snapshot(table.given_up(played(FIELD, ("flag", (3, 0)), ("flag", (3, 1)))))
    assert (ended.shown(True, False)[15:20], ended.wrong_flags) == ("!!x*x", ((3, 0),))


def test_boards_that_cannot_be_played_are_refused():
    with pytest.raises(MalformedError, match="at most 100x100"):
        Setup.of(Board(101, 5, 5))
    with pytest.raises(MalformedError, match="nothing to dig"):
        table.playable(drawn("**"))


def test_a_review_names_the_safe_move_and_the_risk_that_was_taken():
    review = coaching.review(played(FIELD).position, (), ((3, 1),))
    safe = [cell for step in review.advice.steps for cell in step.safe]
    assert safe
    assert not set(safe) & set(FIELD.mines)
    assert (review.advice.guess, review.risk) == (None, 1)


def test_a_review_says_when_the_guess_was_forced():
    review = coaching.review(played(COIN_TOSS).position, (), ((0, 3),))
    assert (review.advice.steps, review.advice.guess.mine_probability) == ((), 0.5)


def test_a_hint_trusts_a_mine_that_was_hit_but_not_the_players_flag():
    position = played(COIN_TOSS, ("flag", (0, 3))).position
    assert coaching.advise(position, ()).guess is not None
    assert coaching.advise(position, ((0, 3),)).steps[0].safe == ((1, 3),)


@given(st.integers(4, 12), st.integers(4, 12), st.sampled_from(RULES), st.integers(0, 999))
def test_a_link_holds_the_whole_layout(width, height, rules, seed):
    layout = generate(Board(width, height, 5, rules), seed=seed, no_guess=False)
    back = links.from_code(links.to_code(layout))
    assert (back.board, back.grid, back.start) == (layout.board, layout.grid, layout.start)


def test_links_that_are_out_there_stay_readable():
    assert links.from_code("5x5.0..AAABQA").grid == FIELD.grid


@pytest.mark.parametrize(
    "code", ["", "5x5.0..AAABQ", "5x5.25..AAABQA", "5x5.0.hex.AAABQA", "0x5...A", "999x999...A"]
)
def test_a_damaged_link_is_refused(code):
    with pytest.raises(MalformedError):
        links.from_code(code)
