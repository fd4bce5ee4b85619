"""The calibration windows on their way through the model."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from zoo.common.base.units import evenly
from zoo.common.llm.model.attention import Positions
from zoo.common.llm.model.weights import layer_at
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
        return [self.read(index) for index in evenly(self.indices, count)]

    def _file(self, index: int, stream: str) -> Path:
        return self.folder / f"{stream}_{index}.raw"


def place(job: Calibration, tensor: Tensor) -> Tensor:
    """Every tensor reaches the device here; what is computed from it stays there."""
    return tensor.to(job.device)


def basis(job: Calibration) -> Basis:
    return BASES[job.scheme.basis]


def read_weight(job: Calibration, name: str, rows: slice | None = None) -> Tensor:
    return place(job, job.tensors.read(name, rows))


def positions(job: Calibration, at: str, length: int, reach: int | None = None) -> Positions[Tensor]:
    """Returns a window's mask and RoPE. With `reach`, its tokens are spread evenly over that many positions."""
    places = np.linspace(0, (reach or length) - 1, length).round().astype(np.int64)
    layer, everything = layer_at(job.tensors.dims, at), torch.ones(length, length)
    cos, sin = job.rope_tables.table(layer.rope != job.tensors.dims.rope).cos_sin(places)
    hidden = everything.triu(1) + everything.tril(-(layer.window or length))
    tables = (-hidden, torch.tensor(cos).float(), torch.tensor(sin).float())
    return Positions(*(place(job, table[None, None]) for table in tables))
