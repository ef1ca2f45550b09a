"""Where a board might be: places whose straight edges repeat alike across and down."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from demine.vision.arrays import Floats, Pixels

# Windows overlap by half. Each level doubles their size, and so the pitches that they can see.
_WINDOW = 96
_STEP = _WINDOW // 2
_LEAST_LAG, _MOST_LAG = 10, 26
_LEVELS = 5
_LEAST_LIKENESS = 0.2
_MOST_SEEDS = 2000


class Seed(NamedTuple):
    """The middle of a square window, half its side, and a rough distance between its lines."""

    x: float
    y: float
    reach: float
    pitch: float


def find_seeds(grey: Pixels) -> list[Seed]:
    """The likeliest first."""
    across, down = _edge_bands(grey), _edge_bands(grey.T)
    scored: list[tuple[float, Seed]] = []
    for level in range(_LEVELS):
        scored += _seeds_at(across, down, 2**level)
        across, down = _halved(across), _halved(down)
    scored.sort(reverse=True)
    return [seed for _, seed in scored[:_MOST_SEEDS]]


def _edge_bands(grey: Pixels) -> Floats:
    """For each band of _STEP rows, how much of each column is an upright edge."""
    padded = np.pad(grey, [(0, -side % _STEP) for side in grey.shape], mode="edge")
    strips = padded.reshape(-1, 4, padded.shape[1]).sum(axis=1, dtype=np.int16)
    steps = np.abs(np.diff(strips, axis=1, prepend=strips[:, :1]))
    steps[1:] = np.minimum(steps[1:], steps[:-1])
    # A faint line counts nearly as much as a bold one, but the grain of compression does not.
    edges = np.maximum(steps - 8, 0).astype(np.float32)
    edges /= edges + 32
    bands: Floats = edges.reshape(-1, _STEP // 4, edges.shape[1]).mean(axis=1)
    return bands


def _halved(bands: Floats) -> Floats:
    padded = np.pad(bands, [(0, len(bands) % 2), (0, -bands.shape[1] % _WINDOW)])
    halved: Floats = padded.reshape(len(padded) // 2, 2, -1, 2).sum(axis=(1, 3)) / 2
    return halved


def _seeds_at(across: Floats, down: Floats, scale: int) -> list[tuple[float, Seed]]:
    likeness = np.minimum(_repetition(across), _repetition(down).transpose(1, 0, 2))
    inner = likeness[..., 1:-1]
    is_peak = (inner >= likeness[..., :-2]) & (inner > likeness[..., 2:])
    # A window whose neighbours agree with it is well inside a board.
    padded = np.pad(inner, [(1, 1), (1, 1), (0, 0)])
    around = sliding_window_view(padded, (3, 3), axis=(0, 1)).mean(axis=(3, 4))
    found = []
    for row, column, lag in np.argwhere(is_peak & (inner > _LEAST_LIKENESS)).tolist():
        x, y = (column + 1) * _STEP * scale, (row + 1) * _STEP * scale
        score = float(inner[row, column, lag] + around[row, column, lag])
        found.append((score, Seed(x, y, _STEP * scale, (lag + _LEAST_LAG) * scale)))
    return found


def _repetition(bands: Floats) -> Floats:
    """The autocorrelation of every window, by its row, its column and the lag."""
    padded = np.pad(bands, [(0, 1), (0, _STEP)])
    tall = padded[:-1] + padded[1:]
    windows = sliding_window_view(tall, _WINDOW, axis=1)[:, ::_STEP]
    frequency = np.fft.rfftfreq(_WINDOW + _STEP)
    # Slow changes are the layout of the screen, and the fastest depend on how lines meet pixels.
    band_pass = (1 - np.exp(-((frequency * 30) ** 2))) * np.exp(-((frequency * 4) ** 2))
    spectrum = np.fft.rfft(windows - windows.mean(axis=2, keepdims=True), _WINDOW + _STEP)
    sums = np.fft.irfft(np.abs(spectrum) ** 2 * band_pass)
    likeness: Floats = sums[..., _LEAST_LAG - 1 : _MOST_LAG + 2] / (sums[..., :1] + 0.3)
    return likeness
