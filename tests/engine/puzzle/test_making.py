"""`demine.puzzle`, against brute force and against hints."""

from random import Random
from zlib import crc32

import pytest

import demine
from demine import ImpossibleError, LimitError, MalformedError
from demine.board import RULE_NAMES, codes
from demine.engine.count import count_layouts, limits
from demine.engine.deduce import RULES, all_steps
from demine.engine.puzzle import puzzle_many
from tests.reference.rules import fitting_layouts
from tests.strategies import random_rules


def without_each_clue(position):
    for at, code in enumerate(position.cells):
        if code != codes.HIDDEN:
            yield position.with_code(codes.HIDDEN, [position.board.cell(at)])


def grade_by_hints(position):
    steps = all_steps(position)
    decided = {cell for step in steps for cell in step.safe + step.mines}
    assert decided == set(position.hidden)
    return max((step.rule for step in steps), key=RULES.index)


@pytest.mark.parametrize("seed", range(30))
def test_a_small_puzzle_has_one_solution_and_needs_every_clue(seed):
    random = Random(seed)
    rules = random_rules(random, 4, 4)
    made = demine.puzzle("4x4", rules=rules, total=bool(seed % 3), seed=seed)
    position = made.position
    assert position.mines == (len(made.solution.mines) if seed % 3 else None)
    assert fitting_layouts(position.grid, position.mines, rules) == [set(made.solution.mines)]
    assert made.solution.can_show(position.cells)
    assert all(count_layouts(fewer) > 1 for fewer in without_each_clue(position))


@pytest.mark.parametrize("rules", [None, *RULE_NAMES])
@pytest.mark.parametrize("grade", RULES)
def test_a_puzzle_needs_its_grade_and_has_no_clue_to_spare(rules, grade):
    made = demine.puzzle("6x8", rules=rules, grade=grade, seed=1)
    position = made.position
    assert grade_by_hints(position) == grade
    verdict = demine.check(made)
    assert (verdict.unique, verdict.grade, verdict.spare_clues) == (True, grade, ())
    for fewer in map(demine.check, list(without_each_clue(position))[::4]):
        assert not fewer.unique or RULES.index(fewer.grade) > RULES.index(grade)


def test_a_seed_gives_the_same_puzzles_on_any_threads():
    alone, shared = (list(puzzle_many("8x8", 9, rules="quad", seed=5, threads=n)) for n in (1, 3))
    assert alone == shared
    assert alone[0] == demine.puzzle("8x8", rules="quad", seed=5)
    assert len({each.solution for each in alone}) == 9


def test_a_seed_keeps_its_puzzles():
    made = (
        demine.puzzle(board, rules=rules, grade=grade, seed=7).to_json()["grid"]
        for board in ("4x4", "8x8")
        for rules in ("", "hex", "negation", "off-by-one", "quad", "triplet", "balance")
        for grade in (None, "single")
    )
    assert crc32(str(list(made)).encode()) == 1555677911


@pytest.mark.parametrize(
    ("board", "rules", "mines"),
    [("9x9", None, 27), ("8x8", "quad", 24), ("6x9", "balance", 18), ("16x16", "balance", 96)],
)
def test_a_size_alone_gets_a_total_that_the_rules_allow(board, rules, mines):
    assert demine.puzzle(board, rules=rules, grade="single", seed=1).position.mines == mines


@pytest.mark.parametrize(
    ("board", "options", "error", "words"),
    [
        ("8x8/0", {}, ImpossibleError, "needs a mine"),
        ("8x8/15", {"rules": "quad"}, ImpossibleError, "Under quad"),
        ("5x5/18", {"rules": "triplet"}, ImpossibleError, "Under triplet"),
        ("8x8/26", {"rules": "balance"}, ImpossibleError, "Under balance"),
        ("5x7", {"rules": "balance"}, ImpossibleError, "common factor"),
        ("8x8", {"grade": "mine-count", "total": False}, ImpossibleError, "needs its total"),
        ("8x8", {"grade": "hard"}, MalformedError, "grade"),
        ("8x8", {"total": 26}, MalformedError, "True or False"),
        ("51x50", {}, LimitError, "at most 2500"),
        ("2x1/1", {"grade": "pair"}, LimitError, "no puzzle of grade pair"),
    ],
)
def test_what_cannot_be_made_is_refused(board, options, error, words):
    with pytest.raises(error, match=words):
        demine.puzzle(board, seed=1, **options)


@pytest.mark.parametrize(
    ("board", "rules", "total", "seed"),
    [("8x8", "balance", False, 7), ("8x8", "balance", False, 11), ("8x8", "off-by-one", True, 157)],
)
def test_hints_argue_every_step_of_a_hard_puzzle(board, rules, total, seed, monkeypatch):
    made = demine.puzzle(board, rules=rules, grade="enumeration", total=total, seed=seed)
    monkeypatch.setattr(limits, "WORK", limits.WORK // 10)
    hint = demine.hint(made.position, all=True)
    assert set(hint.mines) == set(made.solution.mines)
    assert not any(step.sentences[-1].id.startswith("every-way") for step in hint.steps)
