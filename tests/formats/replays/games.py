"""Games to review and to write: played at random, or from a script of clicks."""

from random import Random

from demine import Game, Layout
from demine.board import Board, PlayedLayout, codes


def played(layout, *clicks):
    """The replay of (action, cell) clicks, a second apart, with wasted ones kept."""
    game = Game(layout)
    for number, (action, cell) in enumerate(clicks):
        gesture = "unmark" if action == "flag" and game.position[cell] == "!" else action
        game = game.click(gesture, cell, 1000 * number)
    return game.replay


def random_layout(random: Random, width, height, mines, rules=()):
    board = Board(width, height, mines, set(rules) - {"liar"})
    layout = Layout.from_mines(board, map(board.cell, random.sample(range(board.size), mines)))
    board = Board(width, height, mines, rules)
    shown = (
        n if n == codes.MINE else random.choice(board.rules.shown_for(n)) for n in layout.cells
    )
    return Layout(board, bytes(shown))


def careless_game(random: Random, layout, second_chances=False, head_start=False):
    """A lucky player, who also sets wrong flags, chords on them, and wastes clicks."""
    game, board, time = Game(layout), layout.board, 0
    cells, mines = [board.cell(at) for at in range(board.size)], set(layout.mines)
    if head_start:
        seen = game.dig(min(set(cells) - mines)).position.with_known_mines(layout.mines[:1])
        game = Game(PlayedLayout(board, layout.cells, layout.start, seen=seen))
    for _ in range(6 * board.size):
        if game.exploded and second_chances and game.position.hidden:
            game = game.forgiven()
        if game.is_over or game.exploded or not game.position.hidden:
            break
        position = game.position
        gesture = random.choice(["dig", "dig", "flag", "flag", "chord", "chord", "chord", "unmark"])
        likely = {
            "dig": [cell for cell in position.hidden if cell not in mines],
            "flag": [cell for cell in position.hidden if cell in mines or random.random() < 0.3],
            "chord": [cell for cell in cells if position[cell] in "123456789"],
            "unmark": list(position.flags),
        }[gesture]
        if likely:
            time += (
                10 * random.randint(1, 60) * any(sign.isdigit() for sign in "".join(position.grid))
            )
            game = game.click(
                gesture, random.choice(likely if random.random() < 0.9 else cells), time
            )
    return game
