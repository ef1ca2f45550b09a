"""The pieces of a sentence. Each has words for a text, and words that point at a shaded board."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from demine.board import Cell, counted, join, list_cells
from demine.engine.deduce.scene import Clue, Scene
from demine.engine.deduce.step import Sentence, Shade

_MOST_NAMED = 8


class Phrase(NamedTuple):
    text: str
    caption: str
    shades: tuple[Shade, ...] = ()


def say(*parts: Phrase | str, showing: Iterable[Shade] = ()) -> Sentence:
    """A sentence from its parts. It shades what they mention, and `showing` as well."""
    text = caption = ""
    shades = list(showing)
    for part in parts:
        if isinstance(part, Phrase):
            text += f" {part.text}"
            caption += f" {part.caption}"
            shades += part.shades
        elif part:
            words = part if part[0] in ",:" else f" {part}"
            text += words
            caption += words
    return Sentence(
        f"{text[1].upper()}{text[2:]}.", f"{caption[1].upper()}{caption[2:]}.", tuple(shades)
    )


def numbers(clues: Sequence[Clue], style: Literal["circled", "boxed"] = "circled") -> Phrase:
    """`the 1s at (0, 1) and (2, 1) and the 2 at (1, 1)`, or `the circled numbers`."""
    if len(clues) == 1:
        (clue,) = clues
        return Phrase(str(clue), f"the {style} {clue.shown}", (Shade(style, (clue.cell,)),))
    shades = (Shade(style, tuple(clue.cell for clue in clues)),)
    places = defaultdict(list)
    for clue in clues:
        places[clue.shown].append(clue.cell)
    names = [f"the {n}{'s' * (len(at) > 1)} at {list_cells(at)}" for n, at in places.items()]
    kind = f"{clues[0].shown}s" if len(places) == 1 else "numbers"
    is_long = len(clues) > _MOST_NAMED
    # Past a few, the names of their places are all that a reader needs to find them.
    text = f"the numbers at {join([str(clue.cell) for clue in clues])}" if is_long else join(names)
    return Phrase(text, f"the {style} {kind}", shades)


def squares(
    scene: Scene,
    cells: Sequence[Cell],
    style: Literal["striped", "dotted"],
    label: str = "",
    text: str = "",
) -> Phrase:
    """`(0, 1) and (0, 2)`, unless there is other `text`, or `the striped squares`."""
    shade = Shade(style, scene.shown(cells), label)
    caption = _pointing(style, len(shade.cells), len(cells))
    return Phrase(text or _by_name(shade.cells, len(cells)), caption, (shade,))


def verdict(scene: Scene, safe: Sequence[Cell] = (), mined: Sequence[Cell] = ()) -> Phrase:
    """`(0, 1) is a mine, and (0, 3) and (1, 3) are safe`."""
    texts, captions, shades = [], [], []
    if mined:
        shades.append(Shade("mine", scene.shown(mined)))
        are = "is a mine" if len(mined) == 1 else "are mines"
        texts.append(f"{_by_name(shades[-1].cells, len(mined))} {are}")
        captions.append(f"{_pointing('marked', len(shades[-1].cells), len(mined))} {are}")
    if safe:
        shades.append(Shade("safe", scene.shown(safe)))
        are = "is safe" if len(safe) == 1 else "are safe"
        texts.append(f"{_by_name(shades[-1].cells, len(safe))} {are}")
        captions.append(f"{_pointing('ticked', len(shades[-1].cells), len(safe))} {are}")
    return Phrase(", and ".join(texts), ", and ".join(captions), tuple(shades))


def _by_name(in_view: Sequence[Cell], count: int) -> str:
    if len(in_view) == count:
        return list_cells(in_view)
    return join([*map(str, in_view), f"{counted(count - len(in_view), 'square')} past the cut"])


def _pointing(style: str, in_view: int, count: int) -> str:
    shown = f"the {style} square{'s' * (in_view > 1)}"
    if in_view == count:
        return shown
    unseen = f"{counted(count - in_view, 'square')} past the cut"
    return f"{shown} and {unseen}" if in_view else unseen


def either(counts: Sequence[int]) -> str:
    """`1`, `1 or 3`."""
    return join(list(map(str, counts)), "or")


def mines(counts: Sequence[int], more: bool = False) -> str:
    """`1 mine`, `2 more mines`, `1 or 3 mines`."""
    noun = "more mine" if more else "mine"
    return counted(counts[0], noun) if len(counts) == 1 else f"{either(counts)} {noun}s"


def mines_left(scene: Scene) -> Sentence:
    total, found = scene.board.mines or 0, len(scene.mines)
    if found == 0:
        return say(f"the mine total is {total}")
    if found == total:
        return say(f"the mine total is {total}, and every mine has been found")
    left = f"{counted(scene.mines_left, 'mine')} {'is' if scene.mines_left == 1 else 'are'} left"
    return say(
        f"the mine total is {total} and {found} {'is' if found == 1 else 'are'} found, so {left}"
    )


def reminders(scene: Scene, clues: Sequence[Clue]) -> list[Sentence]:
    """What the rules change about which squares a number counts, where it matters."""
    rules = scene.board.rules
    said = []
    if rules.neighbours.reminder and len(clues) > 1:
        said.append(say(rules.neighbours.reminder))
    if not rules.has_edges and (across := [clue for clue in clues if _counts_across(scene, clue)]):
        count = "counts" if len(across) == 1 else "count"
        who = numbers(across) if len(across) == 1 else "these numbers"
        said.append(
            say("the edges wrap around, so", who, f"also {count} squares on the opposite side")
        )
    return said


def _counts_across(scene: Scene, clue: Clue) -> bool:
    return any(
        (row - clue.cell[0], column - clue.cell[1]) not in scene.board.rules.neighbours.steps
        for row, column in clue.found + clue.hidden
    )
