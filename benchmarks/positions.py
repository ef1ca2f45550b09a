"""The positions that the odds benchmarks measure."""

import json
import random
from pathlib import Path

from demine import Board, Layout, Position
from demine.board import Squares, codes
from demine.engine.count import odds

# Expert's size, with the mines at which a player wins as often as on Expert: see difficulty.py.
LIKE_EXPERT = {
    rules: Board(30, 16, mines, rules)
    for rules, mines in [
        ("", 99),
        ("hex", 99),
        ("triangles", 112),
        ("cross", 150),
        ("multiple", 170),
        ("negation", 88),
        ("off-by-one", 77),
    ]
}


def expert_positions() -> list[Position]:
    """100 positions with no safe cell, from all stages of simulated Expert games."""
    lines = (Path(__file__).parent / "data" / "expert-positions.jsonl").read_text().splitlines()
    return [Position.from_grid(case["grid"], case["mines"]) for case in map(json.loads, lines)]


def random_layout(board: Board, dice: random.Random) -> Layout:
    places = dice.sample(range(board.size), board.mines or 0)
    return Layout.from_mines(board, map(board.cell, places))


def mid_game(board: Board, seed: int, share: float = 0.5) -> Position:
    """A game played until `share` of the safe cells are open, with no flags.

    It digs every safe cell that there is, and when stuck makes a lucky guess anywhere.
    """
    dice = random.Random(seed)
    layout = random_layout(board, dice)
    lucky = [at for at, code in enumerate(layout.cells) if code != codes.MINE]
    dice.shuffle(lucky)
    to_open = share * len(lucky)
    squares = Squares.untouched(layout)
    while board.size - squares.cells.count(codes.HIDDEN) < to_open:
        safe = [board.index(cell) for cell in odds(squares.position).safe]
        for at in safe or [lucky.pop()]:
            squares.make(squares.click("dig", at))
    return squares.position


def scattered(board: Board, seed: int, share: float) -> Position:
    """`share` of the safe cells opened at random, which tangles the numbers far more than play."""
    dice = random.Random(seed)
    layout = random_layout(board, dice)
    return Position(
        board,
        bytes(
            code if code != codes.MINE and dice.random() < share else codes.HIDDEN
            for code in layout.cells
        ),
    )
