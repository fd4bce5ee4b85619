"""Gemma 1 to 3. The first is Llama with GELU; the others have norms around each sublayer, and windows in most layers.

Gemma 2 caps its scores and logits. Gemma 3 normalizes queries and keys, and its windowed layers have their own RoPE.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from zoo.common.llm.model.families.family import (
    FULL,
    SLIDING,
    Config,
    Family,
    attention_biases,
    by_layer_type,
    layer_types,
)
from zoo.common.llm.model.rope import local_rope
from zoo.common.recipe import Dimensions, Layer, Multipliers, Rope

_DEFAULTS = {"vocab_size": 256000, "hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 26}
_DEFAULTS |= {"num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256, "query_pre_attn_scalar": 256}
_DEFAULTS |= {"sliding_window": 4096, "tie_word_embeddings": True}


def _traits(config: Config) -> dict[str, Any]:
    return {
        "norms": "around",
        "biases": attention_biases(config),
        "sliding_window": config["sliding_window"],
        "multipliers": Multipliers(config["hidden_size"] ** 0.5, config["query_pre_attn_scalar"] ** -0.5),
        "attention_cap": config.get("attn_logit_softcapping"),
        "logit_cap": config["final_logit_softcapping"],
    }


def _usual_keys(config: Config, period: int) -> dict[str, Any]:
    kinds = [SLIDING if (index + 1) % period else FULL for index in range(config["num_hidden_layers"])]
    activation = config.get("hidden_activation") or "gelu_pytorch_tanh"
    return {"hidden_act": activation, "layer_types": config.get("layer_types") or kinds}


def _own_keys(dims: Dimensions) -> dict[str, Any]:
    caps = {"attn_logit_softcapping": dims.attention_cap, "final_logit_softcapping": dims.logit_cap}
    scalar = round(dims.multipliers.scores**-2) if dims.multipliers.scores else dims.head_dim
    activation = "silu" if dims.activation == "silu" else "gelu_pytorch_tanh"
    return {**caps, **layer_types(dims), "query_pre_attn_scalar": scalar, "hidden_activation": activation}


GEMMA = Family(
    "GemmaForCausalLM",
    {"max_position_embeddings": 8192, "rms_norm_eps": 1e-6, "head_dim": 256, "num_key_value_heads": 16}
    | {"tie_word_embeddings": True, "hidden_act": "gelu_pytorch_tanh"},
    lambda config: {"biases": attention_biases(config), "multipliers": Multipliers(config["hidden_size"] ** 0.5)},
    reads=("hidden_activation",),
    # Its first configs say gelu, and it was trained with the tanh form. The two differ by under 0.0005.
    usual_keys=lambda config: {"hidden_act": "gelu_pytorch_tanh"} if config["hidden_act"] == "gelu" else {},
    norm_offset=1.0,
)

GEMMA_2 = Family(
    "Gemma2ForCausalLM",
    {**_DEFAULTS, "max_position_embeddings": 8192, "rms_norm_eps": 1e-6}
    | {"attn_logit_softcapping": 50.0, "final_logit_softcapping": 30.0},
    _traits,
    reads=("layer_types", "hidden_activation"),
    pattern=by_layer_type,
    usual_keys=lambda config: _usual_keys(config, 2),
    modules={
        "attention_post_norm": "post_attention_layernorm",
        "ffn_norm": "pre_feedforward_layernorm",
        "ffn_post_norm": "post_feedforward_layernorm",
    },
    norm_offset=1.0,
    own_keys=_own_keys,
)


def _with_two_ropes(config: Config) -> dict[str, Any]:
    """transformers 5 nests them by type of layer, and 4 had `rope_scaling` and `rope_local_base_freq`."""
    nested = dict(config.get("rope_parameters") or {})
    whole, local = nested.pop(FULL, None) or {}, nested.pop(SLIDING, None) or {}
    return _usual_keys(config, config["sliding_window_pattern"]) | {
        "rope_scaling": None,
        "rope_parameters": nested | whole | (config.get("rope_scaling") or {}),
        "local_rope": {"rope_theta": config["rope_local_base_freq"], **local},
    }


def _pattern(config: Config, usual: Layer, read_rope: Callable[[Config], Rope]) -> list[Layer]:
    local = replace(usual, rope=read_rope(config["local_rope"]))
    return [local if kind == SLIDING else replace(usual, window=None) for kind in config["layer_types"]]


GEMMA_3 = replace(
    GEMMA_2,
    architecture="Gemma3ForCausalLM",
    defaults={**_DEFAULTS, "vocab_size": 262208, "max_position_embeddings": 131072, "rms_norm_eps": 1e-6}
    | {"final_logit_softcapping": None, "sliding_window_pattern": 6, "rope_theta": 1e6, "rope_local_base_freq": 1e4},
    traits=lambda config: _traits(config) | {"qk_norm": True},
    pattern=_pattern,
    usual_keys=_with_two_ropes,
    own_keys=lambda dims: _own_keys(dims) | {"rope_local_base_freq": (local_rope(dims) or dims.rope).theta},
)
