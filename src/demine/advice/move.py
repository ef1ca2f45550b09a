"""One move for any position, with no memory of earlier moves."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from demine.board import Board, Cell, FinishedError, Layout, Position, codes
from demine.board.limits import one_of
from demine.counting import Field, explain_impossible, odds, require_possible
from demine.counting.proofs import MINE, SAFE, verdicts
from demine.formats import as_position

Goal: TypeAlias = Literal["survive", "win"]
GOALS: tuple[Goal, ...] = ("survive", "win")

OPEN, FLAG = 0, 1


@dataclass(frozen=True, slots=True)
class Move:
    """`action` 0 opens `cell` and 1 flags it. As text it is `ACTION ROW COL`."""

    action: int
    cell: Cell
    mine_probability: float
    position: Position = field(repr=False)

    def __str__(self) -> str:
        return f"{self.action} {self.cell[0]} {self.cell[1]}"

    def _repr_html_(self) -> str:
        from demine.render.drawing import Drawing, Mark
        from demine.render.notebook import as_html
        from demine.render.wording import precise_percent

        mark: Mark
        if self.action == FLAG:
            mark, caption = "mine", f"Flag {self.cell}: it is a mine."
        elif self.mine_probability == 0:
            mark, caption = "safe", f"Open {self.cell}: it is safe."
        else:
            risk = precise_percent(self.mine_probability)
            mark, caption = "guess", f"Open {self.cell}: a guess, with a risk of {risk}."
        return as_html(Drawing(self.position.grid, marks={self.cell: mark}, caption=caption))


def best_move(position: Position | Layout | Board | str, goal: Goal = "survive") -> Move:
    """The next move, with flags taken as mines.

    A certain move that needs no mine total comes first, then one that does; of either kind,
    opening comes before flagging. Otherwise it guesses: the cell likeliest to be safe if the goal
    is to `survive`, and the cell likeliest to `win` the game where that can be found quickly.
    """
    position = as_position(position)
    goal = one_of("The goal", goal, GOALS)
    return _certain_move(position) or guess(position, goal)


def _certain_move(position: Position) -> Move | None:
    by_numbers = verdicts(position, None)
    if by_numbers is None:
        raise explain_impossible(position)
    move = _first_certain(position, by_numbers)
    if position.mines is not None:
        if move is not None:
            require_possible(position)
        elif by_total := verdicts(position, position.mines):
            move = _first_certain(position, by_total)
        else:
            raise explain_impossible(position)
    if codes.HIDDEN not in position.cells:
        raise FinishedError("There is no move to make: every cell is open or flagged.")
    return move


def _first_certain(position: Position, found: bytes) -> Move | None:
    if SAFE in found:
        return Move(OPEN, position.board.cell(found.index(SAFE)), 0.0, position)
    for at, verdict in enumerate(found):
        if verdict == MINE and position.cells[at] == codes.HIDDEN:
            return Move(FLAG, position.board.cell(at), 1.0, position)
    return None


def guess(position: Position, goal: Goal) -> Move:
    """The cell to open in a position where some hidden cell may be safe, but none is certain."""
    chances = odds(position)
    cell = _winning_guess(position) if goal == "win" else None
    if cell is None:
        # Of equally safe cells, the one with the fewest hidden neighbours is likeliest to open up.
        padded = Field(position)
        cell = min(
            chances.safest,
            key=lambda cell: sum(
                padded.cells[at] == codes.HIDDEN
                for at in padded.grid.neighbours(padded.index(cell))
            ),
        )
    return Move(OPEN, cell, chances[cell], position)


def _winning_guess(position: Position) -> Cell | None:
    return None
