"""How much one count may cost, and the error when it would cost more."""

from demine._core import LimitReached
from demine.board import LimitError, Rules

# In the kernels' units of roughly ten nanoseconds. A count, not a clock, so that a position is
# answered or refused alike on every machine.
WORK = 2_000_000_000
SIDE_WORK = WORK // 20  # for a count that only adds detail to a note or an error
MEMORY = 1 << 30


def quick_work() -> int:
    """For a count that has a cheaper answer to fall back on."""
    return WORK // 100


def too_tangled(cause: LimitReached, rules: Rules) -> LimitError:
    return LimitError(f"This position is too tangled to count exactly: {cause}. {way_out(rules)}")


def way_out(rules: Rules) -> str:
    """What to try where a position is too tangled."""
    if rules.can_be_cut:
        return "Try the part that you need, with its cut sides named."
    return f"Under {rules}, try a smaller board, or one with more cells open."
