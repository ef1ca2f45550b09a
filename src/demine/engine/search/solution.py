"""The answer that `solve` gives."""

from collections.abc import Callable, Sequence
from dataclasses import InitVar, dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from demine.board import Cell, FirstClick, Position
from demine.engine import drawing
from demine.engine.count import Answer, condition
from demine.engine.search.estimate import Estimate, estimate_by_bot
from demine.engine.search.question import Question

Grid: TypeAlias = tuple[tuple[int | None, ...], ...]
Limit: TypeAlias = Literal["time", "memory", "work", "interrupt"]

CAUSES: dict[Limit | None, str] = {
    None: "the search is still running",
    "time": "the time limit was reached",
    "memory": "the memory limit was reached",
    "work": "the work limit was reached",
    "interrupt": "the search was interrupted",
}


class MoveBounds(NamedTuple):
    """Proven bounds on the wins of digging any one of some cells that symmetry makes equal."""

    cells: Sequence[int]
    at_least: int
    at_most: int
    layouts: int


@dataclass(frozen=True)
class Solution(Answer):
    """Perfect play wins `wins` of the `layouts`, starting with any of `best_moves`.

    If `exact` is false, `limit` ended the search. `best_moves` are then the best so far and are
    proven to win at least `wins`, and no play wins more than `wins_at_most`.
    """

    best_moves: tuple[Cell, ...]
    wins: int
    layouts: int
    exact: bool
    wins_at_most: int
    limit: Limit | None
    position: Position = field(init=False, repr=False)
    first_click_rule: FirstClick = field(init=False, repr=False)
    if TYPE_CHECKING:
        _question: Question
        _solve_all: Callable[[], "Solution"] | None
        _moves: tuple[MoveBounds, ...]
    else:  # They are no fields, so that a data frame of solutions leaves them out.
        _question: InitVar[Question]
        _solve_all: InitVar[Callable]
        _moves: InitVar[tuple[MoveBounds, ...]]

        def __post_init__(self, question, solve_all, moves):
            vars(self).update(position=question.shown, first_click_rule=question.first_click)
            vars(self).update(_question=question, _solve_all=solve_all, _moves=moves)

    @classmethod
    def from_bounds(
        cls,
        question: Question,
        moves: Sequence[MoveBounds],
        limit: Limit | None = None,
        solve_all: Callable[[], "Solution"] | None = None,
    ) -> "Solution":
        """What the bounds prove. Moves are compared by their rates, as their layouts can differ."""
        least = [Fraction(move.at_least, move.layouts) for move in moves]
        most = [Fraction(move.at_most, move.layouts) for move in moves]
        best, highest = max(least), max(most)
        exact = all(
            low == high or (high < best and not question.all_moves)
            for low, high in zip(least, most, strict=True)
        )
        leaders = [move for move, rate in zip(moves, least, strict=True) if rate == best]
        if not exact:
            leaders = [max(leaders, key=lambda move: Fraction(move.at_most, move.layouts))]
        cells = sorted(at for move in leaders for at in move.cells)
        first = min(leaders, key=lambda move: move.cells[0])
        return cls(
            best_moves=tuple(map(question.position.board.cell, cells)),
            wins=first.at_least,
            layouts=first.layouts,
            exact=exact,
            wins_at_most=-(-highest * first.layouts // 1),
            limit=None if exact else limit,
            _question=question,
            _solve_all=solve_all,
            _moves=tuple(moves),
        )

    @property
    def move_wins(self) -> Grid:
        """The wins of each first dig, with None where there is none to make.

        Unless `all_moves` was asked for, the first use searches again under the same limits.
        Where a limit is reached these are lower bounds: compare `move_wins_at_most`.
        """
        return _as_grid(self.position, self._every_move, lambda move: move.at_least)

    @property
    def move_wins_at_most(self) -> Grid:
        return _as_grid(self.position, self._every_move, lambda move: move.at_most)

    @property
    def move_layouts(self) -> Grid:
        """The layouts that each first dig's wins are out of."""
        return _as_grid(self.position, self._moves, lambda move: move.layouts)

    @cached_property
    def estimate(self) -> Estimate | None:
        """How often the bot wins, unless the solution is exact. The first use plays the games."""
        return None if self.exact else estimate_by_bot(self._question, self.best_moves[0])

    def to_json(self) -> dict[str, Any]:
        """What `demine solve` prints as JSON."""
        grids = ["move_wins"] + ["move_wins_at_most"] * (not self.exact)
        grids += ["move_layouts"] * (self.first_click_rule != "any")
        return {
            "best_moves": list(map(list, self.best_moves)),
            "wins": self.wins,
            "layouts": self.layouts,
            "exact": self.exact,
            "first_click": self.first_click_rule,
            **({} if self.exact else {"wins_at_most": self.wins_at_most, "limit": self.limit}),
            **({} if self.exact else {"estimate": self.estimate and self.estimate.to_json()}),
            **{
                name: list(map(list, getattr(self, name)))
                for name in grids
                if self._question.all_moves
            },
            **self._caveats(),
        }

    @cached_property
    def _every_move(self) -> tuple[MoveBounds, ...]:
        if self._question.all_moves or not (self.exact and self._solve_all):
            return self._moves
        return self._solve_all()._moves

    def __str__(self) -> str:
        assumed = f"\nThat holds {condition(self.position)}." if self.position.assumptions else ""
        return self._outcome() + assumed

    def _outcome(self) -> str:
        if self.exact:
            return (
                f"Best moves are {list(self.best_moves)}.\n"
                f"{self.wins} wins out of {self.layouts} possibilities."
            )
        return (
            f"Not exact: {CAUSES[self.limit]}.\n"
            f"Best so far: {list(self.best_moves)}.\n"
            f"At least {self.wins} and at most {self.wins_at_most} "
            f"of {self.layouts} possibilities can be won."
        ) + (f"\n{self.estimate}" if self.estimate else "")

    def _drawing(self, caption: str = "") -> "drawing.Drawing":
        board = self.position.board
        labels: dict[Cell, str] = {}
        for move in self._moves if self._question.all_moves else ():
            label = f"{move.at_least}" + f"..{move.at_most}" * (move.at_most > move.at_least)
            label += f"/{move.layouts}" * self._question.layouts_differ
            labels.update(dict.fromkeys(map(board.cell, move.cells), label))
        return drawing.Drawing(
            self.position.grid,
            labels=labels,
            marks=dict.fromkeys(self.best_moves, "guess"),
            key={"guess": "best move" if self.exact else "best so far"},
            caption=caption,
            rules=board.rules,
        )

    def _repr_html_(self) -> str:
        return drawing.as_html(self._drawing(str(self)))


def _as_grid(
    position: Position, moves: Sequence[MoveBounds], value: Callable[[MoveBounds], int]
) -> Grid:
    values: list[int | None] = [None] * position.board.size
    for move in moves:
        for at in move.cells:
            values[at] = value(move)
    return position.board.rows(values)
