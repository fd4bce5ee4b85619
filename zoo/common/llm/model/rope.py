"""RoPE's cosines and sines, which the graphs take as inputs."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from zoo.common.recipe import Dimensions, Rope


@dataclass(frozen=True)
class RopeTable:
    frequencies: tuple[float, ...]
    amplitude: float

    def cos_sin(self, positions: NDArray[np.int64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Each is [positions, head_dim / 2], in float64 as Genie computes them."""
        angles = np.outer(positions, self.frequencies)
        return np.cos(angles) * self.amplitude, np.sin(angles) * self.amplitude


def rope_table(dims: Dimensions, context_length: int) -> RopeTable:
    return RopeTable(tuple(_frequencies(dims, context_length).tolist()), amplitude(dims.rope))


def uses_long_factors(rope: Rope, context_length: int) -> bool:
    """A cache holds keys already rotated, so longrope's table is chosen once, by the context and not by the prompt."""
    return rope.kind == "longrope" and context_length > rope.original_context


def amplitude(rope: Rope) -> float:
    """longrope stretches cos and sin to keep attention as sharp over a longer context."""
    if rope.kind != "longrope" or rope.factor <= 1:
        return 1.0
    return math.sqrt(1 + math.log(rope.factor) / math.log(rope.original_context))


def _frequencies(dims: Dimensions, context_length: int) -> NDArray[np.float64]:
    rope, pairs = dims.rope, dims.head_dim // 2
    plain: NDArray[np.float64] = 1 / np.float64(rope.theta) ** (np.arange(pairs) / pairs)
    if rope.kind == "linear":
        return plain / rope.factor
    if rope.kind == "longrope":
        factors = rope.long_factors if uses_long_factors(rope, context_length) else rope.short_factors
        return np.asarray(plain / factors, np.float64)
    if rope.kind == "llama3":
        turns = rope.original_context * plain / (2 * np.pi)
        kept = np.clip((turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor), 0, 1)
        return np.asarray((1 - kept) * plain / rope.factor + kept * plain, np.float64)
    return plain
