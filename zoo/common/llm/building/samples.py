"""Real inputs for each graph, from a calibration window: the SDK's converter will not quantize without some."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from zoo.common.backends.backend import Recording
from zoo.common.llm.manifest import DecoderChunk
from zoo.common.llm.model.rope import places_of
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.run.loop import Codes, look_up, run_chunk, schedule_every_graph
from zoo.common.toolchains import net_run

CALLS = 2  # for each graph


class Samples:
    """Takes the chunks in order, each as soon as its graphs are in `staging`."""

    def __init__(self, settings: Settings, window: Sequence[int], staging: Path, folder: Path) -> None:
        self._places, self._staging, self._folder = places_of(settings.dims, settings.context_length), staging, folder
        self._flowing: Codes = np.array(window[: settings.context_length], np.int32)
        self._steps = schedule_every_graph(settings.sizes, len(self._flowing))

    def write(self, chunk: DecoderChunk) -> dict[str, Path]:
        """Each graph's input list. The converter reads every file as float32, token ids too."""
        from zoo.common.backends.cpu import CpuBackend

        recording, lists = Recording(CpuBackend(self._staging.joinpath, repeated=False)), {}
        entering = look_up(chunk, self._staging.joinpath, self._flowing)
        self._flowing = run_chunk(self._places, recording, chunk, self._steps, entering, {})
        for graph in chunk.graphs:
            calls = [inputs for called, inputs, _ in recording.calls if called == graph][-CALLS:]
            floats = [{t.name: t.real(call[t.name]).astype(np.float32) for t in graph.inputs} for call in calls]
            net_run.write_inputs(self._folder / graph.name, ".", floats)
            lists[graph.name] = self._folder / graph.name / net_run.INPUT_LIST
        return lists
