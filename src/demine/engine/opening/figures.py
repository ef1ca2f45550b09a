"""The figures of `demine.openings`, which its maps and its table draw."""

from dataclasses import dataclass
from typing import TypeAlias

from demine.board import Cell, FirstClick, Position, Rules
from demine.engine.count import Answer
from demine.engine.opening.first_clicks import ByPlace

TARGET_ERROR = 0.1  # the standard error of a size, in cells, at which sampling stops
Rows: TypeAlias = tuple[tuple[float | None, ...], ...]


@dataclass(frozen=True, slots=True, repr=False)
class Figures(Answer):
    """The chance that each cell is safe and opens: `openings[row, column]`, None unless hidden.

    Unless `approximate`, a chance is exactly 0 or 1 only if that is proven. `first_click` to
    `start` are None but for an untouched board, `density` is None if there is a mine total, and
    `mean_size` to `seed` are None unless sizes were asked for. A size is an estimate.
    """

    position: Position
    opening_probability: Rows
    approximate: bool
    first_click: ByPlace | None = None
    second_click: ByPlace | None = None
    first_click_rule: FirstClick | None = None
    start: Cell | None = None
    density: float | None = None
    mean_size: Rows | None = None
    mean_size_error: Rows | None = None
    samples: int | None = None
    seed: int | None = None

    def __getitem__(self, cell: Cell) -> float | None:
        board = self.position.board
        row, column = board.cell(board.index(cell))
        return self.opening_probability[row][column]


def why_nothing_opens(rules: Rules) -> str:
    """For rules under which a 0 opens nothing."""
    return (
        f"Under {rules} no number opens its neighbours. "
        "Only a first click that is promised an opening shows the cells around it."
    )
