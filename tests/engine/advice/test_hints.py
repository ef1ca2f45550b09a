import pickle
import random
from dataclasses import replace

import pytest
from hypothesis import given

import demine
from demine import Board, ImpossibleError, LimitError, MalformedError, Position
from demine.engine.count import limits
from demine.engine.deduce import steps_for
from tests.reference.logic import RULES, Player, assert_steps_follow
from tests.reference.rules import fitting_layouts
from tests.strategies import positions


def position(rows, mines=None, rules=None, cut=()):
    return Position.from_grid(rows.split("/"), mines, rules, cut)


def certain(seen):
    """The safe cells and the mines, by listing every layout."""
    hidden = set(seen.hidden + seen.flags)
    layouts = fitting_layouts(seen.without_flags().grid, seen.mines, seen.board.rules)
    return hidden.difference(*layouts), hidden.intersection(*layouts)


def small_positions():
    return positions(most_hidden=9, longest_side=4)


def without_total(seen):
    return replace(seen, board=Board(seen.board.width, seen.board.height, None, seen.board.rules))


@given(small_positions())
def test_there_is_a_hint_exactly_when_a_cell_is_provably_safe(drawn):
    for seen in (drawn, without_total(drawn)):
        safe, mines = certain(seen)
        hint = demine.hint(seen)
        assert bool(hint.steps) == bool(safe)
        assert set(hint.safe) <= safe
        assert set(hint.mines) <= mines
        assert [bool(step.safe) for step in hint.steps] == [
            step is hint.steps[-1] for step in hint.steps
        ]
        assert_steps_follow(seen, hint.steps)
        if safe or mines == set(seen.hidden + seen.flags):
            assert hint.guess is None
        else:
            odds = demine.odds(seen.without_flags())
            assert 0 < hint.guess.mine_probability == odds[hint.guess.cell] < 1


@given(small_positions())
def test_all_gives_every_certain_cell_once(seen):
    hint = demine.hint(seen, all=True)
    assert [list(hint.safe), list(hint.mines)] == list(map(sorted, certain(seen)))
    assert_steps_follow(seen, hint.steps)


@given(small_positions())
def test_each_certain_cell_has_a_proof_of_its_own(seen):
    safe, mines = certain(seen)
    for cell in seen.hidden:
        steps = steps_for(seen, cell)
        assert bool(steps) == (cell in safe | mines)
        assert not steps or cell in (steps[-1].safe if cell in safe else steps[-1].mines)
        assert_steps_follow(seen, steps)


@given(positions())
def test_no_easier_rule_would_have_done(seen):
    steps = demine.hint(seen).steps
    hardest = max((RULES.index(step.rule) for step in steps), default=len(RULES))
    player = Player(seen.grid, seen.mines, seen.board.rules)
    while found := next(filter(any, map(player.by_rule, RULES[:hardest])), None):
        assert not found[0]
        player.learn(*found)


@given(small_positions())
def test_flags_change_nothing_but_are_named_when_wrong(drawn):
    chance = random.Random(drawn.cells)
    rows = [
        "".join(chance.choice("x!") if sign in "x!" else sign for sign in row) for row in drawn.grid
    ]
    seen = Position.from_grid(rows, drawn.mines, drawn.board.rules)
    hint, plain = demine.hint(seen), demine.hint(seen.without_flags())
    assert (hint.steps, hint.guess) == (plain.steps, plain.guess)
    assert set(hint.wrong_flags) == certain(seen)[0].intersection(seen.flags)
    for cell, proof in zip(hint.wrong_flags, hint.wrong_flag_steps, strict=True):
        assert cell in proof[-1].safe
        assert_steps_follow(seen, proof)
    for step in hint.steps:
        assert step.flagged == (not step.safe and set(step.mines) <= set(seen.flags))


def test_flagged_mines_are_not_proved_again_unless_asked():
    hint = demine.hint(position("1!~1!~x", 2))
    assert [step.flagged for step in hint.steps] == [True, True, False]
    assert "1. Your flags at (0, 1) and (0, 4) are right.\n2. The mine total is 2" in str(hint)
    assert "3. The mine total" in hint.drawing(unfold=True).caption


def test_a_wrong_flag_far_from_the_hint_gets_its_own_reason():
    caption = demine.hint(position("0x~~1x1!")).drawing().caption
    assert "The flag at (0, 7) is wrong. Here is why:\n1. The 1 at (0, 4) needs" in caption


def test_a_proof_of_one_square_leaves_out_the_safe_squares_that_it_does_not_need():
    steps = steps_for(position("xxxx1x~/~12~~x~/~~~~~~0"), (0, 5))
    assert [step.clues for step in steps] == [((1, 1), (1, 2)), ((0, 4),)]


def test_a_guess_names_the_certain_mines():
    hint = demine.hint(position("1x~x1x", 2))
    assert hint.guess.mines == ((0, 1),)
    assert "(0, 1) is certainly a mine." in str(hint)


def test_a_guess_says_why_exactly_when_another_square_is_safer():
    reasons = set()
    for seed in range(60):
        game = demine.Game("6x6/9", seed, no_guess=False).dig((0, 0))
        while game.status == "playing":
            hint = demine.hint(game.position)
            if guess := hint.guess:
                odds = demine.odds(game.position)
                assert bool(guess.reason) == (guess.mine_probability > odds[odds.safest[0]] + 1e-9)
                assert guess.reason in hint.drawing().caption
                reasons.add(guess.reason)
            game = game.play(("dig", cell) for cell in hint.safe or [guess.cell])
    assert len(reasons) > 1


@given(small_positions())
def test_a_changed_total_is_refused_exactly_when_no_layout_fits(drawn):
    board = drawn.board
    total = random.Random(drawn.cells).randint(0, board.size)
    seen = replace(drawn, board=Board(board.width, board.height, total, board.rules))
    if fitting_layouts(seen.without_flags().grid, total, board.rules):
        assert_steps_follow(seen, demine.hint(seen).steps)
    else:
        with pytest.raises(ImpossibleError):
            demine.hint(seen)


@given(positions(rule_names=("knight", "liar")))
def test_a_cut_board_proves_what_its_odds_do(whole):
    rows = [row[1:] for row in whole.without_flags().grid]
    if not rows[0]:
        return
    part = Position.from_grid(rows, None, whole.board.rules, ["left"])
    odds = demine.odds(part)
    assert bool(demine.hint(part).safe) == bool(odds.safe)
    assert set(demine.hint(part).safe) <= set(odds.safe)
    everything = demine.hint(part, all=True)
    unknown = tuple(cell for cell in odds.mines if cell not in part.known_mines)
    assert (everything.safe, everything.mines) == (odds.safe, unknown)


def test_a_number_at_a_cut_may_count_an_unseen_cell():
    assert demine.hint(position("1x1x")).safe == ((0, 3),)
    assert demine.hint(position("1x1x", cut=["left"])).guess is not None


def test_a_conflict_far_from_the_easy_hint_is_still_refused():
    with pytest.raises(ImpossibleError) as error:
        demine.hint(position("0xxxxx3x"))
    assert error.value.cells == ((0, 6),)


def test_only_the_mines_on_the_way_are_included():
    hint = demine.hint(position("1x1xxxx1"))
    assert [(step.mines, step.safe) for step in hint.steps] == [(((0, 1),), ()), ((), ((0, 3),))]


def test_a_cleared_board_has_neither_steps_nor_a_guess():
    for rows, mines in [("1x", 1), ("00", 0)]:
        hint = demine.hint(position(rows, mines))
        assert (hint.steps, hint.guess) == ((), None)
        assert "cleared" in str(hint)


def test_a_cut_part_with_nothing_to_open_is_not_called_cleared():
    hint = demine.hint(demine.Position.from_grid(["1x", "11"], None, cut=["top"]))
    assert str(hint).count("No hidden square in this part can be safe.") == 1
    assert "cleared" not in str(hint)


@pytest.mark.parametrize(
    ("rules", "advice"), [(None, "Try the part"), ("triplet", "Under triplet, try a smaller")]
)
def test_a_limit_is_never_called_a_guess(monkeypatch, rules, advice):
    # Every other cell of a lattice is a number, so that all of them form one wide group.
    rows = ["".join("x3"[row % 2 and column % 2] for column in range(21)) for row in range(21)]
    monkeypatch.setattr(limits, "WORK", 400_000)
    with pytest.raises(LimitError, match=f"may still be provably safe. {advice}"):
        demine.hint(Position.from_grid(rows, rules=rules))


def test_a_tangle_elsewhere_does_not_hold_up_an_easy_hint():
    rows = ["".join("x3"[row % 2 and column % 2] for column in range(61)) for row in range(61)]
    rows += ["x" * 61, "0" + "x" * 60]
    assert demine.hint(Position.from_grid(rows)).safe == ((61, 0), (61, 1), (62, 1))


def test_a_hint_is_a_value_that_draws_itself():
    hint = demine.hint(position("!xxxx/11211"))
    assert pickle.loads(pickle.dumps(hint)) == hint
    assert "The flag at (0, 0) is wrong" in str(hint)
    assert "1-2-1" in hint._repr_html_()


def test_a_hint_takes_only_a_position():
    with pytest.raises(MalformedError):
        demine.hint(demine.Game("beginner"))
