"""No-guess boards under each rule against the standard ones, in CPU time on one thread."""

from functools import partial

from benchmarks.measure import least_seconds, print_header, print_row
from benchmarks.positions import LIKE_EXPERT
from demine import Board, generate

_BOARDS = 200


def make_boards(board: Board) -> None:
    for seed in range(_BOARDS):
        generate(board, seed=seed)


def under_rules() -> None:
    print_header("Board", "Mean, ms", "Against Expert")
    boards = [*LIKE_EXPERT.values(), Board("expert", rules="cross")]
    times = [least_seconds(partial(make_boards, board), 3) for board in boards]
    for board, seconds in zip(boards, times, strict=True):
        print_row([board.name, f"{1000 * seconds / _BOARDS:.2f}", f"{seconds / times[0]:.1f}"])


if __name__ == "__main__":
    under_rules()
