"""How Rogue's levels rise in difficulty, how fast they are dealt, and how many start all but won.

`python -m benchmarks.rogue [RUNS [SEED_PREFIX]]`. Each level is played by hints. Its effort is the
numbers and laws that their steps read, and a hard step is one that no single number gives.
"""

import sys
import time
from statistics import fmean, median

import demine
from benchmarks.measure import print_header, print_row
from demine.engine.deduce import Step
from demine.play.game import rogue

RUNS = 20


def deal(seed: str, level: int, reward: rogue.Reward) -> demine.Game:
    return rogue.Run(seed, cleared=level, rewards=(reward,) * level).deal()


def hinted_steps(game: demine.Game) -> list[Step]:
    game, steps = game.dig(game.required_start) if game.required_start else game, []
    while game.is_live:
        hint = demine.hint(game.position)
        assert hint.guess is None
        steps += [step for step in hint.steps if not step.flagged]
        mines = {cell for step in hint.steps for cell in step.mines} & {*game.position.hidden}
        game = game.play(("flag", mine) for mine in mines).play(hint.safe)
    assert game.status == "won"
    return steps


def effort(steps: list[Step]) -> int:
    return sum(max(len(step.clues), 1) for step in steps)


def is_one_tap(game: demine.Game) -> bool:
    cells = map(game.board.cell, range(game.board.size))
    return any(game.click(tap, cell).status == "won" for cell in cells for tap in ("dig", "chord"))


def main(runs: int = RUNS, prefix: str = rogue.LATEST) -> None:
    print_header(
        *("Level", "Rule sets", "Median effort", "Mean hard steps"),
        *("One tap under Lantern", "Median deal, ms", "Slowest, ms"),
    )
    for level in range(rogue.LEVELS):
        seconds, played, rule_sets, one_taps = [], [], set(), 0
        for seed in (f"{prefix}{number}" for number in range(runs)):
            started = time.process_time()
            lit = deal(seed, level, "lantern")
            seconds.append(time.process_time() - started)
            one_taps += is_one_tap(lit)
            rule_sets.add(lit.board.rules)
            played.append(hinted_steps(deal(seed, level, "life")))
        hard = fmean(sum(step.rule != "single" for step in steps) for steps in played)
        times = [f"{1000 * each:.1f}" for each in (median(seconds), max(seconds))]
        figures = median(map(effort, played)), f"{hard:.1f}", one_taps
        print_row([level + 1, len(rule_sets), *figures, *times])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]), *sys.argv[2:])  # type: ignore[arg-type]
