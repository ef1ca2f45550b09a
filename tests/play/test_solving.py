"""Marks and hints in a puzzle, against slow twins."""

from itertools import compress, product
from random import Random

import pytest

import demine
from demine.board import RULE_NAMES, Rules, codes
from demine.engine.deduce import RULES
from demine.play.solving import SIZES, Sheet, board_for, help_with, marking, size_of
from tests.reference import rules as slow
from tests.strategies import random_rules


def can_be_met(cells, at, board):
    rules = list(board.rules)
    around = slow.neighbours(board.cell(at), board.width, board.height, rules)
    flags, hidden = ([x for x in around if cells[board.index(x)] == sign] for sign in "!x")
    return any(
        slow.can_show(
            slow.value([*flags, *compress(hidden, picks)], rules),
            codes.SIGNS.index(cells[at]),
            rules,
        )
        for picks in product((0, 1), repeat=len(hidden))
    )


def solved_cells(puzzle):
    signs = zip("".join(puzzle.position.grid), "".join(puzzle.solution.grid), strict=True)
    return "".join(clue if clue != "x" else "!" if truth == "*" else "." for clue, truth in signs)


@pytest.mark.parametrize("seed", range(16))
def test_marks_break_what_can_no_longer_be_met_and_only_the_solution_solves(seed):
    random = Random(seed)
    rules = random_rules(random, 4, 4)
    puzzle = demine.puzzle("4x4", rules=rules, total=seed % 2 == 0, seed=seed)
    sheet, board, solved = Sheet.of(puzzle.position), puzzle.position.board, solved_cells(puzzle)
    numbers = [at for at, sign in enumerate(sheet.blank) if sign != "x"]
    for signs in ("x!.", "!.", "xxx!") * 4:
        cells = "".join(random.choice(signs) if clue == "x" else clue for clue in sheet.blank)
        found = marking(sheet, cells)
        assert list(found.broken) == [at for at in numbers if not can_be_met(cells, at, board)]
        is_right = solved in (cells.replace("x", "."), cells.replace("x", "!"))
        assert found.solved == (solved if is_right and cells != sheet.blank else None)
        if "x" not in cells:
            mines = {board.cell(at) for at, sign in enumerate(cells) if sign == "!"}
            if not board.rules.needs_total or len(mines) == board.mines:
                assert bool(found.breaches) != slow.obeys_laws(mines, 4, 4, rules)
            assert bool(found.total) == (board.mines not in (None, len(mines)))
    assert marking(sheet, solved.replace(".", "x")).solved == solved


@pytest.mark.parametrize(("place", "name"), list(enumerate(RULE_NAMES)))
def test_hints_alone_solve_a_puzzle_at_its_grade_and_break_nothing(place, name):
    grade = RULES[place % len(RULES)]
    puzzle = demine.puzzle(board_for(Rules.of(name), "small"), grade=grade, seed=place)
    sheet, index = Sheet.of(puzzle.position), puzzle.position.board.index
    cells = list(sheet.blank)
    while not (found := marking(sheet, "".join(cells))).solved:
        assert (found.broken, found.breaches, found.total) == ((), (), "")
        (step,) = help_with(sheet, "".join(cells)).advice.whole_proof
        assert RULES.index(step.rule) <= RULES.index(grade)
        assert {cells[index(cell)] for cell in step.safe + step.mines} == {"x"}
        for cell in step.safe + step.mines:
            cells[index(cell)] = "." if cell in step.safe else "!"
    assert found.solved == solved_cells(puzzle)


@pytest.mark.parametrize("rules", ["balance", "hex,wrap", "triangles,wrap", "multiple,wrap"])
def test_every_size_suits_every_tiling_and_fits_a_phone(rules):
    for size in SIZES:
        board = board_for(Rules.of(rules), size)
        corners = board.outline((board.height - 1, board.width - 1))
        assert max(map(max, corners)) <= 10.5
        assert size_of(board) == size
