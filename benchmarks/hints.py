"""The cost and the length of `demine.hint` at every turn of games that are played by hints alone.

`python -m benchmarks.hints [PYTHON]`. Times are CPU milliseconds, wording included. PYTHON is the
interpreter of another version of demine, which is then the baseline on the same positions.
"""

import json
import subprocess
import sys
from collections import Counter
from itertools import product, takewhile
from random import Random
from statistics import median, quantiles
from typing import Any

import demine
from benchmarks.measure import print_header, print_row
from demine.engine.deduce import RULES, Rule, all_steps, easiest_steps

GAMES = 200
LYING_GAMES = 40
HEXAGON_GAMES = 160
_BATCH = 1000  # the two versions take turns, so that a busy machine slows both alike

# Run by each version. It uses only what every release has.
_MEASURE = """
import json, sys, time, demine
demine.hint(demine.parse("xxxx/11~~".replace("/", chr(10))))
for line in sys.stdin:
    grid, mines, rules = json.loads(line)
    position = demine.Position.from_grid(grid, mines, rules)
    started = time.process_time()
    steps = demine.hint(position).steps
    took = 1000 * (time.process_time() - started)
    print(json.dumps([took, sum(len(step.text.split()) for step in steps)]))
"""


def turns(board: str, rules: str | None, games: int) -> list[demine.Hint]:
    hints = []
    for seed in range(games):
        # Half are of the hardest grade, whose steps would otherwise be too few to time.
        grade: Rule | None = "enumeration" if seed % 2 else None
        game = demine.Game(board, seed, grade=grade, rules=rules).dig((8, 15))
        while game.status == "playing":
            hints.append(demine.hint(game.position))
            game = game.play(("dig", cell) for cell in hints[-1].safe)
    return hints


def measure(hints: list[demine.Hint], pythons: list[str]) -> list[list[Any]]:
    """For each version, each hint's milliseconds and words."""
    positions = (hint.position for hint in hints)
    lines = [json.dumps([each.grid, each.mines, list(each.board.rules)]) for each in positions]
    results: list[list[Any]] = [[] for _ in pythons]
    for first in range(0, len(lines), _BATCH):
        for python, result in zip(pythons, results, strict=True):
            batch = "\n".join(lines[first : first + _BATCH])
            output = subprocess.check_output([python, "-I", "-c", _MEASURE], input=batch, text=True)
            result += map(json.loads, output.splitlines())
    return results


def report(hints: list[demine.Hint]) -> None:
    results = measure(hints, [sys.executable, *sys.argv[1:2]])
    hardest = [max((step.rule for step in hint.steps), key=RULES.index) for hint in hints]
    print_header("Hardest rule", "Hints", "Median", "99th percentile", "Words at the median")
    for rule in [*RULES, "all"]:
        figures = []
        for result in results:
            chosen = [
                pair for pair, each in zip(result, hardest, strict=True) if rule in (each, "all")
            ]
            times, words = zip(*chosen, strict=True)
            figures.append(
                [median(times), quantiles(times, n=100, method="inclusive")[98], median(words)]
            )
        cells = [
            f"{round(ours, 2):g}" + "".join(f" ({ours / old:.2f}x)" for old in baseline)
            for ours, *baseline in zip(*figures, strict=True)
        ]
        print_row([rule, len(times), *cells])


def report_reading(hints: list[demine.Hint]) -> None:
    """What a player is shown of the hard hints, with no flag placed."""
    hard = [step for hint in hints for step in hint.steps if step.rule == "enumeration"]
    bare = sum(step.sentences[-1].id.startswith("every-way") for step in hard)
    print(f"\n{bare} of {len(hard)} enumerations are not argued.\n")
    print_header("Hard hints", "Hints", "Words shown", "90th percentile", "Numbers ringed", "90th")
    for name, uses_total in (("without the total", False), ("with the total", True)):
        told = [
            [step for step in hint.steps if not step.folded]
            for hint in hints
            if any(step.rule not in ("single", "pair") for step in hint.steps)
            and any(step.uses_mine_total for step in hint.steps) == uses_total
        ]
        words = [
            sum(len(each.caption.split()) for step in steps for each in step.sentences)
            for steps in told
        ]
        rings = [len({clue for step in steps for clue in step.clues}) for steps in told]
        spread = [(median(each), quantiles(each, n=10)[8]) for each in (words, rings)]
        print_row([name, len(told), *(f"{figure:.0f}" for pair in spread for figure in pair)])


def report_hexagon_patterns(games: int) -> None:
    """Of the steps that read two numbers or more, on random boards. Every guess is lucky."""
    shares: Counter[str] = Counter()
    for seed in range(games):
        grid = demine.generate("30x16/99", seed=seed, rules="hex", no_guess=False).grid
        closed = [(y, x) for y, x in product(range(16), range(30)) if grid[y][x] != "*"]
        Random(seed).shuffle(closed)
        seen = [["x"] * 30 for _ in range(16)]
        while closed:
            position = demine.Position.from_grid(list(map("".join, seen)), 99, "hex")
            easy = takewhile(lambda step: step.rule == "single", all_steps(position))
            if not (safe := [cell for step in easy for cell in step.safe]):
                steps = easiest_steps(position)
                shares.update(step.pattern or step.rule for step in steps if len(step.clues) > 1)
                safe = [cell for step in steps for cell in step.safe]
            for row, column in safe or closed[-1:]:
                seen[row][column] = grid[row][column]
                closed.remove((row, column))
    print_header("Pattern on hexagons", "Steps", "Share")
    for name, count in shares.most_common():
        print_row([name, count, f"{count / shares.total():.0%}"])


def main() -> None:
    report_hexagon_patterns(HEXAGON_GAMES)
    for board, rules, games in (("expert", None, GAMES), ("intermediate", "liar", LYING_GAMES)):
        print(f"\n{board}, {rules or 'standard'} rules:")
        hints = turns(board, rules, games)
        report(hints)
        report_reading(hints)


if __name__ == "__main__":
    main()
