"""EXAONE 4: a norm after each sublayer and on each head. If some layers have a window, the others have no RoPE."""

from typing import Any

from zoo.common.llm.model.families.family import FULL, SLIDING, Config, Family, layer_types
from zoo.common.llm.model.families.olmo2 import FAMILY as OLMO_2
from zoo.common.recipe import Layer


def _usual_keys(config: Config) -> dict[str, Any]:
    period = stated if isinstance(stated := config.get("sliding_window_pattern"), int) and stated > 0 else 4
    kinds = [SLIDING if (index + 1) % period else FULL for index in range(config["num_hidden_layers"])]
    return {"layer_types": config["layer_types"] or kinds}


def _pattern(config: Config, usual: Layer, _: object) -> list[Layer]:
    return [usual if kind == SLIDING or not usual.window else Layer() for kind in config["layer_types"]]


FAMILY = Family(
    "Exaone4ForCausalLM",
    {"max_position_embeddings": 2048, "rms_norm_eps": 1e-5, "num_key_value_heads": 32, "sliding_window": 4096},
    lambda config: {"norms": "after", "qk_norm": True, "sliding_window": config["sliding_window"]},
    reads=("layer_types", "sliding_window_pattern"),
    pattern=_pattern,
    usual_keys=_usual_keys,
    modules=OLMO_2.modules,
    own_keys=layer_types,
)
