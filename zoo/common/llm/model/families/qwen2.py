"""Qwen2 and 2.5: biases on queries, keys and values."""

from collections.abc import Mapping
from typing import Any

from zoo.common.llm.model.families.family import QKV, Family, layer_types
from zoo.common.recipe import Layer

DEFAULTS = {
    "max_position_embeddings": 32768,
    "rms_norm_eps": 1e-6,
    "num_key_value_heads": 32,
    "sliding_window": 4096,
    "max_window_layers": 28,
}


def _sliding(config: Mapping[str, Any]) -> list[bool]:
    """Tells which layers have a window. Qwen's configs name one even when no layer uses it."""
    if not config.get("use_sliding_window"):
        return []
    by_index = [index >= config["max_window_layers"] for index in range(config["num_hidden_layers"])]
    return [kind == "sliding_attention" for kind in config["layer_types"] or ()] or by_index


def sliding_window(config: Mapping[str, Any]) -> Any:
    return config["sliding_window"] if any(_sliding(config)) else None


def pattern(config: Mapping[str, Any], usual: Layer, _: object) -> list[Layer]:
    return [usual if slides else Layer(None, usual.rope) for slides in _sliding(config)]


FAMILY = Family(
    "Qwen2ForCausalLM",
    DEFAULTS,
    lambda config: {"biases": QKV, "sliding_window": sliding_window(config)},
    kv_bits=16,  # key biases of a hundred and more leave 8 bits nothing for what differs between tokens
    reads=("layer_types", "use_sliding_window"),
    pattern=pattern,
    own_keys=layer_types,
)
