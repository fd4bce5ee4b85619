"""Feeding a chunk's graphs: the cache, the mask and RoPE, laid out exactly as Genie lays them out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from zoo.common.bundle.llm import DecoderChunk
from zoo.common.bundle.manifest import TensorEntry
from zoo.common.decoder.rope import cos_sin
from zoo.common.decoder.signature import COS, MASK, SIN, cache_port_names
from zoo.common.encoding import Encoding
from zoo.common.recipe import Dimensions
from zoo.common.runtime.backend import Backend
from zoo.common.runtime.steps import Step

Codes = NDArray[Any]
KvCache = dict[str, Codes]  # by input name, over the whole context, with the tokens along the last axis

ATTEND, MASKED = 65535, 0


class Shapes(Protocol):
    """All that the loop needs of a manifest."""

    @property
    def dimensions(self) -> Dimensions: ...
    @property
    def context_length(self) -> int: ...


@dataclass
class Memory:
    """A cache, and the tokens that it holds."""

    tokens: list[int] = field(default_factory=list)
    kv: KvCache = field(default_factory=dict)

    def shared_with(self, tokens: Sequence[int]) -> int:
        """How many of these need no computing. The last always does, for its logits."""
        pairs = enumerate(zip(self.tokens, tokens[:-1], strict=False))
        return next((index for index, (held, new) in pairs if held != new), min(len(self.tokens), len(tokens) - 1))


def encoding_of(tensor: TensorEntry) -> Encoding:
    assert tensor.encoding is not None, f"{tensor.name} is not quantized"
    return tensor.encoding


def run_chunk(
    manifest: Shapes, backend: Backend, chunk: DecoderChunk, steps: Sequence[Step], inputs: Codes, kv: KvCache
) -> Codes:
    """The chunk's output for each token from the first step's start on, given its input for the same tokens."""
    offset = min(step.start for step in steps)
    result = chunk.graphs[0].outputs[0]
    outputs = np.empty((len(inputs), result.shape[-1]), result.dtype)
    for step in steps:
        rows = slice(step.start - offset, step.end - offset)
        outputs[rows] = run_step(manifest, backend, chunk, step, inputs[rows], kv)
    return outputs


def run_step(manifest: Shapes, backend: Backend, chunk: DecoderChunk, step: Step, rows: Codes, kv: KvCache) -> Codes:
    graph, count = chunk.graph(step.batch_size), step.end - step.start
    ports = {tensor.name: tensor for tensor in graph.inputs + graph.outputs}
    first = graph.inputs[0]
    feed = {first.name: np.full(first.shape, first.encoding.zero_point if first.encoding else 0, first.dtype)}
    feed[first.name][0, :count] = rows
    if MASK in ports:
        feed[MASK] = _mask(step, manifest.context_length)
        feed[COS], feed[SIN] = _rope(manifest, step, encoding_of(ports[COS]))

    # Keys have their tokens on the last axis and values on the one before.
    caches = [
        (past, new, axis)
        for layer in chunk.chunk.layers
        for past, new, axis in zip(cache_port_names(layer, "in"), cache_port_names(layer, "out"), (3, 2), strict=True)
    ]
    for past, new, axis in caches:
        if past not in kv:
            shape = (*ports[new].shape[:axis], manifest.context_length, *ports[new].shape[axis + 1 :])
            kv[past] = np.full(shape, encoding_of(ports[new]).zero_point, ports[new].dtype).swapaxes(axis, 3)
        if past in ports:
            feed[past] = np.ascontiguousarray(kv[past][..., : ports[past].shape[axis]].swapaxes(axis, 3))
    outputs = backend.run(chunk, graph, feed)
    for past, new, axis in caches:
        kv[past][..., step.start : step.end] = outputs[new].swapaxes(axis, 3)[..., :count]
    result: Codes = outputs[graph.outputs[0].name][0, :count]
    return result


def _mask(step: Step, context_length: int) -> Codes:
    """Columns are the cache's slots, filled from the left, and then the new tokens. Padding rows see nothing."""
    count, past_slots = step.end - step.start, context_length - step.batch_size
    mask = np.full((step.batch_size, context_length), MASKED, np.uint16)
    mask[:count, : step.start] = ATTEND
    mask[:count, past_slots : past_slots + count][np.tri(count, dtype=bool)] = ATTEND
    return mask[None, None]


def _rope(manifest: Shapes, step: Step, encoding: Encoding) -> list[Codes]:
    positions = np.zeros(step.batch_size, np.int64)
    positions[: step.end - step.start] = np.arange(step.start, step.end)
    # Truncated, not rounded: Genie does so, and then both give the same logits to the bit.
    return [
        np.clip(table / encoding.scale + encoding.zero_point, 0, 65535).astype(np.uint16)[None, None]
        for table in cos_sin(manifest.dimensions, manifest.context_length, positions)
    ]
