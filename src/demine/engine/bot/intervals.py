"""How sure a measured rate is."""

from math import sqrt

_Z = 1.959963984540054  # a normal variable is within this many deviations 95% of the time


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for the chance of a win."""
    losses = games - wins
    reach = _Z * sqrt(wins * losses / games + _Z**2 / 4)
    low, high = ((wins + _Z**2 / 2 + side * reach) / (games + _Z**2) for side in (-1, 1))
    return low if wins else 0.0, high if losses else 1.0
