"""`demine.fewest_clicks`."""

from collections.abc import Iterator

from demine._core import clicks as kernel
from demine.board import Action, InputError, Layout, Replay, Squares, as_layout, codes, whole_number
from demine.engine.clicks.figures import figures
from demine.engine.clicks.result import FewestClicks

# In the kernels' units of roughly ten nanoseconds.
DEFAULT_WORK = 1_000_000_000
_QUICK_WORK = 100_000_000
_QUICK_CELLS = 1000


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
            f"The fewest clicks are not defined under the {layout.board.rules.lie} rule, where a "
            "chord also works with the wrong number of flags."
        )
    chords, at_least = kernel.fewest(layout.board.native, layout.cells, work)
    moves = tuple((action, layout.board.cell(at)) for action, at in _moves(layout, chords))
    return FewestClicks(layout, moves, len(moves), at_least, three_bv, openings, islands, zini)


def quickly(layout: Layout) -> FewestClicks | None:
    """For a review: proven on nearly every Expert board, and soon bounded on a far larger one.

    None under `liar`.
    """
    if not layout.board.rules.is_truthful:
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
