"""The boards that have names, each as (width, height, mines)."""

from collections.abc import Mapping
from typing import TypeAlias

from demine.board.rules import Rules
from demine.board.tilings import HEXAGONS, SQUARES, TRIANGLES, Tiling

Preset: TypeAlias = tuple[int, int, int]

# These name a difficulty, so they follow the tiling. Each is upright for a phone, has the even
# sides that `wrap` needs, and is about as hard as the squares' by `benchmarks/difficulty.py`.
_DIFFICULTIES: Mapping[Tiling, Mapping[str, Preset]] = {
    SQUARES: {"easy": (9, 9, 10), "medium": (16, 16, 40), "hard": (16, 30, 99)},
    HEXAGONS: {"easy": (8, 10, 12), "medium": (15, 18, 45), "hard": (16, 30, 99)},
    TRIANGLES: {"easy": (10, 8, 9), "medium": (20, 12, 39), "hard": (20, 24, 107)},
}

# These name a size, which is the same under all rules.
_CLASSICS: Mapping[str, Preset] = {
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (30, 16, 99),
    "evil": (30, 20, 130),
}


def presets_under(rules: Rules) -> Mapping[str, Preset]:
    """What each name means under these rules."""
    return {**_DIFFICULTIES[rules.tiling], **_CLASSICS}


PRESETS = presets_under(Rules())
