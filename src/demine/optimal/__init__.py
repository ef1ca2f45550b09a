"""Exact optimal play: the moves that win the most layouts, and how many they win."""

from demine.optimal.api import solve
from demine.optimal.solution import Solution

__all__ = ["Solution", "solve"]
