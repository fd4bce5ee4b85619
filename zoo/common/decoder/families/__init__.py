"""How each `model_type` of transformers maps onto the one decoder. A file here with a FAMILY is found by its name."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from zoo.common.errors import Refused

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


def family_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__)]


def find_family(model_type: object) -> Family:
    if model_type not in family_names():
        raise Refused(
            f"The architecture {model_type!r} (model_type in config.json) is not supported. "
            f"Supported: {', '.join(family_names())}. CONTRIBUTING.md shows how to add a family."
        )
    family: Family = import_module(f"{__name__}.{model_type}").FAMILY
    return family
