"""What to tell a player who asks for a hint, or who has just lost. It never sees the mines."""

from dataclasses import dataclass

from demine.board import Cell, Position
from demine.engine.advice.guesses import Guess
from demine.engine.advice.hints import hint
from demine.engine.count import odds
from demine.engine.deduce import Step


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
    found = hint(position.with_known_mines(known))
    steps, wrong_flags, guess = found.steps, found.wrong_flags, found.guess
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
    chances = odds(position.with_known_mines(known))
    return Review(advise(position, known), max(chances[cell] for cell in dug))
