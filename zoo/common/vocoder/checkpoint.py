"""A HiFi-GAN checkpoint: transformers' SpeechT5HifiGan, or the original format with its weight norm."""

import re
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import AliasChoices, BaseModel, Field, PositiveInt, ValidationError

from zoo.common.base.errors import Refused, describe_invalid
from zoo.common.base.files import read_json_object
from zoo.common.checkpoint.source import WEIGHT_ENTRIES, Source
from zoo.common.checkpoint.tensors import check_tensor, load_state, read_headers, refuse_unless_finite
from zoo.common.recipe import HifiGan
from zoo.common.vocoder.shape import weight_shapes

Weights = dict[str, NDArray[np.float32]]

MODEL_TYPES = ("hifigan", "speecht5_hifigan")
_GENERATOR = re.compile(r"g_\d+|generator.*|.*\.(pth|pt|ckpt|tar)")
# As torch's older and newer weight norm name a weight's lengths and its directions.
_NORMED = ((".weight_g", ".weight_v"), (".parametrizations.weight.original0", ".parametrizations.weight.original1"))


_RATE_KEYS = ("sampling_rate", "sample_rate")


class _Config(BaseModel):
    """The defaults are transformers'."""

    mel_bins: PositiveInt = Field(80, validation_alias=AliasChoices("model_in_dim", "num_mels"))
    sampling_rate: PositiveInt = Field(validation_alias=AliasChoices(*_RATE_KEYS))
    upsample_initial_channel: PositiveInt = 512
    upsample_rates: tuple[PositiveInt, ...] = Field((4, 4, 4, 4), min_length=1, max_length=12)
    upsample_kernel_sizes: tuple[PositiveInt, ...] = (8, 8, 8, 8)
    resblock_kernel_sizes: tuple[PositiveInt, ...] = Field((3, 7, 11), min_length=1)
    resblock_dilation_sizes: tuple[tuple[PositiveInt, ...], ...] = ((1, 3, 5),) * 3
    resblock: Literal["1", "2", 1, 2] = "1"
    leaky_relu_slope: float = 0.1
    normalize_before: bool = True
    activation: None = None  # BigVGAN's config looks the same but for this


def recognizes(source: Source) -> bool:
    config = read_json_object(source.config_file)
    return config.get("model_type") in MODEL_TYPES or ("model_type" not in config and "upsample_rates" in config)


def read_dimensions(source: Source) -> HifiGan:
    path = source.config_file
    if not recognizes(source):
        raise Refused(
            f"{path} is not that of a HiFi-GAN. Give a SpeechT5HifiGan folder, or a generator and its config."
        )
    given = read_json_object(path)
    # No tensor's shape would show a wrong guess at these. transformers has defaults for the dilations.
    stated = {
        "sampling_rate": any(given.get(key) is not None for key in _RATE_KEYS),
        "resblock_dilation_sizes": "model_type" in given or "resblock_dilation_sizes" in given,
    }
    if unstated := [name for name, is_stated in stated.items() if not is_stated]:
        raise Refused(f"{path} does not state its {unstated[0]}, and a guess would change the sound. Add it there.")
    try:
        config = _Config.model_validate(given)
    except ValidationError as error:
        raise Refused(f"{path}: {describe_invalid(error)}. Only HiFi-GAN V1 to V3 are supported.") from error
    paired, normalize = str(config.resblock) == "1", config.normalize_before and "model_type" in given
    dilations = config.resblock_dilation_sizes
    if "model_type" not in given:  # the original code reads just so many, whatever the config lists
        dilations = tuple(listed[: 3 if paired else 2] for listed in dilations)
    upsampling = config.upsample_initial_channel, config.upsample_rates, config.upsample_kernel_sizes
    blocks = config.resblock_kernel_sizes, dilations, paired
    dims = HifiGan(config.mel_bins, config.sampling_rate, *upsampling, *blocks, config.leaky_relu_slope, normalize)
    refuse_unjoinable(dims, path)
    return dims


def refuse_unjoinable(dims: HifiGan, path: Path) -> None:
    rates, kernels = dims.upsample_rates, dims.upsample_kernels
    if len(rates) != len(kernels) or any(
        kernel < rate or (kernel - rate) % 2 for rate, kernel in zip(rates, kernels, strict=True)
    ):
        raise Refused(
            f"In {path}, each of upsample_kernel_sizes {list(kernels)} must be its rate in {list(rates)} plus an even "
            "number. Otherwise the audio is not a whole number of samples a frame, and windows cannot be joined."
        )
    sizes = dims.resblock_kernels
    if len(sizes) != len(dims.resblock_dilations) or not all(size % 2 for size in sizes):
        raise Refused(
            f"In {path}, resblock_kernel_sizes must be odd, each with its resblock_dilation_sizes. Correct it."
        )


def weight_file(source: Source) -> str:
    standard = [name for name in WEIGHT_ENTRIES[::2] if name in source.listing]
    found = [source.chosen] if source.chosen else standard[:1] or sorted(filter(_GENERATOR.fullmatch, source.listing))
    if len(found) != 1:
        none = "no model.safetensors, pytorch_model.bin or g_<step>"
        held = f"several generators: {', '.join(found)}" if found else none
        raise source.lacking(f"{source.name} holds {held}. Give the generator's file itself as the checkpoint.")
    source.fetch(found)
    return found[0]


def read_weights(source: Source, dims: HifiGan) -> Weights:
    """Reads the weights by transformers' names, with any weight norm folded in."""
    file = source.folder / weight_file(source)
    headers = {_renamed(header.key): header for header in read_headers(file)}
    state = {_renamed(name): tensor for name, tensor in load_state(file).items()}
    weights: Weights = {}
    for name, shape in weight_shapes(dims).items():
        module = name.removesuffix(".weight")
        parts = next(([module + part for part in pair] for pair in _NORMED if module + pair[0] in state), [name])
        check_tensor(source, parts[-1], shape, headers.get(parts[-1]))
        *lengths, values = (state.pop(part).float() for part in parts)
        weights[name] = _folded(lengths, values).numpy()
        refuse_unless_finite(weights[name].min(), weights[name].max(), parts[-1], file)
    if unread := sorted(state.keys() - {"mean", "scale"}):
        raise Refused(
            f"{file} holds {unread[0]}, for which its config.json has no place. Use the config saved with it."
        )
    if dims.normalize and not weights["scale"].all():
        raise Refused(
            f"The tensor scale in {file.name} holds a zero, and the mel is divided by it. Use another checkpoint."
        )
    return weights


def _folded(lengths: list[Any], values: Any) -> Any:
    return values * (lengths[0] / values.norm(dim=(1, 2), keepdim=True)) if lengths else values


def _renamed(name: str) -> str:
    return re.sub(r"^ups\.", "upsampler.", name.removeprefix("module."))
