"""LFM2: a gated short convolution in most layers, and attention with normalized queries and keys in the others."""

from typing import Any

from zoo.common.llm.model.families.family import FULL, Config, Family, hybrid_pattern, hybrid_types, sizes_in
from zoo.common.llm.model.unsupported import unsupported
from zoo.common.recipe import Dimensions, State

_DEFAULTS = {"max_position_embeddings": 128000, "rms_norm_eps": 1e-5, "norm_eps": 1e-5, "rope_theta": 1e6}
_DEFAULTS |= {"intermediate_size": 12288, "num_key_value_heads": 8, "tie_word_embeddings": True, "conv_L_cache": 3}
_DEFAULTS |= {"block_auto_adjust_ff_dim": True, "block_ffn_dim_multiplier": 1.0, "block_multiple_of": 256}
# Liquid's own code reads these. Each repeats another key, or bears only on training.
_REPEATS = ("block_dim", "block_norm_eps", "block_use_swiglu", "conv_dim", "conv_dim_out", "num_heads", "use_pos_enc")
_TRAINING = ("block_mlp_init_scale", "block_out_init_scale", "block_use_xavier_init", "conv_use_xavier_init")


def _usual_keys(config: Config) -> dict[str, Any]:
    if config.get("conv_bias"):
        raise unsupported("conv_bias", config["conv_bias"], "False")
    width, step = sizes_in(
        config, "block_ff_dim" if "block_ff_dim" in config else "intermediate_size", "block_multiple_of"
    )
    if config["block_auto_adjust_ff_dim"]:
        width = int(2 * width / 3)
        if (multiplier := config["block_ffn_dim_multiplier"]) is not None:
            width = -(-int(multiplier * width) // step) * step
    layers = range(config["num_hidden_layers"])
    attending = layers if config.get("full_attn_idxs") is None else config["full_attn_idxs"]
    return {
        "intermediate_size": width,
        "rms_norm_eps": config["norm_eps"],
        "tie_word_embeddings": config.get("tie_embedding", config["tie_word_embeddings"]),
        "layer_types": config["layer_types"] or [FULL if index in attending else "conv" for index in layers],
    }


def _own_keys(dims: Dimensions) -> dict[str, Any]:
    own = {"norm_eps": dims.eps, "block_auto_adjust_ff_dim": False, "conv_L_cache": dims.state and dims.state.kernel}
    return hybrid_types(dims, "conv") | own


FAMILY = Family(
    "Lfm2ForCausalLM",
    _DEFAULTS,
    lambda config: {"qk_norm": True, "state": State(*sizes_in(config, "conv_L_cache"))},
    reads=("layer_types", "full_attn_idxs", "block_ff_dim", "conv_bias", "tie_embedding", *_REPEATS, *_TRAINING),
    pattern=lambda config, usual, _: hybrid_pattern(config, usual, "convolution"),
    usual_keys=_usual_keys,
    fused={"in_proj": ("b_proj", "c_proj", "x_proj")},
    modules={"final_norm": "model.embedding_norm", "attention_norm": "operator_norm", "ffn_norm": "ffn_norm"}
    | {"q_norm": "self_attn.q_layernorm", "k_norm": "self_attn.k_layernorm", "o_proj": "self_attn.out_proj"}
    | {"gate_proj": "feed_forward.w1", "up_proj": "feed_forward.w3", "down_proj": "feed_forward.w2"},
    state_modules={"in_proj": "conv.in_proj", "conv": "conv.conv", "o_proj": "conv.out_proj"},
    state_type="conv",
    own_keys=_own_keys,
)
