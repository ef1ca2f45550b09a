"""`demine.fewest_clicks`, and its answer."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from demine._core import clicks as kernel
from demine.board import (
    Action,
    Cell,
    InputError,
    Layout,
    Play,
    Replay,
    Squares,
    as_layout,
    codes,
    counted,
    whole_number,
)
from demine.engine.clicks.figures import figures, upsets_chords
from demine.engine.drawing import Drawing, Drawn, Mark

# In the kernels' units of roughly ten nanoseconds.
DEFAULT_WORK = 1_000_000_000
_QUICK_WORK = 100_000_000
_QUICK_CELLS = 1000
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
        return Drawing(
            self.layout.grid,
            marks=marks,
            key=_KEY,
            caption=f"{answer}\n{figures}",
            rules=self.layout.board.rules,
        )


def fewest_clicks(layout: Layout | Replay, *, work: int = DEFAULT_WORK) -> FewestClicks:
    """The fewest digs, flags and chords that clear a layout whose mines are known.

    Its start is ignored. Past `work`, a count of steps of about ten nanoseconds, the answer holds
    proven bounds and is not `exact`.
    """
    layout = as_layout(layout.layout if isinstance(layout, Replay) else layout)
    work = whole_number("The work", work, 0, 2**63)
    three_bv, openings, islands, zini, _ = figures(layout)
    if zini is None:
        raise InputError(
            f"The fewest clicks are not defined under the {upsets_chords(layout.board.rules)} "
            "rule, where flagging a number's mines does not settle whether it can be chorded."
        )
    chords, at_least = kernel.fewest(layout.board.native, layout.cells, work)
    moves = tuple((action, layout.board.cell(at)) for action, at in _moves(layout, chords))
    return FewestClicks(layout, moves, len(moves), at_least, three_bv, openings, islands, zini)


def quickly(layout: Layout) -> FewestClicks | None:
    """For a review: proven on nearly every Expert board, and soon bounded on a far larger one.

    None where they are not defined.
    """
    if upsets_chords(layout.board.rules):
        return None
    is_hopeful = layout.board.size <= _QUICK_CELLS
    return fewest_clicks(layout, work=_QUICK_WORK if is_hopeful else _QUICK_WORK // 10)


def _moves(layout: Layout, chords: list[int]) -> Iterator[tuple[Action, int]]:
    """Each chain from its first dig, beginning with the openings, and then what is left."""
    squares, truth, chosen = Squares.untouched(layout), layout.cells, set(chords)
    zeros = [at for at, code in enumerate(truth) if code == 0]
    numbers = [at for at, code in enumerate(truth) if code != codes.MINE]
    for start in (*zeros, *chords, *numbers):
        if squares.is_open(start):
            continue
        yield "dig", start
        opened = squares.make(squares.click("dig", start))
        while opened:
            hidden = squares.around(at := opened.pop(), codes.HIDDEN)
            if at not in chosen or all(truth[beside] == codes.MINE for beside in hidden):
                continue
            for beside in hidden:
                if truth[beside] == codes.MINE:
                    squares.make(squares.click("flag", beside))
                    yield "flag", beside
            yield "chord", at
            opened += squares.make(squares.click("chord", at))
