"""What a lost game is blamed on, and how its position comes back."""

from dataclasses import replace
from itertools import count, islice
from random import Random

import pytest

import demine
from demine import Game, Position
from demine.engine.deduce import PATTERNS, pattern_of, steps_for
from demine.play.learn import Progress, Trial, object_to, set_again, study
from demine.play.learn.cropping import crop
from demine.play.learn.progress import Card
from tests.reference.logic import Player, assert_steps_follow


def games(board, seed, rules=""):
    """A game at each of its moves. It digs at random, and so leaves easy squares about."""
    random, layout = Random(seed), demine.generate(board, seed=seed, rules=rules)
    game = Game(layout).play([layout.start] if layout.start else [])
    while not game.is_over:
        yield game
        game = game.dig(random.choice(demine.odds(game.position).safe))


def learnt(game, cell, key="game"):
    return study(game.dig(cell).replay, key, 0, was_hinted=False)


def position_of(puzzle):
    return Position.from_grid(puzzle.grid, puzzle.mines, puzzle.rules)


def losses_on(pattern):
    for seed in count():
        for game in islice(games("16x16/50", seed), 0, 40, 4):
            position = game.position
            if pattern_of(demine.hint(position).steps) == "single":
                steps = demine.hint(position, all=True).steps
                mines = (cell for step in steps if step.pattern == pattern for cell in step.mines)
                mine = next(mines, None)
                if mine and pattern_of(steps_for(position, mine)) == pattern:
                    yield game, mine
                    break


def test_a_guess_is_blamed_on_nothing_harder_than_the_hint():
    blamed = 0
    for seed in range(6):
        for game in islice(games("16x16/50", seed), 0, 24, 6):
            position = game.position
            mines = sorted(set(game.layout.mines) - set(demine.odds(position).mines))
            easiest = PATTERNS.index(pattern_of(demine.hint(position).steps))
            for pattern, trials in learnt(game, Random(seed).choice(mines)).trials.items():
                if not trials[-1].right:
                    assert PATTERNS.index(pattern) <= easiest
                    blamed += 1
    assert blamed > 15


def test_losses_on_a_1_2_1_come_back_as_a_1_2_1_that_no_trivial_square_solves():
    progress = Progress()
    for number, (game, mine) in enumerate(islice(losses_on("1-2-1"), 10)):
        progress = progress.merged(learnt(game, mine, str(number)))
    assert progress.weak_spots()[0] == "1-2-1"
    assert len(progress.due(0)) == 10
    for card in progress.cards.values():
        puzzle = set_again(card)
        assert card.pattern == pattern_of(puzzle.steps) == "1-2-1"
        assert len("".join(puzzle.grid)) <= 100
        assert Player(puzzle.grid, puzzle.mines).by_rule("single") == (set(), set())


@pytest.mark.parametrize("rules", ["hex", "triangles,wrap", "multiple", "wrap,negation", "quad"])
def test_a_mistake_comes_back_with_the_shapes_and_shades_of_its_game(rules):
    board, random, sizes = "8x8/26" if rules == "quad" else "14x12/26", Random(rules), set()
    for tries, game in enumerate(islice(games(board, 1, rules), 0, 40, 5)):
        position, chances = game.position, demine.odds(game.position)
        target = random.choice([*chances.safe, *chances.mines])
        card = Card(position.grid, position.mines, tuple(game.board.rules), "single", 0, 0, tries)
        card = replace(card, target=target)
        whole, flipped = card.flipped()
        cropped, moved = crop(whole, flipped)
        assert demine.odds(cropped)[moved] == demine.odds(whole)[flipped] == chances[target]
        for one, other, period in zip(moved, flipped, game.board.rules.period, strict=True):
            assert one % period == other % period
        puzzle = set_again(card)
        assert set(puzzle.answer) <= {*puzzle.safe, *puzzle.mine_cells}
        assert game.board.rules.tiling.noun in puzzle.task
        sizes.add(cropped.board.size)
    assert (min(sizes) < game.board.size) == (rules != "quad")


@pytest.mark.parametrize("rules", ["hex", "multiple", "knight", "quad"])
def test_other_rules_say_nothing_of_the_lessons_patterns(rules):
    game = next(games("8x8/26" if rules == "quad" else "8x8/14", 1, rules))
    game = game.dig(demine.odds(game.position).safe[0])
    progress = learnt(game, next(cell for cell in game.layout.mines if game.position[cell] == "x"))
    trial = Trial(1, "drill", True, 900)
    solved = progress.after(progress.cards["game"].pattern, trial, "game")
    assert (solved.trials, solved.cards["game"].solved) == ({}, 1)
    assert solved.after(solved.cards["game"].pattern, trial, "game") == solved


@pytest.mark.parametrize("rules", ["", "wrap", "knight", "liar", "wrap,knight"])
def test_any_mistake_comes_back_true_to_its_game_and_solvable(rules):
    seen = set()
    for seed in range(3):
        random = Random(seed)
        for game in islice(games("12x11/22", seed, rules), 0, None, 5):
            position = game.position
            chances = demine.odds(position)
            target = random.choice([*chances.safe, *chances.mines])
            card = Card(position.grid, 22, tuple(position.board.rules), "single", 0, target=target)
            card = replace(card, tries=random.randrange(4))
            puzzle = set_again(card)
            part = position_of(puzzle)
            cropped, moved = crop(*card.flipped())
            assert demine.odds(cropped)[moved] == chances[target]
            assert card.is_sound()
            assert puzzle.rules == card.rules
            assert_steps_follow(part, puzzle.steps)
            last = puzzle.steps[-1]
            assert set(puzzle.answer) & {*last.safe, *last.mines}
            assert set(puzzle.answer) <= {*puzzle.safe, *puzzle.mine_cells}
            assert puzzle.goal == "dig" or target in chances.mines
            for cell in sorted(set(part.hidden) - set(puzzle.safe))[:2]:
                assert object_to(part, "dig", cell).text.startswith("That")
            seen.add(puzzle.goal)
    assert seen == {"dig", "flag"}


def test_a_position_that_needs_the_count_keeps_the_mines_that_are_left():
    grid = ("x1000001xx", "11000001xx")
    puzzle = set_again(Card(grid, 2, (), "mine-count", 0))
    assert (puzzle.grid, puzzle.mines) == (("0001xx", "0001xx"), 1)
    assert puzzle.answer == ((0, 5), (1, 5))


def test_a_card_about_a_square_that_is_not_certain_is_unsound():
    card = Card(("01xx", "01xx"), 1, (), "mine-count", 0)
    assert replace(card, target=(0, 3)).is_sound()
    for target in (0, 2), (0, 0), (5, 0), (-1, 3):
        assert not replace(card, target=target).is_sound()
