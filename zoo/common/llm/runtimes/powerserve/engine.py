"""PowerServe's graphs and embedding under zoo's own loop. PowerServe itself runs only on a device."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zoo.common.backends import table as backends
from zoo.common.backends.backend import Backend, BackendOptions
from zoo.common.backends.binaries import chosen_chip
from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import UNCOMPILED, ChunkEntry, GraphEntry, TensorEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.graph.ops import counterparts
from zoo.common.llm.manifest import TOKEN_AXES, LlmManifest, encoding_of
from zoo.common.llm.run.engine import TokenLimits
from zoo.common.llm.runtimes.powerserve.files import MASK_VALUE, NAME, WEIGHTS, cache_size
from zoo.common.llm.runtimes.powerserve.gguf_files import embedding_rows


class PowerServeBackend:
    """Takes a call of one of the usual graphs, and has PowerServe's graph of that chunk and size answer it."""

    def __init__(self, inner: Callable[..., Backend], bundle: Bundle[LlmManifest], options: BackendOptions) -> None:
        manifest = bundle.manifest
        if (part := manifest.part_for(NAME)) is None:
            raise Refused("The bundle has no graphs for PowerServe. Export it with --runtime powerserve.")
        self._inner, self._bundle, self._cache = inner(bundle, options), bundle, cache_size(manifest.sizes)
        self._chunks = {chunk.weight_file: chunk for chunk in part.chunks}
        self._embedding = f"{chosen_chip(manifest, options.soc).name}/{WEIGHTS}"
        self.slow, self.compiled = self._inner.slow, self._inner.compiled
        self.name = NAME if self.compiled else f"{NAME}-{UNCOMPILED}"
        self.ran_on = f"{self._inner.ran_on}, with PowerServe's graphs in zoo's own loop"
        self.limits = TokenLimits("PowerServe", self._cache, self._cache)

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        if (own := self._chunks.get(chunk.weight_file)) is None:
            return self._look_up(chunk, graph, inputs)
        theirs, fed = own.graph(graph.size), {}
        for port in graph.inputs:
            heads = counterparts(port, theirs.inputs)
            for head, values in zip(heads, self._laid_out(port, port.real(inputs[port.name])), strict=True):
                fed[head.name] = np.ascontiguousarray(values.reshape(head.shape), head.dtype)
        results, outputs = self._inner.run(own, theirs, fed), {}
        for port in graph.outputs:
            values = np.stack([results[head.name] for head in counterparts(port, theirs.outputs)]).astype(np.float32)
            values = values.swapaxes(1, 2) if port.role == "keys" else values
            outputs[port.name] = encoding_of(port).quantize(values).reshape(port.shape)
        return outputs

    def release(self) -> None:
        self._inner.release()

    def _look_up(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        """With no chip's folder there is no GGUF, and the embedding's own graph stands in."""
        if self._embedding not in self._bundle.manifest.files:
            return self._inner.run(chunk, graph, inputs)
        (ids,), (rows,) = graph.inputs, graph.outputs
        found = embedding_rows(self._bundle.file(self._embedding), inputs[ids.name])
        return {rows.name: encoding_of(rows).quantize(found)}

    def _laid_out(self, port: TensorEntry, values: NDArray[Any]) -> NDArray[Any]:
        """Every size has the cache of the largest batch, and the new tokens' columns of the mask follow it."""
        if axis := TOKEN_AXES.get(port.role):
            return values.take(range(self._cache), axis)
        if port.role == "mask":
            batch, mask = port.shape[2], np.full_like(values, MASK_VALUE)
            mask[..., : self._cache] = values[..., : self._cache]
            mask[..., self._cache : self._cache + batch] = values[..., -batch:]
            return mask
        return values


def on_cpu(bundle: Bundle[LlmManifest], options: BackendOptions) -> Backend:
    return PowerServeBackend(backends.cpu, bundle, options)


def on_htp(bundle: Bundle[LlmManifest], options: BackendOptions) -> Backend:
    return PowerServeBackend(backends.htp, bundle, options)
