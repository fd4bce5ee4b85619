"""Gemma 4's dense models: an embedding for each layer, later layers that read earlier ones' caches, and two head sizes.

The model's own head size and RoPE are those of its layers without a window.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from zoo.common.llm.model.families.family import FULL, SLIDING, Config, Family, attention_biases, layer_types, sizes_in
from zoo.common.llm.model.families.gemma import GEMMA_2
from zoo.common.llm.model.rope import local_rope
from zoo.common.llm.model.unsupported import unsupported
from zoo.common.recipe import Dimensions, Layer, Multipliers, Rope

_DEFAULTS: dict[str, Any] = {"max_position_embeddings": 131072, "rms_norm_eps": 1e-6, "tie_word_embeddings": True}
_DEFAULTS |= {"num_key_value_heads": 4, "head_dim": 256, "global_head_dim": 512, "sliding_window": 512}
_DEFAULTS |= {"hidden_size_per_layer_input": 256, "vocab_size_per_layer_input": 262144, "num_kv_shared_layers": 0}
_DEFAULTS |= dict.fromkeys(("final_logit_softcapping", "use_bidirectional_attention", "per_layer_config"))
_ROPES = {
    SLIDING: {"rope_theta": 1e4},
    FULL: {"rope_type": "proportional", "partial_rotary_factor": 0.25, "rope_theta": 1e6},
}
_SWITCHES = ("attention_k_eq_v", "use_double_wide_mlp", "enable_moe_block", "num_global_key_value_heads")


def _usual_keys(config: Config) -> dict[str, Any]:
    if config["use_bidirectional_attention"] == "all":
        raise unsupported("use_bidirectional_attention", "all", "None, 'vision'")
    count, ropes = config["num_hidden_layers"], config["rope_parameters"] or _ROPES
    kinds = [*(config["layer_types"] or [SLIDING if (index + 1) % 6 else FULL for index in range(count)])[:-1], FULL]
    whole = {"head_dim": config["global_head_dim"]}
    if config.get("attention_k_eq_v") and config.get("num_global_key_value_heads"):
        whole["num_key_value_heads"] = config["num_global_key_value_heads"]
    if (stated := config["per_layer_config"]) is not None:  # as transformers saves the same
        whole = next(iter(stated.values()), {})
        wanted = {index: whole for index, kind in enumerate(kinds) if kind == FULL and whole}
        if {int(key): own for key, own in stated.items()} != wanted or whole.keys() - {
            "head_dim",
            "num_key_value_heads",
        }:
            raise unsupported("per_layer_config", stated, "one head size and count for all layers without a window")
    local = {"head_dim": config["head_dim"], "kv_heads": config["num_key_value_heads"], "rope": ropes.get(SLIDING, {})}
    activation = config.get("hidden_activation") or "gelu_pytorch_tanh"
    return whole | {"layer_types": kinds, "rope_parameters": ropes.get(FULL), "local": local, "hidden_act": activation}


def _traits(config: Config) -> dict[str, Any]:
    width = config["hidden_size_per_layer_input"] and sizes_in(config, "hidden_size_per_layer_input")[0]
    if width and config["vocab_size_per_layer_input"] != config["vocab_size"]:
        raise unsupported("vocab_size_per_layer_input", config["vocab_size_per_layer_input"], "the vocab_size")
    return {
        "norms": "around",
        "biases": attention_biases(config),
        "sliding_window": config["sliding_window"],
        "multipliers": Multipliers(config["hidden_size"] ** 0.5, scores=1.0),
        "logit_cap": config["final_logit_softcapping"],
        "layer_embedding": width or 0,
        "keys_as_values": bool(config.get("attention_k_eq_v")),
    } | dict.fromkeys(("qk_norm", "value_norm", "layer_scalars"), True)


def _pattern(config: Config, usual: Layer, read_rope: Callable[[Config], Rope]) -> list[Layer]:
    local, kinds, shared = config["local"], config["layer_types"], config["num_kv_shared_layers"] or 0
    kv_heads = None if local["kv_heads"] == config["num_key_value_heads"] else local["kv_heads"]
    windowed = replace(usual, rope=read_rope(local["rope"]), head_dim=local["head_dim"], kv_heads=kv_heads)
    layers = [windowed if kind == SLIDING else replace(usual, window=None) for kind in kinds]
    last_own = {kind: index for index, kind in enumerate(kinds[: max(0, len(kinds) - shared)])}
    if last_own.keys() != set(kinds):
        raise unsupported("num_kv_shared_layers", shared, "few enough to leave each type of layer a cache")
    ffn = 2 * config["intermediate_size"] if config.get("use_double_wide_mlp") else None
    for index in range(len(kinds) - shared, len(kinds)):
        layers[index] = replace(layers[index], shares=last_own[kinds[index]], ffn=ffn)
    return layers


def _own_keys(dims: Dimensions) -> dict[str, Any]:
    layers, rope = [dims.layer(index) for index in range(dims.layers)], dims.rope
    whole = {"rope_type": rope.kind, "rope_theta": rope.theta, "partial_rotary_factor": rope.share}
    local = {"rope_type": "default", "rope_theta": (local_rope(dims) or rope).theta}
    return layer_types(dims) | {
        "head_dim": layers[0].head_dim,
        "global_head_dim": dims.head_dim,
        "rope_parameters": {FULL: whole, SLIDING: local},
        "num_kv_shared_layers": sum(layer.shares is not None for layer in layers),
        "use_double_wide_mlp": bool(layers[-1].ffn),
        "hidden_size_per_layer_input": dims.layer_embedding,
        "vocab_size_per_layer_input": dims.vocab,
        "final_logit_softcapping": dims.logit_cap,
    }


FAMILY = Family(
    "Gemma4ForCausalLM",
    _DEFAULTS,
    _traits,
    reads=("layer_types", "hidden_activation", *_SWITCHES),
    pattern=_pattern,
    usual_keys=_usual_keys,
    modules={
        **GEMMA_2.modules,
        "embedding_gate": "per_layer_input_gate",
        "embedding_proj": "per_layer_projection",
        "embedding_post_norm": "post_per_layer_input_norm",
        "scalar.weight": "layer_scalar",
    },
    own_keys=_own_keys,
)
