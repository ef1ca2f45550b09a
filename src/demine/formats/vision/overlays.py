"""Tiles that are no plain number, flag or blank: mines on show, and what a pointer lies on.

A tile is only ever cleared of doubt as hidden or as a flag, which prove nothing, or as the one
number that the others leave for it.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import dist
from typing import NamedTuple

from demine._core.vision import MARKS, SIDE, Tiles
from demine.board import LimitError, Position, Rules, Side
from demine.engine.count import MINE as PROVED_MINE, SAFE, limits, local_verdicts, verdicts
from demine.formats.vision.faces import Neighbours
from demine.formats.vision.marks import (
    BLANK,
    DIGITS,
    EMBLEM,
    MINE,
    MOST_OVERLAID,
    Guesses,
    alike,
    spread,
)
from demine.formats.vision.settling import cautious_rows, settle

# So many mines on show mean that the game is over.
_LEAST_SHOWN = 3
_MOST_UNDER_POINTER = 6
_MOST_COMPARED = 64
_LEAST_COLOUR = 40
# In levels, the most by which something lying on a cover may change its face and rim.
_MOST_CHANGED = 20


class Scene(NamedTuple):
    """A grid's tiles with their marks. More of the board may lie past `open_sides`."""

    tiles: Tiles
    guesses: Guesses
    marks: Sequence[str]
    neighbours: Neighbours
    width: int
    rules: Rules
    open_sides: Sequence[Side]

    def verdicts(self, signs: Sequence[str]) -> bytes | None:
        """What the numbers alone prove of each tile, or None if they clash."""
        rows = cautious_rows(signs, self.width)
        position = Position.from_grid(rows, None, self.rules, self.open_sides).without_flags()
        try:
            return verdicts(position, None, limits.quick_work())
        except LimitError:
            return local_verdicts(position)


def explain(scene: Scene, signs: Sequence[str]) -> tuple[list[str], list[int], list[int]]:
    """The signs with fewer doubts, the mines on show, and the covers with something on them."""
    signs = list(signs)
    emblems = [at for at, mark in enumerate(scene.marks) if (mark, signs[at]) == (EMBLEM, "!")]
    pointers = _odd_flags(scene, signs)
    if all(signs) and not emblems and not pointers:
        return signs, [], []
    proved = scene.verdicts(signs)
    if proved is None:
        return signs, [], []
    for at in pointers:
        if proved[at] != PROVED_MINE:
            signs[at] = ""
    # A mark that is often on safe tiles is no flag, but a part of the cover.
    tally = Counter(proved[at] for at in emblems)
    if tally[SAFE] > 1 + tally[PROVED_MINE] / 3:
        for at in emblems:
            signs[at] = "x"
    shown = _mines_on_show(scene, signs, proved) if {*signs} & {*DIGITS[1:]} else []
    for at in shown:
        signs[at] = "x"
    strange = [at for at, sign in enumerate(signs) if not sign]
    if len(strange) > MOST_OVERLAID:
        return signs, shown, []
    found = {
        at: _under_something(scene, signs, at, proved[at])
        for at in strange
        if sum(not signs[each] for each in scene.neighbours[at]) < _MOST_UNDER_POINTER
    }
    for at, sign in found.items():
        signs[at] = sign
    return signs, shown, [at for at, sign in found.items() if sign == "x"]


def _mines_on_show(scene: Scene, signs: Sequence[str], proved: bytes) -> list[int]:
    """Those that look like mines, and a recurring mark that the numbers put only on mines."""
    tiles, marks = scene.tiles, scene.marks
    shown = {at for at, mark in enumerate(marks) if mark == MINE}
    strange = [at for at, sign in enumerate(signs) if not sign and at not in shown]
    certain = [at for at in strange if proved[at] == PROVED_MINE]
    for known in [*spread(sorted(shown), 6), *spread(certain, 6)]:
        copies = set(alike(tiles, strange, known))
        is_proved = len(copies.intersection(certain)) >= _LEAST_SHOWN and _are_mines(copies, proved)
        if known in shown or is_proved:
            shown |= copies
    if not _are_mines(shown, proved):
        return []
    if len(shown) < _LEAST_SHOWN:
        shown = {at for at in shown if marks[at] == MINE and scene.guesses[at][1] > 0.9}
    else:
        # A mine that goes off is drawn in its own way, and a lost game has no new kind of flag.
        shown.update(certain)
        guesses = scene.guesses
        shown.update(
            at
            for at, mark in enumerate(marks)
            if (not signs[at] or mark == EMBLEM)
            and MINE in map(MARKS.__getitem__, guesses[at][::2])
            if proved[at] != SAFE and (guesses[at][3] > 0.1 or MARKS[guesses[at][0]] == MINE)
        )
    return sorted(at for at in shown if all(signs[each] != "0" for each in scene.neighbours[at]))


def _are_mines(tiles: set[int], proved: bytes) -> bool:
    """A few may be safe, since a lost game crosses out a mine where a flag was wrong."""
    return 4 * sum(proved[at] == SAFE for at in tiles) <= len(tiles)


def _under_something(scene: Scene, signs: Sequence[str], at: int, verdict: int) -> str:
    """The sign of a strange tile, or none if that is still in doubt."""
    tiles = scene.tiles
    first, chance, second, next_chance = scene.guesses[at]
    chances = {MARKS[first]: chance, MARKS[second]: next_chance}
    blanks = [each for each, mark in enumerate(scene.marks) if mark == BLANK]
    covers = [each for each in blanks if signs[each] == "x"]
    flags = [each for each, sign in enumerate(signs) if sign == "!"]
    opened = [each for each, sign in enumerate(signs) if sign.isdigit()]
    around = set(scene.neighbours[at])
    (to_cover,), (to_open,) = (
        tiles.nearest([at], [*spread(kind, _MOST_COMPARED), *around.intersection(kind)], 0)
        for kind in (covers + flags, opened)
    )
    is_beside_zero = any(signs[each] == "0" for each in scene.neighbours[at])
    if scene.marks[at] in ("!", EMBLEM):
        chances["!"] = max(chances.get("!", 0), 0.5)
    if to_cover < _MOST_CHANGED and to_cover + 3 < 0.6 * to_open and not is_beside_zero:
        return _on_cover(
            tiles, at, spread(covers, 32), spread(flags, 8), chances.get("!", 0), verdict
        )
    if verdict == SAFE and MARKS[first] in DIGITS[1:] and chance > 0.7:
        rivals = [*signs[:at], DIGITS, *signs[at + 1 :]]
        if settle(rivals, scene.width, scene.rules, scene.open_sides)[at] == MARKS[first]:
            return MARKS[first]
    return ""


def _on_cover(
    tiles: Tiles, at: int, covers: Sequence[int], flags: Sequence[int], chance: float, verdict: int
) -> str:
    """Whether a flag is under what lies on a cover. `chance` is that which the network gives it."""
    if not flags:
        if verdict == PROVED_MINE:
            return "!" if chance > 0.7 else ""
        return "x" if chance < 0.5 else ""
    showing = max(tiles.share_showing(at, flag) for flag in flags)
    if showing > 0.3:
        return "!"
    # A flag that is being planted or pulled up is off its place, but still has its colour.
    own, *inks = (tiles.traits(each)[1] for each in (at, *flags))
    if min(dist(own, ink) for ink in inks) < _LEAST_COLOUR <= max(own) - min(own):
        return ""
    is_bare = covers and _share_bare(tiles, at, covers, flags) > 0.35
    return "x" if is_bare and showing < 0.05 else ""


def _share_bare(tiles: Tiles, at: int, covers: Sequence[int], flags: Sequence[int]) -> float:
    """Of the pixels in which a flag would show, the share that show the cover, less the flag's."""
    cover, flag = (
        min(kind, key=lambda each: tiles.nearest([at], [each], 0)) for kind in (covers, flags)
    )
    pictures = [tiles.mean([each]) for each in (at, cover, flag)]
    votes = []
    for y, x in product(range(3, SIDE - 3), repeat=2):
        own, bare, flagged = (each[3 * (y * SIDE + x) :][:3] for each in pictures)
        if (apart := dist(bare, flagged)) > 80:
            votes.append((dist(own, bare) < apart / 3) - (dist(own, flagged) < apart / 4))
    return sum(votes) / max(len(votes), 1)


def _odd_flags(scene: Scene, signs: Sequence[str]) -> list[int]:
    """A pointer may pass for a flag or two, but they are black and white, or barely pass."""
    inks = {at: scene.tiles.traits(at)[1] for at, sign in enumerate(signs) if sign == "!"}
    odd = [
        at
        for at, ink in inks.items()
        if max(ink) - min(ink) < _LEAST_COLOUR
        or (scene.marks[at] == "!" and scene.guesses[at][1] < 0.9)
    ]
    are_alike = len(odd) == 2 and scene.tiles.unlikeness(odd[:1], scene.tiles, odd[1])[0] < 0.5
    return [] if len(odd) > 2 or are_alike else odd
