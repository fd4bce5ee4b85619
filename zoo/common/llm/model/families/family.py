"""What a family says of itself, and the parts that families share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from zoo.common.llm.model.unsupported import unsupported
from zoo.common.recipe import Dimensions, Layer, Rope
from zoo.common.recipe.schema import MixerName

QKV = ("q_proj", "k_proj", "v_proj")
SLIDING, FULL, LINEAR = "sliding_attention", "full_attention", "linear_attention"

Config = Mapping[str, Any]


@dataclass(frozen=True)
class Family:
    architecture: str
    # transformers' defaults for the keys that a config.json may leave out. A setting that other families are refused
    # for is this one's own if it has a default here.
    defaults: Config
    # config.json -> the fields of Dimensions that are particular to the family
    traits: Callable[[Config], dict[str, Any]]
    # a matrix of the checkpoint -> the projections stacked in it
    fused: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    rope_aliases: Mapping[str, str] = field(default_factory=dict)
    kv_bits: int = 8  # for a checkpoint that has no recipe
    # The keys that it reads beside those of every family and those in `defaults`.
    reads: tuple[str, ...] = ()
    # config.json, a layer with the model's own window and RoPE, and a reader of RoPE's parameters -> each layer
    pattern: Callable[[Config, Layer, Callable[[Config], Rope]], Sequence[Layer]] = lambda *_: ()
    # config.json -> what it says under other keys than Llama's, or in another form, as Llama's would
    usual_keys: Callable[[Config], dict[str, Any]] = lambda _: {}
    # the decoder's name for a module or a tensor -> the checkpoint's, where that is not Llama's
    modules: Mapping[str, str] = field(default_factory=dict)
    state_modules: Mapping[str, str] = field(default_factory=dict)  # the same, in a layer with a state
    state_type: str | None = None  # what `layer_types` calls such a layer
    interleaved: bool = False  # RoPE turns neighbouring channels together, and not a head's two halves
    norm_offset: float = 0.0  # is added to a norm's stored weight
    # The inverse of `traits` and `pattern`, for toys.
    own_keys: Callable[[Dimensions], dict[str, Any]] = lambda _: {}


def attention_biases(config: Config) -> tuple[str, ...]:
    return (*QKV, "o_proj") if config.get("attention_bias") else ()


def biases(config: Config) -> tuple[str, ...]:
    return attention_biases(config) + (("gate_proj", "up_proj", "down_proj") if config.get("mlp_bias") else ())


def by_layer_type(config: Config, usual: Layer, _: object = None) -> list[Layer]:
    return [usual if kind == SLIDING else replace(usual, window=None) for kind in config["layer_types"] or ()]


def layer_types(dims: Dimensions) -> dict[str, Any]:
    return {"layer_types": [SLIDING if dims.layer(index).window else FULL for index in range(dims.layers)]}


def hybrid_pattern(config: Config, attention: Layer, mixer: MixerName) -> list[Layer]:
    return [attention if kind == FULL else Layer(mixer=mixer) for kind in config["layer_types"]]


def hybrid_types(dims: Dimensions, state_type: str) -> dict[str, Any]:
    return {"layer_types": [FULL if dims.layer(n).mixer == "attention" else state_type for n in range(dims.layers)]}


def sizes_in(config: Config, *keys: str) -> list[int]:
    for key in keys:
        if type(config[key]) is not int or not 0 < config[key] <= 2**21:
            raise unsupported(key, config[key], "a positive whole number")
    return [config[key] for key in keys]
