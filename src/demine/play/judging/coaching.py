"""What to tell a player who asks for a hint, or who has just lost."""

from dataclasses import dataclass

from demine.board import Cell, Position, Replay, Squares
from demine.engine.advice import Guess, hint
from demine.engine.deduce import Step
from demine.play.judging.verdicts import Verdict, judge, wrong_flags


@dataclass(frozen=True, slots=True)
class Advice:
    """Steps that prove a cell safe, or else a guess. `wrong_flags` stand on provably safe cells."""

    whole_proof: tuple[Step, ...] = ()  # with the steps that only bear out the player's flags
    wrong_flags: tuple[Cell, ...] = ()
    guess: Guess | None = None
    wrong_flag_steps: tuple[Step, ...] = ()  # for the wrong flags that the proof does not reach


@dataclass(frozen=True, slots=True)
class LookBack:
    """The verdict on the losing move, its risk, and what could have been done in its place."""

    verdict: Verdict | None
    risk: float | None
    advice: Advice
    wrong_flags: tuple[Cell, ...]  # those that made a chord lose
    trusted_flags: tuple[Cell, ...]  # those that made a chord a guess


def advise(position: Position) -> Advice:
    found = hint(position)
    more = dict.fromkeys(step for proof in found.wrong_flag_steps for step in proof)
    fresh = tuple(step for step in more if not step.flagged and step not in found.steps)
    return Advice(found.steps, found.wrong_flags, found.guess, fresh)


def look_back(replay: Replay) -> LookBack:
    """At the last click of a game that it lost."""
    before, click = replay.before(-1), replay.clicks[-1]
    found = judge(before, click)
    wrong = wrong_flags(Squares(before), click, replay.layout) if replay.blasts else ()
    return LookBack(found.verdict, found.mine_probability, advise(before), wrong, found.trusted)
