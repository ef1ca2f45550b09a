"""Every board of every lesson, against the slow player and the exact search."""

import pytest

import demine
from demine.engine.deduce import PATTERNS, pattern_of
from demine.play.learn import LESSONS, object_to, set_puzzle
from tests.reference.logic import Player, assert_steps_follow

EXAMPLES = [
    pytest.param(lesson, example, id=f"{lesson.name}-{place}")
    for lesson in LESSONS
    for place, example in enumerate(lesson.examples)
]


def test_every_pattern_has_a_lesson_with_something_to_do():
    assert [lesson.name for lesson in LESSONS if lesson.name in PATTERNS] == list(PATTERNS)
    assert all(len(set(lesson.examples)) >= 3 for lesson in LESSONS)


@pytest.mark.parametrize(("lesson", "example"), EXAMPLES)
def test_the_answer_is_the_solvers(lesson, example):
    position = example.position
    puzzle = set_puzzle(position, example.goal, example.best, example.why)
    safe, mines = Player(position.grid, position.mines).by_rule("enumeration")
    assert set(position.flags) <= mines
    assert set(puzzle.mine_cells) == mines - set(position.flags)
    assert puzzle.answer
    assert puzzle.steps or puzzle.sentences
    assert_steps_follow(position, puzzle.steps)
    if example.goal == "guess":
        assert not safe
        assert puzzle.answer == demine.solve(position, threads=1).best_moves
    elif example.goal == "chord":
        assert set(puzzle.answer) <= safe
        assert len(puzzle.chords[0].opens) > 2
    else:
        assert set(puzzle.answer) == (set(puzzle.mine_cells) if example.goal == "flag" else safe)
    if lesson.name in PATTERNS:
        assert pattern_of(puzzle.steps) == lesson.name


@pytest.mark.parametrize(("lesson", "example"), EXAMPLES)
def test_a_board_asks_only_for_what_is_taught_and_shows_all_of_it(lesson, example):
    puzzle = set_puzzle(example.position, example.goal, example.best, example.why)
    taught = {"single", *(each.name for each in LESSONS[: LESSONS.index(lesson) + 1])}
    assert {pattern_of([step]) for step in puzzle.steps} <= taught

    sentences = [*puzzle.sentences, *(each for step in puzzle.steps for each in step.sentences)]
    style = {"flag": "mine", "guess": "striped"}.get(example.goal, "safe")
    shades = (shade for each in sentences for shade in each.shades if shade.style == style)
    shown = {cell for shade in shades for cell in shade.cells}
    assert shown & set(puzzle.answer) if example.goal == "dig" else shown >= set(puzzle.answer)


@pytest.mark.parametrize(("lesson", "example"), EXAMPLES)
def test_every_wrong_move_is_answered_with_its_reason(lesson, example):
    position = example.position
    puzzle = set_puzzle(position, example.goal, example.best, example.why)
    for cell in set(position.hidden).difference(puzzle.safe):
        objection = object_to(position, "dig", cell)
        if cell in puzzle.mine_cells:
            assert cell in objection.steps[-1].mines
        else:
            assert "%" in objection.text
    if example.goal != "guess":
        for cell in puzzle.safe:
            assert cell in object_to(position, "flag", cell).steps[-1].safe
