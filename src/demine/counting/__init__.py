"""Exact layout counts, mine odds and proofs, and the reason why a position has no layout."""

from demine.counting import limits
from demine.counting.api import DEFAULT_DENSITY, checked_density, odds
from demine.counting.diagnosis import explain_impossible, fitting_totals, require_possible
from demine.counting.field import Field
from demine.counting.proofs import (
    MINE,
    SAFE,
    UNDECIDED,
    count_layouts,
    fits,
    layout_digits,
    unproven_flags,
    verdicts,
)
from demine.counting.provisos import Provisos, needing_total
from demine.counting.result import Odds
from demine.counting.windows import local_verdicts, seems_possible

__all__ = [
    "DEFAULT_DENSITY",
    "MINE",
    "SAFE",
    "UNDECIDED",
    "Field",
    "Odds",
    "Provisos",
    "checked_density",
    "count_layouts",
    "explain_impossible",
    "fits",
    "fitting_totals",
    "layout_digits",
    "limits",
    "local_verdicts",
    "needing_total",
    "odds",
    "require_possible",
    "seems_possible",
    "unproven_flags",
    "verdicts",
]
