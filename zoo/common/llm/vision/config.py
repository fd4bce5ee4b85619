"""A checkpoint's config and its processor's settings, read into a `Tower`."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from zoo.common.base.errors import Refused, describe_invalid
from zoo.common.base.files import read_json_object
from zoo.common.base.records import adapter_of
from zoo.common.checkpoint.source import Source
from zoo.common.llm.model.families.multimodal import MULTIMODAL
from zoo.common.module.tasks.pretrained import json_in
from zoo.common.recipe import Dimensions, Tower
from zoo.common.recipe.tower import TowerDesign

PROCESSOR_FILES = ("preprocessor_config.json", "processor_config.json")
ACTIVATIONS = ("gelu", "gelu_pytorch_tanh", "quick_gelu", "silu")
MOST_ROWS = 1024  # of one call. Attention over their patches then needs a gigabyte of the host
Settings = Mapping[str, Any]

# transformers' defaults, for what a config leaves out.
_TILED = {"intermediate_size": 3072, "num_hidden_layers": 12, "image_size": 224, "hidden_act": "gelu_pytorch_tanh"}
_QWEN = {"depth": 32, "num_heads": 16, "patch_size": 14, "spatial_merge_size": 2}
_DEFAULTS: dict[TowerDesign, Settings] = {
    "idefics3": _TILED | {"hidden_size": 1152, "num_attention_heads": 16, "patch_size": 32},
    "gemma3": _TILED | {"hidden_size": 768, "num_attention_heads": 12, "patch_size": 16},
    "qwen2_vl": _QWEN | {"embed_dim": 1280, "mlp_ratio": 4, "hidden_act": "quick_gelu"},
    "qwen2_5_vl": _QWEN
    | {"hidden_size": 3584, "intermediate_size": 3420, "hidden_act": "silu"}
    | {"window_size": 112, "fullatt_block_indexes": (7, 15, 23, 31)},
    "qwen3_vl": _QWEN
    | {"depth": 27, "patch_size": 16, "hidden_size": 1152, "intermediate_size": 4304, "hidden_act": "gelu_pytorch_tanh"}
    | {"num_position_embeddings": 2304, "deepstack_visual_indexes": (8, 16, 24)},
}
_DEFAULTS["qwen3_5"] = _DEFAULTS["qwen3_vl"]
_SECTIONS = {"qwen3_vl": (24, 20, 20), "qwen3_5": (11, 11, 10)}
_CLIP = {"mean": (0.48145466, 0.4578275, 0.40821073), "std": (0.26862954, 0.26130258, 0.27577711)}
_FIXED = {"do_resize": True, "do_rescale": True, "do_normalize": True, "do_pan_and_scan": False}


def why_no_tower(source: Source) -> str | None:
    """Of a checkpoint that has an image encoder: why that cannot be exported."""
    kind = str(read_json_object(source.config_file).get("model_type"))
    if kind in MULTIMODAL and not MULTIMODAL[kind].tower:
        return f"zoo cannot export the image encoder of a {kind} model."
    if kind in MULTIMODAL and not processor_settings(source):
        return f"To export its image encoder too, copy in the {PROCESSOR_FILES[0]} of the model it was trained from."
    return None


def processor_settings(source: Source) -> dict[str, Any]:
    alone, whole = (json_in(source, name) for name in PROCESSOR_FILES)
    return {key: value for key, value in (whole.get("image_processor") or alone).items() if value is not None}


def read_tower(source: Source, dims: Dimensions) -> Tower | None:
    """Its pictures have the most rows that the checkpoint's processor gives them, up to MOST_ROWS."""
    config = read_json_object(source.config_file)
    if (whole := MULTIMODAL.get(str(config.get("model_type")))) is None or not whole.tower or why_no_tower(source):
        return None
    steps, remedy = processor_settings(source), "Correct the file, or export with --text-only"
    for key, usual in (_FIXED | {"rescale_factor": 1 / 255}).items():
        if steps.get(key, usual) != usual:
            given = f"The picture settings of {source.name} set {key} to {steps[key]!r:.60}"
            raise Refused(f"{given}, and zoo has only {usual}. {remedy}.")
    try:
        vision = {**_DEFAULTS[whole.tower], **(config.get("vision_config") or {})}
        own = (_tiled if "image_size" in _DEFAULTS[whole.tower] else _of_any_shape)(whole.tower, config, vision, steps)
        own |= {name: steps[f"image_{name}"] for name in ("mean", "std") if f"image_{name}" in steps}
        own |= {"design": whole.tower, "patch": vision["patch_size"], "activation": vision["hidden_act"]}
        tower = adapter_of(Tower).validate_python(own | {key: steps[key] for key in ["resample"] if key in steps})
    except (ValidationError, TypeError, KeyError, ValueError, ZeroDivisionError, AttributeError) as error:
        cause = describe_invalid(error) if isinstance(error, ValidationError) else repr(error)
        raise Refused(f"The vision settings of {source.name} cannot be read: {cause:.200}. {remedy}.") from error
    if fault := _fault(tower, dims):
        raise Refused(f"The vision tower of {source.name} cannot be exported: {fault}. {remedy}.")
    return replace(tower, deepstack=tuple(layer for layer in tower.deepstack if layer < tower.layers))


def _tiled(design: TowerDesign, config: Settings, vision: Settings, steps: Settings) -> dict[str, Any]:
    across = vision["image_size"] // vision["patch_size"]
    if design == "gemma3":
        own = {"merge": across // math.isqrt(config.get("mm_tokens_per_image", 256)), "resample": 2}
        own["token"] = config.get("image_token_index", config.get("image_token_id", 262144))
    else:
        own = {"merge": config.get("scale_factor", 2), "token": config.get("image_token_id", 128257), "resample": 1}
        own["longest_edge"] = steps.get("size", {}).get("longest_edge", 4 * 364)
        own["splits"] = steps.get("do_image_splitting", True)
    return own | {
        "layers": vision["num_hidden_layers"],
        "hidden": vision["hidden_size"],
        "heads": vision["num_attention_heads"],
        "ffn": vision["intermediate_size"],
        "rows": (across // own["merge"]) ** 2,
        "side": vision["image_size"],
        "eps": vision.get("layer_norm_eps", 1e-6),
    }


def _of_any_shape(design: TowerDesign, config: Settings, vision: Settings, steps: Settings) -> dict[str, Any]:
    text, size = config.get("text_config") or config, steps.get("size", {})
    rope = text.get("rope_scaling") or text.get("rope_parameters") or {}
    cell, hidden = vision["patch_size"] * vision["spatial_merge_size"], vision.get("embed_dim") or vision["hidden_size"]
    most = steps.get("max_pixels", size.get("longest_edge", size.get("max_pixels", 28 * 28 * 1280)))
    return _CLIP | {
        "layers": vision["depth"],
        "hidden": hidden,
        "heads": vision["num_heads"],
        "ffn": hidden * vision["mlp_ratio"] if design == "qwen2_vl" else vision["intermediate_size"],
        "merge": vision["spatial_merge_size"],
        "rows": min(most // cell**2, MOST_ROWS),
        "least_pixels": steps.get("min_pixels", size.get("shortest_edge", size.get("min_pixels", 56 * 56))),
        "token": config.get("image_token_id", 248056 if design == "qwen3_5" else 151655),
        "rope_theta": (vision.get("rope_parameters") or {}).get("rope_theta", 10_000.0),
        "rope_sections": rope.get("mrope_section", _SECTIONS.get(design, (16, 24, 24))),
        "window": vision.get("window_size", 0) // cell,
        "full_layers": vision.get("fullatt_block_indexes", ()),
        "position_side": math.isqrt(vision.get("num_position_embeddings", 0)),
        "deepstack": vision["deepstack_visual_indexes"] if design == "qwen3_vl" else (),
    }


def _fault(tower: Tower, dims: Dimensions) -> str | None:
    if min(tower.layers, tower.hidden, tower.heads, tower.ffn, tower.patch, tower.merge, tower.rows) < 1:
        return "one of its sizes is under 1"
    if tower.activation not in ACTIVATIONS:
        return f"its hidden_act is {tower.activation!r:.60}, and zoo has only {', '.join(ACTIVATIONS)}"
    if tower.hidden % (tower.heads * (1 if tower.side else 4)):
        return "its heads do not divide its width"
    if len(tower.mean) != 3 or len(tower.std) != 3 or not all(tower.std) or tower.resample not in range(6):
        return "its image_mean and image_std must have three numbers each, and resample must be from 0 to 5"
    if tower.splits and not tower.side <= tower.longest_edge <= 6 * tower.side:
        return "its longest_edge must be from one to six tiles"
    pairs = dims.head_dim // 2 if tower.design not in _SECTIONS else sum(tower.rope_sections)
    if tower.rope_sections and (len(tower.rope_sections) != 3 or sum(tower.rope_sections) != pairs):
        return "its mrope_section must share a head's pairs among three axes"
    return "its deepstack has more layers than the decoder" if len(tower.deepstack) > dims.layers else None
