"""RoPE's cosines and sines, which the graphs take as inputs."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from zoo.common.bundle.manifest import TensorEntry
from zoo.common.recipe import Dimensions, Rope


@dataclass(frozen=True)
class RopeTable:
    frequencies: tuple[float, ...]
    amplitude: float
    axes: tuple[int, ...] = ()  # for each pair, whether it turns with time (0), height (1) or width (2)

    def cos_sin(self, positions: NDArray[np.int64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Returns cosines and sines, each [positions, head_dim / 2], in float64 as Genie computes them.

        A position is one number, or one for each axis.
        """
        by_pair = positions[:, None] if positions.ndim == 1 else positions[:, list(self.axes or [0])]
        angles = by_pair * np.array(self.frequencies)
        return np.cos(angles) * self.amplitude, np.sin(angles) * self.amplitude


@dataclass(frozen=True)
class RopeTables:
    """A model's RoPE tables."""

    rope: RopeTable
    local_rope: RopeTable | None

    def table(self, local: bool) -> RopeTable:
        return self.local_rope if local and self.local_rope else self.rope

    def codes(self, port: TensorEntry, positions: NDArray[np.int64]) -> NDArray[np.uint16]:
        """Truncated, not rounded: Genie does so, and then every runtime gives the same logits to the bit."""
        assert port.encoding
        table = self.table(port.local).cos_sin(positions)[port.role == "sin"]
        return np.clip(table / port.encoding.scale + port.encoding.zero_point, 0, 65535).astype(np.uint16)


def rope_tables_of(dims: Dimensions, context_length: int) -> RopeTables:
    def table(rope: Rope) -> RopeTable:
        own = frequencies(rope, rope_head_dim(dims, rope != dims.rope), context_length)
        return RopeTable(tuple(own.tolist()), amplitude(rope), _axes(dims))

    second = local_rope(dims)
    return RopeTables(table(dims.rope), table(second) if second else None)


def rope_head_dim(dims: Dimensions, local: bool) -> int:
    """Of the layers that have the model's own RoPE, or else the second."""
    own = (layer.head_dim for layer in dims.pattern if layer.rope and (layer.rope != dims.rope) == local)
    return next(own, None) or dims.head_dim


def _axes(dims: Dimensions) -> tuple[int, ...]:
    """Qwen2-VL gives each axis a run of pairs. From Qwen3-VL on they take turns, and time has those left over."""
    if not dims.tower or not (sections := dims.tower.rope_sections):
        return ()
    if dims.tower.design in ("qwen3_vl", "qwen3_5"):
        return tuple(pair % 3 if pair < 3 * sections[pair % 3] else 0 for pair in range(dims.head_dim // 2))
    return tuple(axis for axis, pairs in enumerate(sections) for _ in range(pairs))


def local_rope(dims: Dimensions) -> Rope | None:
    """Returns the RoPE of the layers that do not have the model's own, if there are any."""
    return next((layer.rope for layer in dims.pattern if layer.rope not in (None, dims.rope)), None)


def uses_long_factors(rope: Rope, context_length: int) -> bool:
    """A cache holds keys already rotated, so longrope's table is chosen once, by the context and not by the prompt."""
    return rope.kind == "longrope" and context_length > rope.original_context


def amplitude(rope: Rope) -> float:
    """What cos and sin are stretched by in the table. Genie does that only for a plain longrope."""
    return _attention_factor(rope) if rope.kind == "longrope" and known_to_genie(rope) else 1.0


def known_to_genie(rope: Rope) -> bool:
    return rope.kind not in ("yarn", "proportional") and rope.share == 1 and rope.attention_factor is None


def query_gain(rope: Rope) -> float:
    """The stretch that the table leaves out, of keys and queries alike, goes into the queries' turning channels."""
    return (_attention_factor(rope) / amplitude(rope)) ** 2


def turning_pairs(rope: Rope, head_dim: int) -> int:
    return int(head_dim * rope.share) // 2


def frequencies(rope: Rope, head_dim: int, context_length: int) -> NDArray[np.float64]:
    """One for each pair of a head's channels. A pair that does not turn has 0."""
    pairs = turning_pairs(rope, head_dim)
    return np.pad(_scaled(rope, plain_frequencies(rope, pairs), context_length), (0, head_dim // 2 - pairs))


def plain_frequencies(rope: Rope, pairs: int) -> NDArray[np.float64]:
    return np.asarray(1 / np.float64(rope.theta) ** (np.arange(pairs) / pairs), np.float64)


def _attention_factor(rope: Rope) -> float:
    """Returns the factor on cos and sin that keeps attention as sharp over a longer context."""
    if rope.attention_factor is not None:
        return rope.attention_factor
    if rope.kind not in ("longrope", "yarn") or rope.factor <= 1:
        return 1.0
    stretch = math.log(rope.factor)
    return 1 + 0.1 * stretch if rope.kind == "yarn" else math.sqrt(1 + stretch / math.log(rope.original_context))


def _scaled(rope: Rope, plain: NDArray[np.float64], context_length: int) -> NDArray[np.float64]:
    if rope.kind == "linear":
        return plain / rope.factor
    if rope.kind == "proportional":  # its pairs have the frequencies that they would have if all turned
        return np.asarray(plain**rope.share / rope.factor, np.float64)
    if rope.kind == "longrope":
        factors = rope.long_factors if uses_long_factors(rope, context_length) else rope.short_factors
        return np.asarray(plain / factors, np.float64)
    if rope.kind == "llama3":
        turns = rope.original_context * plain / (2 * np.pi)
        kept = np.clip((turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor), 0, 1)
    elif rope.kind == "yarn":
        kept = 1 - _yarn_ramp(rope, len(plain))
    else:
        return plain
    return np.asarray((1 - kept) * plain / rope.factor + kept * plain, np.float64)


def _yarn_ramp(rope: Rope, pairs: int) -> NDArray[np.float64]:
    """Linear in the pair's number, where llama3's is linear in its turns."""
    start, end = (
        pairs * math.log(rope.original_context / (2 * math.pi * turns), rope.theta)
        for turns in (rope.high_freq_factor, rope.low_freq_factor)
    )
    if rope.truncate:
        start, end = math.floor(start), math.ceil(end)
    start, end = max(start, 0), min(end, 2 * pairs - 1)
    return np.asarray(np.clip((np.arange(pairs) - start) / (end - start or 0.001), 0, 1), np.float64)
