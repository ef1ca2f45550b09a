"""What a guess costs against the best play, where that can be proved."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias, cast

from demine._core import pockets as kernel
from demine.board import Cell, Position
from demine.engine.count import DEFAULT_DENSITY, Padded

Scope: TypeAlias = Literal["coin_toss", "pocket", "endgame"]

# In the kernels' units of roughly ten nanoseconds.
_GUESS_WORK = 40_000_000
_GAME_WORK = 200_000_000


class Appraisal(NamedTuple):
    """`scope` is the part of the game that settled it, and the counts are of that part.

    A `coin_toss` is a 50/50 that nothing can resolve, and a `pocket` a part that nothing outside
    can inform. Either must be guessed some time, so a best guess there is a best move of the game.
    """

    scope: Scope
    layouts: int
    best_wins: int
    wins: int

    @property
    def is_best(self) -> bool:
        """Whether no play wins more often, even one that first digs all that is safe."""
        return self.wins == self.best_wins


class Appraiser:
    """For the guesses of one game, which share a limit of work. Positions must be possible.

    Without `search`, or where numbers lie, it knows only coin tosses.
    """

    def __init__(self, search: bool = True) -> None:
        self._search = search
        self._work_left = _GAME_WORK

    def appraise(self, position: Position, dug: Iterable[Cell]) -> Appraisal | None:
        """Digging these cells at once. None if that is too hard to settle, or is no guess."""
        is_searched = self._search and self._work_left > 0
        scopes = list(kernel.Scope) if is_searched else [kernel.Scope.coin_toss]
        found, work = _appraise(position, dug, scopes)
        self._work_left -= work
        return found

    def chance_given_up(self, position: Position, dug: Iterable[Cell]) -> float | None:
        """How much likelier the best play is to win the whole game. None if that is not found."""
        if not self._search:
            return None
        dug = tuple(dug)
        found, _ = _appraise(position, dug, list(kernel.Scope))
        if found and found.scope == "pocket" and not found.is_best:
            found, _ = _appraise(position, dug, [kernel.Scope.endgame])
        return None if found is None else (found.best_wins - found.wins) / found.layouts


def _appraise(
    position: Position, dug: Iterable[Cell], scopes: list[kernel.Scope]
) -> tuple[Appraisal | None, int]:
    padded = Padded(position)
    setting = position.mines, DEFAULT_DENSITY, padded.unseen
    indices = sorted(set(map(padded.index, dug)))
    found, work = kernel.appraise(padded.grid, padded.cells, *setting, indices, scopes, _GUESS_WORK)
    if found is None:
        return None, work
    scope = cast(Scope, found.scope.name)
    return Appraisal(scope, found.layouts, found.best_wins, found.wins), work
