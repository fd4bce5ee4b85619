"""A bundle's graphs on a backend, called with real numbers."""

from dataclasses import replace

from zoo.common.backends.backend import Backend, Loaded
from zoo.common.base.encoding import Arrays
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.module.manifest import ModuleManifest


class Hosted(Loaded):
    backend: Backend

    def __init__(self, bundle: Bundle[ModuleManifest], backend: Backend) -> None:
        self.manifest, self.backend = bundle.manifest, backend

    def call(self, chunk: ChunkEntry, graph: GraphEntry, values: Arrays) -> Arrays:
        codes = self.backend.run(chunk, graph, {port.name: port.codes(values[port.name]) for port in graph.inputs})
        return {port.name: port.real(codes[port.name]) for port in graph.outputs}


def at_each_size(bundle: Bundle[ModuleManifest]) -> list[Bundle[ModuleManifest]]:
    """The bundle as if it had only one size of graph, so that calibration and the gate reach them all."""

    def only(index: int) -> ModuleManifest:
        chunks = tuple(replace(chunk, graphs=chunk.graphs[index : index + 1]) for chunk in bundle.manifest.chunks)
        return replace(bundle.manifest, chunks=chunks)

    return [replace(bundle, manifest=only(index)) for index in range(len(bundle.manifest.graph_parameters))]
