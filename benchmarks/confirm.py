"""Checks an answer by a route that could disagree. The status is 1 if it does, or at a limit.

The board is turned on its side and entered from the far corner, the table merges no mirror images,
and no part is split. So the search meets other states, under other keys, and pairs other twins. Its
rules for saving work are the same.

Given a board and its `--wins`, it solves it again. Given a checkpoint, it recounts the steps of its
tree, gives each claim that they rest on a short search, and proves a random share of those in full.
"""

import argparse
import math
import random
import sys
import time
from dataclasses import replace
from pathlib import Path

from benchmarks.claims import Claim, ContradictionError, Proof
from demine._core.search import Goal, Job, Part
from demine.board import Board, Position, as_board, equal_hidden_cells, reflections
from demine.engine.search import Searcher, Settings
from demine.engine.search.settings import NO_WORK_LIMIT
from demine.engine.search.tree import Tree
from demine.engine.search.tree.tasks import unread_cells
from demine.engine.search_files import checkpoint

# About a tenth of a second.
SHORT_SEARCH = 3_000_000


class OtherRoute:
    """Under other rules a board on its side is another game, so it is only reflected."""

    def __init__(self, board: Board, settings: Settings) -> None:
        self.places = reflections(board)[-1]
        if not board.rules:
            cells = map(board.cell, range(board.size))
            self.places = tuple(
                board.size - 1 - column * board.height - row for row, column in cells
            )
            board = Board(board.height, board.width, board.mines)
        self.board = board
        self.searcher = Searcher(board, replace(settings, symmetry=False))

    def turned(self, position: Position) -> Position:
        cells = bytes(code for _, code in sorted(zip(self.places, position.cells, strict=True)))
        return Position(self.board, cells)

    def proves(self, origin: Position, claim: Claim, budget: int) -> bool:
        """False if the budget is too little to tell."""
        position, least, most = self.turned(claim.position), claim.at_least, claim.at_most
        moves = [] if claim.at is None else [self.places[claim.at]]
        unread = unread_cells(self.turned(origin), position)
        for job in [Job.PLAY] * (least > 1) + [Job.PROVE]:
            wanted = 0 if least > 1 else most + 1
            outcome = self.searcher.part(
                position, moves, Part(job, 0, least <= 1, budget), wanted, unread
            )
            low, high = outcome.part.wins if outcome else (0, NO_WORK_LIMIT)
            if low > most or high < least:
                dig = "the best dig" if claim.at is None else f"dig {claim.at}"
                raise ContradictionError(
                    f"The checkpoint has {least:,} to {most:,} wins, and this route {low:,} to "
                    f"{high:,}, for {dig} in:\n"
                    f"{claim.position}"
                )
            if max(low, 1) >= least and high <= most:
                return True
        return False


def confirm_board(board: Board, settings: Settings, expected: int) -> None:
    route = OtherRoute(board, settings)
    turned = Position.untouched(route.board)
    classes = equal_hidden_cells(turned)
    proven = route.searcher.search(turned, [cells[-1] for cells in classes], Goal.ALL_BEST)
    if route.searcher.limit is not None:
        sys.exit(f"Nothing is confirmed: the {route.searcher.limit} limit was reached.")
    wins = proven.wins[0]
    best = sorted(
        board.cell(route.places.index(at))
        for cells, (at_least, _) in zip(classes, proven.move_wins, strict=True)
        if at_least == wins
        for at in cells
    )
    print(f"{board}: {wins:,} of {proven.layouts:,} from {best}")
    print(f"{route.searcher.states:,} states in {time.process_time():.0f} processor seconds")
    if wins != expected:
        raise ContradictionError(f"This route has {wins:,} wins, not {expected:,}.")


def confirm_checkpoint(
    path: Path, settings: Settings, share: float, seed: int, short_search: int = SHORT_SEARCH
) -> bool:
    """Whether all of it was proved again."""
    saved, tree = checkpoint.read(path.read_bytes(), str(path)), Tree()
    origin = saved.position
    tree.restore(origin, saved.states)
    if not tree.states:
        sys.exit(f"{path} has no tree to confirm. Resume it once, with `demine solve`.")
    top = tree.states[0]
    print(f"{origin.board}: {top.at_least:,} to {top.at_most:,} wins of {top.layouts:,}.")
    worse = [origin.board.cell(at) for at, dig in top.digs.items() if dig.at_most < top.at_least]
    print(f"First moves that are said to win fewer: {sorted(worse)}.")
    proof, route = Proof(origin, tree), OtherRoute(origin.board, settings)
    for step, count in proof.checked.items():
        print(f"Checked by counting, {step}: {count:,}.")
    claims = proof.claims[::-1]  # the small ones first, as the large ones meet them again
    print(f"The rest is {len(claims):,} claims about parts.", flush=True)

    def report(what: str, some: list[Claim]) -> None:
        work = sum(claim.work for claim in some) / max(sum(claim.work for claim in claims), 1)
        print(f"{what}: {len(some):,}, with {work:.1%} of the claims' recorded work.", flush=True)

    searcher, size = route.searcher, math.ceil(min(max(share, 0), 1) * len(claims))
    drawn = [True] * size + [False] * (len(claims) - size)
    random.Random(seed).shuffle(drawn)
    looked, left = [], []
    for claim, is_drawn in zip(claims, drawn, strict=True):
        is_proved = route.proves(origin, claim, short_search)
        if searcher.should_stop():
            break
        looked.append(claim)
        left += [(claim, is_drawn)] * (not is_proved)
    report("Given a short search, and not contradicted", looked)
    unproved = {id(claim) for claim, _ in left}
    hard = [claim for claim, is_drawn in left if is_drawn]
    for done, claim in enumerate(hard, 1):
        if not searcher.should_stop() and route.proves(origin, claim, NO_WORK_LIMIT // 2):
            unproved.remove(id(claim))
            print(f"{done:,} of {len(hard):,} long searches", file=sys.stderr)
    proved = {id(claim) for claim in looked} - unproved
    sample = [claim for claim, is_drawn in zip(claims, drawn, strict=True) if is_drawn]
    report(f"Drawn at random, with seed {seed}", sample)
    report("Of those, proved again in full", [claim for claim in sample if id(claim) in proved])
    report("In all, proved again in full", [claim for claim in claims if id(claim) in proved])
    print(f"{searcher.states:,} states in {time.process_time():.0f} processor seconds.")
    rest = len(claims) - len(proved)
    print(f"Not confirmed: {rest:,} claims." if rest else "All is confirmed.")
    if searcher.limit is not None:
        sys.exit(f"The {searcher.limit} limit was reached.")
    return not rest


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.confirm", description=__doc__)
    parser.add_argument("subject", metavar="CHECKPOINT|BOARD")
    parser.add_argument("--wins", type=int, help="that the board is said to have")
    parser.add_argument("--share", type=float, default=0.1, help="of the claims, from 0 to 1")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--time-limit", type=float, metavar="S")
    parser.add_argument("--memory-limit", type=float, default=16, metavar="GB")
    given = parser.parse_args()
    if given.wins is None and not Path(given.subject).is_file():
        parser.error(f"{given.subject} is no file. A board needs its --wins.")
    settings = Settings.checked(given.threads, given.time_limit, given.memory_limit)
    try:
        if given.wins is None:
            confirm_checkpoint(Path(given.subject), settings, given.share, given.seed)
        else:
            confirm_board(as_board(given.subject), settings, given.wins)
    except ContradictionError as error:
        sys.exit(f"CONTRADICTED. {error}")


if __name__ == "__main__":
    main()
