"""The bot's win rates against the records, its speed, and its distance from perfect play.

Usage: python -m benchmarks.bot [speed | optimum | records | first-click]

`records` takes most of an hour of one core.
"""

import sys
import time
from contextlib import suppress
from math import sqrt

import ms_toollib

from benchmarks.measure import challenge_seconds, print_header, print_row
from demine import Board, ImpossibleError, Position, best_move
from demine._core import board as layout
from demine.board import Cell, FirstClick, Layout, Squares, as_board, codes
from demine.engine.count import odds
from demine.engine.opening.first_clicks import typical_cells
from demine.engine.search import solve
from demine.play.simulate import Level, Simulation, simulate
from demine.play.simulate.match import Match

# Nothing was fitted or tuned on this seed.
SEED = 2026

# The board, the first click, the level, the games, and the best published rate.
RECORDS: list[tuple[str, FirstClick, Level, int, float]] = [
    ("30x16/99", "safe", "strong", 473_000, 41.13),
    ("30x16/99", "opening", "strong", 100_000, 54.3),
    ("16x16/40", "safe", "strong", 500_000, 78.4),
    ("9x9/10", "safe", "strong", 4_000_000, 91.69),
    ("8x8/10", "safe", "strong", 1_000_000, 81.77),
    ("30x16/99", "safe", "fast", 100_000, 41.13),
]

FIRST_CLICK_GAMES = 10_000

# The strong bot's search always finishes with so few layouts.
_SURELY_SOLVED = 200


def with_interval(result: Simulation) -> str:
    low, high = result.interval
    return f"{100 * result.win_rate:.2f} ({100 * low:.2f} to {100 * high:.2f})"


def compare_with_records() -> None:
    print_header("Board", "First click", "Level", "Games", "Won, % (95% interval)", "Record, %")
    for board, first_click, level, games, record in RECORDS:
        result = simulate(board, games, SEED, first_click=first_click, level=level)
        click = f"{first_click} at {result.start}"
        print_row([board, click, level, f"{games:,}", with_interval(result), record])


def compare_first_clicks() -> None:
    print_header("Board", "Click", "Won, % ± one standard error")
    for board in map(as_board, ["8x8/10", "9x9/10", "16x16/40", "30x16/99"]):
        for cell in typical_cells(board):
            rate = simulate(board, FIRST_CLICK_GAMES, SEED, start=cell).win_rate
            error = sqrt(rate * (1 - rate) / FIRST_CLICK_GAMES)
            print_row([board, cell, f"{100 * rate:.1f} ± {100 * error:.1f}"])


def peer_wins(match: Match, game: int) -> bool:
    """Digs every cell that ms-toollib's odds call safe, or else the safest."""
    board = match.board
    dealt = layout.deal(board.native, *match.dealing, match.seed, game)
    squares, digs = Squares.untouched(Layout(board, dealt)), [match.dealing[1]]
    cells = squares.cells
    while all(dealt[at] != codes.MINE for at in digs):
        for at in digs:
            squares.make(squares.click("dig", at))
        if not squares.safe_left:
            return True
        rows = [list(cells[at : at + board.width]) for at in range(0, board.size, board.width)]
        chances = [
            p for row in ms_toollib.cal_probability_onboard(rows, board.mines)[0] for p in row
        ]
        hidden = [at for at, code in enumerate(cells) if code == codes.HIDDEN]
        digs = [at for at in hidden if chances[at] == 0] or [min(hidden, key=chances.__getitem__)]
    return False


def measure_speed() -> None:
    def pace(level: Level, games: int) -> float:
        started = time.process_time()
        simulate("expert", games, SEED, level=level, threads=1)
        return games / (time.process_time() - started)

    match, games = Match.checked("expert", None, "safe", None, SEED), 300
    started = time.process_time()
    wins = sum(peer_wins(match, game) for game in range(games))
    peer = games / (time.process_time() - started)
    limit = challenge_seconds()
    print(f"T is {limit:.0f} s. The loop on ms-toollib won {wins} of {games} games.")
    print_header("Expert, on one core", "Games a second", "Times the loop", "Games in T")
    for name, speed in {
        "the safest cell by ms-toollib": peer,
        "fast": pace("fast", 20_000),
        "strong": pace("strong", 2000),
        "best": pace("best", 500),
    }.items():
        print_row([name, f"{speed:,.0f}", f"{speed / peer:.1f}", f"{speed * limit:,.0f}"])


def layouts_won(position: Position, cell: Cell) -> int:
    """How many layouts the bot wins after a dig, by following every number it could show."""
    at, wins = position.board.index(cell), 0
    for shown in range(len(position.board.neighbours(cell)) + 1):
        after = Position(
            position.board, bytes([*position.cells[:at], shown, *position.cells[at + 1 :]])
        )
        with suppress(ImpossibleError):
            chances = odds(after)
            layouts = chances.layouts or 0
            if layouts <= _SURELY_SOLVED:
                wins += solve(after, threads=1).wins if layouts > 1 else 1
            elif chances.safe:
                wins += layouts_won(after, chances.safe[0])
            elif (move := best_move(after, "win")).win_probability is None:
                wins += layouts_won(after, move.cell)
            else:
                wins += round(move.win_probability * layouts)
    return wins


def compare_with_optimum() -> None:
    print_header("Board", "Layouts", "Perfect play wins", "The bot wins", "Gap, points", "Fast, %")
    for board in Board(4, 4, 4), Board(5, 5, 5), Board(6, 5, 6), Board(6, 6, 6):
        best = solve(board, first_click="safe")
        start = best.best_moves[0]
        wins = layouts_won(Position.untouched(board), start)
        assert wins <= best.wins
        rates = [f"{won:,} ({won / best.layouts:.2%})" for won in (best.wins, wins)]
        gap = f"{100 * (best.wins - wins) / best.layouts:.3f}"
        fast = simulate(board, 200_000, SEED, start=start, level="fast")
        print_row([board, f"{best.layouts:,}", *rates, gap, with_interval(fast)])


if __name__ == "__main__":
    parts = {
        "speed": measure_speed,
        "optimum": compare_with_optimum,
        "records": compare_with_records,
        "first-click": compare_first_clicks,
    }
    for part in sys.argv[1:] or parts:
        parts[part]()
