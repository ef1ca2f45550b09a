"""Tells an enumeration as a story, where it can be: suppose the opposite, and follow it through.

This proves nothing new. It only words a step that the solver has already proved.
"""

from demine.board import Cell
from demine.logic.phrases import joined, verdict
from demine.logic.scene import Clue, Finding, Scene


def refute(scene: Scene, clues: list[Clue], finding: Finding) -> list[str] | None:
    """Sentences that lead from a wrong supposition to a conflict, one number at a time."""
    is_safe = bool(finding.safe)
    stories = {
        cell: story
        for cell in filter(scene.in_view, finding.safe or finding.mines)
        if (story := _follow(scene, clues, {cell: is_safe}))
    }
    if not stories:
        return None
    cell = min(stories, key=lambda cell: len(stories[cell]))
    safe, mines = ([at for at in cells if at != cell] for cells in (finding.safe, finding.mines))
    return [
        f"suppose that {cell} is {'a mine' if is_safe else 'safe'}",
        *stories[cell],
        f"that cannot be, so {cell} is {'safe' if is_safe else 'a mine'}",
        f"trying each cell like this also shows that {verdict(scene, safe, mines)}"
        if safe or mines
        else "",
    ]


def _follow(scene: Scene, clues: list[Clue], is_mine: dict[Cell, bool]) -> list[str] | None:
    story: list[str] = []
    while True:
        standing = [_under(clue, is_mine) for clue in clues]
        if broken := [clue for clue in standing if not clue.needs]:
            return [*story, f"but then {_name(scene, broken[0])} would {_fault(broken[0])}"]
        forced = [
            clue for clue in standing if clue.hidden and clue.needs in ((0,), (len(clue.hidden),))
        ]
        if not forced:
            return None
        clue = forced[0]
        if clue.needs == (0,):
            result = f"can take no more mines, so {verdict(scene, safe=clue.hidden)}"
        else:
            result = f"needs every cell it has left, so {verdict(scene, mined=clue.hidden)}"
        story.append(f"then {_name(scene, clue)} {result}")
        is_mine.update(dict.fromkeys(clue.hidden, clue.needs != (0,)))


def _name(scene: Scene, clue: Clue) -> str:
    return (
        f"{clue}, which means {joined(clue.meanings, 'or')},"
        if scene.board.rules.liar
        else str(clue)
    )


def _under(clue: Clue, supposed: dict[Cell, bool]) -> Clue:
    return clue._replace(
        found=clue.found + tuple(cell for cell in clue.hidden if supposed.get(cell)),
        hidden=tuple(cell for cell in clue.hidden if cell not in supposed),
    )


def _fault(clue: Clue) -> str:
    if len(clue.found) > max(clue.meanings):
        return "have too many mines"
    if len(clue.found) + len(clue.hidden) < min(clue.meanings):
        return "have too few mines"
    return f"have exactly {clue.shown} mines"
