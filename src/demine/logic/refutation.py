"""Tells an enumeration as a story, where it can be: suppose the opposite, and follow it through.

This proves nothing new. It only words a step that the solver has already proved.
"""

from demine.board import Cell
from demine.logic.phrases import verdict
from demine.logic.scene import Clue, Finding, Scene


def refute(scene: Scene, clues: list[Clue], finding: Finding) -> list[str] | None:
    """Sentences that lead from a wrong supposition to a conflict, one number at a time."""
    for cell in filter(scene.in_view, finding.safe or finding.mines):
        is_safe = cell in finding.safe
        story = _follow(scene, clues, cell, supposed_mine=is_safe)
        if story is None:
            continue
        safe, mines = ([at for at in cells if at != cell] for cells in finding[1:])
        return [
            f"suppose that {cell} is {'a mine' if is_safe else 'safe'}",
            *story,
            f"that cannot be, so {cell} is {'safe' if is_safe else 'a mine'}",
            f"the same numbers show that {verdict(scene, safe, mines)}" if safe or mines else "",
        ]
    return None


def _follow(scene: Scene, clues: list[Clue], cell: Cell, supposed_mine: bool) -> list[str] | None:
    supposed = {cell: supposed_mine}
    story: list[str] = []
    while True:
        standing = [_under(clue, supposed) for clue in clues]
        if broken := next((clue for clue in standing if not clue.needs), None):
            return [*story, f"but then {broken} would {_fault(broken)}"]
        forced = next(
            (
                clue
                for clue in standing
                if clue.hidden and clue.needs in ((0,), (len(clue.hidden),))
            ),
            None,
        )
        if forced is None:
            return None
        are_mines = forced.needs != (0,)
        result = verdict(scene, mined=forced.hidden) if are_mines else verdict(scene, forced.hidden)
        story.append(f"then by {forced}, {result}")
        supposed.update(dict.fromkeys(forced.hidden, are_mines))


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
    return f"have exactly {clue.shown} mines, and be telling the truth"
