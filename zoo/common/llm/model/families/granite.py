"""Granite: Llama with four multipliers. Granite 4 has the type of a hybrid even where it has only attention."""

from dataclasses import replace
from typing import Any

from zoo.common.llm.model.families.family import FULL, Config, Family, biases
from zoo.common.recipe import Dimensions, Layer, Multipliers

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


def _of_a_hybrid(config: Config) -> dict[str, Any]:
    """What it leaves unsaid is experts and state-space layers, which are then refused."""
    kinds = config.get("layer_types") or config.get("layers_block_type") or ["mamba"]
    return {
        "layer_types": [FULL if kind == "attention" else kind for kind in kinds],
        "num_local_experts": config.get("num_local_experts", 8),
        "intermediate_size": config.get("shared_intermediate_size", 1024),
        "mlp_bias": False,
    }


def _own_hybrid_keys(dims: Dimensions) -> dict[str, Any]:
    dense = {"num_local_experts": 0, "layer_types": [FULL] * dims.layers, "shared_intermediate_size": dims.ffn}
    positions = "rope" if dims.layer(0).rope else "nope"
    return _own_keys(dims) | dense | {"position_embedding_type": positions, "mamba_n_heads": 1}


GRANITE_4 = replace(
    GRANITE,
    architecture="GraniteMoeHybridForCausalLM",
    defaults={**GRANITE.defaults, "position_embedding_type": None},
    fused={"gate_up_proj": ("gate_proj", "up_proj")},
    modules={"gate_up_proj": "shared_mlp.input_linear", "down_proj": "shared_mlp.output_linear"},
    reads=("layer_types", "layers_block_type", "shared_intermediate_size"),
    pattern=lambda config, *_: () if config["position_embedding_type"] == "rope" else [Layer(None, None)],
    usual_keys=_of_a_hybrid,
    own_keys=_own_hybrid_keys,
    kv_bits=16,  # 8 bits add a third to the 350M model's KL
)
