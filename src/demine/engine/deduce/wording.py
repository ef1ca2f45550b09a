"""Turns the solver's findings into steps, in short sentences that a beginner can follow."""

from collections.abc import Sequence

from demine.board import Position, codes, counted
from demine.engine.deduce import lies
from demine.engine.deduce.patterns import name_pattern, wall
from demine.engine.deduce.phrases import mines, numbers, reminders, say, squares, verdict
from demine.engine.deduce.refutation import Refutation
from demine.engine.deduce.scene import Clue, Finding, Scene
from demine.engine.deduce.step import Argument, Case, Pattern, Sentence, Shade, Step
from demine.engine.deduce.sums import argument_for, tell_sum

_CALLED: dict[Pattern, str] = {
    "hole": "a hole",
    "triangle": "a triangle",
    "1-3-1-corner": "the 1-3-1 corner",
    "2-2-2-corner": "the 2-2-2 corner",
    "chain": "a chain",
}


class Teller:
    """Words findings in order. Each may rest on those before it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.scene = Scene(position)
        self.steps: list[Step] = []

    def tell(self, finding: Finding) -> None:
        scene = self.scene
        clues = [scene.clue(cell) for cell in finding.clues]
        is_lying = not scene.board.rules.is_truthful
        argument = finding.argument
        if finding.rule != "enumeration":
            argument = argument_for(finding, clues)
        pattern = name_pattern(scene, argument) if argument else None
        cases: tuple[Case, ...] = ()
        if finding.rule == "single":
            said = (lies.tell_single if is_lying else _single)(scene, clues[0], finding)
        elif is_lying and (parity := lies.tell_parity(scene, clues, finding)):
            said = parity
        elif is_lying and finding.rule == "pair":
            said = lies.tell_pair(scene, clues, finding)
        elif argument:
            said = tell_sum(scene, finding, argument)
            said += _naming(pattern, clues, said[-1])
        else:
            refutation = Refutation(scene, clues, finding)
            said, cases = refutation.sentences, refutation.cases
        said = reminders(scene, clues) + said
        self._add(finding, said, pattern, None if is_lying else argument, cases)

    def tell_whole_wall(self, finding: Finding) -> bool:
        """If a pair begins a 1-2-1 or 1-2-2-1, tells both its mines, then all its safe squares."""
        scene = self.scene
        if finding.rule != "pair" or not finding.mines or not scene.board.rules.has_patterns:
            return False
        row = wall(scene, *sorted(map(scene.clue, finding.clues), key=lambda clue: clue.needs))
        hidden = {cell for clue in row for cell in clue.hidden}
        if not row or not all(map(scene.in_view, hidden)):
            return False
        ends = sorted((row[0], row[-1]))
        halves = []
        for one, two in sorted(((row[0], row[1]), (row[-1], row[-2]))):
            mine = tuple(cell for cell in two.hidden if cell not in one.hidden)
            argument = Argument((two.cell,), (one.cell,))
            half = Finding("pair", tuple(sorted((one.cell, two.cell))), (), mine, False, argument)
            halves.append((half, reminders(scene, (one, two)) + tell_sum(scene, half, argument)))
        pattern = name_pattern(scene, argument)
        for half, said in halves:
            self._add(half, said, pattern, half.argument)
        last = Finding(
            "pair", (ends[0].cell, ends[1].cell), tuple(sorted(hidden - scene.mines)), ()
        )
        full = say(numbers(ends), "now have their mines, so", verdict(scene, last.safe))
        whole = verdict(scene, last.safe, sorted(hidden & scene.mines))
        name = say(
            numbers(sorted(row)),
            _subtracted(row, f"form the {pattern} pattern"),
            showing=whole.shades,
        )
        self._add(last, [full, name], pattern, Argument((), last.clues))
        return True

    def _add(
        self,
        finding: Finding,
        said: Sequence[Sentence],
        pattern: Pattern | None,
        argument: Argument | None,
        cases: tuple[Case, ...] = (),
    ) -> None:
        scene, position = self.scene, self.position
        safe, mined = scene.shown(finding.safe), scene.shown(finding.mines)
        marks = {position.cells[row * scene.board.width + column] for row, column in mined}
        flagged = not finding.safe and marks == {codes.FLAG}
        text = " ".join([sentence.text for sentence in said])
        self.steps.append(
            Step(
                finding.rule,
                finding.clues,
                safe,
                mined,
                finding.uses_total,
                text,
                pattern,
                argument,
                flagged,
                tuple(said),
                cases,
            )
        )
        scene.learn(finding)


def _single(scene: Scene, clue: Clue, finding: Finding) -> list[Sentence]:
    nearby = scene.board.rules.neighbours.where
    who, found = numbers([clue]), len(clue.found)
    if finding.mines:
        other = "other " if found or clue.has_proven_safe else ""
        room = f"only {counted(len(clue.hidden), f'{other}hidden square')} {nearby}"
        aside = ", apart from those shown to be safe" if clue.has_proven_safe else ""
        shade = Shade("striped", scene.shown(clue.hidden), f"{clue.needs[0]} here")
        needs = f"needs {mines(clue.needs, bool(found))} and has {room}{aside}"
        reason = say(who, needs, showing=[shade])
    elif found:
        its = "its mine" if found == 1 else "both its mines" if found == 2 else f"all {found} mines"
        where = squares(scene, clue.found, "striped", f"{found} here")
        reason = say(who, f"already has {its} {nearby}, at", where)
    else:
        reason = say(who, f"has no mines {nearby}")
    return [reason, say("so", verdict(scene, finding.safe, finding.mines), showing=who.shades)]


def _naming(pattern: Pattern | None, clues: Sequence[Clue], last: Sentence) -> list[Sentence]:
    if pattern in (None, "mine-count"):
        return []
    if pattern == "reduced":
        words = f"this is a reduced 1-{max(clue.needs[0] for clue in clues)} pattern"
    elif pattern in _CALLED:
        words = f"this is {_CALLED[pattern]}"
    else:
        part = "part of " * (pattern in ("1-2-1", "1-2-2-1"))
        words = f"this is {part}the {pattern} pattern"
    if pattern not in ("hole", "triangle", "chain"):
        words = _subtracted(clues, words)
    return [say(words, showing=last.shades)]


def _subtracted(clues: Sequence[Clue], words: str) -> str:
    return f"{words}, with known mines subtracted" if any(clue.found for clue in clues) else words
