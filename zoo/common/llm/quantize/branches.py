"""The branches through which adapters act: their ranges, and an adapter's codes for the graphs' inputs.

An adapter is moved into the basis of the weights first. The ranges leave room for one that is trained later.
"""

from collections.abc import Iterator, Mapping

import numpy as np
import torch
from torch import Tensor

from zoo.common.base.encoding import Arrays, Encoding
from zoo.common.base.errors import Refused
from zoo.common.graph.ops import lora_names
from zoo.common.llm.model import layers
from zoo.common.llm.model.signature import lora_ports
from zoo.common.llm.model.switchable import Switchable
from zoo.common.llm.model.weights import layer_index, lora_places
from zoo.common.llm.quantize.calibration import Activations, adapted_streams, layer_inputs, place
from zoo.common.llm.quantize.fold import Folding, follow
from zoo.common.quantize.eager import EagerOps, Seen, Weights
from zoo.common.quantize.writer import BlockWriter
from zoo.common.recipe import Dimensions

SPARE = 4  # a later adapter's largest entries may be this many times those of any that was exported
LEAST_REACH = 0.5  # and, where those are small, this share of the usual size of a weight


def calibrate_branches(
    layer: Folding, writer: BlockWriter, inputs: Activations, outputs: Activations
) -> Iterator[Seen]:
    """Runs the rounded layer with each adapter, on a stream of that adapter's own."""
    job, at = inputs.job, layer.at
    places = lora_places(dims := job.tensors.dims, layer_index(at))
    for key in (key for key in layer.record if key.split()[0] in places):
        writer.record(key, layer.record[key])
    reach = {matrix: LEAST_REACH * float(layer.weights[f"{matrix}.weight"].std()) for matrix in places}
    for adapter, stream, windows in adapted_streams(job):
        weights = dict(layer.weights)
        for matrix, shape in places.items():
            a, b = (place(job, factor) for factor in _moved(adapter, dims, layer.record, matrix, shape))
            reach[matrix] = max(reach[matrix], SPARE * float(b.abs().max()))
            weights |= zip(lora_names(matrix), (2 * a, b / 2), strict=True)  # which doubles the range between them
        for index in windows:
            ops, given = EagerOps(weights, job.scheme.rough), layer_inputs(inputs, at, index)
            outputs.write(index, layers.layer(ops, dims, at, inputs.read(index, stream), given)[0], stream)
            yield ops.seen
    for matrix, largest in reach.items():
        writer.encodings |= zip(lora_names(matrix), (_eight_bits(1), _eight_bits(largest)), strict=True)


def _eight_bits(largest: float) -> Encoding:
    return Encoding(float(np.float32(largest / 127)), 128, 8)


def _moved(
    adapter: Switchable, dims: Dimensions, record: Weights, matrix: str, shape: tuple[int, int]
) -> tuple[Tensor, Tensor]:
    """A as [inputs, rank], with 1 as each column's largest entry, and B as [rank, outputs].

    Where the adapter has nothing, B is zero and A is random, so that calibration finds a range there too.
    """
    rank = dims.lora.rank if dims.lora else 0
    a, b = torch.randn(rank, shape[1], generator=torch.Generator().manual_seed(0)), torch.zeros(shape[0], rank)
    if own := adapter.factors(dims, matrix):
        follow(record, matrix, *own)
        a[: len(own[0])], b[:, : len(own[0])] = own
    peaks = a.abs().amax(1).clamp(min=1e-30)
    return a.T / peaks, (b * peaks).T


def adapter_codes(adapter: Switchable, dims: Dimensions, record: Weights, encodings: Mapping[str, Encoding]) -> Arrays:
    """Returns what goes into each adapter input of the graphs. `encodings` has those inputs', by their names."""
    codes = {}
    for layer in range(dims.layers):
        ports = iter(lora_ports(dims, layer))
        for matrix, shape in lora_places(dims, layer).items():
            (a, b), names = _moved(adapter, dims, record, matrix, shape), (next(ports).name, next(ports).name)
            shares = b.abs().amax(1) / (127 * encodings[names[1]].scale)
            if (worst := float(shares.max())) > 1:
                raise Refused(
                    f"The adapter {adapter.name} changes {matrix} {worst:.1f} times as much as the bundle has room "
                    "for. Export the model again, with this adapter among the --adapters."
                )
            # Both then fill the same share of their ranges, which rounds their product least.
            for name, values in zip(
                names, (a * shares.sqrt(), b / shares.sqrt().clamp(min=1e-30)[:, None]), strict=True
            ):
                codes[name] = encodings[name].quantize(values.contiguous().numpy())
    return codes
