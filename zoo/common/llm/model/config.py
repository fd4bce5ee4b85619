"""config.json, from transformers 4 or 5, read into Dimensions. What would change the mathematics is never ignored."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError

from zoo.common.base.errors import Refused, describe_invalid
from zoo.common.base.files import read_json_object
from zoo.common.checkpoint.packed import Packing, read_packing
from zoo.common.llm.model.families.family import FULL, SLIDING, Config, Family
from zoo.common.llm.model.families.multimodal import text_config
from zoo.common.llm.model.families.table import FAMILIES, find_family
from zoo.common.llm.model.rope_config import read_rope
from zoo.common.llm.model.unread import QUANTIZED, has_own_code, unread_settings
from zoo.common.llm.model.unsupported import refuse_other_designs, refuse_other_settings, unsupported
from zoo.common.recipe.schema import Activation, Dimensions, Layer, Rope

MAX_LAYERS = 256
Heads = Annotated[int, Field(gt=0, le=1024)]
Width = Annotated[int, Field(gt=0, le=2**21)]

ACTIVATIONS: dict[str, Activation] = {"silu": "silu", "swish": "silu", "gelu_pytorch_tanh": "gelu", "gelu_new": "gelu"}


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


class _Scalars(BaseModel):
    """Those that only some families read."""

    model_config = ConfigDict(allow_inf_nan=False)

    query_pre_attn_scalar: PositiveFloat = 1
    attn_logit_softcapping: PositiveFloat | None = None
    final_logit_softcapping: PositiveFloat | None = None
    embedding_multiplier: PositiveFloat = 1
    attention_multiplier: PositiveFloat = 1
    residual_multiplier: PositiveFloat = 1
    logits_scaling: PositiveFloat = 1
    sliding_window_pattern: PositiveInt = 1
    no_rope_layer_interval: PositiveInt = 1
    no_rope_layers: list[int] | None = None


def read_dimensions(path: Path, headless: bool = False) -> Dimensions:
    """Reads the dimensions of a config, or of the folder that has one."""
    config = read_json_object(path := path / "config.json" if path.is_dir() else path)
    text = text_config(config)
    if str(text.get("model_type")) not in FAMILIES:
        refuse_other_designs({**text, **nested} if isinstance(nested := text.get("text_config"), dict) else text)
    if text.get("model_type") is None:
        raise Refused(
            f"{path} has no model_type, so transformers did not write it. Give the config saved with the model."
        )
    family = find_family(text["model_type"])
    try:
        dims = _dimensions(family, {**family.defaults, **text, **({"architectures": None} if headless else {})})
    except ValidationError as error:
        raise Refused(f"{path}: {describe_invalid(error)}. Correct the file.") from error
    except (TypeError, AttributeError, ValueError) as error:  # in a key that only one family reads
        raise Refused(f"{path} has a setting of the wrong type ({error!s:.200}). Correct the file.") from error
    if has_own_code(config) and (unread := unread_settings(text, family)):
        raise Refused(
            f"{path} sets {unread[0]} to {text[unread[0]]!r:.200}, which only the checkpoint's own code (its auto_map) "
            "could read, and that is never run. If the setting does not change the model's answers, delete it."
        )
    packing_of(path)  # last, since the float checkpoint would be refused for any cause above too
    return dims


def packing_of(path: Path) -> Packing | None:
    config = read_json_object(path)
    given = (part[key] for part in (config, text_config(config)) for key in QUANTIZED if part.get(key))
    return next((read_packing(settings, path.parent) for settings in given), None)


def config_notes(path: Path) -> tuple[str, ...]:
    """Names whatever a config that `read_dimensions` takes has, and the bundle will not."""
    config, notes = read_json_object(path), []
    text = text_config(config)
    family = find_family(text["model_type"])
    if packing := packing_of(path):
        notes.append(
            f"The checkpoint is already quantized ({packing.method}, {packing.bits} bits). zoo rounds its weights "
            "again, and the gate compares the bundle with this checkpoint. The float one would give a better bundle."
        )
    if has_own_code(config):
        notes.append(
            f"The code in auto_map is never run. The model is exported as transformers' {family.architecture}."
        )
    if unread := unread_settings(text, family):
        notes.append(
            f"{path.name} sets {', '.join(unread):.500}, which {family.architecture} does not read, nor does zoo."
        )
    return tuple(notes)


def _dimensions(family: Family, config: dict[str, Any]) -> Dimensions:
    config |= _Sizes.model_validate(config).model_dump()
    if config["num_hidden_layers"] > MAX_LAYERS:
        raise unsupported("num_hidden_layers", config["num_hidden_layers"], f"at most {MAX_LAYERS}")
    config |= _Scalars.model_validate({key: config[key] for key in family.defaults}).model_dump(exclude_unset=True)
    refuse_other_settings(config, family.defaults)
    sizes = _Sizes.model_validate(config := config | family.usual_keys(config))
    refuse_other_designs(config, keeps_state=family.state_type is not None)
    if sizes.architectures and family.architecture.lower() not in map(str.lower, sizes.architectures):
        raise Refused(
            f"The architecture {', '.join(sizes.architectures)} in config.json is not supported. "
            f"zoo exports {family.architecture}, and an embedder or a reranker that was trained from it."
        )
    if other := set(sizes.layer_types or ()) - {FULL, family.state_type or SLIDING}:
        raise unsupported("layer_types", sorted(other), f"{FULL}, {family.state_type or SLIDING}")
    if (activation := ACTIVATIONS.get(str(config.get("hidden_act", "silu")))) is None:
        raise unsupported("hidden_act", config["hidden_act"], ", ".join(ACTIVATIONS))
    heads = sizes.num_attention_heads
    kv_heads, head_dim = sizes.num_key_value_heads or heads, sizes.head_dim or sizes.hidden_size // heads
    if heads % kv_heads:
        raise unsupported("num_key_value_heads", kv_heads, f"a divisor of num_attention_heads ({heads})")
    if head_dim % 2 or not head_dim:
        raise unsupported("head_dim", head_dim, "a positive even number, since RoPE turns pairs")
    rope_of = partial(read_rope, family, config, head_dim)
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
        rope=rope_of(sizes.rope_scaling or sizes.rope_parameters or {}),
        eps=sizes.rms_norm_eps,
        tied=sizes.tie_word_embeddings,
        activation=activation,
        **family.traits(config),
    )
    if dims.state and dims.state.kernel < 2:
        raise unsupported("the convolution's length", dims.state.kernel, "2 or more")
    pattern = _pattern(family, config, dims, rope_of)
    return replace(
        dims, pattern=pattern, state=dims.state if any(one.mixer != "attention" for one in pattern) else None
    )


def _pattern(family: Family, config: Config, dims: Dimensions, rope_of: Callable[[Config], Rope]) -> tuple[Layer, ...]:
    """The shortest that repeats to give every layer; or none, where they are all the usual one."""
    for key in ("layer_types", "no_rope_layers"):
        if config.get(key) and len(config[key]) != dims.layers and family.pattern is not Family.pattern:
            raise unsupported(key, config[key], f"one entry for each of the {dims.layers} layers")
    layers = tuple(family.pattern(config, dims.layer(0), rope_of))
    if set(layers) <= {dims.layer(0)}:
        return ()
    # Where layers differ in more than their window, only a whole number of repeats counts.
    periods = (n for n in range(1, len(layers) + 1) if not ((dims.state or dims.layer_scalars) and len(layers) % n))
    return next(layers[:n] for n in periods if layers[n:] == layers[: len(layers) - n])
