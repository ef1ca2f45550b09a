"""Measures the upright lines between cells. Level lines are those of the transposed picture."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from demine.vision.arrays import Floats, Pixels

_FOLDS = 8
_MOST_ROWS = 32
_LEAST_BENT = 9
_ROWS_A_STRETCH = 4
# How far from a line, in cells, its bevels and gaps may lie.
_LINE_REACH = 0.2


def pitch_of(lines: Floats) -> float:
    return float(lines[-1] - lines[0]) / (len(lines) - 1)


def line_profile(grey: Pixels, top: float, bottom: float, pitch: float) -> Floats:
    """How much the left side of each column is an edge at nearly every height within a cell.

    A digit leaves room above and below it, so its strokes do not count.
    """
    count = max(1, round((bottom - top) / pitch))
    cells = np.arange(0, count, count // _MOST_ROWS + 1)
    rows = (top + pitch * (cells[:, None] + (np.arange(_FOLDS) + 0.5) / _FOLDS)).ravel()
    sampled = grey[np.clip(rows.astype(np.intp), 0, len(grey) - 1)].astype(np.float32)
    steps = np.abs(np.diff(sampled, axis=1, prepend=sampled[:, :1]))
    edges = (steps / (steps + 40)).reshape(len(cells), _FOLDS, -1).mean(axis=0)
    # Near a rounded corner, the edge is a little to one side.
    reach = int(pitch / 30)
    edges = sliding_window_view(np.pad(edges, [(0, 0), (reach, reach)]), 2 * reach + 1, 1).sum(
        axis=2
    )
    profile: Floats = np.sort(edges, axis=0)[1:3].mean(axis=0)
    return profile


def comb(profile: Floats, left: float, right: float, pitch: float, slack: float) -> Floats:
    """The evenly spaced lines, about `pitch` apart, that best match a stretch of a profile."""
    places = np.arange(max(0, int(left)), min(len(profile), int(right)))
    weights = profile[places] - profile[places].mean()
    pitches = pitch + np.linspace(-slack, slack, 21)
    angles = (2 * np.pi * places / pitches[:, None]).astype(np.float32)
    waves = np.cos(angles) + 1j * np.sin(angles)
    harmonics = [
        (wave * weights).sum(axis=1) for wave in (waves, waves * waves, waves * waves * waves)
    ]
    power = np.square(np.abs(harmonics)).sum(axis=0)
    best = int(np.argmax(power))
    pitch = pitches[best]
    phase = np.angle(harmonics[0][best]) / (2 * np.pi) * pitch
    first, last = np.floor((places[0] - phase) / pitch), np.ceil((places[-1] - phase) / pitch)
    lines: Floats = phase + pitch * np.arange(first, last + 1)
    return lines


def refitted(profile: Floats, lines: Floats) -> Floats:
    """As many lines again, on the edges that these lines roughly follow."""
    pitch, count = pitch_of(lines), len(lines)
    if count > 4:
        slack = pitch * min(0.07, 0.8 / count)
        teeth = comb(profile, lines[0] + pitch / 2, lines[-1] - pitch / 2, pitch, slack)
        steps = pitch_of(teeth) * (np.arange(count) - count // 2)
        lines = teeth[np.abs(teeth - lines[count // 2]).argmin()] + steps
    return _evened(_centres(profile, lines, pitch))


def _centres(profile: Floats, lines: Floats, pitch: float) -> Floats:
    """The middle of the edges that are near each line."""
    reach = int(_LINE_REACH * pitch + 1.5)
    places = np.rint(lines).astype(np.intp)[:, None] + np.arange(-reach, reach + 1)
    weights = profile.take(places, mode="clip")
    weights = weights - weights.min(axis=1, keepdims=True) + 1e-6
    centres: Floats = (places * weights).sum(axis=1) / weights.sum(axis=1)
    return centres


def _evened(found: Floats) -> Floats:
    """The nearest lines that are evenly spaced, or whose pitch changes once.

    Some toolkits give the spare pixels to the first cells.
    """
    order = np.arange(len(found))
    # The outermost lines are mixed up with the frame.
    inner = slice(1, -1) if len(found) > 3 else slice(None)
    slope, first = np.polyfit(order[inner], found[inner], 1)
    even: Floats = first + slope * order
    error = np.square(even - found)[inner].sum()
    if len(found) < _LEAST_BENT or error < 0.05 * len(found):
        return even
    bends = order[2 : -2 : len(found) // 32 + 1]
    bent = [np.column_stack([order**0, order, np.maximum(order - at, 0)]) for at in bends]
    fits = [terms @ np.linalg.lstsq(terms[inner], found[inner], rcond=None)[0] for terms in bent]
    errors = [np.square(fit - found)[inner].sum() for fit in fits]
    return fits[int(np.argmin(errors))] if min(errors) < 0.25 * error else even


def contrasts(grey: Pixels, lines: Floats, cuts: Floats, in_step: bool = False) -> Floats:
    """The contrast of each line within each row of `cuts`, which are heights in order.

    It is that of an edge which runs straight through every stretch between those heights.
    With `in_step`, a row's edges must all be equally far from their lines, unlike clutter.
    """
    pitch = pitch_of(lines)
    span, reach = max(1, round(pitch / 20)), max(2, round(_LINE_REACH * pitch))
    left = int(np.clip(lines[0] - reach - span, 0, grey.shape[1] - 1))
    strip = grey[:, left : max(left + 1, int(lines[-1]) + reach + span + 1)]
    shares = (np.arange(_ROWS_A_STRETCH) + 0.5) / _ROWS_A_STRETCH
    bounds = np.rint(cuts)
    rows = (bounds[:, :-1, None] + np.diff(bounds)[..., None] * shares).astype(np.intp)
    sums = strip[np.clip(rows, 0, len(grey) - 1)].sum(axis=2, dtype=np.int16)
    padded = np.pad(sums, [(0, 0), (0, 0), (reach + span, reach + span)], mode="edge")
    steps = padded[..., span:] - padded[..., :-span]
    straight = np.maximum(steps.min(axis=1), -steps.max(axis=1))
    nearby = sliding_window_view(straight, 2 * reach + span, axis=1)
    places = np.rint(lines).astype(np.intp) - left
    is_inside = (places >= 0) & (places < nearby.shape[1])
    found = nearby[:, np.clip(places, 0, nearby.shape[1] - 1)] * is_inside[:, None]
    if in_step:
        found = sliding_window_view(found, 2 * max(1, round(pitch / 16)) + 1, axis=2).max(axis=3)
        offsets = np.sqrt(np.maximum(found, 0)).sum(axis=1).argmax(axis=1)
        found = np.take_along_axis(found, offsets[:, None, None], axis=2)
    levels: Floats = found.max(axis=2) / _ROWS_A_STRETCH
    return levels
