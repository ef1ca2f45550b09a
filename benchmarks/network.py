"""Fits the small networks of core/bot/network.hpp, by Adam."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]

# Given a batch's outputs and its rows' numbers, the slope of the loss at each output.
Slope: TypeAlias = Callable[[Floats, NDArray[np.intp]], Floats]

_BATCH = 1024


def fit(
    shape: Sequence[int],
    inputs: Floats,
    slope: Slope,
    steps: int,
    decay: float = 0.1,
    rate: float = 0.005,
) -> Floats:
    """The weights, in the kernel's order. The last axis of `inputs` is one example's values."""
    dice = np.random.default_rng(0)
    flat = inputs.reshape(-1, shape[0])
    mean = flat.mean(axis=0, dtype=np.float64).astype(np.float32)
    spread = flat[:: 1 + len(flat) // 200_000].std(axis=0) + np.float32(1e-3)
    # Row 0 of a layer is its biases.
    layers = [
        dice.normal(0, 0.5 / np.sqrt(size), (1 + size, outputs)).astype(np.float32)
        for size, outputs in pairwise(shape)
    ]
    drifts = [np.zeros_like(layer) for layer in layers]
    powers = [np.zeros_like(layer) for layer in layers]
    for step in range(1, steps + 1):
        rows = dice.integers(len(inputs), size=_BATCH * len(inputs) // len(flat))
        values = [(inputs[rows].reshape(-1, shape[0]) - mean) / spread]
        for layer in layers[:-1]:
            values.append(np.maximum(values[-1] @ layer[1:] + layer[0], 0))
        outputs = values[-1] @ layers[-1][1:] + layers[-1][0]
        error = slope(outputs.reshape(len(rows), -1), rows).reshape(-1, 1)
        pace = rate * min(step / 100, 1 - step / steps)
        for layer, value, drift, power in [*zip(layers, values, drifts, powers, strict=True)][::-1]:
            gradient = np.vstack([error.sum(axis=0), value.T @ error])
            if value is not values[0]:
                error = (error @ layer[1:].T) * (value > 0)
            drift += 0.1 * (gradient - drift)
            power += max(0.002, 1 / step) * (gradient**2 - power)
            layer -= pace * drift / (np.sqrt(power) + 1e-6)
            layer[1:] *= 1 - pace * decay
    layers[0][1:] /= spread[:, None]
    layers[0][0] -= mean @ layers[0][1:]
    weights = np.concatenate([layer.ravel() for layer in layers])
    return np.where(np.abs(weights) < 1e-6, np.float32(0), weights)
