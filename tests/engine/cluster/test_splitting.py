"""The search in tasks, on a stand-in for the cluster that reports them in any order."""

import pickle
import random

import pytest
from hypothesis import assume, given, settings, strategies as st

import demine
from demine._core.search import TranspositionTable
from demine.board import as_position
from demine.engine.search.cluster import searcher as cluster_engine, tasks
from demine.engine.search.cluster.searcher import ClusterSearcher
from demine.engine.search.question import Question
from demine.engine.search.settings import Settings
from demine.engine.search.solve import answer
from tests.engine.search.routes import SOLVABLE, hard_positions
from tests.strategies import positions

PLAIN = Settings(threads=1, memory=10**8)


class Shuffling:
    def __init__(self, slots, seed=0):
        self.slots, self.random = slots, random.Random(seed)
        self.tasks, self.table = [], TranspositionTable(1 << 20)

    def submit(self, _, task):
        self.tasks.append(pickle.loads(pickle.dumps(task)))
        return len(self.tasks) - 1

    def finished(self, tickets):
        return [self.random.choice(list(tickets))]

    def result(self, ticket):
        return tasks.run(self.tasks[ticket], self.table)


def check_against_one_machine(question, cluster, work):
    engine = ClusterSearcher(question.position.board, PLAIN, cluster, work)
    solution, expected = answer(question, PLAIN, engine), answer(question, PLAIN)
    assert solution == expected
    if question.all_moves:
        assert solution.move_wins == expected.move_wins
    return engine


@settings(max_examples=max(40, settings().max_examples // 10))
@given(
    positions(SOLVABLE) | hard_positions(),
    st.booleans(),
    st.builds(Shuffling, st.sampled_from([1, 8]), st.integers(0, 9)),
    st.sampled_from([1, 100]),
)
def test_any_position_gets_the_local_answer(position, all_moves, cluster, work):
    assume(len(position.hidden) + len(position.flags) > position.mines)
    check_against_one_machine(Question(position, all_moves=all_moves), cluster, work)


@pytest.mark.parametrize("all_moves", [False, True])
@pytest.mark.parametrize("first_click", ["any", "safe", "opening"])
def test_a_board_in_many_tasks_gets_the_local_answer(first_click, all_moves):
    question = Question(as_position("4x4/4"), first_click, all_moves)
    work = 20 if first_click == "opening" else 5000
    assert len(check_against_one_machine(question, Shuffling(4), work).task_sizes) > 10


@pytest.mark.parametrize(
    ("board", "rules", "first_click"),
    [("4x3/3", "negation", "opening"), ("3x3/3", "triplet", "safe")],
)
def test_spared_cells_that_no_number_proves_are_still_dug(board, rules, first_click):
    question = Question(as_position(board, rules), first_click, all_moves=True)
    assert len(check_against_one_machine(question, Shuffling(4), 20).task_sizes) > 10


def test_a_deep_task_gets_more_work_instead_of_a_split(monkeypatch):
    monkeypatch.setattr(cluster_engine, "_DEEPEST_SPLIT", 1)
    cluster = Shuffling(2)
    check_against_one_machine(Question(as_position("4x4/4")), cluster, 500)
    assert max(task.settings.work for task in cluster.tasks) > 500
    assert min(len(task.position.hidden) for task in cluster.tasks) == 15


def test_a_stopped_run_has_true_bounds_and_its_findings_save_tasks():
    question = Question(as_position("5x4/5"))
    truth, board = demine.solve("5x4/5"), question.position.board
    whole = check_against_one_machine(question, Shuffling(2), 30000)

    stopped = ClusterSearcher(board, PLAIN, Shuffling(2), 30000)

    def watch(_):
        if len(stopped.task_sizes) > 0.7 * len(whole.task_sizes):
            stopped.stop("interrupt")

    solution = answer(question, PLAIN, stopped, watch)
    assert solution.limit == "interrupt"
    assert solution.wins <= truth.wins <= solution.wins_at_most

    resumed = ClusterSearcher(board, PLAIN, Shuffling(2), 30000)
    resumed.findings.update(stopped.findings)
    assert answer(question, PLAIN, resumed) == truth
    assert len(resumed.task_sizes) < 0.7 * len(whole.task_sizes)
