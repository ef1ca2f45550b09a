"""Tells a 50/50 that nothing can resolve, and that is therefore as well taken now as later."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from demine.board import Position, codes
from demine.engine.count import odds


def is_coin_toss(known: Position, dug: list[int], risk: float) -> bool:
    """`known` has every proven mine flagged, and `~` on every cell proved safe.

    The layouts must come in twins, which swap the mines of two sets of cells, and which no other
    cell can tell apart. Every strategy then has to dig one set blind, at even odds. It can gain by
    waiting only if the other set would show something that this one does not.
    """
    if abs(risk - 0.5) > 1e-9:
        return False
    board, cells = known.board, known.cells
    (safe_if_safe, mines_if_safe), (safe_if_mine, mines_if_mine) = (
        _consequences(known, dug[0], code) for code in (codes.UNKNOWN, codes.FLAG)
    )
    ours, others = {dug[0], *safe_if_safe & mines_if_mine}, mines_if_safe & safe_if_mine
    if len(ours) != len(others) or not ours.issuperset(dug):
        return False
    both, neighbours = ours | others, board.native.neighbours

    def onlookers(side: Iterable[int]) -> Counter[int]:
        beside = (at for cell in side for at in neighbours(cell))
        return Counter(at for at in beside if cells[at] != codes.FLAG and at not in both)

    def views(side: Iterable[int]) -> set[frozenset[int]]:
        seen = (frozenset(neighbours(cell)) - both for cell in side)
        return {frozenset(at for at in view if cells[at] == codes.HIDDEN) for view in seen}

    # What a lying number tells depends on its size, so there the views cannot be compared.
    matched = set() if board.rules.liar else views(ours)
    return onlookers(ours) == onlookers(others) and views(others) <= {frozenset(), *matched}


def _consequences(known: Position, at: int, code: int) -> tuple[set[int], set[int]]:
    """The undecided cells that are then safe, and those that are then mines."""
    cells = known.cells
    chances = odds(replace(known, cells=cells[:at] + bytes([code]) + cells[at + 1 :]))
    safe, mines = (
        {place for place in map(known.board.index, found) if cells[place] == codes.HIDDEN} - {at}
        for found in (chances.safe, chances.mines)
    )
    return safe, mines
