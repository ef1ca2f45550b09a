"""Tells an argument: what the added numbers need, and what the subtracted ones allow."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from demine.board import Cell, counted
from demine.engine.deduce.phrases import Phrase, mines, mines_left, numbers, say, squares, verdict
from demine.engine.deduce.scene import Clue, Finding, Scene
from demine.engine.deduce.step import Argument, Sentence


class _Side:
    """The added or the subtracted numbers. Under `liar`, `need` is their least or their most."""

    def __init__(self, scene: Scene, cells: Sequence[Cell], is_added: bool) -> None:
        self.scene = scene
        self.clues = [scene.clue(cell) for cell in cells]
        self.counts = Counter(cell for clue in self.clues for cell in clue.hidden)
        self.need = sum(clue.needs[0 if is_added else -1] for clue in self.clues)
        is_exact = all(len(clue.needs) == 1 for clue in self.clues)
        self.bound = "" if is_exact else "at least " if is_added else "at most "
        self.overlaps = self.counts.total() > len(self.counts)
        self.s = "s" * (len(cells) == 1)  # the ending of a verb
        self.is_added = is_added

    @property
    def name(self) -> Phrase:
        return numbers(self.clues, "circled" if self.is_added else "boxed")

    def demand(self, is_listed: bool = False) -> Sentence:
        """`The 2s at ... need 4 mines between them`."""
        amount = self.bound + mines([self.need], any(clue.found for clue in self.clues))
        style: Literal["striped", "dotted"] = "striped" if self.is_added else "dotted"
        where = squares(self.scene, sorted(self.counts), style, f"{self.bound}{self.need} here")
        if is_listed:
            return say(self.name, f"need{self.s} {amount} among", where)
        if self.overlaps:
            amount += " in all, counting a shared mine for each"
        elif not self.s:
            amount += " between them"
        return say(self.name, f"need{self.s} {amount}", showing=where.shades)


def tell_sum(scene: Scene, finding: Finding, argument: Argument) -> list[Sentence]:
    """Sentences that end in the finding's cells."""
    added, taken = _Side(scene, argument.add, True), _Side(scene, argument.subtract, False)
    # A sum with some to spare decides only squares that one side counts twice.
    is_doubled = (added if argument.total > 0 else taken).clues and argument.total
    if added.overlaps or taken.overlaps or is_doubled:
        return _cancelling(scene, finding, added, taken, argument.total)
    if not argument.total:
        return _sharing(scene, finding, added, taken)
    return _counting(scene, finding, taken if argument.total > 0 else added)


def _sharing(scene: Scene, finding: Finding, added: _Side, taken: _Side) -> list[Sentence]:
    is_pair = len(finding.clues) == 2
    demand = added.demand(is_listed=is_pair)
    if not finding.mines:
        only = f"need{taken.s} {taken.bound or 'only '}{taken.need}"
        only += " more" * any(clue.found for clue in taken.clues)
        those = "those squares" if is_pair else "all the same squares"
        covers = say(taken.name, f"count{taken.s} {those} too, and {only}", showing=demand.shades)
        return [demand, covers, say("so", verdict(scene, finding.safe), showing=covers.shades)]

    shared = sorted(added.counts.keys() & taken.counts.keys())
    text = "" if is_pair else "the shared squares"
    there = squares(scene, shared, "dotted", f"at most {taken.need} here", text)
    allows = f"allow{taken.s} at most {taken.need} of those in"
    limit = say(taken.name, allows, there, showing=demand.shades)
    rest = len(finding.mines)
    leaves = f"that leaves {counted(rest, 'mine')} for {counted(rest, 'square')}, so"
    said = [demand, limit, say(leaves, verdict(scene, mined=finding.mines), showing=limit.shades)]
    if finding.safe:
        there = squares(scene, shared, "dotted", f"{taken.need} here", "the shared squares")
        who = taken.name
        if not is_pair:
            who = who._replace(text=f"the other number{'s' * (not taken.s)}")
        fill = f"then fill{'s' * (len(shared) == 1)}"
        if len(shared) == 1:
            there = there._replace(text="the shared square")
        said.append(say(there, fill, who, ", so", verdict(scene, finding.safe)))
    return said


def _counting(scene: Scene, finding: Finding, side: _Side) -> list[Sentence]:
    """The total, against numbers that share no square."""
    conclusion = verdict(scene, finding.safe, finding.mines)
    decided = len(finding.mines)
    if not side.clues:
        room = f"only {counted(decided, 'hidden square')} can hold a mine, so" if decided else "so"
        return [mines_left(scene), say(room, conclusion)]
    demand = side.demand(is_listed=len(side.clues) == 1)
    apart = []
    if len(side.clues) > 1:
        apart.append(say("no two of them share a hidden square", showing=demand.shades))
    rest = "no mine for any other square"
    if decided:
        rest = f"{counted(decided, 'mine')} for the {counted(decided, 'other square')}"
    leaves = say(f"that leaves {rest}, so", conclusion, showing=demand.shades)
    return [mines_left(scene), demand, *apart, leaves]


def _cancelling(
    scene: Scene, finding: Finding, added: _Side, taken: _Side, total: int
) -> list[Sentence]:
    """Where a side counts some square twice, there is no shorter way than the sum itself."""
    said = [mines_left(scene)] if total else []
    said += [side.demand() for side in (added, taken) if side.clues]
    plus = [added.need] * bool(added.clues) + [scene.mines_left] * (total > 0)
    minus = [taken.need] * bool(taken.clues) + [scene.mines_left] * (total < 0)
    result = sum(plus) - sum(minus)
    written = " - ".join([" + ".join(map(str, plus)), *map(str, minus)])
    names = [shade for side in (added, taken) if side.clues for shade in side.name.shades]
    said.append(say(f"subtract: {written} = {result}", showing=names))

    weights = Counter(dict.fromkeys(scene.undecided(), total) if total else {})
    weights.update(added.counts)
    weights.subtract(taken.counts)
    adding = sorted(cell for cell, weight in weights.items() if weight > 0)
    taking = sorted(cell for cell, weight in weights.items() if weight < 0)
    most = sum(weights[cell] for cell in adding)
    kept: list[Phrase | str] = []
    if adding:
        kept += [
            squares(scene, adding, "striped", f"at most {most}", counted(len(adding), "square"))
        ]
        kept += [f"that can add at most {most}", ", and" * bool(taking)]
    if taking:
        kept += [squares(scene, taking, "dotted", "", counted(len(taking), "square"))]
        kept += ["that can only take away"]
    said.append(say("shared squares cancel, leaving", *kept, showing=names))
    if most > result:
        decided = sorted(finding.safe + finding.mines)
        cost = min(abs(weights[cell]) for cell in decided)
        spare = f"that leaves {most - result} to spare, but"
        count = f"count{'s' * (len(decided) == 1)} {'twice' if cost == 2 else f'{cost} times'}"
        said.append(say(spare, squares(scene, decided, "striped"), count, showing=names))
    return [*said, say("so", verdict(scene, finding.safe, finding.mines), showing=names)]


def argument_for(finding: Finding, clues: Sequence[Clue]) -> Argument | None:
    """The sum behind a step by one of the three easy rules, if one sum decides just its cells."""
    cells = finding.clues
    if finding.rule == "single":
        return Argument(cells, ()) if finding.mines else Argument((), cells)
    if finding.rule == "mine-count":
        return Argument((), cells, 1) if finding.mines else Argument(cells, (), -1)
    for tight, loose in (clues, clues[::-1]):
        only_tight, only_loose = (
            set(tight.hidden) - set(loose.hidden),
            set(loose.hidden) - set(tight.hidden),
        )
        if (
            tight.needs[0] - loose.needs[-1] == len(only_tight)
            and only_tight == set(finding.mines)
            and only_loose == set(finding.safe)
        ):
            return Argument((tight.cell,), (loose.cell,))
    return None
