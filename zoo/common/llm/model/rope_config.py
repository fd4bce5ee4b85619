"""A config's RoPE parameters, read into a `Rope`."""

import math
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, PositiveFloat, PositiveInt

from zoo.common.base.errors import Refused
from zoo.common.llm.model.families.family import Config, Family
from zoo.common.llm.model.unsupported import unsupported
from zoo.common.recipe import Rope

NEEDED_KEYS = {
    "default": (),
    "dynamic": (),  # it changes only past max_position_embeddings, and no context is longer
    "linear": ("factor",),
    "llama3": ("factor", "low_freq_factor", "high_freq_factor"),
    "longrope": ("short_factor", "long_factor"),
    "yarn": (),
    "proportional": (),
}


class _Parameters(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    rope_theta: Annotated[float, Field(gt=1)] = 10_000.0
    factor: PositiveFloat | None = None
    low_freq_factor: PositiveFloat = 1.0
    high_freq_factor: PositiveFloat = 4.0
    original_max_position_embeddings: PositiveInt | None = None
    short_factor: tuple[PositiveFloat, ...] = ()
    long_factor: tuple[PositiveFloat, ...] = ()
    partial_rotary_factor: Annotated[float, Field(gt=0, le=1)] = 1.0


class _Stretched(_Parameters):
    attention_factor: PositiveFloat | None = None


class _Yarn(_Stretched):
    beta_fast: PositiveFloat = 32.0
    beta_slow: PositiveFloat = 1.0
    mscale: NonNegativeFloat = 0.0
    mscale_all_dim: NonNegativeFloat = 0.0
    truncate: bool = True
    finetuned: bool = False  # some checkpoints record it


def read_rope(family: Family, config: Config, head_dim: int, parameters: Config) -> Rope:
    given = {key: value for key, value in parameters.items() if value is not None}
    kind = str(given.pop("rope_type", given.pop("type", None)) or "default")
    kind = family.rope_aliases.get(kind, kind)
    if kind not in NEEDED_KEYS:
        raise unsupported("rope_scaling's rope_type", kind, ", ".join(NEEDED_KEYS))
    if missing := [key for key in NEEDED_KEYS[kind] if key not in given]:
        raise Refused(f"config.json's {kind} rope_scaling lacks {', '.join(missing)}. Correct the file.")
    # As in transformers, the inner theta and share win over the outer, and the outer original length over the inner.
    outer = {key: config[key] for key in ("rope_theta", "partial_rotary_factor") if config.get(key) is not None}
    if outer_length := config.get("original_max_position_embeddings"):
        given["original_max_position_embeddings"] = outer_length
    stated = {"yarn": _Yarn, "longrope": _Stretched}.get(kind, _Parameters).model_validate(outer | given)

    share, turning = stated.partial_rotary_factor, int(head_dim * stated.partial_rotary_factor)
    if share != 1 and "partial_rotary_factor" not in family.defaults and kind != "proportional":
        raise unsupported("partial_rotary_factor", share, "1")
    if turning % 2 or not turning:
        raise unsupported("partial_rotary_factor", share, "one that turns an even number of a head's channels")
    original = stated.original_max_position_embeddings or config["max_position_embeddings"]
    if kind in ("default", "dynamic"):
        return Rope(stated.rope_theta, share=share)
    if kind == "proportional":
        return Rope(stated.rope_theta, kind, stated.factor or 1.0, share=share)
    factor = stated.factor or config["max_position_embeddings"] / original
    rope = Rope(stated.rope_theta, kind, factor, 0 if kind == "linear" else original, share=share)
    if isinstance(stated, _Yarn):
        rope = replace(rope, low_freq_factor=stated.beta_slow, high_freq_factor=stated.beta_fast)
        return replace(rope, truncate=stated.truncate, attention_factor=_yarn_factor(stated, factor))
    if isinstance(stated, _Stretched):
        if {len(stated.short_factor), len(stated.long_factor)} != {turning // 2}:
            raise Refused(f"config.json's short_factor and long_factor must each have {turning // 2} numbers.")
        rope = replace(rope, attention_factor=stated.attention_factor)
        return replace(rope, short_factors=stated.short_factor, long_factors=stated.long_factor)
    if kind == "llama3":
        return replace(rope, low_freq_factor=stated.low_freq_factor, high_freq_factor=stated.high_freq_factor)
    return rope


def _yarn_factor(stated: _Yarn, factor: float) -> float | None:
    if stated.attention_factor is None and stated.mscale and stated.mscale_all_dim:
        stretch = 0.1 * math.log(max(factor, 1))
        return (1 + stated.mscale * stretch) / (1 + stated.mscale_all_dim * stretch)
    return stated.attention_factor
