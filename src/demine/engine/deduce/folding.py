"""Which steps a reader is spared, on the page and in the terminal alike."""

from dataclasses import replace
from itertools import takewhile

from demine.engine.deduce.step import Step

_MOST_PLAIN_STEPS = 3


def fold(steps: tuple[Step, ...], is_proof: bool) -> tuple[Step, ...]:
    """Folds the steps that only bear out flags, and a long run of plain ones that opens a proof.

    A plain step finds mines from one number. A later one may rest on a harder step, so it is told.
    """
    opening = list(takewhile(_is_routine, steps[:-1])) if is_proof else []
    is_long = sum(not step.flagged for step in opening) > _MOST_PLAIN_STEPS
    return tuple(
        replace(step, folded=True) if step.flagged or (is_long and place < len(opening)) else step
        for place, step in enumerate(steps)
    )


def _is_routine(step: Step) -> bool:
    return step.flagged or (step.rule == "single" and not step.safe)
