"""`demine.odds` against ms-toollib, then its time and memory on large boards.

Usage: python -m benchmarks.odds
"""

import multiprocessing
import statistics
from functools import partial

import ms_toollib

from benchmarks.measure import least_seconds, print_header, print_row
from benchmarks.memory import peak_megabytes
from benchmarks.positions import expert_positions, mid_game, scattered
from demine import Board, LimitError, Position
from demine.engine.count import odds


def our_seconds(position: Position) -> float:
    """With a Python float made for every cell, as the peer makes them."""
    return least_seconds(lambda: odds(position).mine_probability, 3)


def peer_seconds(position: Position, repeats: int = 3) -> float:
    grid = [[10 if sign == "x" else int(sign) for sign in row] for row in position.grid]
    return least_seconds(partial(ms_toollib.cal_probability_onboard, grid, position.mines), repeats)


def print_ratio(name: str, ours: float, peers: float) -> None:
    print_row([name, f"{1000 * ours:.3g}", f"{1000 * peers:.4g}", f"{peers / ours:.0f}"])


def compare_with_peer() -> None:
    print_header("Positions", "demine, ms", "ms-toollib, ms", "Times as fast")
    pairs = [(our_seconds(position), peer_seconds(position)) for position in expert_positions()]
    ours, peers = zip(*pairs, strict=True)
    print_ratio("100 Expert, in total", sum(ours), sum(peers))
    print_ratio("100 Expert, median", statistics.median(ours), statistics.median(peers))
    print_ratio("100 Expert, the least lead", *min(pairs, key=lambda pair: pair[1] / pair[0]))
    position = mid_game(Board(100, 100, 2000), seed=1)
    print_ratio("100x100/2000, half open", our_seconds(position), peer_seconds(position, 1))


def cost(position: Position) -> list[str]:
    seconds = our_seconds(position)
    return [f"{1000 * seconds:.3g}", f"{peak_megabytes():.0f}"]


def measure_large_boards() -> None:
    print_header("Board", "Position", "ms", "Peak of the process, MB")
    # The fork server's children start small, whatever this process has grown to.
    with multiprocessing.get_context("forkserver").Pool(1, maxtasksperchild=1) as pool:
        for board in Board(30, 16, 99), Board(96, 50, 990), Board(255, 255, 13411):
            for name, position in {
                "half open": mid_game(board, seed=1),
                "a tenth of the safe cells, at random": scattered(board, seed=1, share=0.1),
                "a third of the safe cells, at random": scattered(board, seed=1, share=1 / 3),
            }.items():
                try:
                    print_row([board, name, *pool.apply(cost, [position])])
                except LimitError:
                    print_row([board, name, "stops at the limit", ""])


if __name__ == "__main__":
    compare_with_peer()
    measure_large_boards()
