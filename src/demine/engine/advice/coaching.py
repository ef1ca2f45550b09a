"""What to tell a player who asks for a hint, or who has just lost. It never sees the mines."""

from dataclasses import dataclass, replace

from demine.board import Cell, Position, codes
from demine.engine.advice.guesses import Guess, forced_guess
from demine.engine.advice.hints import hint
from demine.engine.count import odds
from demine.engine.deduce import Step, first_safe_steps


@dataclass(frozen=True, slots=True)
class Advice:
    """Steps that prove a cell safe, or else a guess. `wrong_flags` stand on provably safe cells."""

    steps: tuple[Step, ...] = ()
    wrong_flags: tuple[Cell, ...] = ()
    guess: Guess | None = None
    wrong_flag_steps: tuple[Step, ...] = ()  # for the wrong flags that `steps` do not reach
    whole_proof: tuple[Step, ...] = ()  # `steps`, with those that prove flagged mines


@dataclass(frozen=True, slots=True)
class Review:
    """What could have been done in place of the losing move, and the risk that move took."""

    advice: Advice
    risk: float
    wrong_flags: tuple[Cell, ...] = ()  # those that made a chord lose


def advise(position: Position, known: tuple[Cell, ...]) -> Advice:
    """A hint that trusts only the flags at `known`, with the proofs of flagged mines set apart."""
    found = hint(position)
    steps, wrong_flags, guess = found.steps, found.wrong_flags, found.guess
    if guess and known:  # the numbers alone prove nothing, though the known mines may
        steps, sure = first_safe_steps(position, known), _flagging(position, known)
        chances = odds(sure)
        wrong_flags = tuple(sorted(set(chances.safe).intersection(position.flags)))
        guess = None if steps else forced_guess(sure)
    fresh = tuple(step for step in steps if not step.flagged)
    more = {step: None for proof in found.wrong_flag_steps for step in proof if not step.flagged}
    return Advice(
        fresh,
        wrong_flags,
        guess,
        tuple(step for step in more if step not in fresh),
        steps,
    )


def review(position: Position, known: tuple[Cell, ...], dug: tuple[Cell, ...]) -> Review:
    """Looks back at the position before the losing move, which dug `dug`."""
    chances = odds(_flagging(position, known))
    return Review(advise(position, known), max(chances[cell] for cell in dug))


def _flagging(position: Position, mines: tuple[Cell, ...]) -> Position:
    cells = bytearray(position.without_flags().cells)
    for cell in mines:
        cells[position.board.index(cell)] = codes.FLAG
    return replace(position, cells=bytes(cells))
