"""A guess at how far a search in parts has come, and at the time that is left."""

import math
import time
from functools import cache

from demine.engine.search.searcher import Progress
from demine.engine.search.tree.nodes import Dig, Part, State
from demine.engine.search.tree.walk import DEEPEST_SPLIT

# Of a state's work, what its first guess takes. Other first moves of a game fall sooner.
_FIRST_GUESS = 0.4
_FIRST_MOVE = 0.97

# A pace is trusted once it has held for this much of a stage, and then only within this factor.
_LEAST_ADVANCE = 0.03
_ERROR = 3

_SECONDS_BETWEEN_LOOKS = 2


def progress_of(top: State) -> Progress:
    """Play is taken to cost by the layouts that are won, and proof by `_cost`."""
    if not top.is_played and top.gap:
        return Progress("play", top.at_least / top.at_most)

    @cache
    def share(part: Part, wanted: int, depth: int) -> float:
        if part.settles(wanted):
            return 1
        if not part.is_split or depth >= DEEPEST_SPLIT:
            return 0
        if isinstance(part, Dig):
            is_exact = wanted <= part.at_least + 1
            asked = dict.fromkeys(part.parts, 0) if is_exact else part.shares
            done = sum(
                _cost(part.parts[number]) * share(part.parts[number], wins, depth + 1)
                for number, wins in asked.items()
            )
            return done / sum(map(_cost, part.parts.values()))
        to_beat = max(wanted, part.at_least + 1)
        first, *others = (share(dig, to_beat, depth) for dig in part.choices or ())
        weight = _FIRST_GUESS if depth else _FIRST_MOVE
        return weight * first + (1 - weight) * sum(others) / len(others) if others else first

    return Progress("proof", share(top, 0, 0))


def _cost(state: State) -> float:
    """Between its losses and its layouts, as a part that opens wide loses few but is not cheap."""
    return math.sqrt(state.layouts * (state.layouts - state.at_least + 1))


class Pace:
    """Takes the rest of a stage to go as fast as the later half of it has in this run."""

    def __init__(self) -> None:
        self._seen: list[tuple[float, Progress]] = []

    def of(self, top: State) -> Progress:
        now = time.monotonic()
        if not self._seen or now >= self._seen[-1][0] + _SECONDS_BETWEEN_LOOKS:
            self.note(now, progress_of(top))
        return self._seen[-1][1]

    def note(self, now: float, progress: Progress) -> Progress:
        if self._seen and self._seen[0][1].stage != progress.stage:
            self._seen.clear()
        # Where it has stood still, the pace is taken from further back.
        for then, before in reversed(self._seen[: len(self._seen) // 2]):
            if (advance := progress.share - before.share) >= _LEAST_ADVANCE:
                left = (now - then) * (1 - progress.share) / advance
                progress = progress._replace(seconds_left=(left / _ERROR, left * _ERROR))
                break
        self._seen.append((now, progress))
        return progress
