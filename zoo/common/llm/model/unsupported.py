"""What a config may hold that the decoder cannot do. It is refused from the config alone, with the reason."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from zoo.common.base.errors import Refused

Config = Mapping[str, Any]

# Settings that the decoder has only one way of doing, with the values that mean that way. Unless a family reads one,
# transformers ignores it too, but the checkpoint's own code may not.
FIXED_SETTINGS: dict[str, tuple[Any, ...]] = {
    **dict.fromkeys(("rope_interleaved", "use_bidirectional_attention", "alibi", "use_alibi"), (None, False)),
    **dict.fromkeys(("parallel_attn", "use_parallel_residual", "lm_head_bias", "use_mrope"), (None, False)),
    **dict.fromkeys(("attn_logit_softcapping", "final_logit_softcapping", "clip_qkv", "kv_lora_rank"), (None,)),
    **dict.fromkeys(("attention_multiplier", "attention_chunk_size", "no_rope_layers", "scale_depth"), (None,)),
    **dict.fromkeys(("embedding_multiplier", "residual_multiplier", "logits_scaling", "logit_scale"), (None, 1)),
    **dict.fromkeys(("partial_rotary_factor", "rotary_pct", "scale_emb"), (None, 1)),
    **dict.fromkeys(("full_attn_mod", "interpolate_factor"), (None, 1)),
    "is_causal": (None, True),
    "normalization_function": (None, "rmsnorm"),
    "per_layer_config": (None, {}),
}
_EXPERTS = ("num_local_experts", "num_experts", "n_routed_experts", "moe_num_experts")
_RECURRENT = re.compile("mamba|linear_attention|recurrent|rwkv|conv", re.IGNORECASE)


# By the start of a `model_type`. The first that matches counts.
_NEAREST = {
    "qwen3_5|qwen3_next|olmo_hybrid|kimi|rwkv|xlstm": "Qwen/Qwen3.5-0.8B",
    ".*(vl|omni|llava|multimodal)|paligemma|minicpm_?v|moondream|florence": "Qwen/Qwen2-VL-2B-Instruct",
    "lfm": "LiquidAI/LFM2-1.2B",
    "granite|.*amba|falcon_h1|nemotron_h": "ibm-granite/granite-4.0-h-350m",
    ".*gemma": "google/gemma-4-E2B-it",
    "phi": "microsoft/Phi-4-mini-instruct",
    "mi.tral": "mistralai/Mistral-7B-Instruct-v0.3",
    ".*llama": "meta-llama/Llama-3.2-3B-Instruct",
    ".*olmo": "allenai/OLMo-2-0425-1B-Instruct",
}


def nearest_model(model_type: object) -> str:
    found = (model for pattern, model in _NEAREST.items() if re.match(pattern, str(model_type)[:100]))
    return f"The nearest model that zoo exports is {next(found, 'Qwen/Qwen3-4B')}."


def refuse_other_designs(config: Config, keeps_state: bool = False) -> None:
    """Whatever the model is called. Only a family that `keeps_state` may have recurrent layers."""
    name, nearest = f"This {config.get('model_type')!s:.60} model", nearest_model(config.get("model_type"))
    if experts := next((key for key in _EXPERTS if config.get(key)), None):
        raise Refused(
            f"{name} is a mixture of experts ({experts} is {config[experts]!r:.40} in config.json). Which weights run "
            f"depends on the token, and a static graph would run them all. Export a dense model. {nearest}"
        )
    kinds = config.get("layer_types") or config.get("layers_block_type") or config.get("block_types")
    if not keeps_state and (found := _RECURRENT.search(f"{config.get('model_type')} {kinds}")):
        raise Refused(
            f"{name} has state-space or other recurrent layers ({found[0]!r} in config.json), and zoo has only those "
            f"of Qwen3.5, LFM2 and Granite 4. {nearest}"
        )
    if config.get("is_encoder_decoder"):
        raise Refused("This is an encoder-decoder, and zoo exports decoders alone. Export a causal language model.")


def refuse_other_settings(config: Config, read: Collection[str]) -> None:
    for key, allowed in FIXED_SETTINGS.items():
        if key in config and key not in read and config[key] not in allowed:
            raise unsupported(key, config[key], ", ".join(map(repr, allowed)))


def unsupported(key: str, value: object, allowed: str) -> Refused:
    return Refused(
        f"config.json sets {key} to {value!r:.200}, which is not supported (supported: {allowed}). "
        "Ignoring it would change the model's answers; export a checkpoint without it."
    )
