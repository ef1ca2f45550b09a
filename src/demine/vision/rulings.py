"""Measures the upright lines between cells. Level lines are those of the transposed picture."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from demine.vision.arrays import Floats, Pixels

_FOLDS = 8
# How far from a line, in cells, its bevels and gaps may lie.
_LINE_REACH = 0.2


def pitch_of(lines: Floats) -> float:
    return float(lines[-1] - lines[0]) / (len(lines) - 1)


def line_profile(grey: Pixels, top: float, bottom: float, pitch: float) -> Floats:
    """How much the left side of each column is an edge at nearly every height within a cell.

    A digit leaves room above and below it, so its strokes do not count.
    """
    cells = max(1, round((bottom - top) / pitch))
    rows = top + pitch * (np.arange(cells * _FOLDS) + 0.5) / _FOLDS
    sampled = grey[np.clip(rows.astype(np.intp), 0, len(grey) - 1)].astype(np.float32)
    steps = np.abs(np.diff(sampled, axis=1, prepend=sampled[:, :1]))
    edges = (steps / (steps + 40)).reshape(cells, _FOLDS, -1).mean(axis=0)
    profile: Floats = np.sort(edges, axis=0)[1]
    return profile


def comb(profile: Floats, left: float, right: float, pitch: float, slack: float) -> Floats:
    """The evenly spaced lines, about `pitch` apart, that best match a stretch of a profile."""
    places = np.arange(max(0, int(left)), min(len(profile), int(right)))
    weights = profile[places] - profile[places].mean()
    pitches = pitch + np.linspace(-slack, slack, 21)
    waves = np.exp(2j * np.pi * places / pitches[:, None])
    power = sum(np.abs(waves**harmonic @ weights) ** 2 for harmonic in (1, 2, 3))
    best = int(np.argmax(power))
    pitch = pitches[best]
    phase = np.angle(waves[best] @ weights) / (2 * np.pi) * pitch
    first, last = np.floor((places[0] - phase) / pitch), np.ceil((places[-1] - phase) / pitch)
    lines: Floats = phase + pitch * np.arange(first, last + 1)
    return lines


def recentred(profile: Floats, lines: Floats) -> Floats:
    """The lines moved onto the edges that are near them, and evened out."""
    pitch, order = pitch_of(lines), np.arange(len(lines))
    reach = int(_LINE_REACH * pitch + 1.5)
    places = np.rint(lines).astype(np.intp)[:, None] + np.arange(-reach, reach + 1)
    weights = profile[np.clip(places, 0, len(profile) - 1)]
    weights = weights - weights.min(axis=1, keepdims=True) + 1e-6
    found = (places * weights).sum(axis=1) / weights.sum(axis=1)
    # The outermost lines are mixed up with the frame.
    inner = slice(1, -1) if len(lines) > 3 else slice(None)
    slope, first = np.polyfit(order[inner], found[inner], 1)
    even: Floats = first + slope * order
    if len(lines) < 9:
        return even
    # Some toolkits give the spare pixels to the first cells, so that the pitch changes once.
    bent = [np.column_stack([order**0, order, np.maximum(order - at, 0)]) for at in order[2:-2]]
    fits = [
        terms @ np.linalg.lstsq(terms[inner], found[inner])[0]
        for terms in bent[:: len(lines) // 40 + 1]
    ]
    errors = [np.square(fit - found)[inner].sum() for fit in fits]
    is_bent = min(errors) < 0.25 * np.square(even - found)[inner].sum()
    return fits[int(np.argmin(errors))] if is_bent else even


def contrasts(grey: Pixels, lines: Floats, cuts: Floats) -> Floats:
    """The contrast of each line within each row of `cuts`, which are heights in order.

    It is that of an edge which runs straight through every stretch between those heights.
    """
    pitch = pitch_of(lines)
    span, reach = max(1, round(pitch / 20)), max(2, round(_LINE_REACH * pitch))
    left = int(np.clip(lines[0] - reach - span, 0, grey.shape[1] - 1))
    strip = grey[:, left : max(left + 1, int(lines[-1]) + reach + span + 1)]
    bounds = np.clip(np.rint(cuts).astype(np.intp), 0, len(grey))
    top = bounds.min()
    sums = np.zeros((bounds.max() - top + 1, strip.shape[1]), np.int32)
    np.cumsum(strip[top : bounds.max()], axis=0, out=sums[1:])
    means = np.diff(sums[bounds - top], axis=1) / np.maximum(np.diff(bounds), 1)[..., None]
    padded = np.pad(means, [(0, 0), (0, 0), (reach + span, reach + span)], mode="edge")
    steps = padded[..., span:] - padded[..., :-span]
    straight = np.maximum(steps.min(axis=1), -steps.max(axis=1))
    nearby = sliding_window_view(straight, 2 * reach + span, axis=1)
    places = np.rint(lines).astype(np.intp) - left
    is_inside = (places >= 0) & (places < nearby.shape[1])
    found: Floats = nearby[:, np.clip(places, 0, nearby.shape[1] - 1)].max(axis=2) * is_inside
    return found
