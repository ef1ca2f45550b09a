"""Plays a replay through, and gives each click its verdict."""

from typing import Any

from demine._core import review as kernel
from demine.board import Cell, Click, Position, Replay, codes
from demine.engine.clicks import Figures, Progress, figures
from demine.engine.deduce import RULES
from demine.engine.pockets import Appraiser
from demine.play.review.move import ReviewedMove, Verdict
from demine.play.review.scenes import Scenes

# In the kernels' units of roughly ten nanoseconds.
_MOVE_WORK = 30_000_000
_GAME_WORK = 500_000_000

# As in core/review/referee.hpp.
_SAFE, _MINE, _NEITHER, _TOO_TANGLED = range(4)
_FLAG_VERDICTS: tuple[Verdict, ...] = ("wrong", "proved", "unproved", "unknown")


def judge(replay: Replay, endgames: bool) -> tuple[tuple[ReviewedMove, ...], Figures, int]:
    """The moves, the layout's figures, and the 3BV that was solved before the first click."""
    layout_figures = figures(replay.layout)
    umpire = _Umpire(replay, Appraiser(endgames))
    scenes = Scenes(replay, umpire.appraiser)
    progress = Progress(layout_figures.parts)
    squares, truth = umpire.squares, replay.layout.cells

    def show(cells: list[int]) -> None:
        shown = bytes([codes.KNOWN if truth[at] == codes.MINE else truth[at] for at in cells])
        umpire.referee.learn(cells, shown)
        progress.open(cells)

    if replay.seen:
        show([at for at in range(len(truth)) if squares.is_open(at)])
    solved_at_start = progress.solved
    moves = []
    changes, last_change = replay.play(squares), 0
    for index, click in enumerate(replay.clicks):
        found = umpire.rule_on(click)
        changed = next(changes)
        if click.dug:
            show(changed)
        pause = (click.milliseconds - last_change) / 1000
        last_change = last_change if click.wasted else click.milliseconds
        moves.append(
            ReviewedMove(
                *(index, click.action, click.cell, click.milliseconds / 1000, pause, click.dug),
                *(bool(click.dug and replay.mines_dug(click)), progress.solved, scenes),
                **found,
            )
        )
    return tuple(moves), layout_figures, solved_at_start


class _Umpire:
    """Gives a move's verdict and what goes with it, as arguments for ReviewedMove."""

    def __init__(self, replay: Replay, appraiser: Appraiser) -> None:
        self.board = board = replay.layout.board
        self.truth = replay.layout.cells
        self.squares = replay.squares()
        self.referee = kernel.Referee(board.native, board.mines or 0, _MOVE_WORK, _GAME_WORK)
        self.appraiser = appraiser
        self.has_begun = any(map(self.squares.is_open, range(board.size))) if replay.seen else False

    def rule_on(self, click: Click) -> dict[str, Any]:
        if click.wasted:
            risk = 0.0 if click.action in ("dig", "chord") else None
            return {"verdict": "wasted", "mine_probability": risk}
        if click.dug:
            return self._rule_on_dig(click)
        if click.mark != "!":
            return {"verdict": None}
        certainty, rule = self.referee.rule_on(self._index(click.cell))
        proof = {"rule": RULES[rule], "target": click.cell} if certainty <= _MINE else {}
        return {"verdict": _FLAG_VERDICTS[certainty], **proof}

    def _index(self, cell: Cell) -> int:
        return cell[0] * self.board.width + cell[1]

    def _rule_on_dig(self, click: Click) -> dict[str, Any]:
        if not self.has_begun:
            self.has_begun = True
            return {
                "verdict": "first",
                "mine_probability": (self.board.mines or 0) / self.board.size,
            }
        rulings = [(*self.referee.rule_on(self._index(cell)), cell) for cell in click.dug]
        if all(certainty == _SAFE for certainty, _, _ in rulings):
            _, rule, target = max(rulings)
            return {
                "verdict": "proved",
                "mine_probability": 0.0,
                "rule": RULES[rule],
                "target": target,
            }
        if mines := [ruling for ruling in rulings if ruling[0] == _MINE]:
            return self._blunder(click, min(mines))

        risky = [self._index(cell) for certainty, _, cell in rulings if certainty != _SAFE]
        weighed = self.referee.weigh_guess(risky)
        if weighed is None:
            return {"verdict": "unknown"}
        risk, least_risk, _, cells = weighed
        if risk == 1:
            return self._blunder(click, None)
        guess = {"mine_probability": risk, "least_risk": least_risk}
        if least_risk > 0:
            return {"verdict": "forced", **guess}
        known = Position(self.board, cells.replace(bytes([codes.UNKNOWN]), bytes([codes.HIDDEN])))
        if (found := self.appraiser.appraise(known, click.dug)) and found.is_best:
            return {"verdict": "harmless", **guess}
        return {"verdict": "needless", **guess, "target": self._nearest_safe(cells, click.cell)}

    def _blunder(self, click: Click, mine: tuple[int, int, Cell] | None) -> dict[str, Any]:
        """A chord can be sure to hit a mine though no one of its cells is sure to be one."""
        beside = self.squares.around(self._index(click.cell), codes.FLAG)
        wrong = [at for at in beside if click.action == "chord" and self.truth[at] != codes.MINE]
        rulings = [(*self.referee.rule_on(at), self.board.cell(at)) for at in wrong]
        refuted = sorted(ruling for ruling in rulings if ruling[0] == _SAFE)
        proof = mine or next(iter(refuted), None)
        return {
            "verdict": "blunder",
            "mine_probability": 1.0,
            "wrong_flags": tuple(cell for _, _, cell in refuted or rulings),
            **({"rule": RULES[proof[1]], "target": proof[2]} if proof else {}),
        }

    def _nearest_safe(self, known: bytes, cell: Cell) -> Cell:
        """Of the safe cells nearest in each row, the nearest."""
        width, (row, column) = self.board.width, cell
        found = []
        for first in range(0, len(known), width):
            found.append(known.rfind(codes.UNKNOWN, first, first + column))
            found.append(known.find(codes.UNKNOWN, first + column, first + width))
        cells = (self.board.cell(at) for at in found if at >= 0)
        return min(cells, key=lambda other: (other[0] - row) ** 2 + (other[1] - column) ** 2)
