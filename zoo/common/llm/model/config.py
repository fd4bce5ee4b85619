"""config.json, from transformers 4 or 5, read into Dimensions. What would change the mathematics is never ignored."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError

from zoo.common.base.errors import Refused, describe_invalid
from zoo.common.base.files import read_json_object
from zoo.common.llm.model.families.family import Family
from zoo.common.llm.model.families.table import find_family
from zoo.common.recipe import Dimensions, Rope

MAX_LAYERS = 256
Heads = Annotated[int, Field(gt=0, le=1024)]
Width = Annotated[int, Field(gt=0, le=2**21)]

# Settings that the decoder has only one way of doing, with the values that mean that way.
FIXED_SETTINGS: dict[str, tuple[Any, ...]] = {
    "hidden_act": ("silu", "swish"),
    "partial_rotary_factor": (None, 1),
    "rope_interleaved": (None, False),
    "is_causal": (None, True),
    "attn_logit_softcapping": (None,),
    "final_logit_softcapping": (None,),
    "per_layer_config": (None, {}),
}
ROPE_KEYS = {
    "default": (),
    "dynamic": (),  # it changes only past max_position_embeddings, and no context is longer
    "linear": ("factor",),
    "llama3": ("factor", "low_freq_factor", "high_freq_factor"),
    "longrope": ("short_factor", "long_factor"),
}


class _Sizes(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    num_hidden_layers: PositiveInt
    hidden_size: Width
    num_attention_heads: Heads
    num_key_value_heads: Heads | None = None
    head_dim: Heads | None = None
    intermediate_size: Width
    vocab_size: Width
    max_position_embeddings: PositiveInt
    rms_norm_eps: PositiveFloat
    tie_word_embeddings: bool = False
    sliding_window: NonNegativeInt | None = None
    max_window_layers: NonNegativeInt | None = None
    architectures: list[str] | None = None
    layer_types: list[str] | None = None
    rope_scaling: dict[str, Any] | None = None
    rope_parameters: dict[str, Any] | None = None


class _RopeParameters(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    rope_theta: PositiveFloat = 10_000.0
    factor: PositiveFloat | None = None
    low_freq_factor: PositiveFloat = 1.0
    high_freq_factor: PositiveFloat = 4.0
    original_max_position_embeddings: PositiveInt | None = None
    short_factor: tuple[PositiveFloat, ...] = ()
    long_factor: tuple[PositiveFloat, ...] = ()


def read_dimensions(path: Path) -> Dimensions:
    """Of a config, or of the folder that has one."""
    config = read_json_object(path := path / "config.json" if path.is_dir() else path)
    if quantized := config.get("quantization_config") or config.get("quantization"):
        method = quantized.get("quant_method", "see its config.json") if isinstance(quantized, dict) else quantized
        raise Refused(
            f"{path.parent} is already quantized ({method}). Export the fp32, fp16 or bf16 checkpoint instead."
        )
    family = find_family(config.get("model_type"))
    try:
        return _dimensions(family, {**family.defaults, **config})
    except ValidationError as error:
        raise Refused(f"{path}: {describe_invalid(error)}. Correct the file.") from error


def _dimensions(family: Family, config: dict[str, Any]) -> Dimensions:
    sizes = _Sizes.model_validate(config)
    config |= sizes.model_dump()
    if sizes.architectures and family.architecture.lower() not in map(str.lower, sizes.architectures):
        raise Refused(
            f"The architecture {', '.join(sizes.architectures)} in config.json is not supported. "
            f"Only a text generator, {family.architecture}, can be exported."
        )
    _check_fixed(config)
    if other := set(sizes.layer_types or ()) - {"full_attention", "sliding_attention"}:
        raise _unsupported("layer_types", sorted(other), "full_attention")
    if sizes.num_hidden_layers > MAX_LAYERS:
        raise _unsupported("num_hidden_layers", sizes.num_hidden_layers, f"at most {MAX_LAYERS}")
    heads = sizes.num_attention_heads
    kv_heads, head_dim = sizes.num_key_value_heads or heads, sizes.head_dim or sizes.hidden_size // heads
    if heads % kv_heads:
        raise _unsupported("num_key_value_heads", kv_heads, f"a divisor of num_attention_heads ({heads})")
    if head_dim % 2 or not head_dim:
        raise _unsupported("head_dim", head_dim, "a positive even number, since RoPE turns pairs")
    dims = Dimensions(
        family=config["model_type"],
        layers=sizes.num_hidden_layers,
        hidden=sizes.hidden_size,
        heads=heads,
        kv_heads=kv_heads,
        head_dim=head_dim,
        ffn=sizes.intermediate_size,
        vocab=sizes.vocab_size,
        max_positions=sizes.max_position_embeddings,
        rope=_rope(family, config, head_dim),
        eps=sizes.rms_norm_eps,
        tied=sizes.tie_word_embeddings,
        **family.traits(config),
    )
    return replace(dims, pattern=family.pattern(config, dims.layer(0)))


def _rope(family: Family, config: Mapping[str, Any], head_dim: int) -> Rope:
    given = dict(config["rope_scaling"] or config["rope_parameters"] or {})
    kind = str(given.pop("rope_type", given.pop("type", None)) or "default")
    kind = family.rope_aliases.get(kind, kind)
    if kind not in ROPE_KEYS:
        raise _unsupported("rope_scaling's rope_type", kind, ", ".join(ROPE_KEYS))
    if missing := [key for key in ROPE_KEYS[kind] if given.get(key) is None]:
        raise Refused(f"config.json's {kind} rope_scaling lacks {', '.join(missing)}. Correct the file.")
    _check_fixed({"partial_rotary_factor": given.pop("partial_rotary_factor", None)})
    # As in transformers, the inner theta wins over the outer, and the outer original length over the inner.
    outer_theta, outer_length = config.get("rope_theta"), config.get("original_max_position_embeddings")
    given = {"rope_theta": outer_theta} | {key: value for key, value in given.items() if value is not None}
    if outer_length:
        given["original_max_position_embeddings"] = outer_length
    rope = _RopeParameters.model_validate({key: value for key, value in given.items() if value is not None})

    positions = config["max_position_embeddings"]
    original = rope.original_max_position_embeddings or positions
    if kind == "longrope":
        if {len(rope.short_factor), len(rope.long_factor)} != {head_dim // 2}:
            raise Refused(f"config.json's short_factor and long_factor must each have {head_dim // 2} numbers.")
        factor = rope.factor or positions / original
        return Rope(
            rope.rope_theta, kind, factor, original, short_factors=rope.short_factor, long_factors=rope.long_factor
        )
    if kind == "llama3":
        return Rope(rope.rope_theta, kind, rope.factor or 1, original, rope.low_freq_factor, rope.high_freq_factor)
    return Rope(rope.rope_theta, kind, rope.factor or 1) if kind == "linear" else Rope(rope.rope_theta)


def _check_fixed(config: Mapping[str, Any]) -> None:
    for key, allowed in FIXED_SETTINGS.items():
        if key in config and config[key] not in allowed:
            raise _unsupported(key, config[key], ", ".join(map(repr, allowed)))


def _unsupported(key: str, value: object, allowed: str) -> Refused:
    return Refused(
        f"config.json sets {key} to {value!r}, which is not supported (supported: {allowed}). "
        "Ignoring it would change the model's answers; export a checkpoint without it."
    )
