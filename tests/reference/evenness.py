"""Pearson's test, for draws that should be even."""


def is_even(counts, options):
    """Whether exactly these options came up, with counts within four deviations of even."""
    expected, freedom = counts.total() / len(options), len(options) - 1
    spread = sum((counts[option] - expected) ** 2 / expected for option in options)
    return set(counts) == set(options) and spread < freedom + 4 * (2 * freedom) ** 0.5
