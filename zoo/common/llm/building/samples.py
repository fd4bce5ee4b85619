"""A real call of each graph on calibration text, as the CPU computes it.

The compiled graph is held to its outputs, and the SDK's converter will not quantize without its inputs.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from zoo.common.backends.backend import Recording
from zoo.common.llm.manifest import DecoderChunk, lora_inputs
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.rope import rope_tables_of
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.run.loop import Codes, KvCache, SideInputs, look_up, open_layer_table, run_chunk
from zoo.common.llm.run.schedule import Step, schedule
from zoo.common.toolchains.sample_call import SampleCall

PAST_TOKENS = 16  # that each call finds in its cache. A state is instead taken from the end of the context


class Samples:
    """Takes the chunks in order, each as soon as its graphs are in `staging`."""

    def __init__(self, settings: Settings, tokens: Sequence[int], staging: Path, folder: Path) -> None:
        self._dims, self._staging, self._folder, self._cache = settings.dims, staging, folder, KvCache()
        sizes, has_state = sorted(settings.sizes, reverse=True), settings.dims.state is not None
        starts = {
            size: size.context - sizes[0].batch if has_state else min(PAST_TOKENS, size.context - size.batch)
            for size in sizes
        }
        self._calls = [Step(size, start, start, start + size.batch) for size, start in starts.items()]
        # These compute every token: first those that the calls find in their cache, and then the largest call.
        edges = pairwise(sorted({0, self._calls[0].start, *(starts.values() if has_state else ())}))
        earlier = (step for edge in edges for step in schedule(sizes[:1], *edge))
        self._steps = [*earlier, self._calls[0]]
        self._flowing: Codes = np.resize(np.array(tokens, np.int32), self._calls[0].end)
        rope_tables = rope_tables_of(settings.dims, settings.context_length)
        self._side = SideInputs(rope_tables, Feed(self._flowing.tolist()), snapshots=set(starts.values()))

    def write(self, chunk: DecoderChunk) -> dict[str, SampleCall]:
        """Writes a call of each of the chunk's graphs, and returns them by the graph's name."""
        from zoo.common.backends.cpu import CpuBackend

        locate, calls, leaving = self._staging.joinpath, {}, []
        if chunk.layer_table:
            self._side = replace(self._side, layer_table=open_layer_table(self._dims, chunk, locate))
        # Any adapter will do to try its branches.
        random = np.random.default_rng(0)
        matrices = {port.name: random.integers(112, 145, port.shape, np.uint8) for port in lora_inputs([chunk])}
        self._side = replace(self._side, adapter=matrices)
        backend, entering = CpuBackend(locate, repeated=len(self._steps) > 4), look_up(chunk, locate, self._flowing)
        for step in [*self._steps, *self._calls[1:]] if chunk.chunk.layers or chunk.embedding else self._calls:
            recording = Recording(backend)
            rows = run_chunk(self._side, recording, chunk, [step], entering[step.start : step.end], self._cache)
            leaving += [] if chunk.head else [rows]
            calls[chunk.graph(step.size).name] = recording.calls[0]
        if leaving:
            self._flowing = np.concatenate(leaving[: len(self._steps)])
        self._cache = {key: codes for key, codes in self._cache.items() if key[1] in self._dims.shared_layers}
        return {name: SampleCall.write(self._folder / name, *call) for name, call in calls.items()}
