"""The time of `demine.hint` at every turn of Expert games that are played by hints alone.

Times are CPU milliseconds, wording included. The baseline is `demine.odds` on the same positions.
"""

import time
from collections import defaultdict
from statistics import mean, median, quantiles

from benchmarks.measure import print_header, print_row
from demine.advice.hints import hint
from demine.counting import odds
from demine.game import Game
from demine.logic import RULES

GAMES = 200


def main() -> None:
    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for seed in range(GAMES):
        # Half are of the hardest grade, whose steps would otherwise be too few to time.
        game = Game("expert", seed, grade="enumeration" if seed % 2 else None).dig((8, 15))
        while game.status == "playing":
            started = time.process_time()
            advice = hint(game.position)
            hinted = time.process_time()
            odds(game.position)
            pair = 1000 * (hinted - started), 1000 * (time.process_time() - hinted)
            times[max((step.rule for step in advice.steps), key=RULES.index)].append(pair)
            times["all"].append(pair)
            game = game.play(("dig", cell) for cell in advice.safe)

    print_header("Hardest rule", "Hints", "Median", "99th percentile", "Slowest", "Times the odds")
    for rule in [*RULES, "all"]:
        hints, baseline = zip(*times[rule], strict=True)
        figures = median(hints), quantiles(hints, n=100, method="inclusive")[98], max(hints)
        ratio = mean(hints) / mean(baseline)
        print_row([rule, len(hints), *(f"{figure:.2f}" for figure in figures), f"{ratio:.0f}"])


if __name__ == "__main__":
    main()
