"""The calibration windows on their way through the model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from zoo.common.llm.model.attention import LayerInputs
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.weights import deepstack_layers, layer_at, layer_index
from zoo.common.llm.quantize.job import Calibration
from zoo.common.quantize.rotation import BASES, Basis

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


def place(job: Calibration, tensor: Tensor) -> Tensor:
    """Every tensor reaches the device here; what is computed from it stays there."""
    return tensor.to(job.device)


def basis(job: Calibration) -> Basis:
    return BASES[job.scheme.basis]


def read_weight(job: Calibration, name: str, rows: slice | None = None) -> Tensor:
    return place(job, job.tensors.read(name, rows))


def layer_inputs(job: Calibration, at: str, window: Feed, reach: int | None = None) -> LayerInputs[Tensor]:
    """Returns what a layer reads beside the stream. With `reach`, the tokens are spread over that many positions."""
    dims, length = job.tensors.dims, len(window)
    places = np.linspace(0, reach - 1, length).round().astype(np.int64) if reach else window.positions()
    layer, tokens = layer_at(dims, at), np.arange(length)
    cos, sin = job.rope_tables.table(layer.rope != dims.rope).cos_sin(places)
    hidden = (tokens > window.last_seen()[:, None]) | (tokens <= tokens[:, None] - (layer.window or length))
    mask, cos_sin = -torch.tensor(hidden).float(), (torch.tensor(table).float() for table in (cos, sin))
    inputs = LayerInputs(*(place(job, table[None, None]) for table in (mask, *cos_sin)))
    if layer_index(at) >= deepstack_layers(dims):
        return inputs
    return replace(inputs, deepstack=place(job, torch.tensor(window.deepstack(layer_index(at), dims.hidden))[None]))
