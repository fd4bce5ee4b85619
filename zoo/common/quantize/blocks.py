"""Quantizing one block: the embedding, a layer or the head."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from zoo.common.checkpoint.tensors import Tensors
from zoo.common.decoder import layers
from zoo.common.decoder.rope import cos_sin
from zoo.common.decoder.weights import EMBEDDING, FINAL_NORM, HEAD, block_shapes, vocabulary_slices
from zoo.common.encoding import QuantizedBlock
from zoo.common.plan.scheme import Scheme
from zoo.common.quantize.eager import EagerOps, Seen
from zoo.common.quantize.fold import balance_keys, rotate_layer
from zoo.common.quantize.ranges import Ranges
from zoo.common.quantize.rotation import rotate
from zoo.common.quantize.rounding import round_matrix, stack_rows, table_encoding
from zoo.common.quantize.threads import in_parallel, single_threaded_torch
from zoo.common.quantize.writer import BlockWriter
from zoo.common.text.corpus import evenly

# Balancing keys and ranging logits need only a rough picture.
SAMPLE_WINDOWS = 4


@dataclass(frozen=True)
class Activations:
    """The calibration windows as they leave a block. They live on disk, and one at a time in memory."""

    folder: Path
    count: int

    def read(self, index: int) -> Tensor:
        return torch.tensor(np.load(self.folder / f"{index}.npy"))

    def write(self, index: int, hidden: Tensor) -> None:
        with (self.folder / f"{index}.npy").open("wb") as file:
            np.lib.format.write_array_header_1_0(file, np.lib.format.header_data_from_array_1_0(hidden.numpy()))
            file.write(hidden.numpy().data)  # np.save would report a full disk without its errno

    def sample(self) -> Iterator[Tensor]:
        return map(self.read, evenly(range(self.count), SAMPLE_WINDOWS))


@dataclass(frozen=True)
class Calibration:
    tensors: Tensors
    scheme: Scheme
    windows: Sequence[Sequence[int]]
    context_length: int  # only to choose longrope's table


@single_threaded_torch()
def quantize_block(job: Calibration, block: str, before: Path, after: Path, weight_file: Path) -> QuantizedBlock:
    """`before` holds the activations that enter the block, and `after` receives those that leave it."""
    inputs, outputs = Activations(before, len(job.windows)), Activations(after, len(job.windows))
    with weight_file.open("wb") as file:
        writer = BlockWriter(file)
        if block == EMBEDDING:
            _embedding(job, writer, outputs)
        elif block == HEAD:
            _head(job, writer, inputs)
        else:
            _layer(job, writer, block, inputs, outputs)
        return writer.finish()


def _embedding(job: Calibration, writer: BlockWriter, outputs: Activations) -> None:
    dims, name = job.tensors.dims, f"{EMBEDDING}.weight"
    used = torch.tensor(sorted({token for window in job.windows for token in window}))
    used_rows: list[Tensor] = []
    extremes: list[float] = []
    for rows in vocabulary_slices(dims):
        table = rotate(job.tensors.read(name, rows))
        used_rows.append(table[used[(used >= rows.start) & (used < rows.stop)] - rows.start])
        extremes += map(float, table.aminmax())
    encoding = table_encoding(min(extremes), max(extremes))
    slices = (rotate(job.tensors.read(name, rows)) for rows in vocabulary_slices(dims))
    writer.table(name, (dims.vocab, dims.hidden), encoding, slices)
    writer.encodings[EMBEDDING] = encoding
    ops = EagerOps({name: torch.cat(used_rows)})
    for index, window in enumerate(job.windows):
        outputs.write(index, layers.embed(ops, torch.searchsorted(used, torch.tensor([window]))))


def _layer(job: Calibration, writer: BlockWriter, at: str, inputs: Activations, outputs: Activations) -> None:
    dims, scheme = job.tensors.dims, job.scheme
    weights = {name: job.tensors.read(name) for name in block_shapes(dims, at)}
    rotate_layer(weights, dims, at)
    balance_keys(weights, dims, at, inputs.sample(), scheme.kv_bits)
    for name in weights:
        if weights[name].ndim == 1:
            writer.vector(name, weights[name])
            continue
        matrix = round_matrix(weights[name], scheme.bits[name], scheme.block_for(name, weights[name].shape[1]))
        writer.matrix(name, matrix)
        matrix.dequantize(into=weights[name])

    # Ranges are measured with the rounded weights, and the next layer sees their error.
    ranges, positions = Ranges(scheme.kv_bits), _positions(job)

    def run(index: int) -> Seen:
        ops = EagerOps(weights)
        outputs.write(index, layers.layer(ops, dims, at, inputs.read(index), positions, past=None)[0])
        return ops.seen

    for seen in in_parallel(run, range(inputs.count)):
        ranges.add(seen)
    writer.encodings |= ranges.encodings()


def _head(job: Calibration, writer: BlockWriter, inputs: Activations) -> None:
    dims, name, norm = job.tensors.dims, f"{HEAD}.weight", f"{FINAL_NORM}.weight"
    gain, ranges, parts, samples = job.tensors.read(norm), Ranges(), [], list(inputs.sample())

    def run(weight: Tensor, hidden: Tensor) -> Seen:
        ops = EagerOps({norm: torch.ones_like(gain), name: weight})
        layers.head(ops, dims, hidden)
        return ops.seen

    for rows in vocabulary_slices(dims):
        weight = rotate(job.tensors.read(name, rows) * gain)
        parts.append(round_matrix(weight, job.scheme.bits[name], job.scheme.block_for(name, dims.hidden)))
        for seen in in_parallel(partial(run, weight), samples):
            ranges.add(seen)
    writer.vector(norm, torch.ones_like(gain))
    matrix = stack_rows(parts)
    parts.clear()
    writer.matrix(name, matrix)
    writer.encodings |= ranges.encodings()


def _positions(job: Calibration) -> layers.Positions[Tensor]:
    length = len(job.windows[0])
    cos, sin = cos_sin(job.tensors.dims, job.context_length, np.arange(length))
    tables = (-torch.ones(length, length).triu(1), torch.tensor(cos).float(), torch.tensor(sin).float())
    return layers.Positions(*(table[None, None] for table in tables))
