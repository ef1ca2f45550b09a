"""`demine.openings`: checks the request, and joins the closed forms, the counts and the samples."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from html import escape
from typing import Any

from demine._core import LimitReached, opening as kernel
from demine.board import (
    FIRST_CLICKS,
    Board,
    Cell,
    FirstClick,
    Layout,
    MalformedError,
    Position,
    as_position,
    codes,
    one_of,
    whole_number,
)
from demine.engine.count import (
    DEFAULT_DENSITY,
    Padded,
    checked_density,
    explain_impossible,
    limits,
    unproved,
)
from demine.engine.drawing import Target, as_html, as_text, plot
from demine.engine.opening.comparison import table
from demine.engine.opening.figures import Figures
from demine.engine.opening.first_clicks import by_place, first_chances, second_chances
from demine.engine.opening.heat_maps import maps, maps_for_text
from demine.engine.system import as_seed, thread_count

MAX_SAMPLES = 10**12
_HIDDEN = bytes([codes.HIDDEN])


@dataclass(frozen=True, slots=True, repr=False)
class Openings(Figures):
    __doc__ = Figures.__doc__

    def to_json(self) -> dict[str, Any]:
        """What `demine openings` prints as JSON."""
        answer: dict[str, Any] = {}
        if self.first_click and self.second_click:
            answer["first_click"] = asdict(self.first_click)
            answer["second_click"] = asdict(self.second_click)
            answer["first_click_rule"] = self.first_click_rule
            answer["start"] = self.start and list(self.start)
        answer["opening_probability"] = list(map(list, self.opening_probability))
        answer["approximate"] = self.approximate
        if self.mean_size is not None and self.mean_size_error is not None:
            answer["mean_size"] = list(map(list, self.mean_size))
            answer["mean_size_error"] = list(map(list, self.mean_size_error))
            answer |= {"samples": self.samples, "seed": self.seed}
        return answer | self._caveats()

    def plot(self, path: "Target | None" = None, *, ax: "Target | None" = None) -> None:
        """Writes the maps as PNG or SVG, or one on each matplotlib axes. Needs extra `plot`."""
        plot(maps(self), path if ax is None else ax)

    def __str__(self) -> str:
        parts = [table([self])] if self.first_click else []
        return "\n\n".join([*parts, *map(as_text, maps_for_text(self))])

    def _repr_html_(self) -> str:
        parts = [f"<pre>{escape(table([self]))}</pre>"] if self.first_click else []
        return "<br>".join([*parts, *map(as_html, maps(self))])

    def __repr__(self) -> str:
        sizes = "" if self.samples is None else f", with sizes from {self.samples} layouts"
        return f"<Openings of {self.position.board}{sizes}>"


def openings(
    position: Position | Layout | Board | str,
    *,
    first_click: FirstClick = "safe",
    start: Cell | None = None,
    approximate: bool = False,
    sizes: bool = False,
    samples: int | None = None,
    seed: int | None = None,
    density: float = DEFAULT_DENSITY,
    threads: int | None = None,
    rules: str | Iterable[str] | None = None,
) -> Openings:
    """The exact chance that each hidden cell is safe and opens an area. Flags are opinions.

    For an untouched board with a mine total, that is the chance of a first click under the
    `first_click` rule, and the result adds a second click far from a first at `start` (a corner
    unless told). With no total, `density` is as in `odds`. `approximate` treats cells that touch no
    number as independent, as the tables that players quote do. Where a 0 opens nothing, only the
    foothold of a first click under `opening` does.

    `sizes` adds the mean number of cells revealed, from random layouts: `samples` of them, or
    enough for a standard error under 0.1 cell. A `seed` repeats them on any number of `threads`.
    """
    position = as_position(position, rules)
    first_click = one_of("The first click", first_click, FIRST_CLICKS)
    density = checked_density(density)
    if samples is not None:
        samples = whole_number("The number of samples", samples, 1, MAX_SAMPLES)
    seed, threads = as_seed(seed), thread_count(threads)

    result = None
    if position.mines is not None and not position.without_flags().cells.strip(_HIDDEN):
        result = _of_board(position, first_click, start, bool(approximate))
    elif start is not None or first_click == "opening":
        raise MalformedError(
            f"A {'first click that always opens' if start is None else 'start'} needs an "
            "untouched board with a mine total."
        )
    wants_sizes = sizes or samples is not None
    if result is not None and not wants_sizes:
        return result

    board, padded = position.board, Padded(position)
    try:
        survey = kernel.Survey(
            padded.grid, padded.cells, board.mines, density, limits.WORK, limits.MEMORY
        )
        if not survey.fits:
            raise explain_impossible(position)
        if result is None:
            chances = padded.shown(survey.chances(bool(approximate), limits.WORK))
            result = _of_position(position, chances, bool(approximate), density)
        if not wants_sizes:
            return result

        from demine.engine.opening.sizes import sample_sizes

        if approximate or result.first_click is not None:
            chances = padded.shown(survey.chances(False, limits.WORK))
        means, errors, layouts = sample_sizes(
            position.without_flags(), survey, chances, samples, seed, threads
        )
    except LimitReached as cause:
        raise limits.too_tangled(cause, position.board.rules) from None
    if first_click == "opening" and not board.rules.zero_opens:
        for at in (at for at in range(board.size) if result[board.cell(at)]):
            means[at], errors[at] = 1.0 + len(board.native.neighbours(at)), 0.0
    return replace(
        result,
        mean_size=board.rows(means),
        mean_size_error=board.rows(errors),
        samples=layouts,
        seed=seed,
    )


def _of_board(
    position: Position, rule: FirstClick, start: Cell | None, approximate: bool
) -> Openings:
    board = position.board
    if law := board.rules.first_law:
        raise MalformedError(
            f"First clicks cannot be compared under the {law} rule. "
            "Give a position with an open cell."
        )
    start = (0, 0) if start is None else board.cell(board.index(start))
    chances = _as_proved(position, first_chances(board, rule, approximate))
    return Openings(
        position,
        board.rows(chances),
        approximate,
        first_click=by_place(board, lambda cell: chances[board.index(cell)]),
        second_click=second_chances(board, start, rule, approximate),
        first_click_rule=rule,
        start=start,
    )


def _of_position(
    position: Position, chances: list[float], approximate: bool, density: float
) -> Openings:
    pairs = zip(_as_proved(position, chances), position.without_flags().cells, strict=True)
    rows = position.board.rows([chance if code == codes.HIDDEN else None for chance, code in pairs])
    return Openings(
        position, rows, approximate, density=density if position.mines is None else None
    )


def _as_proved(position: Position, chances: Sequence[float | None]) -> Sequence[float | None]:
    """The chances, with no certainty that rests on an assumption."""
    if not position.assumptions:
        return chances
    known = (chance for row in openings(position.known()).opening_probability for chance in row)
    return [
        x if x is None or x == sure else unproved(x) for x, sure in zip(chances, known, strict=True)
    ]
