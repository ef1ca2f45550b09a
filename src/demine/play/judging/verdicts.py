"""The verdict on a move, from what was seen just before it. Flags count as hidden cells."""

from math import dist
from typing import Literal, NamedTuple, TypeAlias

from demine._core import judging as kernel
from demine.board import Cell, Click, Layout, MalformedError, Play, Position, Squares, codes
from demine.engine.deduce import RULES, Rule
from demine.engine.pockets import Appraisal, Appraiser

Verdict: TypeAlias = Literal[
    "wasted",
    "first",
    "proved",
    "blunder",
    "forced",
    "harmless",
    "needless",
    "unknown",
    "unproved",
    "wrong",
]
GUESSES = ("forced", "harmless", "needless")
MISTAKES = ("blunder", "needless", "wrong")
SPARED = ("first", "forced", "harmless", "unknown")

# In the kernels' units of roughly ten nanoseconds.
_MOVE_WORK = 30_000_000
_GAME_WORK = 500_000_000

# A forced guess is far worse than the best if it adds this much risk, and if it also gives up this
# share of the best play's wins where a search can tell.
_FAR_WORSE = 0.25
_NEAREST_COMPARED = 16

# As in core/judging/tracker.hpp.
_SAFE, _MINE, _NEITHER, _TOO_TANGLED = range(4)
_FLAG_VERDICTS: tuple[Verdict, ...] = ("wrong", "proved", "unproved", "unknown")


class Judgement(NamedTuple):
    """There is no `verdict` on taking a flag off, or on a question mark.

    `target` is the cell that a proof would be about: the hardest that was dug, the mine or wrong
    flag of a blunder, a flag's own cell, or the easiest of the safe cells near a needless guess.
    `uncertain` are the dug cells that were not proved safe. Of a chord's flags, `refuted` were
    proved safe, and `trusted` were not proved to be mines.
    """

    verdict: Verdict | None
    mine_probability: float | None = None
    least_risk: float | None = None
    rule: Rule | None = None
    target: Cell | None = None
    uncertain: tuple[Cell, ...] = ()
    refuted: tuple[Cell, ...] = ()
    trusted: tuple[Cell, ...] = ()
    is_reckless: bool = False  # a forced guess that was far worse than the best

    @property
    def breaks_strict(self) -> bool:
        """For a dig or chord. A forced guess never does, however poor."""
        return self.verdict in MISTAKES

    @property
    def is_spared(self) -> bool:
        """Whether a fair game keeps this dig or chord safe. Doubt goes in the player's favour."""
        return self.verdict in SPARED


def judge(position: Position, move: Play | Click, finds_reckless: bool = True) -> Judgement:
    """One move, in a position that is possible and has its mine total."""
    squares = Squares(position)
    if not isinstance(move, Click):
        move = squares.click(move[0], position.board.index(move[1]))
    return Judge(squares, Appraiser(True), finds_reckless).rule_on(move)


def wrong_flags(squares: Squares, click: Click, layout: Layout) -> tuple[Cell, ...]:
    """With hindsight: the flags on safe cells that let a chord through."""
    beside = squares.around(squares.board.index(click.cell), codes.FLAG)
    wrong = (at for at in beside if click.action == "chord" and layout.cells[at] != codes.MINE)
    return tuple(map(squares.board.cell, wrong))


class Judge:
    """Follows `squares` through a game, and keeps its proofs. It never looks at their layout.

    Unless it `finds_reckless` guesses, it is spared a search that changes no verdict.
    """

    def __init__(self, squares: Squares, appraiser: Appraiser, finds_reckless: bool = True) -> None:
        self._board = board = squares.board
        if board.mines is None or codes.UNKNOWN in squares.cells:
            raise MalformedError("Judging a move needs the mine total and every open number.")
        self._squares, self._appraiser, self._finds_reckless = squares, appraiser, finds_reckless
        self._tracker = kernel.Tracker(board.native, board.mines, _MOVE_WORK, _GAME_WORK)
        unseen = (codes.HIDDEN, codes.FLAG)
        self.see([at for at, code in enumerate(squares.cells) if code not in unseen])
        self._has_begun = min(squares.cells) <= codes.MAX_SHOWN

    def see(self, shown: list[int]) -> None:
        """Takes in cells that have opened, or have become known mines."""
        if shown:
            self._has_begun = True
            self._tracker.learn(shown, bytes(map(self._squares.cells.__getitem__, shown)))

    def rule_on(self, click: Click) -> Judgement:
        """A click that is about to be made."""
        if click.wasted:
            return Judgement("wasted", 0.0 if click.action in ("dig", "chord") else None)
        if click.dug:
            return self._dig(click)
        if click.mark != "!":
            return Judgement(None)
        certainty, rule, cell = self._certainty(click.cell)
        if certainty in (_SAFE, _MINE):
            return Judgement(_FLAG_VERDICTS[certainty], rule=RULES[rule], target=cell)
        return Judgement(_FLAG_VERDICTS[certainty])

    def _certainty(self, cell: Cell) -> tuple[int, int, Cell]:
        return *self._tracker.rule_on(cell[0] * self._board.width + cell[1]), cell

    def _dig(self, click: Click) -> Judgement:
        if not self._has_begun:
            known = self._squares.cells.count(codes.KNOWN)
            risk = ((self._board.mines or 0) - known) / (self._board.size - known)
            return Judgement("first", risk, risk)
        rulings = [self._certainty(cell) for cell in click.dug]
        uncertain = tuple(cell for certainty, _, cell in rulings if certainty != _SAFE)
        if not uncertain:
            _, rule, target = max(rulings)
            return Judgement("proved", 0.0, rule=RULES[rule], target=target)
        if mines := [ruling for ruling in rulings if ruling[0] == _MINE]:
            return self._blunder(click, uncertain, [min(mines)])

        weighed = self._tracker.weigh_guess(list(map(self._board.index, uncertain)))
        if weighed is None:
            return Judgement("unknown", uncertain=uncertain)
        risk, least_risk, _, cells = weighed
        if risk == 1:
            return self._blunder(click, uncertain, [])
        trusted = tuple(cell for certainty, _, cell in self._flags(click) if certainty != _MINE)
        guess = Judgement("forced", risk, least_risk, uncertain=uncertain, trusted=trusted)
        if least_risk > 0 and (risk - least_risk < _FAR_WORSE + 1e-9 or not self._finds_reckless):
            return guess
        sure = Position(self._board, cells.replace(bytes([codes.UNKNOWN]), bytes([codes.HIDDEN])))
        found = self._appraiser.appraise(sure, click.dug)
        if least_risk > 0:
            return guess._replace(is_reckless=found is None or _gives_up_much(found))
        if found and found.is_best:
            return guess._replace(verdict="harmless")
        return guess._replace(verdict="needless", target=self._easiest_near(cells, click.cell))

    def _flags(self, click: Click) -> list[tuple[int, int, Cell]]:
        """The rulings on the flags that let a chord through."""
        flags = self._squares.around(self._board.index(click.cell), codes.FLAG)
        return [self._certainty(self._board.cell(at)) for at in flags if click.action == "chord"]

    def _blunder(
        self, click: Click, uncertain: tuple[Cell, ...], mines: list[tuple[int, int, Cell]]
    ) -> Judgement:
        """A chord can be sure to hit a mine though no one of its cells is sure to be one."""
        safe = sorted(ruling for ruling in self._flags(click) if ruling[0] == _SAFE)
        refuted = tuple(cell for _, _, cell in safe)
        blunder = Judgement("blunder", 1.0, uncertain=uncertain, refuted=refuted)
        if not (proofs := mines or safe):
            return blunder
        _, rule, target = proofs[0]
        return blunder._replace(rule=RULES[rule], target=target)

    def _easiest_near(self, known: bytes, cell: Cell) -> Cell:
        """Of the safe cells nearest in each row, the nearest that takes the easiest rule."""
        width, column = self._board.width, cell[1]
        found = []
        for first in range(0, len(known), width):
            found.append(known.rfind(codes.UNKNOWN, first, first + column))
            found.append(known.find(codes.UNKNOWN, first + column, first + width))
        cells = (self._board.cell(at) for at in found if at >= 0)
        near = sorted(cells, key=lambda other: dist(other, cell))[:_NEAREST_COMPARED]
        return min(near, key=lambda other: self._certainty(other)[1])


def _gives_up_much(found: Appraisal) -> bool:
    return found.wins < (1 - _FAR_WORSE) * found.best_wins
