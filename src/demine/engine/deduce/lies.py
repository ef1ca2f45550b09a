"""Steps under `liar`, where every number but 0 is off by one."""

from collections import Counter
from collections.abc import Sequence

from demine.board import counted
from demine.engine.deduce.phrases import either, mines, numbers, say, squares, verdict
from demine.engine.deduce.scene import Clue, Finding, Scene
from demine.engine.deduce.step import Sentence


def tell_single(scene: Scene, clue: Clue, finding: Finding) -> list[Sentence]:
    need = clue.needs[0]
    meant = len(clue.found) + need
    other = clue.meanings[0] + clue.meanings[-1] - meant
    if clue.shown == 0:
        reason = "never lies"
    elif other == meant:
        reason = f"can only mean {meant}"
    elif other > meant:
        reason = f"has no room for {other}, so means {meant}"
    else:
        reason = f"has {counted(len(clue.found), 'mine')} already, so means {meant}"
    where = squares(scene, clue.hidden, "striped", f"{need or 'none'} here")
    who = numbers([clue])
    return [
        say(who, reason, showing=where.shades),
        say("so", verdict(scene, finding.safe, finding.mines), showing=who.shades),
    ]


def tell_parity(scene: Scene, clues: Sequence[Clue], finding: Finding) -> list[Sentence] | None:
    """A lie by one still says whether the count is odd, which settles a square left unpaired."""
    counts = Counter(cell for clue in clues for cell in clue.hidden)
    unpaired = tuple(cell for cell, count in counts.items() if count % 2)
    if finding.uses_total or len(unpaired) > 1 or unpaired != finding.safe + finding.mines:
        return None
    who = numbers(clues)
    paired = sorted(counts.keys() - set(unpaired))
    twice = squares(scene, paired, "striped", "counted in pairs", "their other squares")
    return [
        say(who, f"need an {'odd' if finding.mines else 'even'} number of mines in all"),
        say(
            twice,
            "count in pairs, so",
            verdict(scene, finding.safe, finding.mines),
            showing=who.shades,
        ),
    ]


def tell_pair(scene: Scene, clues: Sequence[Clue], finding: Finding) -> list[Sentence]:
    shared = [cell for cell in clues[0].hidden if cell in clues[1].hidden]
    fitting = [
        count
        for count in range(len(shared) + 1)
        if all(
            any(0 <= need - count <= len(clue.hidden) - len(shared) for need in clue.needs)
            for clue in clues
        )
    ]
    names = numbers(clues[:1]), numbers(clues[1:], "boxed")
    both = names[0].shades + names[1].shades
    there = squares(scene, shared, "dotted", f"{either(fitting)} here", "their shared squares")
    needs = [
        say(
            name,
            f"needs {mines(clue.needs, bool(clue.found))}",
            showing=squares(scene, clue.hidden, "striped", f"{either(clue.needs)} here").shades,
        )
        for name, clue in zip(names, clues, strict=True)
    ]
    fits = say(f"both fit only with {either(fitting)} in", there, showing=both)
    return [
        *needs,
        fits,
        say("so", verdict(scene, finding.safe, finding.mines), showing=fits.shades),
    ]
