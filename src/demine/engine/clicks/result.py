"""The answer that `fewest_clicks` gives."""

from dataclasses import dataclass, field
from typing import Any

from demine.board import Action, Cell, Layout, Play, Replay, Squares, counted
from demine.engine.drawing import Drawing, Drawn, Mark

_MARKS: dict[Action, Mark] = {"dig": "safe", "flag": "mine", "chord": "clue"}
_KEY: dict[Mark, str] = {"safe": "dig", "mine": "flag", "clue": "chord", "guess": "dig, then chord"}


@dataclass(frozen=True, slots=True)
class FewestClicks(Drawn):
    """`moves` clear the layout from an untouched board, and no way takes fewer than `at_least`."""

    layout: Layout = field(repr=False)
    moves: tuple[Play, ...] = field(repr=False)
    clicks: int
    at_least: int
    three_bv: int
    openings: int
    islands: int
    zini: int

    @property
    def exact(self) -> bool:
        """Whether `clicks` is proven to be the fewest."""
        return self.clicks == self.at_least

    def replay(self, milliseconds_apart: int = 400) -> Replay:
        """The moves as a game to watch."""
        board, squares, clicks = self.layout.board, Squares.untouched(self.layout), []
        for number, (action, cell) in enumerate(self.moves):
            clicks.append(squares.click(action, board.index(cell), number * milliseconds_apart))
            squares.make(clicks[-1])
        return Replay(self.layout, tuple(clicks), clicks[-1].milliseconds if clicks else 0)

    def to_json(self) -> dict[str, Any]:
        """What `demine clicks` prints, as JSON."""
        return {
            "3bv": self.three_bv,
            "openings": self.openings,
            "islands": self.islands,
            "zini": self.zini,
            "fewest_clicks": self.clicks,
            "at_least": self.at_least,
            "exact": self.exact,
            "moves": [[action, list(cell)] for action, cell in self.moves],
        }

    def _drawing(self) -> Drawing:
        """The layout with every click marked."""
        marks: dict[Cell, Mark] = {}
        for action, cell in self.moves:
            marks[cell] = "guess" if cell in marks else _MARKS[action]
        actions = [action for action, _ in self.moves]
        digs, flags, chords = (counted(actions.count(action), action) for action in _MARKS)
        if self.exact:
            answer = f"The fewest clicks: {self.clicks}, proven ({digs}, {flags} and {chords})."
        else:
            answer = (
                f"This board is too large to prove the fewest clicks. They are at least "
                f"{self.at_least} and at most {self.clicks} ({digs}, {flags} and {chords})."
            )
        figures = (
            f"3BV {self.three_bv}, ZiNi {self.zini}, {counted(self.openings, 'opening')}, "
            f"{counted(self.islands, 'island')}."
        )
        return Drawing(self.layout.grid, marks=marks, key=_KEY, caption=f"{answer}\n{figures}")
