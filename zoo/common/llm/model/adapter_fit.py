"""Whether an adapter's tensors are those that its settings call for on a base. Only the base's config is needed."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from zoo.common.base.errors import Refused
from zoo.common.checkpoint.adapter import Adapter
from zoo.common.llm.model.mixers.mixer import Shapes
from zoo.common.llm.model.stored import STORED_EMBEDDING, STORED_HEAD, VISION, stored_shapes, text_key
from zoo.common.recipe import Dimensions

T = TypeVar("T")

_REMEDY = "Give the model that it was trained on with --checkpoint"


def fitted(adapter: Adapter, dims: Dimensions) -> Adapter:
    """The adapter's part in the text model. Of a tied embedding and head, each gets only its own update."""
    saved, updates, shapes = _of_text(adapter.saved), _of_text(adapter.updates), stored_shapes(dims)
    for name, part in (*saved.items(), *updates.items()):
        if shapes.get(name) != part.shape:
            has = f"has it as {list(shapes[name])}" if name in shapes else "has no such tensor"
            raise Refused(
                f"The adapter {adapter.name} changes {name} as {list(part.shape)}, and the base {has}. {_REMEDY}."
            )
    either = saved.get(STORED_EMBEDDING) or saved.get(STORED_HEAD)
    if either and dims.tied and adapter.settings.ensure_weight_tying:
        saved = {STORED_EMBEDDING: either, STORED_HEAD: either} | saved
    _refuse_missing(adapter := replace(adapter, saved=saved, updates=updates), dims, shapes)
    return adapter


def _of_text(tensors: Mapping[str, T]) -> dict[str, T]:
    return {name: tensor for name, tensor in tensors.items() if not name.startswith(VISION)}


def _refuse_missing(adapter: Adapter, dims: Dimensions, shapes: Shapes) -> None:
    settings, paths = adapter.settings, _paths(adapter, shapes)
    if settings.target_modules is None:  # PEFT chose, and does so by the last part of a path
        ends = [module.rpartition(".")[2] for module in adapter.modules]
        settings = settings.model_copy(update={"target_modules": ends})
    matrices = {paths[name].removesuffix(".weight"): name for name, shape in shapes.items() if len(shape) == 2}
    targeted = {matrices[module] for module in settings.targeted(matrices) if not settings.saves(module)}
    if dims.tied and settings.ensure_weight_tying and STORED_EMBEDDING in targeted:
        targeted.add(STORED_HEAD)
    for name in shapes:
        if name in targeted and name not in adapter.updates:
            raise _missing(adapter, dims, name, "target_modules")
        if settings.saves(paths[name]) and name not in adapter.saved:
            raise _missing(adapter, dims, name, "modules_to_save or bias")


def _paths(adapter: Adapter, shapes: Shapes) -> dict[str, str]:
    """Each tensor's path in the model that was trained, which the settings go by. A multimodal model's are longer."""
    own = {text_key(f"{module}.weight"): f"{module}.weight" for module in adapter.modules}
    layer = next((path for name, path in own.items() if name.startswith("model.layers.")), "model.layers.")
    body = layer.partition("layers.")[0]
    return {name: own.get(name) or re.sub(r"^model\.", body, name) for name in shapes}


def _missing(adapter: Adapter, dims: Dimensions, name: str, setting: str) -> Refused:
    layers = {name.split(".")[2] for name in (*adapter.saved, *adapter.updates) if name.startswith("model.layers.")}
    fewer = (
        f" It has tensors for {len(layers)} of the base's {dims.layers} layers."
        if 0 < len(layers) < dims.layers
        else ""
    )
    return Refused(
        f"The adapter {adapter.name} has no tensors for {name.removesuffix('.weight')}, which its {setting} calls for "
        f"on this base.{fewer} {_REMEDY}, or save the adapter again."
    )
