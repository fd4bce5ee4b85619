"""Granite: Llama with four multipliers. Granite 4 may have Mamba-2 in place of attention in most layers."""

import math
import re
from dataclasses import astuple, replace
from typing import Any

from zoo.common.llm.model.families.family import (
    FULL,
    LINEAR,
    Config,
    Family,
    biases,
    hybrid_pattern,
    hybrid_types,
    sizes_in,
)
from zoo.common.llm.model.unsupported import unsupported
from zoo.common.recipe import Dimensions, Layer, Multipliers, State

_MULTIPLIERS = ("embedding_multiplier", "attention_multiplier", "residual_multiplier", "logits_scaling")


def _traits(config: Config) -> dict[str, Any]:
    embedding, scores, residual, divisor = (config[key] for key in _MULTIPLIERS)
    return {"biases": biases(config), "multipliers": Multipliers(embedding, scores, residual, 1 / divisor)}


def _own_keys(dims: Dimensions) -> dict[str, Any]:
    own = dims.multipliers
    values = own.embedding, own.scores or dims.head_dim**-0.5, own.residual, 1 / own.logits
    return dict(zip(_MULTIPLIERS, values, strict=True))


GRANITE = Family(
    "GraniteForCausalLM",
    {"max_position_embeddings": 2048, "rms_norm_eps": 1e-6, **dict.fromkeys(_MULTIPLIERS, 1.0)},
    _traits,
    own_keys=_own_keys,
)


# In the order of `State`.
_MAMBA = {"mamba_d_conv": 4, "mamba_n_heads": 128, "mamba_n_groups": 1, "mamba_d_state": 256, "mamba_d_head": "auto"}
_ONLY = {"mamba_n_groups": 1, "mamba_conv_bias": True, "mamba_proj_bias": False}
_MAMBA_MODULES = {"in_proj": "in_proj", "conv": "conv1d", "normed": "norm", "o_proj": "out_proj"}
_MAMBA_MODULES |= {"step_proj.bias": "dt_bias", "decay.weight": "A_log", "skip.weight": "D"}


def _of_a_hybrid(config: Config) -> dict[str, Any]:
    """What it leaves unsaid is Mamba in every layer, and experts, which are then refused."""
    kinds = config.get("layer_types") or config.get("layers_block_type") or [LINEAR] * config["num_hidden_layers"]
    return {
        "layer_types": [{"attention": FULL, "mamba": LINEAR}.get(kind, kind) for kind in kinds],
        "num_local_experts": config.get("num_local_experts", 8),
        "intermediate_size": config.get("shared_intermediate_size", 1024),
        "mlp_bias": False,
    }


def _hybrid_traits(config: Config) -> dict[str, Any]:
    if LINEAR not in config["layer_types"]:
        return _traits(config)
    for key in (key for key, only in _ONLY.items() if config.get(key, only) != only):
        raise unsupported(key, config[key], repr(_ONLY[key]))
    if (limits := config.get("time_step_limit")) and not re.fullmatch(r"\[0(\.0)?, .*inf.*\]", str(limits).lower()):
        raise unsupported("time_step_limit", limits, "no limit")
    given = {**_MAMBA, "mamba_expand": 2, **config}
    width, heads = math.prod(sizes_in(given, "mamba_expand", "hidden_size")), sizes_in(given, "mamba_n_heads")[0]
    return _traits(config) | {"state": State(*sizes_in(given | {"mamba_d_head": width // heads}, *_MAMBA))}


def _pattern(config: Config, usual: Layer, _: object) -> list[Layer]:
    return hybrid_pattern(config, usual if config["position_embedding_type"] == "rope" else Layer(), "mamba")


def _own_hybrid_keys(dims: Dimensions) -> dict[str, Any]:
    positions = "rope" if any(dims.layer(index).rope for index in range(dims.layers)) else "nope"
    own = {"num_local_experts": 0, "shared_intermediate_size": dims.ffn, "position_embedding_type": positions}
    mamba = {"mamba_n_heads": 1}
    if dims.state:
        mamba = dict(zip(_MAMBA, astuple(dims.state), strict=True))
        mamba["mamba_expand"] = dims.state.heads * dims.state.value_dim // dims.hidden
    return _own_keys(dims) | hybrid_types(dims, LINEAR) | own | mamba


GRANITE_4 = replace(
    GRANITE,
    architecture="GraniteMoeHybridForCausalLM",
    defaults={**GRANITE.defaults, "position_embedding_type": None},
    traits=_hybrid_traits,
    fused={"gate_up_proj": ("gate_proj", "up_proj"), "in_proj": ("z_proj", "mixed_proj", "step_proj")},
    state_modules={name: f"mamba.{stored}" for name, stored in _MAMBA_MODULES.items()},
    state_type=LINEAR,
    modules={"gate_up_proj": "shared_mlp.input_linear", "down_proj": "shared_mlp.output_linear"},
    reads=("layer_types", "layers_block_type", "shared_intermediate_size"),
    pattern=_pattern,
    usual_keys=_of_a_hybrid,
    own_keys=_own_hybrid_keys,
    kv_bits=16,  # 8 bits add a third to the 350M model's KL
)
