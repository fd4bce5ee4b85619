"""A real call of each graph on calibration text, as the CPU computes it.

The compiled graph is held to its outputs, and the SDK's converter will not quantize without its inputs.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from zoo.common.backends.backend import RESIDENT_PARAMETERS, Recording
from zoo.common.base.units import evenly
from zoo.common.llm.manifest import DecoderChunk
from zoo.common.llm.model.rope import places_of
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.model.weights import parameter_count
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.run.loop import Codes, KvCache, Step, look_up, run_chunk, schedule
from zoo.common.toolchains.sample_call import SampleCall

PAST_TOKENS = 16  # that each call finds in its cache
EMULATED_SHARE = 0.2  # of a large model's chunks of layers


def emulated_chunks(settings: Settings, chunks: Sequence[Chunk]) -> list[Chunk]:
    """All of a small model's. Of a large one: the embedding, the head, and at least one chunk of layers."""
    if parameter_count(settings.dims) <= RESIDENT_PARAMETERS:
        return list(chunks)
    with_layers = [chunk for chunk in reversed(chunks) if chunk.layers]
    sampled = evenly(with_layers, max(1, round(EMULATED_SHARE * len(with_layers))))
    return [chunk for chunk in chunks if not chunk.layers or chunk in sampled]


class Samples:
    """Takes the chunks in order, each as soon as its graphs are in `staging`."""

    def __init__(self, settings: Settings, window: Sequence[int], staging: Path, folder: Path) -> None:
        self._places, self._staging, self._folder = places_of(settings.dims, settings.context_length), staging, folder
        self._sizes = settings.sizes
        count = min(max(settings.batch_sizes) + PAST_TOKENS, settings.context_length)
        self._flowing: Codes = np.resize(np.array(window, np.int32), count)

    def write(self, chunk: DecoderChunk) -> dict[str, SampleCall]:
        """By the graph's name."""
        from zoo.common.backends.cpu import CpuBackend

        backend, cache, calls = CpuBackend(self._staging.joinpath, repeated=False), KvCache(), {}
        entering = look_up(chunk, self._staging.joinpath, self._flowing)
        steps = schedule(self._sizes, 0, len(entering))
        self._flowing = run_chunk(self._places, backend, chunk, steps, entering, cache)
        for graph in chunk.graphs:
            start, recording = min(PAST_TOKENS, graph.context_length - graph.batch_size), Recording(backend)
            step = Step(graph.size, start, start, start + graph.batch_size)
            run_chunk(self._places, recording, chunk, [step], entering[step.start : step.end], cache)
            calls[graph.name] = SampleCall.write(self._folder / graph.name, *recording.calls[0])
        return calls
