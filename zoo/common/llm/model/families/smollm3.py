"""SmolLM3: Llama with no RoPE in every fourth layer, and there perhaps a window."""

from typing import Any

from zoo.common.llm.model.families.family import FULL, SLIDING, Config, Family, biases, layer_types
from zoo.common.recipe import Dimensions, Layer

_DEFAULTS = {"max_position_embeddings": 32768, "rms_norm_eps": 1e-6, "num_key_value_heads": 4, "rope_theta": 2e6}


def _usual_keys(config: Config) -> dict[str, Any]:
    """Despite its name, `no_rope_layers` has a 1 for each layer that has RoPE."""
    count, period = config["num_hidden_layers"], config["no_rope_layer_interval"]
    turning = (config["no_rope_layers"] or [(index + 1) % period for index in range(count)])[:count]
    slides = config.get("use_sliding_window") and config.get("sliding_window")
    kinds = [SLIDING if slides and not turns else FULL for turns in turning]
    return {"no_rope_layers": turning, "layer_types": config.get("layer_types") or kinds}


def _pattern(config: Config, usual: Layer, _: object) -> list[Layer]:
    pairs = zip(config["layer_types"], config["no_rope_layers"], strict=True)
    return [Layer(usual.window if kind == SLIDING else None, usual.rope if turns else None) for kind, turns in pairs]


def _own_keys(dims: Dimensions) -> dict[str, Any]:
    return layer_types(dims) | {"no_rope_layers": [int(bool(dims.layer(index).rope)) for index in range(dims.layers)]}


FAMILY = Family(
    "SmolLM3ForCausalLM",
    {**_DEFAULTS, "tie_word_embeddings": True, "no_rope_layers": None, "no_rope_layer_interval": 4},
    lambda config: {"biases": biases(config), "sliding_window": config["sliding_window"]},
    reads=("layer_types", "use_sliding_window", "sliding_window"),
    pattern=_pattern,
    usual_keys=_usual_keys,
    own_keys=_own_keys,
)
