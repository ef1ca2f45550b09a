"""Tells a step that no sum proves: suppose the opposite, and follow each case to a conflict.

This proves nothing new. It only words a step that the solver has already proved.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from demine.board import Cell
from demine.engine.deduce.phrases import Phrase, mines_left, numbers, say, verdict
from demine.engine.deduce.scene import Clue, Finding, Scene
from demine.engine.deduce.step import Case, Sentence, Shade

_MOST_CASES = 6
_MOST_CLUES = 12
_MOST_CELLS = 500


class _Demand(NamedTuple):
    """A number, or the total, over cells as bits."""

    clue: Clue | None
    cells: int
    needs: tuple[int, ...]


class _Line(NamedTuple):
    """Suppositions, and all that single numbers make of them."""

    mines: int = 0
    safe: int = 0
    chosen: int = 0  # the cells that were supposed, and not forced
    forced: tuple[tuple[_Demand, int], ...] = ()
    broken: _Demand | None = None


class Refutation:
    """For a finding of one cell. `cases` is empty where one story will do, or there are many."""

    def __init__(self, scene: Scene, clues: Sequence[Clue], finding: Finding) -> None:
        self.scene, self.clues, self.finding = scene, clues, finding
        self.cases: tuple[Case, ...] = ()
        self.sentences = [mines_left(scene)] if finding.uses_total else []
        conclusion = verdict(scene, finding.safe, finding.mines)
        if len(clues) <= _MOST_CLUES and self._tell():
            self.sentences.append(say("so", conclusion))
        else:
            total = "and the total" * finding.uses_total
            self.sentences.append(
                say("every way to satisfy", numbers(clues), total, "agrees that", conclusion)
            )

    def _tell(self) -> bool:
        scene, finding = self.scene, self.finding
        touched = sorted({cell for clue in self.clues for cell in clue.hidden})
        self._cells = scene.undecided() if finding.uses_total else touched
        if len(self._cells) > _MOST_CELLS:
            return False
        bits = {cell: 1 << place for place, cell in enumerate(self._cells)}
        # Of cells that the same numbers count, one stands for all when a split is chosen.
        alike = defaultdict(list)
        for cell in touched:
            alike[tuple(cell in clue.hidden for clue in self.clues)].append(bits[cell])
        self._groups = [sum(cells) for cells in alike.values()]
        self._demands = [
            _Demand(clue, sum(map(bits.__getitem__, clue.hidden)), clue.needs)
            for clue in self.clues
        ]
        if finding.uses_total:
            self._demands.append(_Demand(None, (1 << len(bits)) - 1, (scene.mines_left,)))
        (target,) = finding.safe + finding.mines
        trunk = self._follow(_Line(), bits[target], is_mine=bool(finding.safe))
        ends = self._split(trunk, _MOST_CASES)
        if not ends:
            return False

        known = bits[target]
        self.sentences.append(say("suppose that", self._verdict(trunk, known)))
        for demand, cells in trunk.forced:
            then = self._verdict(trunk, cells)
            so_far = self._supposed(trunk, known)
            if demand.clue is None:
                reason = "means that"
            elif not scene.board.rules.is_truthful:
                meant = len(demand.clue.found) + (trunk.mines & demand.cells).bit_count()
                reason = f"means {meant}, so"
            else:
                reason = "needs all that is left, so" if trunk.mines & cells else "is full, so"
            self.sentences.append(say("then", _name(demand), reason, then, showing=so_far))
            known |= cells
        if trunk.broken:
            self.sentences.append(self._conflict(trunk, "but then"))
            return True
        self.sentences.append(
            say(
                f"there are {len(ends)} cases, and each fails", showing=self._supposed(trunk, known)
            )
        )
        for end in ends:
            self.sentences.append(
                self._conflict(end, "if", self._verdict(end, end.chosen & ~known), ",")
            )
        self.cases = tuple(
            Case(self._in_view(end.mines), self._in_view(end.safe), _place(end)) for end in ends
        )
        return True

    def _follow(self, line: _Line, cell: int, is_mine: bool) -> _Line:
        mines, safe = line.mines | cell * is_mine, line.safe | cell * (not is_mine)
        forced = line.forced
        while True:
            move = None
            for demand in self._demands:
                rest = demand.cells & ~(mines | safe)
                has, room = (demand.cells & mines).bit_count(), rest.bit_count()
                more = [need - has for need in demand.needs if 0 <= need - has <= room]
                if not more:
                    return _Line(mines, safe, line.chosen | cell, forced, demand)
                if rest and not move and more in ([0], [room]):
                    move = demand, rest, more == [room]
            if not move:
                return _Line(mines, safe, line.chosen | cell, forced)
            demand, rest, are_mines = move
            mines, safe = mines | rest * are_mines, safe | rest * (not are_mines)
            forced = (*forced, (demand, rest))

    def _split(self, line: _Line, most: int) -> list[_Line]:
        """Broken lines that cover every way to go on, or none if that takes more than `most`."""
        if line.broken:
            return [line]
        # Past the first split, only one that ends a case at once keeps the cases few.
        choices = []
        for group in self._groups if most > 1 else ():
            if free := group & ~(line.mines | line.safe):
                cell = free & -free
                choices.append((self._follow(line, cell, True), self._follow(line, cell, False)))
                if choices[-1][0].broken and choices[-1][1].broken:
                    break
        if not choices:
            return []
        one, other = min(choices, key=self._cells_open)
        if not one.broken and not other.broken and most < _MOST_CASES:
            return []
        first = self._split(one, most - 1)
        second = first and self._split(other, most - len(first))
        return second and first + second

    def _cells_open(self, lines: Sequence[_Line]) -> int:
        settled = [line.mines | line.safe for line in lines if not line.broken]
        return sum(len(self._cells) - cells.bit_count() for cells in settled)

    def _conflict(self, line: _Line, *opening: Phrase | str) -> Sentence:
        demand = line.broken
        assert demand
        has = (demand.cells & line.mines).bit_count()
        if has > demand.needs[-1]:
            fault = "gets too many mines" if demand.clue else "is passed"
        elif (demand.cells & ~line.safe).bit_count() < demand.needs[0]:
            fault = "gets too few mines" if demand.clue else "cannot be reached"
        else:
            fault = "is not off by one"
        return say(*opening, _name(demand), fault, showing=self._supposed(line, -1))

    def _verdict(self, line: _Line, cells: int) -> Phrase:
        return verdict(self.scene, self._named(line.safe & cells), self._named(line.mines & cells))

    def _supposed(self, line: _Line, cells: int) -> list[Shade]:
        return [
            Shade("supposed-mine", self._in_view(line.mines & cells)),
            Shade("supposed-safe", self._in_view(line.safe & cells)),
        ]

    def _named(self, cells: int) -> tuple[Cell, ...]:
        return tuple(cell for place, cell in enumerate(self._cells) if cells >> place & 1)

    def _in_view(self, cells: int) -> tuple[Cell, ...]:
        return self.scene.shown(self._named(cells))


def _name(demand: _Demand) -> Phrase | str:
    return numbers([demand.clue]) if demand.clue else "the total"


def _place(line: _Line) -> Cell | None:
    return line.broken.clue.cell if line.broken and line.broken.clue else None
