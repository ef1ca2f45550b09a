"""Turns the solver's findings into steps, in short sentences that a beginner can follow."""

from collections.abc import Sequence

from demine.board import Cell, Position, codes
from demine.engine.deduce.messages import count_label, say
from demine.engine.deduce.patterns import argument_for, name_pattern, wall
from demine.engine.deduce.proof import TooTangled
from demine.engine.deduce.scene import Clue, Finding, Scene, numbers
from demine.engine.deduce.step import (
    Amount,
    Argument,
    Case,
    Claim,
    Fact,
    Holding,
    Pattern,
    Sentence,
    Shade,
    Step,
)
from demine.engine.deduce.telling import Telling


class Teller:
    """Words findings in order. Each may rest on those before it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.scene = Scene(position)
        self.steps: list[Step] = []

    def tell(self, finding: Finding, answers: Sequence[Cell] = ()) -> None:
        """Nothing rests on `answers`, so a hard step that has some leaves out its other squares."""
        scene = self.scene
        clues = [scene.clue(cell) for cell in finding.clues]
        argument = finding.argument
        if finding.rule != "enumeration":
            argument = argument_for(finding, clues)
        pattern = name_pattern(scene, argument) if argument else None
        said = _reminders(scene, clues)
        if finding.uses_total:
            said.append(_mines_left(scene))
        cases: tuple[Case, ...] = ()
        if finding.rule == "single":
            said += _single(scene, clues[0], finding)
        else:
            is_corner = pattern in ("1-3-1-corner", "2-2-2-corner")
            answers = answers if finding.rule == "enumeration" and not is_corner else ()
            try:
                told = Telling(scene, clues, finding, answers, in_teams=is_corner)
            except TooTangled:
                said += _every_way(scene, clues, finding)
            else:
                finding, cases = told.finding, told.cases
                said += told.sentences + _naming(scene, pattern, clues, finding)
        is_truthful = scene.board.rules.is_truthful
        self._add(finding, said, pattern, argument if is_truthful else None, cases)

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
            said = _reminders(scene, (one, two)) + Telling(scene, (one, two), half).sentences
            halves.append((half, said))
        pattern = name_pattern(scene, argument)
        for half, said in halves:
            self._add(half, said, pattern, half.argument)
        safe = tuple(sorted(hidden - scene.mines))
        last = Finding("pair", (ends[0].cell, ends[1].cell), safe, ())
        claim = Claim(Holding(safe, (0,)), last.clues)
        full = say("wall-safe", claim, who=numbers(ends), these=scene.squares("safe", safe))
        name = say(
            "wall",
            showing=(Shade("safe", safe), Shade("mine", tuple(sorted(hidden & scene.mines)))),
            who=numbers(sorted(row)),
            pattern=str(pattern),
            reduced=any(clue.found for clue in row),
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
    """Why the number needs all its squares or none, and so what they are."""
    found, need = len(clue.found), clue.needs[0]
    facts: dict[str, Fact] = {"who": numbers([clue]), "found": found}
    hidden = scene.shown(clue.hidden)
    showing = [Shade("striped", hidden, count_label(Amount((need,)), hidden))]
    if not scene.board.rules.is_truthful:
        meant = found + need
        other = clue.meanings[0] + clue.meanings[-1] - meant
        message = "means-less" if other > meant else "means-more" if other < meant else "means-only"
        message = message if meant else "never-lies"
        facts |= {"meant": meant, "other": other}
    elif need:
        message = "needs-all"
        facts |= {
            "need": Amount(clue.needs, "", "more mine" if found else "mine"),
            "room": need,
            "other": bool(found) or clue.has_proven_safe,
            "aside": clue.has_proven_safe,
        }
    else:
        message = ("has-none", "has-one", "has-both", "has-all")[min(found, 3)]
        facts["these"] = scene.squares("mine", clue.found)
    where = scene.board.rules.neighbours.where
    cells = finding.mines or finding.safe
    return [
        say(
            message,
            Claim(Holding(clue.hidden, clue.needs), finding.clues),
            showing if need else (),
            where=where,
            **facts,
        ),
        say(
            "so-mines" if need else "so-safe",
            Claim(_holding(cells, need > 0), finding.clues),
            (Shade("circled", finding.clues),),
            these=scene.squares("mine" if need else "safe", cells),
        ),
    ]


def _holding(cells: tuple[Cell, ...], are_mines: bool) -> Holding:
    return Holding(cells, (len(cells) * are_mines,))


def _every_way(scene: Scene, clues: Sequence[Clue], finding: Finding) -> list[Sentence]:
    return [
        say(
            "every-way-mines" if are_mines else "every-way-safe",
            Claim(_holding(cells, are_mines), finding.clues, finding.uses_total),
            who=numbers(clues),
            total=finding.uses_total,
            these=scene.squares("mine" if are_mines else "safe", cells),
        )
        for are_mines, cells in ((True, finding.mines), (False, finding.safe))
        if cells
    ]


def _mines_left(scene: Scene) -> Sentence:
    total, found, left = scene.board.mines or 0, len(scene.mines), scene.mines_left
    return say(
        "total" if not found else "total-left" if left else "total-found",
        Claim(Holding(scene.undecided(), (left,)), uses_total=True),
        total=total,
        found=found,
        left=Amount((left,), "", "mine"),
    )


def _reminders(scene: Scene, clues: Sequence[Clue]) -> list[Sentence]:
    """What the rules change about which squares a number counts, where it matters."""
    rules = scene.board.rules
    said = []
    if rules.neighbours.reminder and len(clues) > 1:
        said.append(say("neighbours", reminder=rules.neighbours.reminder))
    if not rules.has_edges and (across := [clue for clue in clues if _counts_across(scene, clue)]):
        said.append(say("wraps", who=numbers(across)))
    return said


def _counts_across(scene: Scene, clue: Clue) -> bool:
    return any(
        (row - clue.cell[0], column - clue.cell[1]) not in scene.board.rules.steps(clue.cell)
        for row, column in clue.found + clue.hidden
    )


def _naming(
    scene: Scene, pattern: Pattern | None, clues: Sequence[Clue], finding: Finding
) -> list[Sentence]:
    if pattern is None or pattern == "mine-count":
        return []
    message, name = str(pattern), pattern.removesuffix("-corner")
    if pattern == "reduced":
        name = f"1-{max(clue.needs[0] for clue in clues)}"
    elif pattern.endswith("-corner"):
        message = "corner"
    elif pattern in ("1-1", "1-2"):
        message = "pattern"
    elif pattern in ("1-2-1", "1-2-2-1"):
        message = "part-of-pattern"
    shades = (
        Shade("circled", finding.clues),
        Shade("mine", scene.shown(finding.mines)),
        Shade("safe", scene.shown(finding.safe)),
    )
    whole = [shade for shade in shades if shade.cells]
    return [say(message, None, whole, pattern=name, reduced=any(clue.found for clue in clues))]
