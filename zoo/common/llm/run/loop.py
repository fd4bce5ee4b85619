"""Feeding a chunk's graphs: the cache, the states, the mask and RoPE, laid out as by Genie."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zoo.common.backends.backend import Backend
from zoo.common.bundle.manifest import TensorEntry
from zoo.common.llm.manifest import JOINED, STATES, TOKEN_AXES, DecoderChunk, DecoderPart, encoding_of
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.rope import RopeTables
from zoo.common.llm.model.weights import layer_table_bits
from zoo.common.llm.run.schedule import Step
from zoo.common.recipe import Dimensions

Codes = NDArray[Any]
# By role and layer: a cache over the longest context, with the tokens along the last axis.
# By role, layer and position: the state after that many tokens.
KvCache = dict[tuple[Any, ...], Codes]
ATTEND, MASKED = 65535, 0
_OWN = {joined: role for role, joined in JOINED.items()}


@dataclass(frozen=True)
class SideInputs:
    """What a model's graphs are fed from, beside the stream and the cache."""

    rope_tables: RopeTables
    feed: Feed  # the whole sequence
    layer_table: Codes | None = None
    snapshots: Container[int] | None = None  # the positions whose states are kept once passed. None is all
    adapter: Mapping[str, Codes] | None = None  # by the inputs' names

    @classmethod
    def of(cls, model: DecoderPart, locate: Callable[[str], Path], feed: Feed) -> "SideInputs":
        return cls(model.rope_tables, feed, open_layer_table(model.dimensions, model.chunks[0], locate))


def open_layer_table(dims: Dimensions, first: DecoderChunk, locate: Callable[[str], Path]) -> Codes | None:
    if first.layer_table is None:
        return None
    shape = dims.vocab, dims.layers, dims.layer_embedding
    return np.memmap(locate(first.layer_table), f"uint{layer_table_bits(dims)}", "r", shape=shape)


def look_up(chunk: DecoderChunk, locate: Callable[[str], Path], entering: Codes) -> Codes:
    """What a chunk takes for these tokens: their rows, if its embedding is a table; and else what is given."""
    if chunk.table is None:
        return entering
    rows = np.memmap(locate(chunk.table), f"uint{chunk.table_bits}", "r")
    return _widened(rows.reshape(-1, chunk.graphs[0].inputs[0].shape[-1])[entering])


def _widened(codes: Codes) -> Codes:
    return np.asarray(codes, np.uint16) << (16 - 8 * codes.itemsize)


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
            kv[port.role, port.layer] = _zeros(port, shape).swapaxes(axis, 3)
    outputs = backend.run(chunk, graph, {port.name: _fed(port, side, step, rows, kv) for port in graph.inputs})
    for port, axis in caches:
        kv[port.role, port.layer][..., step.start : step.end] = outputs[port.name].swapaxes(axis, 3)[..., :count]
    for port in (port for port in graph.outputs if port.role in STATES):
        kv[port.role, port.layer, step.end] = outputs[port.name]
        if side.snapshots is not None and step.start not in side.snapshots:
            kv.pop((port.role, port.layer, step.start), None)
    result: Codes = outputs[graph.outputs[0].name][0, :count]
    return result


def _fed(port: TensorEntry, side: SideInputs, step: Step, rows: Codes, kv: KvCache) -> Codes:
    tokens, feed = slice(step.start, step.end), side.feed
    if port.role == "mask":
        return _mask(step, feed)
    if port.role in ("cos", "sin"):
        positions = np.zeros((step.size.batch, 3), np.int64)
        positions[: len(rows)] = feed.positions()[tokens] if feed.spans else np.arange(step.start, step.end)[:, None]
        return side.rope_tables.codes(port, positions)[None, None]
    if axis := TOKEN_AXES.get(port.role):
        return np.ascontiguousarray(kv[port.role, port.layer][..., : port.shape[axis]].swapaxes(axis, 3))
    if port.role == "lora":
        return side.adapter[port.name] if side.adapter else _zeros(port, port.shape)
    if port.role in STATES:
        return kv[port.role, port.layer, step.start] if step.start else _zeros(port, port.shape)
    if port.role in _OWN:
        cache, past = kv[_OWN[port.role], port.layer], step.size.context - step.size.batch
        joined = np.concatenate([cache[..., :past], cache[..., step.start : step.start + step.size.batch]], axis=3)
        return np.ascontiguousarray(joined.swapaxes(TOKEN_AXES[_OWN[port.role]], 3))
    if port.role == "deepstack":
        rows = encoding_of(port).quantize(feed[tokens].deepstack(port.layer or 0, port.shape[-1]))
    elif port.role == "layer_embeddings" and side.layer_table is not None:
        rows = _widened(side.layer_table[list(feed.ids[tokens])])
    padded = _zeros(port, port.shape)
    padded[0, : len(rows)] = rows
    return padded


def _zeros(port: TensorEntry, shape: tuple[int, ...]) -> Codes:
    return np.full(shape, port.encoding.zero_point if port.encoding else 0, port.dtype)


def _mask(step: Step, feed: Feed) -> Codes:
    """Columns are the cache's slots, filled from the left, and then the new tokens. Padding rows see nothing."""
    count, past_slots = step.end - step.start, step.size.context - step.size.batch
    mask = np.full((step.size.batch, step.size.context), MASKED, np.uint16)
    mask[:count, : step.start] = ATTEND
    tokens = np.arange(step.start, step.end)
    last = feed.last_seen()[tokens] if feed.spans else tokens
    mask[:count, past_slots : past_slots + count][tokens <= last[:, None]] = ATTEND
    return mask[None, None]
