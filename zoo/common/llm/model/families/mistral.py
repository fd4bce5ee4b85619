"""Mistral and Ministral: Llama with a sliding window, in every layer or in those that `layer_types` names."""

from dataclasses import replace
from typing import Any

from zoo.common.llm.model.families.family import Config, Family, by_layer_type, layer_types

MISTRAL = Family(
    "MistralForCausalLM",
    {"max_position_embeddings": 131072, "rms_norm_eps": 1e-6, "num_key_value_heads": 8, "sliding_window": 4096},
    lambda config: {"sliding_window": config["sliding_window"]},
    reads=("layer_types",),
    pattern=by_layer_type,
    own_keys=lambda dims: layer_types(dims) if dims.pattern else {},
)
MINISTRAL = replace(MISTRAL, architecture="MinistralForCausalLM", own_keys=layer_types)

_YARN: dict[str, Any] = {
    "rope_type": "yarn",
    "rope_theta": 1e6,
    "factor": 16.0,
    "original_max_position_embeddings": 16384,
}
_YARN |= {"mscale": 1.0, "mscale_all_dim": 1.0, "llama_4_scaling_beta": 0.1}


def _within_unscaled_queries(config: Config) -> dict[str, Any]:
    """Past its original context Ministral 3 scales each query by its position, which the graphs cannot."""
    rope = dict(config.get("rope_scaling") or config.get("rope_parameters") or _YARN)
    limit = config["max_position_embeddings"]
    rope.pop("max_position_embeddings", None)
    if rope.pop("llama_4_scaling_beta", None):
        limit = min(limit, rope.get("original_max_position_embeddings") or limit)
    return {"rope_scaling": None, "rope_parameters": rope, "max_position_embeddings": limit}


MINISTRAL_3 = Family(
    "Ministral3ForCausalLM",
    {
        **MISTRAL.defaults,
        "max_position_embeddings": 262144,
        "rms_norm_eps": 1e-5,
        "head_dim": 128,
        "sliding_window": None,
    },
    MISTRAL.traits,
    usual_keys=_within_unscaled_queries,
)
