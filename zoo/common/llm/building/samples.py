"""A real call of each graph on calibration text, as the CPU computes it.

The compiled graph is held to its outputs, and the SDK's converter will not quantize without its inputs.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from zoo.common.backends.backend import Recording
from zoo.common.llm.manifest import DecoderChunk
from zoo.common.llm.model.rope import rope_tables_of
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.run.loop import Codes, KvCache, SideInputs, Step, look_up, run_chunk, schedule
from zoo.common.toolchains.sample_call import SampleCall

PAST_TOKENS = 16  # that each call finds in its cache


class Samples:
    """Takes the chunks in order, each as soon as its graphs are in `staging`."""

    def __init__(self, settings: Settings, window: Sequence[int], staging: Path, folder: Path) -> None:
        self._side = SideInputs(rope_tables_of(settings.dims, settings.context_length))
        self._staging, self._folder = staging, folder
        starts = {size: min(PAST_TOKENS, size.context - size.batch) for size in sorted(settings.sizes, reverse=True)}
        self._steps = [Step(size, start, start, start + size.batch) for size, start in starts.items()]
        self._flowing: Codes = np.resize(np.array(window, np.int32), self._steps[0].end)

    def write(self, chunk: DecoderChunk) -> dict[str, SampleCall]:
        """Writes a call of each of the chunk's graphs, and returns them by the graph's name."""
        from zoo.common.backends.cpu import CpuBackend

        backend, cache = Recording(CpuBackend(self._staging.joinpath, repeated=False)), KvCache()
        entering, (largest, *others) = look_up(chunk, self._staging.joinpath, self._flowing), self._steps
        # The largest graph computes every token: first those that the other calls find in their cache.
        steps = [*schedule([largest.size], 0, largest.start), largest]
        self._flowing = run_chunk(self._side, backend, chunk, steps, entering, cache)
        for step in others:
            run_chunk(self._side, backend, chunk, [step], entering[step.start : step.end], cache)
        last_calls = {call[0].name: call for call in backend.calls}
        return {name: SampleCall.write(self._folder / name, *call) for name, call in last_calls.items()}
