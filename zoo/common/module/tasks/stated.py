"""What an encoder's checkpoint says of the work around the model: its pooling, and how it takes pictures."""

from dataclasses import dataclass
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.files import parse_json
from zoo.common.checkpoint.source import Source
from zoo.common.module.manifest import PictureInput
from zoo.common.module.tasks.pretrained import json_in, quietly

MODULES, PREPROCESSOR = "modules.json", "preprocessor_config.json"
# sentence-transformers' older keys, and its names for them.
_POOLINGS = {"cls_token": "cls", "mean_tokens": "mean", "max_tokens": "max"}
_POOLINGS |= {"mean_sqrt_len_tokens": "mean_sqrt_len_tokens", "weightedmean_tokens": "weightedmean"}
_POOLINGS |= {"lasttoken": "lasttoken"}


@dataclass(frozen=True)
class Pooling:
    mode: str
    normalize: bool = False
    prefix: str = ""
    lower_case: bool = False
    most_tokens: int | None = None  # that the model was trained on


def read_pooling(source: Source) -> Pooling:
    steps = _steps(source)
    if others := steps.keys() - {"Transformer", "Pooling", "Normalize"}:
        raise Refused(
            f"{source.name} has a {min(others)} module, and zoo exports a transformer, its pooling and its "
            "normalization. Export the whole model to ONNX yourself, and give zoo that file with --samples."
        )
    if not (stated := json_in(source, f"{steps.get('Pooling', '1_Pooling')}/config.json")):
        raise source.lacking(
            f"{source.name} does not say how its tokens become one embedding. Give a model that sentence-transformers "
            'saved, or add 1_Pooling/config.json with {"pooling_mode": "mean"} or "cls".'
        )
    named = stated.get("pooling_mode") or [mode for key, mode in _POOLINGS.items() if stated.get(f"pooling_mode_{key}")]
    settings, general = (
        json_in(source, name) for name in ("sentence_bert_config.json", "config_sentence_transformers.json")
    )
    prefix = (general.get("prompts") or {}).get(general.get("default_prompt_name")) or ""
    if len(modes := [named] if isinstance(named, str) else named) != 1 or (
        prefix and not stated.get("include_prompt", True)
    ):
        raise Refused(
            f"{source.name} pools by {', '.join(map(str, modes)) or 'nothing'}, or leaves its prompt out of that. "
            "zoo exports one pooling, over all the tokens. Export the model to ONNX yourself, and give --samples."
        )
    return Pooling(
        modes[0], "Normalize" in steps, prefix, bool(settings.get("do_lower_case")), settings.get("max_seq_length")
    )


def _steps(source: Source) -> dict[str, str]:
    """The folder of each of sentence-transformers' modules, by its class."""
    source.fetch([MODULES])
    try:
        listed = parse_json((source.folder / MODULES).read_bytes()) if MODULES in source.listing else []
        return {step["type"].rpartition(".")[2]: step["path"] for step in listed}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise Refused(f"{source.folder / MODULES} is not a list of modules ({error!r}). Download it again.") from error


def picture_processor(source: Source) -> Any:
    from transformers.models.auto.image_processing_auto import AutoImageProcessor

    if not json_in(source, PREPROCESSOR):
        raise source.lacking(f"{source.name} has no {PREPROCESSOR}, which says how it takes pictures. Copy it in.")
    try:
        with quietly():
            return AutoImageProcessor.from_pretrained(source.folder, backend="pil", trust_remote_code=False)
    except (ValueError, ImportError, OSError) as error:
        raise Refused(f"transformers cannot read the {PREPROCESSOR} of {source.name}: {error!s:.200}") from error


def read_picture_input(source: Source) -> tuple[PictureInput, tuple[int, ...]]:
    """With the pixels' shape. It is held to transformers' own processor, of which there are many kinds."""
    import numpy as np

    from zoo.common.module.run.pictures import pixels, read_picture
    from zoo.common.module.samples.choosing import PICTURES

    processor, picture = picture_processor(source), read_picture(PICTURES.calibration / "clock_motion.jpg")
    expected, size = processor(picture)["pixel_values"][0][None], dict(processor.size)
    edge, stretched = (
        size.get("shortest_edge"),
        (size.get("width") or expected.shape[3], size.get("height") or expected.shape[2]),
    )
    if edge and (share := getattr(processor, "crop_pct", None)):  # ConvNeXt's rule, which ResNet has too
        edge = int(edge / share) if edge < 384 else None
    mean, std = (processor.image_mean, processor.image_std) if processor.do_normalize else (0, 1)
    means, stds = (tuple(np.broadcast_to(one, 3).tolist()) for one in (mean, std))
    steps = PictureInput(edge, stretched, int(processor.resample), means, stds)
    if expected.shape[1] != 3 or np.abs(pixels(picture, steps, expected.shape) - expected).mean() > 0.01:
        raise Refused(
            f"{source.name} prepares pictures in a way that zoo lacks ({type(processor).__name__}). zoo resizes, crops "
            "and normalizes. Export the model to ONNX yourself, and give zoo that file with --samples."
        )
    return steps, expected.shape
