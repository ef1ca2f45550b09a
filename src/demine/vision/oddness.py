"""Finds marks that only resemble a sign, as a mouse pointer may."""

import numpy as np

from demine.vision.arrays import Flags, Floats
from demine.vision.shapes import unit
from demine.vision.tiles import Tiles

_LEAST_PEERS = 3
_MOST_DEGREES_ALONE = 15
_LEAST_LIKENESS_ALONE = 0.8
_LEAST_LIKENESS_IN_GREY = 0.88
_UNMISTAKABLE = 0.93
# The ink of a 4 lies nearer to its middle than that of the other digits.
_SPREADS = np.array([1, 1, 1, 0.78, 1, 1, 1, 1])


def odd_digits(tiles: Tiles, digits: Flags, degrees: Floats) -> Flags:
    """The tiles that match no other tiles of their digit, or are too vague to do without any.

    `digits` and `degrees` have a column for each digit from 1 to 8.
    """
    is_sure = digits.sum(axis=1) == 1
    # Black, white and grey are the colours of a pointer too.
    is_grey = np.ptp(tiles.ink, axis=1) < 0.15 * tiles.weight
    least = np.where(is_grey, _LEAST_LIKENESS_IN_GREY, _LEAST_LIKENESS_ALONE)[:, None]
    likeness = tiles.likeness[:, 1:9]
    most_degrees = _MOST_DEGREES_ALONE * np.where(likeness > _UNMISTAKABLE, 1.5, 1)
    is_good = (likeness > least) & (degrees < most_degrees)
    # An arrow over a blue 1 makes a passable navy 4, but one that is as like something else.
    fours, runners_up = tiles.likeness[:, 4], np.delete(tiles.likeness, 4, axis=1).max(axis=1)
    is_good[:, 3] &= fours > np.minimum(runners_up + 0.05, _UNMISTAKABLE)
    if is_sure.sum() >= _LEAST_PEERS:
        sizes = np.maximum(tiles.size[:, None] / _SPREADS, 0.01)
        usual = np.median(sizes[digits & is_sure[:, None]])
        # Blur adds the same spread to every digit, and so evens them out.
        is_good &= (sizes > 0.78 * usual) & (tiles.size[:, None] < 1.25 * usual)
        is_good &= (_off_centre(tiles, is_sure) < 0.16)[:, None]
    for digit, is_peer in enumerate((digits & is_sure[:, None]).T):
        if is_peer.sum() >= _LEAST_PEERS:
            is_good[:, digit] &= likeness[:, digit] > 0.86
            is_good[:, digit] |= is_like_peers(tiles, is_peer)
    odd: Flags = (digits.sum(axis=1) > 0) & ((digits & is_good).sum(axis=1) == 0)
    return odd


def is_like_peers(tiles: Tiles, is_peer: Flags) -> Flags:
    """Whether each tile is about as near to the peers' median as they are themselves."""
    inks = unit(tiles.ink)
    unlikeness = 1 - tiles.outline @ unit(np.median(tiles.outline[is_peer], axis=0))
    turn = np.linalg.norm(inks - unit(np.median(inks[is_peer], axis=0)), axis=1)
    growth = np.abs(tiles.size / np.median(tiles.size[is_peer]) - 1)
    allowances = [
        (unlikeness, 0.1),
        (turn, 0.3),
        (growth, 0.2),
        (_off_centre(tiles, is_peer), 0.13),
    ]
    is_like: Flags = np.all(
        [gap < least + 3 * np.median(gap[is_peer]) for gap, least in allowances], 0
    )
    return is_like


def _off_centre(tiles: Tiles, among: Flags) -> Floats:
    distances: Floats = np.linalg.norm(
        tiles.centre - np.median(tiles.centre[among], axis=0), axis=1
    )
    return distances
