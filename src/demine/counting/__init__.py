"""Exact layout counts, mine odds and proofs, and the reason why a position has no layout."""

from demine.counting.chances import Odds, odds
from demine.counting.diagnosis import explain_impossible, fitting_totals, require_possible
from demine.counting.field import Field
from demine.counting.proofs import count_layouts, fits, unproven_flags

__all__ = [
    "Field",
    "Odds",
    "count_layouts",
    "explain_impossible",
    "fits",
    "fitting_totals",
    "odds",
    "require_possible",
    "unproven_flags",
]
