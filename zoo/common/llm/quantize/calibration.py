"""The calibration windows on their way through the model."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from zoo.common.llm.model import layers
from zoo.common.llm.model.mixers.mixer import Held, LayerInputs
from zoo.common.llm.model.switchable import Switchable
from zoo.common.llm.model.weights import MIXING, deepstack_layers, dims_at, layer_at, layer_index, mixer_of
from zoo.common.llm.quantize.job import Calibration
from zoo.common.quantize.eager import EagerOps, Weights
from zoo.common.quantize.rotation import BASES, Basis
from zoo.common.recipe.schema import Size

ROUNDED, FLOAT = "rounded", "float"
INNER = "inner"  # the input of a sublayer's last matrix, kept only while that is rounded
WATCHED = 0  # this window has a float stream at every effort, to show how far the rounded one has drifted


@dataclass(frozen=True)
class Activations:
    """The windows at one point of the model, on disk. One stream has met the rounded weights; the other, float ones."""

    folder: Path
    job: Calibration

    @property
    def indices(self) -> range:
        return range(len(self.job.windows))

    def read(self, index: int, stream: str = ROUNDED) -> Tensor:
        values = torch.tensor(np.fromfile(self._file(index, stream), np.float32))
        return place(self.job, values.view(1, len(self.job.windows[index]), -1))

    def write(self, index: int, hidden: Tensor, stream: str = ROUNDED) -> None:
        """`hidden` is float32, with a row for each token of the window."""
        # numpy's tofile would report a full disk without its errno.
        self._file(index, stream).write_bytes(hidden.contiguous().cpu().numpy().data)

    def discard(self, index: int, stream: str) -> None:
        self._file(index, stream).unlink()

    def sample(self, count: int) -> Sequence[Tensor]:
        return [self.read(index) for index in self.job.sample(count)]

    def _file(self, index: int, stream: str) -> Path:
        return self.folder / f"{stream}_{index}.raw"


def adapted_streams(job: Calibration) -> list[tuple[Switchable, str, list[int]]]:
    """Each adapter has a stream of its own, for a few of the windows."""
    windows = job.sample(job.scheme.sample_windows)
    return [(adapter, f"adapter_{number}", windows) for number, adapter in enumerate(job.adapters)]


def place(job: Calibration, tensor: Tensor) -> Tensor:
    """Every tensor reaches the device here; what is computed from it stays there."""
    return tensor.to(job.device)


def basis(job: Calibration) -> Basis:
    return BASES[job.scheme.basis]


def read_weight(job: Calibration, name: str, rows: slice | None = None) -> Tensor:
    return place(job, job.tensors.read(name, rows))


def layer_inputs(
    entering: Activations, at: str, index: int, length: int | None = None, reach: int | None = None
) -> LayerInputs[Tensor]:
    """Returns what a layer reads beside the stream, for a window or its first `length` tokens.

    With `reach`, the tokens are spread over that many positions.
    """
    job, window = entering.job, entering.job.windows[index][:length]
    dims, layer, length = job.tensors.dims, layer_at(job.tensors.dims, at), len(window)
    places = np.linspace(0, reach - 1, length).round().astype(np.int64) if reach else window.positions()
    cos, sin = job.rope_tables.table(layer.rope != dims.rope).cos_sin(places)
    tokens = np.arange(length)
    hidden = (tokens > window.last_seen()[:, None]) | (tokens <= tokens[:, None] - (layer.window or length))
    tables = (place(job, torch.tensor(table).float()[None, None]) for table in (hidden * -1, cos, sin))
    deepstack = embedding = None
    if layer_index(at) < deepstack_layers(dims):
        deepstack = place(job, torch.tensor(window.deepstack(layer_index(at), dims.hidden))[None])
    if dims.layer_embedding:
        embedding = place(job, job.layer_embedding.of(window, layer_index(at)))
    mask, *angles = tables
    return LayerInputs(mask, angles[0], angles[1], _past(entering, at, index, length), None, deepstack, embedding)


def _past(entering: Activations, at: str, index: int, length: int) -> Held[Tensor]:
    """Nothing, for attention; or the window's own keys and values from an earlier layer; or a state of zeros."""
    dims = dims_at(entering.job.tensors.dims, at)
    if (source := dims.layer(0).shares) is not None:
        held = torch.load(_shared_file(entering, source, index), weights_only=True)
        return {"keys": held["keys"][..., :length], "values": held["values"][:, :, :length]}
    ports = mixer_of(dims).ports(dims, 0, Size(1, 1), 16)[0]
    return {port.role: place(entering.job, torch.zeros(port.shape)) for port in ports}


def pass_on_caches(weights: Weights, at: str, entering: Activations, leaving: Activations) -> None:
    """Keeps, beside the stream, the keys and values that later layers share."""
    dims, number = entering.job.tensors.dims, layer_index(at)
    for source, index in product(sorted(dims.shared_layers), entering.indices):
        if source < number:
            shutil.copyfile(_shared_file(entering, source, index), _shared_file(leaving, source, index))
        elif source == number:
            given = entering.read(index), layer_inputs(entering, at, index)
            torch.save(
                layers.inner(EagerOps(weights), dims, at, MIXING, *given)[1], _shared_file(leaving, source, index)
            )


def _shared_file(activations: Activations, source: int, index: int) -> Path:
    return activations.folder / f"cache_{source}_{index}.raw"
