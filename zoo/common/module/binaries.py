"""Compiling a bundle's finished graphs for its chips. A binary is made again only when its graphs' bytes change."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from zoo.common.base.encoding import Arrays
from zoo.common.base.keys import digest
from zoo.common.bundle.manifest import ChunkEntry, TargetEntry, graphs_in
from zoo.common.bundle.workspace import Workspace
from zoo.common.pipeline.compile import (
    BinaryProduct,
    GraphProduct,
    Product,
    aimet_files,
    compile_job,
    start_compiling,
    target_entry,
)
from zoo.common.progress import COMPILING, Progress
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import Chip
from zoo.common.toolchains.sample_call import SampleCall
from zoo.common.toolchains.toolchain import Compiler


def binary_files(chip: Chip, part: str, graphs: Sequence[str], sharing: bool) -> dict[str, Sequence[str]]:
    """The names of the graphs in each."""
    if len(graphs) > 1 and sharing and chip.weight_sharing:
        return {f"{chip.name}/{part}.bin": graphs}
    return {f"{chip.name}/{graph}.bin": [graph] for graph in graphs}


def sample_calls(
    chunks: Sequence[ChunkEntry], seen: Mapping[str, Arrays], scratch: Path, workspace: Workspace
) -> Iterator[tuple[str, SampleCall]]:
    """Runs each graph on the CPU, given real inputs by its name."""
    from zoo.common.backends.cpu import CpuBackend

    backend = CpuBackend(workspace.staging.joinpath, repeated=False)
    for chunk, graph in graphs_in(chunks):
        codes = {port.name: port.codes(seen[graph.name][port.name]) for port in graph.inputs}
        call = SampleCall.write(scratch / "calls" / graph.name, graph, codes, backend.run(chunk, graph, codes))
        call.write_input_list(graph)
        backend.release()
        yield graph.name, call


def products_of(
    chunks: Sequence[ChunkEntry],
    parameters: Sequence[Graph],
    chip: Chip,
    sharing: bool,
    compiler: Compiler,
    workspace: Workspace,
) -> dict[BinaryProduct, ChunkEntry]:
    files, products = workspace.files(), {}
    for chunk in chunks:
        graphs = {}
        for graph, own in zip(chunk.graphs, parameters, strict=True):
            aimet = tuple(Product(name, "") for name in aimet_files(graph.name) if name in files)
            graphs[graph.name] = GraphProduct(
                graph.file, digest(files[graph.file], files[chunk.weight_file]), own, aimet
            )
        for file, names in binary_files(chip, chunk.title, list(graphs), sharing).items():
            members = tuple(graphs[name] for name in names)
            key = digest([(one.key, one.parameters) for one in members], chip, file, compiler.identity)
            products[BinaryProduct(file, key, chip, members)] = chunk
    return products


def compile_targets(
    by_chip: Sequence[Mapping[BinaryProduct, ChunkEntry]],
    samples: Mapping[str, SampleCall],
    toolchain: str,
    compiler: Compiler,
    jobs: int,
    workspace: Workspace,
    progress: Progress,
) -> tuple[TargetEntry, ...]:
    everything = {binary: chunk for products in by_chip for binary, chunk in products.items()}
    # A graph runs on the emulator only in the process that compiles it.
    anew = [binary for binary in everything if compiler.emulates and binary.graphs[0].name in samples]
    if missing := [binary for binary in everything if binary in anew or not workspace.adopt(binary.file, binary.key)]:
        progress.begin(COMPILING, len(missing))
        with compiler.pool(jobs, jobs, workspace.staging) as pool:
            started = [
                start_compiling(
                    one, compile_job(one, everything[one].graphs, samples, workspace), workspace, pool, progress
                )
                for one in missing
            ]
            for future in started:
                future.result()
    planned = (
        {binary: (chunk.estimated_bytes - chunk.buffer_bytes, chunk.buffer_bytes, 0) for binary, chunk in one.items()}
        for one in by_chip
    )
    return tuple(target_entry(binaries, workspace, toolchain) for binaries in planned)
