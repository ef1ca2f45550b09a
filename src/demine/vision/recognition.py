"""Which signs each tile could be, in a given look.

A digit needs two witnesses, its shape and its colours. The result has a row for each tile and a
column for each of SIGNS: one true is a reading, several a doubt, and none a strange tile.
"""

import numpy as np

from demine.vision.arrays import Flags, Floats
from demine.vision.looks import Look
from demine.vision.oddness import is_like_peers, odd_digits
from demine.vision.shapes import SHAPES, unit
from demine.vision.tiles import LUMA, RAISED, Tiles

SIGNS = "012345678x!"
HIDDEN, FLAG = SIGNS.index("x"), SIGNS.index("!")
DIGITS = slice(1, 9)

_FLAG, _QUERY, _MINE = map(SHAPES.index, "!?*")
# Distances between colours are in levels of RGB, and likenesses are correlations.
_UNSURE_RISE = 0.04
_PLAIN_FACE_SLACK = 15
_MARKED_FACE_SLACK = 40
_MOST_DEGREES = 30
_LEAST_LIKENESS = 0.72
_CLEAR_LIKENESS = 0.86
_LEGIBLE_SPREAD = 2.1
_UNMIXED_PITCH = 17
_FLAG_SLANT, _QUERIED_SLANT = -0.016, -0.01
# Each of these costs a digit one point, and a digit within one point of the best is a rival.
_LIKENESS_A_POINT = 0.04
_DEGREES_A_POINT = 13
_LEVELS_A_POINT = 12


def recognise(tiles: Tiles, look: Look, pitch: float) -> Flags:
    """`pitch` is the side of a cell in the picture, in pixels."""
    rise = _rise(tiles.relief)
    faces = _open_faces(tiles.only(rise < 0), look)
    off_face = _distances(tiles.face, faces)
    slack = np.where(tiles.is_marked, _MARKED_FACE_SLACK, _PLAIN_FACE_SLACK)
    if look.covered is None:
        off_cover = _distances(tiles.face, _commonest(tiles, rise > 0))[:, 0]
        # Where the two faces differ, as in Tatham's Mines, that tips a faint rim.
        rise += np.clip((off_face[:, 0] - off_cover) / 150, -0.15, 0.15) * ~tiles.is_marked
        is_covered = (rise > -_UNSURE_RISE) & (off_cover < slack + 10)
        is_open = rise < _UNSURE_RISE
    else:
        off_cover = _distances(tiles.face, look.covered).min(axis=1)
        is_open = off_face.min(axis=1) < off_cover
        is_covered = ~is_open & (off_cover < slack + 10)
        # A blurred digit darkens its face, towards that of a covered tile.
        is_covered &= ~tiles.is_marked | (off_cover < off_face.min(axis=1) - 10)
        if is_covered.any() and np.median(tiles.relief[is_covered]) > 2 * RAISED:
            is_covered[:] = False  # the grey of a bevelled look

    degrees = _degrees_off_ink(tiles, look, faces[DIGITS])
    costs = _digit_costs(tiles, look, faces[DIGITS], degrees, pitch)
    signs = np.zeros((len(costs), len(SIGNS)), np.bool_)
    signs[:, 0] = is_open & ~tiles.is_marked & (off_face[:, 0] < slack)
    signs[:, DIGITS] = costs < costs.min(axis=1, keepdims=True) + 1
    signs[:, DIGITS] &= (is_open & tiles.is_marked)[:, None]
    signs[odd_digits(tiles, signs[:, DIGITS], degrees), DIGITS] = False
    signs[:, FLAG], is_query = _marks_on_covers(tiles, look, is_covered)
    signs[:, HIDDEN] = is_covered & (~tiles.is_marked | is_query)
    return signs


def improvise(tiles: Tiles) -> Look | None:
    """A look with plain digits in unknown colours, worked out from the tiles themselves."""
    is_digit = tiles.is_marked & (tiles.likeness[:, DIGITS].max(axis=1) > 0.92)
    is_digit &= tiles.likeness.argmax(axis=1) < DIGITS.stop
    if not is_digit.any():
        return None
    face = _commonest(tiles, is_digit)
    faces, blanks = np.repeat(face, DIGITS.stop, axis=0), tiles.only(~tiles.is_marked)
    name = "an unknown look"
    if (blanks.relief > RAISED).any() and np.median(tiles.relief[is_digit]) < RAISED / 2:
        return Look(name, None, faces, None)
    covers = blanks.face[_distances(blanks.face, face)[:, 0] > 1.5 * _PLAIN_FACE_SLACK]
    return (
        Look(name, np.median(covers, axis=0, keepdims=True), faces, None) if len(covers) else None
    )


def _rise(relief: Floats) -> Floats:
    """Relief on this picture's own scale: about 0.5 for a raised tile, and -0.5 for a flat one."""
    middle, span = float(RAISED), 2.0 * RAISED
    for _ in range(3):
        is_high = relief > middle
        high = float(np.median(relief[is_high])) if is_high.any() else 2 * RAISED
        low = 0 if is_high.all() else float(np.median(relief[~is_high]))
        # A board of nothing but faintly raised tiles has no flat ones to measure.
        low = min(low, RAISED / 4)
        middle, span = 0.45 * high + 0.55 * low, high - low
    return (relief - middle) / span


def _open_faces(tiles: Tiles, look: Look) -> Floats:
    if look.faces is not None:
        return look.faces
    levels = tiles.face[~tiles.is_marked | tiles.is_marked.all()] @ LUMA
    return np.full((DIGITS.stop, 3), np.median(levels) if len(levels) else 0, np.float32)


def _distances(colours: Floats, others: Floats) -> Floats:
    distances: Floats = np.linalg.norm(colours[:, None] - others, axis=2)
    return distances


def _commonest(tiles: Tiles, among: Flags) -> Floats:
    """The usual face of some of the tiles, as a row."""
    face: Floats = np.median(tiles.face[among] if among.any() else tiles.face, 0, keepdims=True)
    return face


def _degrees_off_ink(tiles: Tiles, look: Look, faces: Floats) -> Floats:
    """The angle in RGB between each tile's ink and that of each digit, both taken from the face."""
    if look.inks is None:
        return np.zeros((len(tiles.ink), len(faces)))
    tint = tiles.face[:, None] - faces
    ink = tiles.ink[:, None] + (tint - (tint @ LUMA)[..., None]) / 2
    cosines = (unit(ink) * unit(look.inks - faces)).sum(axis=2)
    degrees: Floats = np.degrees(np.arccos(cosines.clip(-1, 1)))
    return degrees


def _digit_costs(tiles: Tiles, look: Look, faces: Floats, degrees: Floats, pitch: float) -> Floats:
    """How badly each tile fits each digit from 1 to 8: infinite, if it cannot be that digit."""
    likeness, tint = tiles.likeness[:, DIGITS], tiles.face[:, None] - faces
    # Blur and compression spread a bold digit over its face, so a tint of its colour is excused.
    along = unit(tiles.ink)[:, None]
    spread = np.clip((tint * along).sum(axis=2), 0, tiles.weight[:, None])[..., None] * along
    off_face = np.linalg.norm(tint - spread, axis=2)
    shortfall = tiles.likeness.max(axis=1, keepdims=True) - likeness
    # The shape of a digit that is a few pixels high says little.
    shortfall *= np.square(np.minimum(tiles.size * pitch / _LEGIBLE_SPREAD, 1))[:, None]
    # In small cells, compression mixes a face's colour with its neighbours'.
    levels_a_point = _LEVELS_A_POINT * max(1, _UNMIXED_PITCH / pitch)
    costs = shortfall / _LIKENESS_A_POINT + np.square(off_face / levels_a_point)
    is_possible = off_face < _MARKED_FACE_SLACK
    # A mine is black or white, like some 7s and 8s.
    is_possible[:, -2:] &= likeness[:, -2:] > tiles.likeness[:, [_MINE]]
    if look.inks is None:
        is_possible &= likeness > tiles.likeness[:, [_MINE]]
        is_possible &= (likeness > _CLEAR_LIKENESS) & (shortfall < _LIKENESS_A_POINT)
    else:
        costs += np.square(degrees / _DEGREES_A_POINT)
        is_possible &= (likeness > _LEAST_LIKENESS) & (degrees < _MOST_DEGREES)
        # Blur can weaken an ink but not strengthen it, which tells a black mine from a grey 8.
        strength = np.linalg.norm(look.inks - faces, axis=1) / np.sqrt(3)
        is_possible &= tiles.contrast[:, None] < 1.4 * strength + 15
        is_possible &= shortfall < 2.5 * _LIKENESS_A_POINT
    # When shape and colour disagree, ruling out the best digit must not crown a poor second.
    is_possible &= costs < costs.min(axis=1, keepdims=True) + 1
    return np.where(is_possible, costs, np.inf)


def _marks_on_covers(tiles: Tiles, look: Look, is_covered: Flags) -> tuple[Flags, Flags]:
    """Whether each tile could be a flag, and whether a question mark."""
    likeness, face = tiles.likeness, _commonest(tiles, is_covered)
    is_best = likeness > np.maximum(likeness.max(axis=1, keepdims=True) - 0.02, _CLEAR_LIKENESS)
    has_shape, is_query = is_best[:, _FLAG], is_best[:, _QUERY]
    if look.has_queried_flags:
        is_blue = tiles.ink[:, 2] - tiles.ink[:, 0] > 0.15 * tiles.weight
        is_query = (has_shape & (tiles.slant > _FLAG_SLANT)) | (is_blue & (likeness[:, 1] < 0.85))
        has_shape = has_shape & (tiles.slant < _QUERIED_SLANT)
    # Red flags come in many shapes, but not in those of the red digits.
    red, green, blue = (tiles.ink + (tiles.face - face) / 2).T
    least_red = np.where(likeness[:, _FLAG] > 0.8, 0.07, 0.12) * tiles.weight
    is_red = (red - np.maximum(green, blue) > least_red) & (np.ptp(face) < 30)
    is_red &= likeness[:, _FLAG] > np.maximum(0.5, likeness[:, [3, 5]].max(axis=1) - 0.03)
    is_flag = is_covered & tiles.is_marked & (has_shape | is_red)
    if is_flag.sum() >= 3:
        return is_flag & (
            is_like_peers(tiles, is_flag) | (is_red & (likeness[:, _FLAG] > _CLEAR_LIKENESS))
        ), is_query
    return is_flag & (is_red | (look.covered is not None)), is_query
