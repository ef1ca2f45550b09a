"""Solves a board by a route that could disagree: python -m benchmarks.confirm BOARD [THREADS]

The board is turned on its side and entered from the far corner, and the table merges no mirror
images. So the search meets other states, under other keys, and pairs other twins.
"""

import sys
import time
from dataclasses import replace

from demine._core.search import Goal
from demine.board import Board, Position, as_board, equal_hidden_cells
from demine.engine.search.searcher import Searcher
from demine.engine.search.settings import Settings


def main(name: str, threads: int | None) -> None:
    board = as_board(name)
    turned = Position.untouched(Board(board.height, board.width, board.mines))
    searcher = Searcher(turned.board, replace(Settings.checked(threads, None, 16), symmetry=False))
    classes = equal_hidden_cells(turned)
    proven = searcher.search(turned, [cells[-1] for cells in classes], Goal.ALL_BEST)
    assert searcher.limit is None
    wins = proven.wins[0]
    best = sorted(
        turned.board.cell(at)[::-1]
        for cells, (at_least, _) in zip(classes, proven.move_wins, strict=True)
        if at_least == wins
        for at in cells
    )
    print(f"{board}: {wins:,} of {proven.layouts:,} from {best}")
    print(f"{searcher.states:,} states in {time.process_time():.0f} processor seconds")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else None)
