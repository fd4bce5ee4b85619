"""The general kind, once for each task."""

import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from zoo.common.backends import table as backends
from zoo.common.backends.adb import AdbBackend
from zoo.common.backends.backend import Backend
from zoo.common.base.errors import Refused
from zoo.common.base.options import refuse_unused
from zoo.common.bundle.manifest import graphs_in
from zoo.common.bundle.reading import Bundle
from zoo.common.checkpoint.source import find_files, find_source
from zoo.common.module import genie
from zoo.common.module.manifest import ModuleManifest, ModuleVerdict
from zoo.common.module.options import ModuleOptions
from zoo.common.module.run.hosted import Hosted
from zoo.common.module.run.table import hosted
from zoo.common.pipeline.kind import AnyKind, EvalOptions, Kind, Workload
from zoo.common.recipe.module import ModuleKind
from zoo.common.recipe.thresholds import Limits


def contradictions(bundle: Bundle[ModuleManifest]) -> Iterator[str]:
    """Codes go from an output to the input of the same name as they are."""
    for size in range(len(bundle.manifest.graph_parameters)):
        graphs = [chunk.graphs[size] for chunk in bundle.manifest.chunks]
        made = {port.name.removesuffix("_out"): port.encoding for graph in graphs for port in graph.outputs}
        for port in (port for graph in graphs for port in graph.inputs):
            if made.get(port.name.removesuffix("_in"), port.encoding) != port.encoding:
                yield f"{port.name} does not have the encoding of the output that feeds it"


def load(bundle: Bundle[ModuleManifest], backend: Backend, low_memory: bool, staged: bool) -> Hosted:
    if low_memory or staged:
        raise Refused(f"{'--low-memory' if low_memory else '--staged'} applies only to a language model. Leave it out.")
    return hosted(bundle, backend)


def workload(model: Hosted, evaluation: EvalOptions) -> Workload:
    """A call of each graph on zeros, since a static graph takes the same time for any input."""
    refuse_unused(evaluation, f"a bundle of the kind {model.manifest.kind}", used=[])

    def run() -> dict[str, float]:
        figures = {"units": 1.0}
        for chunk, graph in graphs_in(model.manifest.chunks):
            codes = {port.name: port.codes(np.zeros(port.shape, np.float32)) for port in graph.inputs}
            started = time.perf_counter()
            model.backend.run(chunk, graph, codes)
            figures[f"{graph.name}_seconds"] = time.perf_counter() - started
        return figures

    return Workload(run, "call_of_each_graph", {})


def _kind(name: ModuleKind, title: str, task: str, example: str) -> AnyKind:
    def exporter() -> Any:
        from zoo.common.module.export import exporter_of

        return exporter_of(name)

    return Kind(
        name=name,
        title=title,
        task=task,
        options=ModuleOptions,
        example=example,
        manifest=ModuleManifest,
        verdict=ModuleVerdict,
        thresholds=Limits,
        backends=lambda: {"cpu": backends.cpu, "htp": backends.htp, "adb": AdbBackend},
        load=load,
        contradictions=contradictions,
        workload=workload,
        exporter=exporter,
        small_files=genie.files,
        find_source=find_files if name == "module" else find_source,
    )


KINDS = (
    _kind("transcriber", "Whisper", "transcription", "--audio speech.wav"),
    _kind("reranker", "a reranker", "reranking", '--prompt "A question" --passage "One answer" --passage "Another"'),
    _kind("classifier", "a classifier", "classification", '--image photo.jpg  # or --prompt "Some text"'),
    _kind("embedder", "an embedder", "embedding", '--prompt "Some text"'),
    _kind("module", "a static module", "module", "--inputs inputs.npz --outputs outputs.npz"),
)
