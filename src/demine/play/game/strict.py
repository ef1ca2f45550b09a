"""Strict play: an uncertain dig, made while some square was certain to be safe, ends the game."""

from demine.board import Cell, LimitError, Position, codes
from demine.engine import deduce
from demine.engine.count import odds
from demine.play.game import table
from demine.play.game.game import Game
from demine.play.game.log import Event


def click(
    game: Game, gesture: table.Gesture, cell: Cell, milliseconds: int
) -> tuple[Game, tuple[Cell, ...]]:
    """The game after a click, and the cells that it dug without proof, if that ended it."""
    after = table.click(game, gesture, cell, milliseconds)
    if gesture not in ("dig", "chord") or game.status != "playing":
        return after, ()
    if after.position == game.position and not after.exploded:
        return after, ()
    dug = map(game.board.cell, game._aimed_at(game._event(gesture, cell, 0)))
    if not (unproved := _needless(game, tuple(dug))):
        return after, ()
    ended = after._after(Event("concede", (0, 0), after.milliseconds))
    return ended._with(_before=game.position), unproved


def _needless(game: Game, dug: tuple[Cell, ...]) -> tuple[Cell, ...]:
    if deduce.safe_cells(game.position).issuperset(dug):
        return ()
    cells = bytearray(game.position.without_flags().cells)
    for mine in game._known:
        cells[game.board.index(mine)] = codes.KNOWN
    try:
        safe = odds(Position(game.board, bytes(cells))).safe
    except LimitError:
        return ()  # a dig that cannot be judged is allowed
    return tuple(cell for cell in dug if cell not in safe) if safe else ()
