"""A PEFT LoRA adapter, merged into each tensor of its base as that is read."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError

from zoo.common.base.errors import Refused, describe_invalid
from zoo.common.base.files import read_json_object
from zoo.common.checkpoint.source import ADAPTER_WEIGHTS, Source
from zoo.common.checkpoint.tensors import Header, read_headers, read_tensor

if TYPE_CHECKING:
    import torch

# They bear on training or on loading; or say which tensors were saved, as the tensors do themselves.
_WITHOUT_EFFECT = {"lora_dropout", "inference_mode", "auto_mapping", "peft_version", "runtime_config", "eva_config"}
_WITHOUT_EFFECT |= {"megatron_core", "qalora_group_size", "fan_in_fan_out", "bias", "lora_bias", "modules_to_save"}
_WITHOUT_EFFECT |= {"layers_pattern"}
# The others, such as pissa and loftq, change the base's weights too, and the adapter fits only those.
_PLAIN_STARTS = (True, False, "gaussian", "eva", "orthogonal")
_PART = re.compile(r"(.+)\.(lora_(?:embedding_)?[AB]|lora_magnitude_vector)(?:\.(weight|bias))?")


class Settings(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, frozen=True)

    peft_type: str = "LORA"
    task_type: str | None = None
    base_model_name_or_path: str | None = None
    revision: str | None = None
    r: PositiveInt = 8
    lora_alpha: float = 8
    rank_pattern: dict[re.Pattern[str], PositiveInt] | None = None
    alpha_pattern: dict[re.Pattern[str], float] | None = None
    use_rslora: bool = False
    use_dora: bool = False
    ensure_weight_tying: bool = False
    init_lora_weights: bool | str = True
    target_modules: list[str] | re.Pattern[str] | None = None
    exclude_modules: list[str] | re.Pattern[str] | None = None
    layers_to_transform: list[int] | int | None = None


@dataclass(frozen=True)
class Update:
    """Of one weight: scale * B @ A is added. With DoRA, each output's row then gets a length of its own."""

    a: Header
    b: Header
    scale: float
    magnitude: Header | None
    transposed: bool  # an embedding's rows are its inputs

    @property
    def shape(self) -> tuple[int, ...]:
        return (self.b.shape[0], self.a.shape[1])[:: -1 if self.transposed else 1]

    def merged(self, weight: "torch.Tensor", rows: slice) -> "torch.Tensor":
        a, b = read_tensor(self.a, slice(None)), read_tensor(self.b, slice(None))
        left, right = (a.T, b.T) if self.transposed else (b, a)
        weight.addmm_(left[rows], right, alpha=self.scale)
        if self.magnitude:
            weight *= read_tensor(self.magnitude, rows)[:, None] / weight.norm(dim=1, keepdim=True)
        return weight


@dataclass(frozen=True)
class BiasUpdate:
    bias: Header
    scale: float

    @property
    def shape(self) -> tuple[int, ...]:
        return self.bias.shape

    def merged(self, bias: "torch.Tensor", rows: slice) -> "torch.Tensor":
        return bias + self.scale * read_tensor(self.bias, rows)


@dataclass(frozen=True)
class Adapter:
    """Its tensors go by the base's names."""

    settings: Settings
    saved: Mapping[str, Header]  # whole, in place of the base's
    updates: Mapping[str, Update | BiasUpdate]


def read_settings(source: Source) -> Settings:
    config = read_json_object(source.config_file)
    if (kind := config.get("peft_type", "LORA")) != "LORA":
        raise _unsupported(source, "peft_type", kind)
    try:
        settings = Settings.model_validate(config)
    except ValidationError as error:
        raise Refused(f"{source.config_file}: {describe_invalid(error)}. Correct the file.") from error
    others = [key for key, value in config.items() if value and key not in (*Settings.model_fields, *_WITHOUT_EFFECT)]
    others += ["task_type"] * (settings.task_type not in (None, "CAUSAL_LM"))
    others += ["init_lora_weights"] * (settings.init_lora_weights not in _PLAIN_STARTS)
    if others:
        raise _unsupported(source, others[0], config[others[0]])
    return settings


def open_adapter(source: Source, renamed: Callable[[str], str]) -> Adapter:
    """`renamed` gives a tensor's name in the base from its path in the model."""
    settings = read_settings(source)
    if (file := next((name for name in ADAPTER_WEIGHTS if name in source.listing), None)) is None:
        raise source.lacking(f"{source.name} has no {' or '.join(ADAPTER_WEIGHTS)}. Give the folder that PEFT saved.")
    source.fetch([file])
    saved, parts = {}, defaultdict[str, dict[str, Header]](dict)
    for header in read_headers(source.folder / file):
        path = header.key.removeprefix("base_model.model.")
        if part := _PART.fullmatch(path):
            parts[part[1]]["bias" if part[3] == "bias" else part[2].removeprefix("lora_")] = header
        elif not re.search(r"\.(original_module|modules_to_save)\.", path):  # PEFT saves those twice, and reads once
            saved[renamed(path.replace(".base_layer.", "."))] = header
    updates: dict[str, Update | BiasUpdate] = {}
    for module, found in parts.items():
        updates[renamed(f"{module}.weight")] = update = _update(source, settings, module, found)
        if "bias" in found:
            updates[renamed(f"{module}.bias")] = BiasUpdate(found["bias"], update.scale)
    if not saved and not updates:
        raise Refused(f"{source.folder / file} holds no tensors. Save the adapter again.")
    return Adapter(settings, saved, updates)


def _update(source: Source, settings: Settings, module: str, found: Mapping[str, Header]) -> Update:
    embedding = "embedding_A" in found
    if settings.use_dora and (embedding or "bias" in found):
        raise _unsupported(source, "use_dora", f"true, with an embedding or a bias in {module}")
    a, b, magnitude = (
        found.get(name) for name in (*(f"{'embedding_' * embedding}{x}" for x in "AB"), "magnitude_vector")
    )
    rank = _for_module(settings.rank_pattern, module, settings.r)
    ranks = {header.shape[axis] if header and len(header.shape) == 2 else None for header, axis in ((a, 0), (b, 1))}
    if (
        not (a and b)
        or ranks != {rank}
        or (magnitude and magnitude.shape) != (b.shape[:1] if settings.use_dora else None)
    ):
        raise Refused(
            f"The tensors of {module} in {source.name} are not those of r {rank} and use_dora {settings.use_dora}, as "
            f"{source.config} has it. Use the config that was saved with them."
        )
    if not _targeted(settings, module):
        raise Refused(
            f"{source.name} has tensors for {module}, which target_modules, exclude_modules or layers_to_transform in "
            f"{source.config} leave out. Use the config that was saved with them."
        )
    alpha = _for_module(settings.alpha_pattern, module, settings.lora_alpha)
    return Update(a, b, alpha / (math.sqrt(rank) if settings.use_rslora else rank), magnitude, embedding)


def _for_module(patterns: Mapping[re.Pattern[str], float] | None, module: str, usual: float) -> float:
    """The first pattern that matches the end of its path wins."""
    matching = (value for key, value in (patterns or {}).items() if re.fullmatch(rf"(.*\.)?({key.pattern})", module))
    return next(matching, usual)


def _targeted(settings: Settings, module: str) -> bool:
    def named(names: list[str] | re.Pattern[str]) -> bool:
        if isinstance(names, list):
            return any(f".{module}".endswith(f".{name}") for name in names)
        return names.pattern == "all-linear" or bool(names.fullmatch(module))

    targets, layers, layer = settings.target_modules, settings.layers_to_transform, re.search(r"\.(\d+)\.", module)
    if layer and layers not in (None, []) and isinstance(targets, list) and module not in targets:
        in_layers = int(layer[1]) in (layers if isinstance(layers, list) else [layers])
    else:
        in_layers = True
    return in_layers and (targets is None or named(targets)) and not named(settings.exclude_modules or [])


def _unsupported(source: Source, key: str, value: Any) -> Refused:
    return Refused(
        f"{source.config_file} sets {key} to {value!r:.200}, which zoo cannot merge. Merge the adapter with PEFT's "
        "merge_and_unload, save the model, and export that."
    )
