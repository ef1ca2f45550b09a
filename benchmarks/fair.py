"""Fair Expert games played by hints alone: all must be won, and no dig may take long.

`python -m benchmarks.fair [GAMES [FIRST_SEED]]`. Only a dig on a mine is judged, so the rescues
are the slow digs. One game in twenty is under Strict, which judges every dig. In another, each
hint is followed by a trial of the worst case: a dig on any mine that is not certain.
"""

import sys
import time
from collections import defaultdict
from random import Random

import demine
from benchmarks.measure import challenge_seconds, print_header, print_row

GAMES = 200
ROUND = 20


def timed_dig(game: demine.Game, cell: demine.Cell) -> tuple[demine.Game, float]:
    started = time.process_time()
    return game.dig(cell), time.process_time() - started


def try_a_mine(game: demine.Game, random: Random, seconds: list[float]) -> None:
    assert game.layout is not None
    odds = demine.odds(game.position)
    if mines := [mine for mine in game.layout.mines if odds[mine] != 1]:
        seconds.append(timed_dig(game, random.choice(mines))[1])


def play(seed: int, seconds: dict[str, list[float]]) -> demine.Game:
    strict, random = seed % ROUND == 0, Random(seed)
    game = demine.Game("expert", seed, fair=True, strict=strict).dig((8, 15))
    while game.is_live:
        hint = demine.hint(game.position)
        for cell in [hint.guess.cell] if hint.guess else hint.safe:
            before = game
            game, taken = timed_dig(game, cell)
            if game is not before:
                seconds["under Strict" if strict else "all"].append(taken)
            if game.rescues > before.rescues:
                seconds["rescues"].append(taken)
        if seed % ROUND == 1:
            try_a_mine(game, random, seconds["on any uncertain mine"])
    return game


def main(games: int = GAMES, first_seed: int = 0) -> None:
    limit, started = challenge_seconds(), time.process_time()
    seconds: dict[str, list[float]] = defaultdict(list)
    played = (play(seed, seconds) for seed in range(first_seed, first_seed + games))
    lost = [game.seed for game in played if game.status != "won" or game.chances]
    print_header("Games", "Won", "CPU seconds")
    print_row([games, games - len(lost), f"{time.process_time() - started:.0f}"])
    print_header("Digs", "Count", "Median, ms", "99th percentile, ms", "That is", "Slowest, ms")
    for name, times in sorted(seconds.items()):
        times.sort()
        median, late = times[len(times) // 2], times[len(times) * 99 // 100]
        figures = [f"{1000 * each:.2f}" for each in (median, late, times[-1])]
        print_row([name, len(times), *figures[:2], f"T/{limit / late:,.0f}", figures[2]])
    if lost:
        sys.exit(f"These seeds were not won: {lost}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
