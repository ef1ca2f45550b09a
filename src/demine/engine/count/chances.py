"""`demine.odds`."""

from collections.abc import Iterable

from demine._core import count as kernel
from demine.board import Board, Layout, MalformedError, Position, as_position, codes
from demine.engine.count.certainty import certainties, unproved
from demine.engine.count.diagnosis import explain_impossible
from demine.engine.count.padding import Padded
from demine.engine.count.result import Odds

DEFAULT_DENSITY = 0.2


def odds(
    position: Position | Layout | Board | str,
    *,
    density: float = DEFAULT_DENSITY,
    rules: str | Iterable[str] | None = None,
) -> Odds:
    """The exact chance of a mine under each hidden cell. A flag counts only if it is proved.

    Every layout that fits is equally likely. With no mine total, each hidden cell is instead a
    mine independently with chance `density`, before the numbers are seen.
    """
    position = as_position(position, rules)
    if density is not DEFAULT_DENSITY:
        density = checked_density(density)
    total = position.board.mines
    padded = Padded(position)
    doubles = padded.count(kernel.chances, total, density)
    if doubles is None:
        raise explain_impossible(position)
    if position.cut or position.assumptions:
        doubles = _as_shown(position, padded, doubles)
    return Odds(position, density if total is None else None, doubles)


def _as_shown(position: Position, padded: Padded, doubles: bytes) -> bytes:
    """The chances of the position's own cells, with no certainty that rests on an assumption."""
    from array import array

    chances = padded.shown(array("d", doubles))
    if position.assumptions:
        proved = certainties(position)
        certain = set(map(position.board.index, proved.safe + proved.mines))
        for at, code in enumerate(position.cells):
            if code in (codes.HIDDEN, codes.FLAG) and at not in certain:
                chances[at] = unproved(chances[at])
    return array("d", chances).tobytes()


def checked_density(density: object) -> float:
    """`density` as a float, or an error unless it is a number between 0 and 1."""
    from numbers import Real

    if not (
        isinstance(density, Real) and density < 1 and not density <= 0 and 0 < float(density) < 1
    ):
        raise MalformedError("The density must be a number above 0 and below 1, such as 0.2.")
    return float(density)
