"""Qwen2 and 2.5: biases on queries, keys and values."""

from collections.abc import Mapping
from typing import Any

from zoo.common.decoder.families import QKV, Family

DEFAULTS = {
    "max_position_embeddings": 32768,
    "rms_norm_eps": 1e-6,
    "num_key_value_heads": 32,
    "sliding_window": 4096,
    "max_window_layers": 28,
}


def sliding_window(config: Mapping[str, Any]) -> Any:
    """Qwen's configs name a window even when no layer uses it."""
    if layer_types := config.get("layer_types"):
        used = "sliding_attention" in layer_types
    else:
        used = config["max_window_layers"] < config["num_hidden_layers"]
    return config["sliding_window"] if used and config.get("use_sliding_window") else None


FAMILY = Family(
    "Qwen2ForCausalLM",
    DEFAULTS,
    lambda config: {"biases": QKV, "sliding_window": sliding_window(config)},
    kv_bits=16,  # key biases of a hundred and more leave 8 bits nothing for what differs between tokens
)
