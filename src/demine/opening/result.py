"""What `demine.openings` returns."""

from dataclasses import dataclass
from os import PathLike
from typing import TypeAlias

from demine.board import Cell, FirstClick, Position
from demine.opening.clicks import ByPlace

Rows: TypeAlias = tuple[tuple[float | None, ...], ...]


@dataclass(frozen=True, slots=True, repr=False)
class Openings:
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

    def plot(self, path: str | PathLike[str]) -> None:
        """Writes the maps as PNG or SVG, by the path's ending. Needs the `plot` extra."""
        from demine.opening.maps import maps
        from demine.render.plot import save_plot

        save_plot(maps(self), path)

    def __str__(self) -> str:
        from demine.opening.maps import maps_for_text
        from demine.opening.table import table
        from demine.render.terminal import as_text

        parts = [table([self])] if self.first_click else []
        return "\n\n".join([*parts, *map(as_text, maps_for_text(self))])

    def _repr_html_(self) -> str:
        from html import escape

        from demine.opening.maps import maps
        from demine.opening.table import table
        from demine.render.notebook import as_html

        parts = [f"<pre>{escape(table([self]))}</pre>"] if self.first_click else []
        return "<br>".join([*parts, *map(as_html, maps(self))])

    def __repr__(self) -> str:
        sizes = "" if self.samples is None else f", with sizes from {self.samples} layouts"
        return f"<Openings of {self.position.board}{sizes}>"
