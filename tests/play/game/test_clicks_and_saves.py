import pytest
from hypothesis import given, strategies as st

from demine.board import Board, MalformedError
from demine.engine.generate import generate
from demine.formats.boards import layout_code
from demine.play.game import Game, Save, check, log, playable, require_playable_size, save
from demine.web import codec
from tests.layouts import FIELD, drawn

RULES = ["", "wrap", "knight", "liar", "wrap,knight,liar"]
GESTURES = ["dig", "flag", "chord", "question", "unmark", "hint"]


def played(layout, *moves):
    game = Game(layout).click("dig", layout.start)
    for gesture, cell in moves:
        game = game.click(gesture, cell)
    return game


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
        game = game.forgiven() if game.exploded else game
        cell = layout.board.cell(index)
        game = game.hinted() if gesture == "hint" else game.click(gesture, cell, time)
        game = game.timed(time + 5)
        written = codec.write(Save.of(game))
        save._LATEST.clear()
        restored = codec.read(Save, written).restore()
        check(restored)
        assert vars(restored) | {"layout": layout} == vars(game)
        assert restored.layout.grid == layout.grid
    times = [event.milliseconds for event in game.events]
    assert times == sorted(times)
    *_, last = game.replay.positions()
    assert last.with_known_mines(game.position.known_mines) == game.position
    assert len(game.replay.clicks) == game.clicks
    if not game.chances:
        assert Game(layout).play(game.moves).position == game.position


@pytest.mark.parametrize("seed", range(5))
def test_with_right_flags_no_press_on_a_liar_hits_a_mine_and_some_chord(seed):
    layout = generate(Board(8, 8, 14, "liar"), seed=seed)
    game = before = played(layout)
    for mine in layout.mines:
        game = game.click("flag", mine)
        for index in range(64):
            game = game.click("chord", layout.board.cell(index))
    assert game.exploded == ()
    assert game.opened > before.opened


def test_only_a_fixed_start_can_be_dug_first():
    game = Game(FIELD)
    assert game.click("dig", (3, 1)) == game
    assert game.click("flag", (0, 0)).position == game.position
    assert "".join(played(FIELD).position.grid) == "0" * 10 + "11211" + "x" * 10


def test_a_question_mark_stays_through_other_digs_and_can_be_dug():
    game = played(FIELD, ("question", (3, 0)), ("dig", (3, 2)))
    assert (game.position.grid[3], game.questions) == ("xx2xx", {15})
    game = game.click("dig", (3, 0))
    assert (game.position.grid[3], game.questions) == ("1x2xx", set())


def test_a_second_chance_shows_every_mine_that_a_chord_hit():
    hit = played(FIELD, ("dig", (4, 2)), ("flag", (4, 1)), ("flag", (4, 3)), ("chord", (4, 2)))
    assert (hit.status, hit.exploded, hit.is_over) == ("lost", ((3, 1), (3, 3)), False)
    assert hit.click("unmark", (4, 3)) == hit
    saved = hit.forgiven()
    assert saved.position.grid[3] == "x@2@x"
    assert saved.click("unmark", (3, 1)).position == saved.position
    assert saved.events[-1].action == "chance"


def test_a_running_clock_does_not_grow_the_log():
    game = played(FIELD)
    later = game.timed(1000).timed(2000)
    assert (later.milliseconds, len(later.events)) == (2000, 2)
    assert later.click("flag", (3, 1)) == game.click("flag", (3, 1), 2000)


def test_a_log_is_believed_only_as_far_as_the_board_bears_it_out():
    game = played(FIELD)
    twice = Game.of(game.setup, FIELD, game.log * 2)
    assert [click.wasted for click in twice.replay.clicks] == [False, True]
    with pytest.raises(MalformedError, match="does not fit"):
        check(Game.of(game.setup, FIELD, log.pack("forfeit", 0, 0)))


@pytest.mark.parametrize(
    "game",
    [Game("9x9/10", 1).dig((4, 4)), played(generate("9x9/10", seed=1)), played(FIELD)],
    ids=["seed", "grade", "neither"],
)
def test_a_save_gives_the_same_game_whether_or_not_it_was_just_made(game):
    saved = Save.of(game)
    remembered = saved.restore()
    save._LATEST.clear()
    assert remembered == saved.restore()


def test_two_saves_with_no_mines_yet_do_not_share_a_seed():
    unlaid = Save.of(Game("9x9/10"))
    assert unlaid.restore().seed != unlaid.restore().seed


def test_boards_that_cannot_be_played_are_refused():
    with pytest.raises(MalformedError, match="at most 100x100"):
        require_playable_size(Board(101, 5, 5))
    with pytest.raises(MalformedError, match="nothing to dig"):
        playable(drawn("**"))


@given(st.integers(4, 12), st.integers(4, 12), st.sampled_from(RULES), st.integers(0, 999))
def test_a_link_holds_the_whole_layout(width, height, rules, seed):
    layout = generate(Board(width, height, 5, rules), seed=seed, no_guess=False)
    back = layout_code.from_code(layout_code.to_code(layout))
    assert (back.board, back.grid, back.start) == (layout.board, layout.grid, layout.start)


def test_links_that_are_out_there_stay_readable():
    assert layout_code.from_code("5x5.0..AAABQA").grid == FIELD.grid


@pytest.mark.parametrize(
    "code", ["", "5x5.0..AAABQ", "5x5.25..AAABQA", "5x5.0.cube.AAABQA", "0x5...A", "999x999...A"]
)
def test_a_damaged_link_is_refused(code):
    with pytest.raises(MalformedError):
        layout_code.from_code(code)
