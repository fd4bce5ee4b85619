"""Llama 2 and 3.x, and models of their shape such as SmolLM2."""

from collections.abc import Mapping
from typing import Any

from zoo.common.llm.model.families.family import QKV, Family


def _traits(config: Mapping[str, Any]) -> dict[str, Any]:
    attention = (*QKV, "o_proj") if config.get("attention_bias") else ()
    feed_forward = ("gate_proj", "up_proj", "down_proj") if config.get("mlp_bias") else ()
    return {"biases": attention + feed_forward}


FAMILY = Family("LlamaForCausalLM", {"max_position_embeddings": 2048, "rms_norm_eps": 1e-6}, _traits)
