"""Qwen3.5: a gated delta net in most layers, and gated attention with RoPE on a part of each head in the others."""

from dataclasses import astuple
from typing import Any

from zoo.common.llm.model.families.family import (
    FULL,
    LINEAR,
    Config,
    Family,
    attention_biases,
    hybrid_pattern,
    hybrid_types,
    sizes_in,
)
from zoo.common.llm.model.unsupported import unsupported
from zoo.common.recipe import Dimensions, State

# In the order of `State`.
_STATE = {"linear_conv_kernel_dim": 4, "linear_num_value_heads": 32, "linear_num_key_heads": 16}
_STATE |= {"linear_key_head_dim": 128, "linear_value_head_dim": 128}
_DEFAULTS = {"max_position_embeddings": 32768, "rms_norm_eps": 1e-6, "num_key_value_heads": 4, "head_dim": 256}
_MODULES = {"mixed_proj": "in_proj_qkv", "z_proj": "in_proj_z", "beta_proj": "in_proj_b", "step_proj": "in_proj_a"}
_MODULES |= {
    "conv": "conv1d",
    "normed": "norm",
    "o_proj": "out_proj",
    "step_proj.bias": "dt_bias",
    "decay.weight": "A_log",
}


def _traits(config: Config) -> dict[str, Any]:
    state = State(*sizes_in(config, *_STATE))
    if state.heads % state.key_heads:
        raise unsupported("linear_num_key_heads", state.key_heads, "a divisor of linear_num_value_heads")
    biases = (*attention_biases(config), "z_proj") if attention_biases(config) else ()
    return {"qk_norm": True, "gated_attention": True, "state": state, "biases": biases}


def _usual_keys(config: Config) -> dict[str, Any]:
    (period,) = sizes_in(config, "full_attention_interval")
    kinds = [LINEAR if (index + 1) % period else FULL for index in range(config["num_hidden_layers"])]
    return {"layer_types": config["layer_types"] or kinds}


def _own_keys(dims: Dimensions) -> dict[str, Any]:
    return hybrid_types(dims, LINEAR) | (dict(zip(_STATE, astuple(dims.state), strict=True)) if dims.state else {})


FAMILY = Family(
    "Qwen3_5ForCausalLM",
    {**_DEFAULTS, **_STATE, "partial_rotary_factor": 0.25, "full_attention_interval": 4},
    _traits,
    reads=("layer_types", "attn_output_gate", "mtp_num_hidden_layers", "mtp_use_dedicated_embeddings"),
    pattern=lambda config, usual, _: hybrid_pattern(config, usual, "delta_net"),
    usual_keys=_usual_keys,
    state_modules={name: f"linear_attn.{stored}" for name, stored in _MODULES.items()},
    state_type=LINEAR,
    norm_offset=1.0,
    own_keys=_own_keys,
)
