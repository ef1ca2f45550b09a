"""Whether a layout needs a guess."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from demine.board import Cell, Layout, Position
from demine.engine.deduce import Rule
from demine.engine.drawing import Drawn

if TYPE_CHECKING:
    from demine.engine.drawing import Drawing


@dataclass(frozen=True, slots=True)
class Verdict(Drawn):
    """Whether logic clears a layout from `start`, and the hardest rule it needs if so.

    If not, `stuck` is the position in which a guess is forced, and `undecided` holds its hidden
    cells that are not provably mines. `three_bv` is the fewest digs that win without chords.
    `hard_moments` counts the times that single numbers and pairs are stuck and harder logic goes
    on; it is None if that count was past the work limit.
    """

    no_guess: bool
    grade: Rule | None
    three_bv: int
    start: Cell | None
    stuck: Position | None = field(repr=False)
    undecided: tuple[Cell, ...] = field(repr=False)
    layout: Layout = field(repr=False)
    hard_moments: int | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return self.no_guess

    def to_json(self) -> dict[str, Any]:
        """What `demine check` prints as JSON."""
        return {
            "no_guess": self.no_guess,
            "grade": self.grade,
            "3bv": self.three_bv,
            "start": self.start and list(self.start),
            "stuck": self.stuck and self.stuck.to_json(),
            "hard_moments": self.hard_moments,
        }

    def _drawing(self) -> "Drawing":
        """The layout with its start, or the place where a guess is forced."""
        from demine.engine.generate.verdict_drawing import cleared_drawing, stuck_drawing

        figures = f"3BV: {self.three_bv}."
        if self.hard_moments:
            figures += f" Hard moments: {self.hard_moments}."
        if self.stuck is None:
            return cleared_drawing(self.layout, self.start, f"Grade: {self.grade}. {figures}")
        return stuck_drawing(self.stuck, self.undecided, self.start, figures)
