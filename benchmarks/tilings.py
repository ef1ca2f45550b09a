"""Odds under each rule, on positions from play: their time, and how often they pass the limit.

Usage: python -m benchmarks.tilings [POSITIONS] [MINESWEEPR]
MINESWEEPR is a checkout of mrgriscom/minesweepr, the peer on hexagons. It needs `python2`.
"""

import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import mean, median

from benchmarks.measure import print_header, print_row
from benchmarks.positions import LIKE_EXPERT
from demine import Board, LimitError, Position, generate, odds
from demine.board import Squares, codes

_MIXES = "knight liar hex,wrap triangles,wrap triangles,off-by-one cross,negation knight,negation"
BOARDS = [*LIKE_EXPERT.values(), *(Board("expert", rules=rules) for rules in _MIXES.split())]

_PEER = """
import json, sys, time
import minesweeper
for line in sys.stdin:
    sums, cells, mines = json.loads(line)
    rules = [minesweeper.Rule(number, around) for number, around in sums]
    started = time.clock()
    chances = minesweeper.solve(rules, minesweeper.MineCount(cells, mines), -1)
    print(json.dumps([time.clock() - started, chances.items()]))
"""


def timed_play(board: Board) -> Iterator[tuple[Position, float | None]]:
    """Each position with its odds' seconds, or None past the limit.

    It digs only a few of the safe cells at a time, and when stuck it guesses well and is lucky.
    That leaves more ragged frontiers than careful play does, and reaches every end game.
    """
    for seed in count():
        dice = random.Random(seed)
        layout = generate(board, start=(3, 3), seed=seed, no_guess=False)
        squares = Squares.untouched(layout)
        digs = [(3, 3)]
        while True:
            for cell in digs:
                squares.make(squares.click("dig", board.index(cell)))
            if not squares.safe_left:
                break
            position, started = squares.position, time.process_time()
            try:
                found = odds(position)
            except LimitError:
                yield position, None
                break
            yield position, time.process_time() - started
            digs = dice.sample(found.safe, min(4, len(found.safe)))
            if not digs:
                lucky = sorted(set(position.hidden).difference(layout.mines))
                digs = [min(dice.sample(lucky, len(lucky)), key=found.__getitem__)]


def compare_rules(positions: int) -> None:
    print_header("Board", "Mean, ms", "Times squares", "Slowest, ms", "Past the limit")
    streams = {board: timed_play(board) for board in BOARDS}
    times: dict[Board, list[float | None]] = {board: [] for board in BOARDS}
    for _ in range(10):  # in turns, so that a busy machine slows all alike
        for board, stream in streams.items():
            times[board] += [seconds for _, seconds in islice(stream, positions // 10)]
    squares = mean(filter(None, times[BOARDS[0]]))
    for board, taken in times.items():
        counted = [seconds for seconds in taken if seconds is not None]
        ratio, past = mean(counted) / squares, f"{taken.count(None)} of {len(taken):,}"
        average, slowest = f"{1000 * mean(counted):.3f}", f"{1000 * max(counted):.1f}"
        print_row([board.name, average, f"{ratio:.2f}", slowest, past])


def as_sums(position: Position) -> str:
    board = position.board
    sums = [
        (code, around)
        for at, code in enumerate(position.cells)
        if code <= codes.MAX_SHOWN
        and (
            around := [x for x in board.native.neighbours(at) if position.cells[x] == codes.HIDDEN]
        )
    ]
    return json.dumps([sums, len(position.hidden), board.mines])


def compare_with_minesweepr(folder: str) -> None:
    played = list(islice(timed_play(Board(30, 16, 99, "hex")), 0, 3000, 10))
    lines = "".join(f"{as_sums(position)}\n" for position, _ in played)
    replies = subprocess.check_output(["python2", "-c", _PEER], input=lines, text=True, cwd=folder)
    peers = []
    for (position, _), reply in zip(played, replies.splitlines(), strict=True):
        seconds, chances = json.loads(reply)
        ours = odds(position)
        assert all(abs(ours[position.board.cell(at)] - x) < 1e-9 for at, x in chances if at >= 0)
        peers.append(seconds)
    print_header(
        f"{len(played)} hexagon positions", "demine, ms", "minesweepr, ms", "Times as fast"
    )
    for average in mean, median:
        own, peer = average(seconds or 0 for _, seconds in played), average(peers)
        print_row(
            [average.__name__, f"{1000 * own:.3f}", f"{1000 * peer:.1f}", f"{peer / own:.0f}"]
        )


if __name__ == "__main__":
    compare_rules(int(sys.argv[1]) if sys.argv[1:] else 2000)
    if sys.argv[2:]:
        compare_with_minesweepr(sys.argv[2])
