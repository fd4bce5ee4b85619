"""A PEFT LoRA adapter, merged into each tensor of its base as that is read."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from zoo.common.base.errors import Refused
from zoo.common.checkpoint.adapter_config import ENDS, Settings, read_settings, unsupported
from zoo.common.checkpoint.source import ADAPTER_WEIGHTS, Source
from zoo.common.checkpoint.tensors import Header, read_headers, read_tensor, unwrapped

if TYPE_CHECKING:
    import torch

_PART = re.compile(r"(.+)\.(lora_(?:embedding_)?[AB]|lora_magnitude_vector)(?:\.(weight|bias))?")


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

    name: str
    files: tuple[Path, ...]
    settings: Settings
    saved: Mapping[str, Header]  # whole, in place of the base's
    updates: Mapping[str, Update | BiasUpdate]
    modules: tuple[str, ...]  # those with an update, by their paths in the model that was trained


def open_adapter(source: Source, renamed: Callable[[str], str]) -> Adapter:
    """`renamed` gives a tensor's name in the base from its path in the model."""
    settings = read_settings(source)
    if not (files := [name for name in ADAPTER_WEIGHTS if name in source.listing]):
        raise source.lacking(f"{source.name} has no {' or '.join(ADAPTER_WEIGHTS)}. Give the folder that PEFT saved.")
    source.fetch(files[:1])
    saved, parts = {}, defaultdict[str, dict[str, Header]](dict)
    for header in read_headers(file := source.folder / files[0]):
        path = unwrapped(header.key).removeprefix("base_model.model.")
        if part := _PART.fullmatch(path):
            parts[part[1]]["bias" if part[3] == "bias" else part[2].removeprefix("lora_")] = header
        elif not re.search(r"\.(original_module|modules_to_save)\.", path):  # PEFT saves those twice, and reads once
            saved[renamed(path.replace(".base_layer.", "."))] = header
    if not saved and not parts:
        raise Refused(f"{file} holds no tensors. Save the adapter again.")
    ranks, alphas = settings.ranks(parts), settings.alphas(parts)
    updates: dict[str, Update | BiasUpdate] = {}
    for module, found in parts.items():
        update = _update(source, settings, module, found, ranks[module], alphas[module])
        updates[renamed(f"{module}.weight")] = update
        if "bias" in found:
            updates[renamed(f"{module}.bias")] = BiasUpdate(found["bias"], update.scale)
    _refuse_untargeted(source, settings, set(parts))
    return Adapter(source.name, (source.config_file, file), settings, saved, updates, tuple(parts))


def _update(
    source: Source, settings: Settings, module: str, found: Mapping[str, Header], rank: int, alpha: float
) -> Update:
    embedding = "embedding_A" in found
    if settings.use_dora and (embedding or "bias" in found):
        raise unsupported(source, "use_dora", f"true, with an embedding or a bias in {module}")
    a, b = (found.get(f"embedding_{side}" if embedding else side) for side in "AB")
    magnitude = found.get("magnitude_vector")
    ranks = {header.shape[axis] if header and len(header.shape) == 2 else None for header, axis in ((a, 0), (b, 1))}
    if (
        not (a and b)
        or ranks != {rank}
        or (magnitude and magnitude.shape) != (b.shape[:1] if settings.use_dora else None)
        or ("bias" in found) != settings.lora_bias
    ):
        raise Refused(
            f"The tensors of {module} in {source.name} are not those of r {rank}, use_dora {settings.use_dora} and "
            f"lora_bias {settings.lora_bias}, as {source.config} has it. Use the config that was saved with them."
        )
    return Update(a, b, alpha / (math.sqrt(rank) if settings.use_rslora else rank), magnitude, embedding)


def _refuse_untargeted(source: Source, settings: Settings, modules: set[str]) -> None:
    if settings.ensure_weight_tying:  # with which PEFT lists the embedding for both
        modules = {module for module in modules if not module.endswith(ENDS)}
    if settings.target_modules is not None and (left_out := modules - settings.targeted(modules)):
        raise Refused(
            f"{source.name} has tensors for {min(left_out)}, which target_modules, exclude_modules, layers_pattern or "
            f"layers_to_transform in {source.config} leave out. Use the config that was saved with them."
        )
