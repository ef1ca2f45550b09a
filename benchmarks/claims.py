"""Takes a checkpoint's proof apart: what counting can check of it, and what needs a search.

It trusts no key, and it counts again to see that a guess may be left out.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from demine.board import Position, codes, equal_hidden_cells, reflections
from demine.engine.count import SAFE, UNDECIDED, count_layouts, verdicts
from demine.engine.search.tree.nodes import Dig, Part, State, Tree
from demine.engine.search.tree.tasks import outcomes, unread_cells


class ContradictionError(Exception):
    pass


@dataclass
class Claim:
    """That a position, or its dig `at`, wins at least and at most so many. `work` was recorded."""

    position: Position
    at: int | None
    at_least: int
    at_most: int
    work: int


class Proof:
    """If all the `claims` hold, so do the bounds at the top. `checked` counts the steps between."""

    def __init__(self, origin: Position, tree: Tree) -> None:
        self.claims: list[Claim] = []
        self.checked: Counter[str] = Counter()
        self._origin = origin
        self._needs: dict[Part, tuple[int, int]] = {}
        for state in tree.states:
            if count_layouts(state.position) != state.layouts:
                raise ContradictionError(
                    f"These do not have {state.layouts} layouts:\n{state.position}"
                )
            if state is tree.states[0] or not state.reached_by:
                self._need(state, *state.wins)
                for dig in state.digs.values():
                    is_best = dig.at_least == state.at_least
                    most = dig.at_most if dig.at_most < state.at_most else state.layouts
                    self._need(dig, dig.at_least * is_best, most)
        # A state's needs come from larger states, so it has them all when its turn comes.
        for state in sorted(tree.states, key=lambda state: -state.layouts):
            if state in self._needs:
                self._state(state, *self._needs[state])
            for dig in state.digs.values():
                if dig in self._needs:
                    self._dig(dig, *self._needs[dig])

    def _need(self, part: Part, least: int, most: int) -> None:
        before = self._needs.get(part, (least, most))
        self._needs[part] = max(before[0], least), min(before[1], most)

    def _claim(self, position: Position, at: int | None, least: int, most: int, work: int) -> None:
        survivors = count_layouts(position if at is None else _with(position, at, codes.UNKNOWN))
        if least > min(survivors, 1) or most < survivors:
            self.claims.append(Claim(position, at, least, most, work))

    def _state(self, state: State, least: int, most: int) -> None:
        for dig in state.digs.values():
            if dig.at_least >= least > 1:
                self._need(dig, least, state.layouts)
                least = 0
        choices = state.choices or []
        if choices and all(dig.at_most <= most for dig in choices) and self._suffice(state):
            for dig in choices:
                self._need(dig, 0, most)
            most = state.layouts
        self._claim(state.position, None, least, most, state.work)

    def _dig(self, dig: Dig, least: int, most: int) -> None:
        position, parts = dig.state.position, dig.parts
        if parts:
            shown = outcomes(position, dig.at)
            sizes = {number: count_layouts(each) for number, each in shown.items()}
            survivors = count_layouts(_with(position, dig.at, codes.UNKNOWN))
            if (
                sizes != {n: part.layouts for n, part in parts.items()}
                or sum(sizes.values()) != survivors
            ):
                raise ContradictionError(f"Dig {dig.at} has other parts here:\n{position}")
            self.checked["digs whose parts add up"] += 1
            has_least = 0 < least <= sum(part.at_least for part in parts.values())
            has_most = sum(part.at_most for part in parts.values()) <= most < survivors
            for number, part in parts.items():
                wins = part.at_least * has_least, part.at_most if has_most else part.layouts
                is_smaller = part.layouts < dig.state.layouts
                if is_smaller and self._is_same_game(shown[number], part.position):
                    self._need(part, *wins)
                else:
                    self._claim(shown[number], None, *wins, 0)
            least, most = least * (not has_least), survivors if has_most else most
        self._claim(position, dig.at, least, most, dig.work)

    def _suffice(self, state: State) -> bool:
        """Whether counting shows that one of the state's choices is a best dig."""
        position, chosen = state.position, {dig.at for dig in state.choices or ()}
        safe, undecided = _cells(self._origin, position)
        if not chosen & safe:
            if any(_is_live(position, at) for at in safe):
                return False
            for cells in equal_hidden_cells(position):
                chosen.update(cells if chosen.intersection(cells) else ())
            live = [at for at in chosen if _is_live(position, at)]
            for at in undecided - chosen:
                # One that tells nothing can wait, and so can one that makes a chosen cell safe.
                dug = _with(position, at, codes.UNKNOWN)
                mined = (count_layouts(_with(dug, other, codes.KNOWN)) for other in live)
                if _is_live(position, at) and all(mined):
                    return False
        self.checked["states that leave out no better dig"] += 1
        return True

    def _is_same_game(self, position: Position, other: Position) -> bool:
        if position == other:
            return True
        ours, theirs = _game(self._origin, position), _game(self._origin, other)
        is_same = any(
            {symmetry[at]: what for at, what in ours.items()} == theirs
            for symmetry in reflections(position.board)
        )
        self.checked["positions that are the same game as another"] += is_same
        return is_same


def _with(position: Position, at: int, code: int) -> Position:
    return position.with_code(code, [position.board.cell(at)])


def _is_live(position: Position, at: int) -> bool:
    return len(outcomes(position, at)) > 1


def _cells(origin: Position, position: Position) -> tuple[set[int], set[int]]:
    """Those still to be dug that are safe, and those that are undecided."""
    verdict = verdicts(position, position.mines) or b""
    hidden = [at for at, code in enumerate(position.cells) if code == codes.HIDDEN]
    safe = {at for at in hidden if verdict[at] == SAFE}.union(unread_cells(origin, position))
    return safe, {at for at in hidden if verdict[at] == UNDECIDED}


@lru_cache(maxsize=1024)
def _game(origin: Position, position: Position) -> dict[int, object]:
    """All that the rest of the game depends on, by cell. With weights or laws, simply the cells."""
    board, cells = position.board, position.cells
    if board.rules.laws or any(board.rules.weight(board.cell(at)) != 1 for at in range(board.size)):
        return dict(enumerate(cells))
    safe, undecided = _cells(origin, position)
    unopened = {at for at, code in enumerate(cells) if code in (codes.HIDDEN, codes.KNOWN)}
    mines = unopened - safe - undecided
    game: dict[int, object] = dict.fromkeys(
        undecided, f"among {(position.mines or 0) - len(mines)} mines"
    )
    for at in set(range(board.size)) - undecided - mines:
        around = board.native.neighbours(at)
        if undecided.intersection(around) and (at in safe or cells[at] != codes.UNKNOWN):
            number, *others = outcomes(position, at) if at in safe else [cells[at]]
            game[at] = "to be dug" if others else number - len(mines.intersection(around))
    return game
