"""Sending a binary to a toolchain, and describing what came back. Every kind of model compiles this way."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import asdict, dataclass
from pathlib import PurePosixPath

from zoo.common.bundle.binaries import wrong_graphs
from zoo.common.bundle.manifest import BinaryEntry, GraphEntry, TargetEntry
from zoo.common.bundle.workspace import Workspace
from zoo.common.progress import COMPILING, Progress
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import Chip
from zoo.common.toolchains.job import Compiled, CompileJob, GraphFile
from zoo.common.toolchains.pool import Pool
from zoo.common.toolchains.sample_call import SampleCall


@dataclass(frozen=True)
class Product:
    """A file of the bundle, with a key made of exactly what it depends on."""

    file: str
    key: str


@dataclass(frozen=True)
class GraphProduct(Product):
    parameters: Graph
    aimet: tuple[Product, ...]  # the float model, its weights and its encodings, if they are wanted

    @property
    def name(self) -> str:
        return PurePosixPath(self.file).stem


@dataclass(frozen=True)
class BinaryProduct(Product):
    chip: Chip
    graphs: tuple[GraphProduct, ...]


def aimet_files(graph: str) -> list[str]:
    return [f"aimet/{graph}.aimet/{graph}.{suffix}" for suffix in ("onnx", "data", "encodings")]


def compile_job(
    binary: BinaryProduct, entries: Sequence[GraphEntry], samples: Mapping[str, SampleCall], workspace: Workspace
) -> CompileJob:
    folder, by_name = workspace.staging, {entry.name: entry for entry in entries}

    def source(graph: GraphProduct) -> GraphFile:
        name, aimet = graph.name, (folder / graph.aimet[0].file).parent if graph.aimet else None
        return GraphFile(name, folder / graph.file, graph.parameters, by_name.get(name), aimet, samples.get(name))

    graphs = tuple(map(source, binary.graphs))
    return CompileJob(graphs, binary.chip, folder / binary.file, workspace.cache.log_file(binary.key))


def start_compiling(
    binary: BinaryProduct, job: CompileJob, workspace: Workspace, pool: Pool, progress: Progress
) -> Future[None]:
    """The receipt is written as soon as the compiler ends, so a kill during quantizing does not lose the binary."""
    recorded: Future[None] = Future()

    def record(compiled: Future[Compiled]) -> None:
        try:
            workspace.record(binary.file, binary.key, asdict(compiled.result()))
            progress.advance(COMPILING)
            recorded.set_result(None)
        except Exception as error:
            recorded.set_exception(error)

    pool.submit(job).add_done_callback(record)
    return recorded


def passed_on_emulator(binary: BinaryProduct, workspace: Workspace) -> bool:
    """Whether the staged binary's graphs have run, and agreed with their CPU twins."""
    receipt = workspace.receipts.get(binary.file)
    figures = Compiled(**receipt.facts).emulator_sqnr_db if receipt else {}
    return bool(figures) and not wrong_graphs(figures)


def target_entry(
    planned: Mapping[BinaryProduct, tuple[int, int, int]], workspace: Workspace, toolchain: str
) -> TargetEntry:
    """`planned` has one chip's binaries, each with its estimated size, scratch and compiler memory."""
    entries = []
    for binary, (size, scratch, memory) in planned.items():
        receipt = workspace.receipts[binary.file]
        compiled, chip = Compiled(**receipt.facts), binary.chip
        entries.append(
            BinaryEntry(
                file=binary.file,
                graphs=compiled.graphs,
                bytes=receipt.file.bytes,
                planned_bytes=size,
                scratch_bytes=compiled.scratch_bytes,
                planned_scratch_bytes=scratch,
                compile_seconds=compiled.seconds,
                compile_peak_bytes=compiled.peak_bytes,
                planned_compile_peak_bytes=memory,
                sha256=receipt.file.sha256,
                emulator_sqnr_db=compiled.emulator_sqnr_db,
            )
        )
    shared = any(len(entry.graphs) > 1 for entry in entries)
    return TargetEntry(
        chip.name, chip.soc_model, chip.arch, chip.vtcm_mb, shared, tuple(entries), toolchain, compiled.qairt
    )
