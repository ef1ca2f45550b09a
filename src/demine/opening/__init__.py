"""The chance that a click opens an area, and how large the area is."""

from demine.opening.analysis import openings
from demine.opening.clicks import ByPlace
from demine.opening.result import Openings

__all__ = ["ByPlace", "Openings", "openings"]
