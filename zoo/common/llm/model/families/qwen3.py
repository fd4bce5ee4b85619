"""Qwen3: queries and keys are normalized head by head, and the head size is its own."""

from collections.abc import Mapping
from typing import Any

from zoo.common.llm.model.families import qwen2
from zoo.common.llm.model.families.family import Family, attention_biases, layer_types


def _traits(config: Mapping[str, Any]) -> dict[str, Any]:
    biases = attention_biases(config)
    return {"qk_norm": True, "biases": biases, "sliding_window": qwen2.sliding_window(config)}


FAMILY = Family(
    "Qwen3ForCausalLM",
    {**qwen2.DEFAULTS, "head_dim": 128},
    _traits,
    reads=qwen2.FAMILY.reads,
    pattern=qwen2.pattern,
    own_keys=layer_types,
)
