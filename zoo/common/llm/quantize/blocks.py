"""Quantizing one block: the embedding, a layer or the head."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from torch import Tensor

from zoo.common.base.encoding import QuantizedBlock
from zoo.common.graph.ops import first_rows_name
from zoo.common.llm.model import layers
from zoo.common.llm.model.weights import EMBEDDING, FINAL_NORM, HEAD, LAYER_EMBEDDING, vocabulary_slices
from zoo.common.llm.quantize.calibration import FLOAT, WATCHED, Activations, adapted_streams, basis, read_weight
from zoo.common.llm.quantize.job import Calibration
from zoo.common.llm.quantize.layer import normalized_drift, quantize_layer, round_for, sketch_windows
from zoo.common.quantize.compensate import measure
from zoo.common.quantize.eager import EagerOps, Seen
from zoo.common.quantize.metrics import relative_errors, sqnr_db
from zoo.common.quantize.ranges import HEADROOM, Ranges
from zoo.common.quantize.rounding import Matrix, stack_rows, table_encoding
from zoo.common.quantize.threads import in_parallel, single_threaded_torch
from zoo.common.quantize.writer import BlockWriter

LOGIT_WINDOWS = 4  # enough to range the logits


@single_threaded_torch()
def quantize_block(job: Calibration, block: str, before: Path, after: Path, weight_file: Path) -> QuantizedBlock:
    """`before` holds the activations that enter the block, and `after` receives those that leave it."""
    inputs, outputs = Activations(before, job), Activations(after, job)
    with weight_file.open("wb") as file:
        writer = BlockWriter(file)
        if block == EMBEDDING:
            _embedding(job, writer, outputs)
        elif block == HEAD:
            _head(job, writer, inputs)
        else:
            quantize_layer(job, writer, block, inputs, outputs)
            drift = relative_errors(outputs.read(WATCHED, FLOAT), outputs.read(WATCHED))
            return replace(writer.finish(), sqnr_db=sqnr_db(drift))
        return writer.finish()


def embedded_windows(job: Calibration) -> Iterator[Tensor]:
    """Yields each calibration window's embeddings, in the rotated residual stream."""
    used = torch.tensor(sorted({token for window in job.windows for token in window.ids}))
    name, slices = f"{EMBEDDING}.weight", vocabulary_slices(job.tensors.dims)
    wanted = ((rows, used[(used >= rows.start) & (used < rows.stop)] - rows.start) for rows in slices)
    ops = EagerOps({name: basis(job).rotate(torch.cat([job.tensors.read(name, rows)[here] for rows, here in wanted]))})
    for window in job.windows:
        embedded = layers.embed(ops, torch.searchsorted(used, torch.tensor([window.ids])))
        for span in window.spans:
            embedded[0, span.tokens] = torch.tensor(span.rows)
        yield embedded


def head_slices(job: Calibration) -> Iterator[tuple[slice, Tensor]]:
    """Yields the head some rows at a time, with the final norm's gain and the rotation folded in."""
    gain = read_weight(job, f"{FINAL_NORM}.weight")
    dims = job.tensors.dims
    for rows in vocabulary_slices(replace(dims, vocab=dims.head_rows)):
        yield rows, basis(job).rotate(read_weight(job, f"{HEAD}.weight", rows) * gain)


def _embedding(job: Calibration, writer: BlockWriter, outputs: Activations) -> None:
    dims, name = job.tensors.dims, f"{EMBEDDING}.weight"

    def slices() -> Iterator[Tensor]:
        return (basis(job).rotate(read_weight(job, name, rows)) for rows in vocabulary_slices(dims))

    extremes = [float(extreme) for table in slices() for extreme in table.aminmax()]
    # A picture's rows enter through the same port, and are far larger than any token's.
    pictures = (span.rows for window in job.windows for span in window.spans)
    extremes += [HEADROOM * float(extreme) for rows in pictures for extreme in (rows.min(), rows.max())]
    encoding = job.given.tensors.get(name) or table_encoding(min(extremes), max(extremes), job.scheme.embedding_bits)
    writer.table(name, (dims.vocab, dims.hidden), encoding, slices())
    writer.encodings[EMBEDDING] = encoding.widened()
    if dims.layer_embedding:
        own, shape = job.layer_embedding, (dims.vocab, dims.layers * dims.layer_embedding)
        writer.table(f"{LAYER_EMBEDDING}.weight", shape, own.encoding, own.slices())
        writer.encodings[LAYER_EMBEDDING] = own.encoding.widened()
    for index, hidden in enumerate(embedded_windows(job)):
        outputs.write(index, (hidden / encoding.scale).round() * encoding.scale)
        if job.scheme.compensated or index == WATCHED:
            outputs.write(index, hidden, FLOAT)
    for _, stream, windows in adapted_streams(job):
        for index in windows:
            outputs.write(index, outputs.read(index), stream)


def _head(job: Calibration, writer: BlockWriter, inputs: Activations) -> None:
    dims, scheme, name, norm = job.tensors.dims, job.scheme, f"{HEAD}.weight", f"{FINAL_NORM}.weight"
    ranges, samples, common = Ranges(), inputs.sample(LOGIT_WINDOWS), f"{first_rows_name(HEAD)}.weight"
    adapted = [inputs.read(windows[0], stream) for _, stream, windows in adapted_streams(job)]
    ones = samples[0].new_ones(dims.hidden)

    def observe(index: int) -> tuple[Tensor, Tensor]:
        return normalized_drift(inputs.read(index), inputs.read(index, FLOAT), dims.eps, ones)

    def run(weight: Tensor, hidden: Tensor) -> Seen:
        ops = EagerOps({norm: ones, name: weight})
        layers.head(ops, dims, hidden)
        return ops.seen

    block_size = scheme.block_for(name, dims.hidden)
    reading = measure(observe, inputs.indices, block_size) if scheme.compensated else sketch_windows(samples, dims.eps)
    # Each stored matrix, with its rows of the head and its form.
    forms = {
        common: (0, scheme.common_rows, 8, None),
        name: (scheme.common_rows, dims.head_rows, scheme.bits[name], block_size),
    }
    parts: dict[str, list[Matrix]] = defaultdict(list)
    for rows, weight in head_slices(job):
        for matrix, (first, end, bits, block) in forms.items():
            if len(own := weight[max(0, first - rows.start) : max(0, end - rows.start)]):
                start, given = max(0, rows.start - first), job.given.matrices.get(matrix)
                grid = given.rows(slice(start, start + len(own))) if given else None
                parts[matrix].append(round_for(own, reading, True, bits, block, grid))
        for seen in in_parallel(partial(run, weight), [*samples, *adapted]):
            ranges.add(seen)
    writer.vector(norm, ones, job.given.tensors.get(norm))
    for matrix in list(parts):
        writer.matrix(matrix, stack_rows(parts.pop(matrix)))
    writer.encodings |= {name: job.given.tensors.get(name, own) for name, own in ranges.encodings().items()}
