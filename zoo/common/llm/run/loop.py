"""Feeding a chunk's graphs: which takes which tokens; and the cache, the mask and RoPE, laid out as by Genie."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zoo.common.backends.backend import Backend
from zoo.common.bundle.manifest import TensorEntry
from zoo.common.graph.ops import Role
from zoo.common.llm.manifest import TOKEN_AXES, DecoderChunk, encoding_of
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.rope import RopeTables
from zoo.common.recipe.schema import Size, contexts_of

Codes = NDArray[Any]
# By role and layer, over the longest context, with the tokens along the last axis.
KvCache = dict[tuple[Role | None, int | None], Codes]

ATTEND, MASKED = 65535, 0


@dataclass(frozen=True)
class Step:
    """One call of a graph on tokens [start, end), of which those before `fresh` were already computed."""

    size: Size
    start: int
    fresh: int
    end: int


@dataclass(frozen=True)
class SideInputs:
    """What a model's graphs are fed from, beside the stream and the cache."""

    rope_tables: RopeTables
    pictures: Feed | None = None  # the whole sequence, if it has any


def schedule(sizes: Sequence[Size], done: int, end: int, last_seen: NDArray[np.int64] | None = None) -> list[Step]:
    """Tokens [done, end) in the largest batches, and the rest in the smallest; each in the shortest context it can.

    With `last_seen`, no call ends between a token and the last that it attends to.
    """
    steps = []
    while done < end:
        batch = min((size.batch for size in sizes if size.batch >= end - done), default=max(sizes).batch)
        contexts = contexts_of(size for size in sizes if size.batch == batch)
        size = Size(batch, next((context for context in contexts if done + batch <= context), contexts[-1]))
        # A graph holds only context - batch earlier tokens. Near the end it takes some of them again as new ones.
        start = min(done, size.context - size.batch)
        stop = min(end, start + size.batch)
        if last_seen is not None:
            stop = int(np.searchsorted(last_seen, stop))
            assert stop > done, "the plan gives a picture a batch that holds it"
        steps.append(Step(size, start, done, stop))
        done = stop
    return steps


def schedule_every_graph(sizes: Sequence[Size], end: int) -> list[Step]:
    """Tokens [0, end), with a share for each graph, so that validation tries them all and the edges between them.

    The smallest batch ends each context and starts the next, as it does when an answer crosses the switch.
    """
    steps: list[Step] = []
    done = 0
    for context in contexts_of(sizes):
        largest, *others = sorted((size for size in sizes if size.context == context), reverse=True)
        opening, stop = others[-1:] if steps else [], min(context, end)
        share = max(1, (stop - done) // (2 * (1 + len(others) + len(opening))))
        tokens = {size: min(max(size.batch, 2), share) for size in others}
        tokens[largest] = max(1, stop - done - sum(tokens[size] for size in (*opening, *others)))
        for size in (*opening, largest, *others):
            steps += schedule([size], done, min(done + tokens[size], stop))
            done = steps[-1].end
    return steps


def look_up(chunk: DecoderChunk, locate: Callable[[str], Path], entering: Codes) -> Codes:
    """What a chunk takes for these tokens: their rows, if its embedding is a table; and else what is given."""
    if chunk.table is None:
        return entering
    rows = np.memmap(locate(chunk.table), f"uint{chunk.table_bits}", "r")
    found = rows.reshape(-1, chunk.graphs[0].inputs[0].shape[-1])[entering]
    return np.asarray(found, np.uint16) << (16 - chunk.table_bits)


def run_chunk(
    side: SideInputs, backend: Backend, chunk: DecoderChunk, steps: Sequence[Step], inputs: Codes, kv: KvCache
) -> Codes:
    """The chunk's output for each token from the first step's start on, given its input for the same tokens."""
    offset = min(step.start for step in steps)
    result = chunk.graphs[0].outputs[0]
    outputs = np.empty((len(inputs), result.shape[-1]), result.dtype)
    for step in steps:
        rows = slice(step.start - offset, step.end - offset)
        outputs[rows] = _run_step(side, backend, chunk, step, inputs[rows], kv)
    return outputs


def _run_step(side: SideInputs, backend: Backend, chunk: DecoderChunk, step: Step, rows: Codes, kv: KvCache) -> Codes:
    graph, count = chunk.graph(step.size), step.end - step.start
    caches = [(port, TOKEN_AXES[port.role]) for port in graph.outputs if port.role in TOKEN_AXES]
    for port, axis in caches:
        if (port.role, port.layer) not in kv:
            shape = (*port.shape[:axis], max(one.context_length for one in chunk.graphs), *port.shape[axis + 1 :])
            kv[port.role, port.layer] = np.full(shape, encoding_of(port).zero_point, port.dtype).swapaxes(axis, 3)
    outputs = backend.run(chunk, graph, {port.name: _fed(port, side, step, rows, kv) for port in graph.inputs})
    for port, axis in caches:
        kv[port.role, port.layer][..., step.start : step.end] = outputs[port.name].swapaxes(axis, 3)[..., :count]
    result: Codes = outputs[graph.outputs[0].name][0, :count]
    return result


def _fed(port: TensorEntry, side: SideInputs, step: Step, rows: Codes, kv: KvCache) -> Codes:
    tokens = slice(step.start, step.end)
    if port.role == "mask":
        return _mask(step, side.pictures)
    if port.role in ("cos", "sin"):
        positions = side.pictures.positions()[tokens] if side.pictures else np.arange(step.start, step.end)[:, None]
        padded = np.zeros((step.size.batch, 3), np.int64)
        padded[: len(rows)] = positions
        return side.rope_tables.codes(port, padded)[None, None]
    if port.role == "deepstack":
        pictures = side.pictures[tokens] if side.pictures else Feed()
        rows = encoding_of(port).quantize(pictures.deepstack(port.layer or 0, port.shape[-1]))
    if axis := TOKEN_AXES.get(port.role):
        return np.ascontiguousarray(kv[port.role, port.layer][..., : port.shape[axis]].swapaxes(axis, 3))
    padded = np.full(port.shape, port.encoding.zero_point if port.encoding else 0, port.dtype)
    padded[0, : len(rows)] = rows
    return padded


def _mask(step: Step, pictures: Feed | None) -> Codes:
    """Columns are the cache's slots, filled from the left, and then the new tokens. Padding rows see nothing."""
    count, past_slots = step.end - step.start, step.size.context - step.size.batch
    mask = np.full((step.size.batch, step.size.context), MASKED, np.uint16)
    mask[:count, : step.start] = ATTEND
    tokens = np.arange(step.start, step.end)
    last = pictures.last_seen()[tokens] if pictures else tokens
    mask[:count, past_slots : past_slots + count][tokens <= last[:, None]] = ATTEND
    return mask[None, None]
