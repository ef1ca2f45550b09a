"""A tree with a false step in it never passes for a proof."""

from dataclasses import replace

import pytest

from benchmarks.claims import ContradictionError, Proof
from benchmarks.confirm import OtherRoute
from demine import Board, Position
from demine.board import as_position
from demine.engine.search.question import Question
from demine.engine.search.settings import Settings
from demine.engine.search.solve import answer
from demine.engine.search.tree import Tree, TreeSearcher
from demine.engine.search.tree.tasks import outcomes

PLAIN = Settings(threads=1, memory=10**8)


def prove_again(origin, tree):
    route = OtherRoute(origin.board, PLAIN)
    for claim in Proof(origin, tree).claims:
        assert route.proves(origin, claim, 10**9)


def with_only_leaves(states):
    """Each split part forgets its bounds, so that it takes those that its leaves imply."""

    def forgetful(state):
        blank = 0, state.layouts
        digs = [dig._replace(wins=blank) if dig.parts else dig for dig in state.digs]
        return state._replace(digs=digs, wins=state.wins if state.choices is None else blank)

    return list(map(forgetful, states))


def falsified(state):
    """The state with one leaf off by one, or with one choice left out."""
    for error in (-1, 1):
        if not state.digs and 1 <= (wins := state.wins[0] + error) <= state.layouts:
            yield state._replace(wins=(wins, wins))
    for at in state.choices or ():
        digs = [dig for dig in state.digs if dig.at != at]
        yield state._replace(digs=digs, choices=[each for each in state.choices if each != at])


@pytest.mark.parametrize("board", ["3x3/2", Board(3, 3, 3, "hex"), Board(3, 3, 2, "negation")])
def test_a_false_step_that_changes_the_answer_is_contradicted(board):
    question, route = Question(as_position(board)), replace(PLAIN, part_work=0)
    origin, searcher = question.position, TreeSearcher(question.position, route)
    truth = answer(question, route, searcher).wins
    assert len(Proof(origin, searcher.tree).checked) == 3
    prove_again(origin, searcher.tree)

    states, caught = with_only_leaves(searcher.tree.saved()), 0
    for index, state in enumerate(states):
        for false in falsified(state):
            tree = Tree()
            tree.restore(origin, [*states[:index], false, *states[index + 1 :]])
            if not tree.states[0].at_least <= truth <= tree.states[0].at_most:
                with pytest.raises(ContradictionError):
                    prove_again(origin, tree)
                caught += 1
    assert caught >= 3


def test_a_state_is_checked_though_the_dig_above_it_tells_nothing():
    origin = Position.from_grid(["x0x0xxxx"], 1)
    [middle] = outcomes(origin, 0).values()
    [last] = outcomes(middle, 2).values()
    tree = Tree()
    top, bottom, between = (
        tree.add(position, (key, 0), 3) for key, position in enumerate([origin, last, middle])
    )
    for state, at, below in [(top, 0, between), (between, 2, bottom)]:
        tree.split_state(state, [(at, (1, 3))])
        tree.split_dig(state.dig(at), {0: below})
    tree.narrow(bottom, (1, 1))
    assert top.wins == (1, 1)
    with pytest.raises(ContradictionError):
        prove_again(origin, tree)


def test_the_first_state_is_checked_though_another_leads_to_it():
    origin = Position.from_grid(["x0x0xxxx"], 1)
    [shown] = outcomes(origin, 0).values()
    tree = Tree()
    first, other = tree.add(shown, (0, 0), 3), tree.add(origin, (1, 0), 3)
    tree.split_dig(other.dig(0), {0: first})
    first.at_most = 1
    with pytest.raises(ContradictionError):
        prove_again(origin, tree)
