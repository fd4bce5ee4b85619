"""What a family says of itself, and the parts that families share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from zoo.common.recipe import Dimensions, Layer, Rope

QKV = ("q_proj", "k_proj", "v_proj")
SLIDING, FULL = "sliding_attention", "full_attention"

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
    # the decoder's name for a module -> the checkpoint's, where that is not Llama's
    modules: Mapping[str, str] = field(default_factory=dict)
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
