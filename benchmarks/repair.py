"""Whether repair leaves a tell: repaired boards beside random ones and uniform no-guess ones.

No-guess boards this dense cannot be drawn by chance. A random walk samples them uniformly instead:
move any mine to any free cell, and take the move back if the board then needs a guess.
"""

import random
from collections.abc import Iterable, Iterator

import numpy
from numpy.lib.stride_tricks import sliding_window_view

from benchmarks.measure import print_header, print_row
from demine.board import Layout, as_board, codes
from demine.engine.generate import check, generate, generate_many

BOARDS = 300
WALK = 60_000


def walk(layout: Layout) -> Iterator[Layout]:
    """Evenly spaced boards of the walk, after a first fifth in which it forgets its start."""
    board, start, chance = layout.board, layout.start or (0, 0), random.Random(1)
    spared = {board.index(cell) for cell in (start, *board.neighbours(start))}
    places = [at for at in range(board.size) if at not in spared]
    mines = [at for at in places if layout.cells[at] == codes.MINE]
    free = [at for at in places if layout.cells[at] != codes.MINE]
    for step in range(WALK):
        one, other = chance.randrange(len(mines)), chance.randrange(len(free))
        cells = bytearray(layout.cells)
        cells[mines[one]], cells[free[other]] = 0, codes.MINE
        for changed in (mines[one], free[other]):
            for at in (changed, *board.native.neighbours(changed)):
                if cells[at] != codes.MINE:
                    count = sum(cells[near] == codes.MINE for near in board.native.neighbours(at))
                    cells[at] = chance.choice(board.rules.shown_for(count))
        if check(moved := Layout(board, bytes(cells), start)).no_guess:
            layout = moved
            mines[one], free[other] = free[other], mines[one]
        if step > WALK // 5 and step % 100 == 0:
            yield layout


def tells(layouts: Iterable[Layout]) -> list[str]:
    mines = numpy.array([[[sign == "*" for sign in row] for row in one.grid] for one in layouts])
    _, height, width = mines.shape
    density = mines[0].sum() / (height * width - 9)
    share = mines.mean(axis=0) / density
    edge = numpy.concatenate([share[0], share[-1], share[1:-1, 0], share[1:-1, -1]])
    corners = share[[0, 1, 2, -3, -2, -1]][:, [0, 1, 2, -3, -2, -1]]
    side_by_side = (mines[:, :, 1:] & mines[:, :, :-1]).mean() / density**2
    squares = sliding_window_view(sliding_window_view(mines, 5, 1), 5, 2).sum(axis=(3, 4))
    fullest, barest = squares.max(axis=(1, 2)).mean(), squares.min(axis=(1, 2)).mean()
    ratios = edge.mean(), corners.mean(), side_by_side
    return [*(f"{ratio:.2f}" for ratio in ratios), f"{fullest:.1f}", f"{barest:.1f}"]


def main() -> None:
    print_header("Board", "Kind", "Edge", "Corners", "Side by side", "Fullest 5x5", "Barest 5x5")
    for board in [as_board("30x16/170"), as_board("9x18/72"), as_board("expert", "liar")]:
        name = f"{board} {board.rules}".strip()
        print_row([name, "random", *tells(generate_many(board, BOARDS, seed=1, no_guess=False))])
        print_row(["", "repaired", *tells(generate_many(board, BOARDS, seed=1))])
        print_row(["", "uniform no-guess", *tells(walk(generate(board, seed=1)))])


if __name__ == "__main__":
    main()
