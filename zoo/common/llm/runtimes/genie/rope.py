"""A model's RoPE in the terms of Genie's config."""

from typing import Any

import numpy as np

from zoo.common.llm.model.rope import (
    frequencies,
    known_to_genie,
    local_rope,
    plain_frequencies,
    rope_head_dim,
    uses_long_factors,
)
from zoo.common.llm.model.signature import LOCAL
from zoo.common.recipe.schema import Dimensions, Rope

STILL = 1e-20  # as a frequency


def positional_encoding(dims: Dimensions, context_length: int) -> dict[str, Any] | list[dict[str, Any]]:
    if not any(dims.layer(index).rope for index in range(dims.layers)):
        return {"type": "none"}
    own, second = _rope(dims.rope, dims.head_dim, context_length), local_rope(dims)
    return [own, {"prefix": LOCAL} | _rope(second, rope_head_dim(dims, local=True), context_length)] if second else own


def _rope(rope: Rope, head_dim: int, context_length: int) -> dict[str, Any]:
    if not known_to_genie(rope):  # longrope's factors can spell any table
        wanted = np.maximum(frequencies(rope, head_dim, context_length), STILL)
        slowed = tuple((plain_frequencies(rope, head_dim // 2) / wanted).tolist())
        rope = Rope(rope.theta, "longrope", 1.0, context_length, short_factors=slowed)
    encoding: dict[str, Any] = {"type": "rope", "rope-dim": head_dim // 2, "rope-theta": rope.theta}
    scaling: dict[str, Any] = {"rope-type": rope.kind, "factor": rope.factor}
    if rope.original_context:
        scaling["original-max-position-embeddings"] = rope.original_context
    if rope.kind == "llama3":
        scaling |= {"low-freq-factor": rope.low_freq_factor, "high-freq-factor": rope.high_freq_factor}
    if rope.kind == "longrope":
        # The same table twice, so that Genie uses the one that was calibrated whatever its own rule for choosing.
        factors = rope.long_factors if uses_long_factors(rope, context_length) else rope.short_factors
        scaling |= {"short-factor": factors, "long-factor": factors}
    return encoding if rope.kind == "default" else encoding | {"rope-scaling": scaling}
