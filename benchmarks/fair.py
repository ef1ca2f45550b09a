"""Fair Expert games played by hints alone: all must be won, and no dig may take long.

`python -m benchmarks.fair [GAMES [FIRST_SEED]]`. Only a dig on a mine is judged, so the rescues
are the slow digs. Under Strict every dig is judged, which one game in twenty measures.
"""

import sys
import time
from collections import defaultdict

import demine
from benchmarks.measure import challenge_seconds, print_header, print_row

GAMES = 200
STRICT_EVERY = 20


def play(seed: int, seconds: dict[str, list[float]]) -> demine.Game:
    strict = seed % STRICT_EVERY == 0
    game = demine.Game("expert", seed, fair=True, strict=strict).dig((8, 15))
    while game.is_live:
        hint = demine.hint(game.position, all=True)
        for cell in [hint.guess.cell] if hint.guess else hint.safe:
            before, started = game, time.process_time()
            game = game.dig(cell)
            taken = time.process_time() - started
            if game is not before:
                seconds["under Strict" if strict else "all"].append(taken)
            if game.rescues > before.rescues:
                seconds["rescues"].append(taken)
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
