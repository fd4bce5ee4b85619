"""Adapters for Genie: a folder for each, with every adapter input of the graphs as a file of floats."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from zoo.common.bundle.manifest import TensorEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import LlmManifest, lora_inputs
from zoo.common.llm.model.signature import lora_ports
from zoo.common.llm.options import BASE
from zoo.common.llm.runtime import listing
from zoo.common.recipe import Dimensions

FOLDER = "adapters"


def _names(manifest: LlmManifest) -> list[str]:
    """Genie cannot take an adapter off, so the plain base is one of zeros."""
    return [BASE, *(adapter.name for adapter in manifest.adapters)]


def file_names(dims: Dimensions, adapters: Sequence[str]) -> list[str]:
    ports = [port for layer in range(dims.layers) for port in lora_ports(dims, layer)]
    return [f"{FOLDER}/{name}/{port.name}.raw" for name in (BASE, *adapters) for port in ports]


def files(bundle: Bundle[LlmManifest]) -> dict[str, Callable[[Path], None]]:
    manifest = bundle.manifest
    codes = cache(lambda name: np.load(bundle.file(manifest.adapter(name).file)))

    def write(name: str, port: TensorEntry, path: Path) -> None:
        values = np.zeros(port.shape) if name == BASE else port.real(codes(name)[port.name])
        path.write_bytes(values.astype("<f4").tobytes())

    places = ((name, port) for name in _names(manifest) for port in lora_inputs(manifest.chunks))
    return {f"{FOLDER}/{name}/{port.name}.raw": partial(write, name, port) for name, port in places}


def section(manifest: LlmManifest) -> dict[str, Any]:
    adapters = [{"version": 1, "name": name, "path": f"{FOLDER}/{name}"} for name in _names(manifest)]
    return {"version": 1, "lora-version": 1, "adapters": adapters}


def usage(manifest: LlmManifest) -> str:
    if not manifest.adapters:
        return ""
    return f"""
Genie starts with the plain base. `GenieDialog_applyLora(dialog, "primary", NAME)` switches to
{listing(_names(manifest))}.
Call `GenieDialog_reset` with each switch, or the answer rests on a cache that other weights made.
"""
