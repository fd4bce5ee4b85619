"""What a family says of itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from zoo.common.recipe import Layer

QKV = ("q_proj", "k_proj", "v_proj")


@dataclass(frozen=True)
class Family:
    architecture: str
    # transformers' defaults for the keys that a config.json may leave out
    defaults: Mapping[str, Any]
    # config.json -> the fields of Dimensions that are particular to the family
    traits: Callable[[Mapping[str, Any]], dict[str, Any]]
    # a matrix of the checkpoint -> the projections stacked in it
    fused: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    rope_aliases: Mapping[str, str] = field(default_factory=dict)
    kv_bits: int = 8  # for a checkpoint that has no recipe
    # config.json, and a layer with the model's own window and RoPE -> its layers, if they differ
    pattern: Callable[[Mapping[str, Any], Layer], tuple[Layer, ...]] = lambda config, usual: ()
