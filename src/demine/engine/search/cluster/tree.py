"""The top of the search, held by the machine that hands tasks to a cluster.

It follows core/search/solver/solver.hpp, but never waits: each walk takes in what the workers have
proven, and lists the tasks that are of use now. Bounds only ever narrow, so a task that is
reported twice changes nothing.
"""

from collections.abc import Sequence
from typing import NamedTuple

from demine._core.search import SHARE_PERCENT
from demine.board import Position
from demine.engine.search.cluster.splitting import Choices, outcomes
from demine.engine.search.searcher import Wins


class Bounds:
    def __init__(self, at_least: int, at_most: int) -> None:
        self.at_least, self.at_most = at_least, at_most

    def narrow(self, at_least: int, at_most: int) -> None:
        self.at_least, self.at_most = max(self.at_least, at_least), min(self.at_most, at_most)

    def settles(self, wanted: int) -> bool:
        """Whether this answers the question "how many wins, if there are at least `wanted`?" """
        return self.at_most < max(wanted, self.at_least + 1)


class State(Bounds):
    """`digs` are those that could be best, the likeliest first. With none, it is one task."""

    def __init__(self, position: Position, layouts: int, unread: Sequence[int]) -> None:
        super().__init__(1, layouts - Choices(position, unread).unavoidable_losses())
        self.position = position
        self.digs: list[Dig] = []


class Dig(Bounds):
    """`asks` are the wins wanted of each part in the round that is under way."""

    def __init__(self, position: Position, at: int, wins: Wins) -> None:
        super().__init__(*wins)
        self.position, self.at = position, at
        self.parts: list[State] | None = None
        self.asks: list[tuple[State, int]] = []


class Ask(NamedTuple):
    state: State
    wins_wanted: int


class Tree:
    """`findings` are read for each new state, and kept up to date."""

    def __init__(self, findings: dict[bytes, Wins], unread: Sequence[int] = ()) -> None:
        self._findings, self._unread = findings, unread
        self._states: dict[bytes, State] = {}

    def state(self, position: Position, layouts: int) -> State:
        """Lines of play that reach the same position share its state."""
        if position.cells not in self._states:
            self._states[position.cells] = state = State(position, layouts, self._unread)
            state.narrow(*self._findings.get(position.cells, (1, layouts)))
        return self._states[position.cells]

    def note(self, state: State, wins: Wins) -> None:
        state.narrow(*wins)
        self._findings[state.position.cells] = state.at_least, state.at_most

    def asks_for_state(self, state: State, wanted: int, ties_matter: bool = False) -> list[Ask]:
        """The tasks that `state` waits for. There are none only if it settles `wanted`."""
        if not state.digs or (state.settles(wanted) and not ties_matter):
            return [] if state.settles(wanted) else [Ask(state, wanted)]
        asks: list[Ask] = []
        for dig in state.digs:
            asks += self.asks_for_dig(dig, max(wanted, state.at_least + (not ties_matter)))
            state.narrow(dig.at_least, state.at_most)
            # The first dig is often the best, and its wins are the bound for the rest.
            if asks and dig is state.digs[0] and wanted <= state.at_least:
                break
        self.note(state, (state.at_least, max(dig.at_most for dig in state.digs)))
        return [] if state.settles(wanted) and not ties_matter else asks

    def asks_for_dig(self, dig: Dig, wanted: int) -> list[Ask]:
        while not dig.settles(wanted):
            if dig.parts is None:
                parts = sorted(outcomes(dig.position, dig.at), key=lambda part: -part[1])
                dig.parts = [self.state(position, layouts) for position, layouts in parts]
            asks = [ask for part, wins in dig.asks for ask in self.asks_for_state(part, wins)]
            dig.narrow(
                sum(part.at_least for part in dig.parts), sum(part.at_most for part in dig.parts)
            )
            if asks and not dig.settles(wanted):
                return asks
            dig.asks = [] if dig.settles(wanted) else _shares(dig.parts, wanted)
        return []


def _shares(parts: Sequence[State], wanted: int) -> list[tuple[State, int]]:
    """Asks each part to disprove its share of the wins that stand between it and `wanted`."""
    excess = sum(part.at_most for part in parts) - wanted + 1
    unknown = sum(part.at_most - part.at_least for part in parts)
    return [
        (part, max(part.at_most - excess * gap * SHARE_PERCENT // (100 * unknown), 0))
        for part in parts
        if (gap := part.at_most - part.at_least)
    ]
