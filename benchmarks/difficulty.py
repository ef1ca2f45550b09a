"""How hard the named boards of each tiling are, and the boards that stand for Expert.

The fast bot plays random boards from an opening in the middle. The other columns are of no-guess
boards. Where numbers lie the bot only digs the safest cell, which costs it a few points.
"""

from collections.abc import Iterable
from statistics import mean

from benchmarks.measure import print_header, print_row
from benchmarks.positions import LIKE_EXPERT
from demine import Board, check, simulate
from demine.engine.generate import generate_many

_GAMES = 2000
_BOARDS = 200


def measure(boards: Iterable[Board]) -> None:
    print_header("Board", "Mines, %", "Bot wins, %", "Need more than singles, %", "Hard moments")
    for board in boards:
        middle = board.height // 2, board.width // 2
        games = simulate(board, _GAMES, 1, first_click="opening", start=middle, level="fast")
        verdicts = list(map(check, generate_many(board, _BOARDS, seed=1)))
        low, high = games.interval
        print_row(
            [
                board.name,
                f"{100 * (board.mines or 0) / board.size:.1f}",
                f"{100 * games.win_rate:.1f} ± {50 * (high - low):.1f}",
                f"{100 * mean(each.grade != 'single' for each in verdicts):.0f}",
                f"{mean(each.hard_moments or 0 for each in verdicts):.2f}",
            ]
        )


def main() -> None:
    tilings = "", "hex", "triangles"
    measure(Board(name, rules=rules) for name in ("easy", "medium", "hard") for rules in tilings)
    measure(LIKE_EXPERT.values())


if __name__ == "__main__":
    main()
