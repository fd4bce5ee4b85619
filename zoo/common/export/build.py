"""Quantizing, emitting and compiling. A chunk goes to the compiler while the next is still being quantized."""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, as_completed
from contextlib import ExitStack
from pathlib import Path, PurePosixPath

from zoo.common.bundle.llm import DecoderChunk
from zoo.common.bundle.manifest import GraphEntry, TensorEntry
from zoo.common.bundle.workspace import Workspace
from zoo.common.decoder.rope import amplitude
from zoo.common.decoder.signature import MASK, ROPE, Port, signature
from zoo.common.encoding import MASK_ENCODING, Encoding, span
from zoo.common.export.compiling import compile_job, start_compiling
from zoo.common.export.products import ChunkProducts
from zoo.common.export.samples import Samples
from zoo.common.files import appearing, write_atomically
from zoo.common.heap import return_freed_memory
from zoo.common.plan.settings import Settings
from zoo.common.progress import COMPILING, QUANTIZING, Progress, Stopwatch
from zoo.common.quantize.store import StoredBlock
from zoo.common.toolchains.job import TooLarge
from zoo.common.toolchains.pool import Pool


class ChunkTooLarge(Exception):
    def __init__(self, index: int, cause: TooLarge) -> None:
        self.index, self.cause = index, cause


def build(
    settings: Settings,
    products: Sequence[ChunkProducts],
    blocks: Iterator[StoredBlock],
    origin: dict[str, str],
    samples: Samples | None,
    workspace: Workspace,
    pool: Pool,
    progress: Progress,
    stopwatch: Stopwatch,
) -> list[DecoderChunk]:
    """Makes every product that the workspace does not have yet."""
    to_compile = [b for chunk in products for b in chunk.binaries if b.file not in workspace.receipts]
    progress.begin(QUANTIZING, settings.dims.layers + 2)
    if to_compile:
        progress.begin(COMPILING, len(to_compile))
    reach = amplitude(settings.dims.rope)
    encodings = {MASK: MASK_ENCODING, ROPE: span(-reach, reach)}
    compiling: dict[Future[None], int] = {}
    entries = []
    for index, chunk in enumerate(products):
        stored = []
        for _ in chunk.chunk.blocks:
            stored.append(next(blocks))
            encodings |= stored[-1].index.encodings
            progress.advance(QUANTIZING)
            _raise_failures(compiling, [future for future in compiling if future.done()])
        entries.append(_emit(settings, chunk, stored, encodings, origin, workspace))
        lists = samples.write(entries[-1]) if samples and to_compile else {}
        for binary in (binary for binary in chunk.binaries if binary in to_compile):
            job = compile_job(binary, entries[-1].graphs, lists, workspace)
            compiling[start_compiling(binary, job, workspace, pool, progress)] = index
    stopwatch.lap("quantizing")
    return_freed_memory()
    pool.quantizing_done()
    _raise_failures(compiling, as_completed(compiling))
    stopwatch.lap("compiling")
    return entries


def _raise_failures(compiling: Mapping[Future[None], int], finished: Iterable[Future[None]]) -> None:
    for future in finished:
        try:
            future.result()
        except TooLarge as error:
            raise ChunkTooLarge(compiling[future], error) from error


def _emit(
    settings: Settings,
    chunk: ChunkProducts,
    blocks: Sequence[StoredBlock],
    encodings: Mapping[str, Encoding],
    origin: dict[str, str],
    workspace: Workspace,
) -> DecoderChunk:
    def described(ports: Sequence[Port]) -> tuple[TensorEntry, ...]:
        return tuple(
            TensorEntry(p.name, p.shape, p.dtype, encodings[p.encoding] if p.encoding else None) for p in ports
        )

    if chunk.weights.file not in workspace.receipts:
        with appearing(workspace.staging / chunk.weights.file) as partial:
            _join((block.file for block in blocks), partial)
        workspace.record(chunk.weights.file, chunk.weights.key)
    graphs = []
    for graph in chunk.graphs:
        batch_size = graph.parameters.batch_size
        ports = signature(settings.dims, chunk.chunk, batch_size, settings.context_length, settings.scheme.kv_bits)
        if graph.file not in workspace.receipts:
            from zoo.common.graph.emit import emit_quantized, joined_index  # slow to load, and a rerun needs neither

            stored, weight_file = joined_index(block.index for block in blocks), PurePosixPath(chunk.weights.file).name
            model = emit_quantized(
                graph.name, settings.dims, chunk.chunk, ports, graph.parameters, encodings, stored, weight_file
            )
            write_atomically(workspace.staging / graph.file, model)
            workspace.record(graph.file, graph.key)
        if any(product.file not in workspace.receipts for product in graph.aimet):
            from zoo.common.aimet.folder import write_aimet_folder

            with ExitStack() as stack:
                paths = [stack.enter_context(appearing(workspace.staging / product.file)) for product in graph.aimet]
                write_aimet_folder(graph.name, settings, chunk.chunk, ports, encodings, blocks, origin, *paths)
            for product in graph.aimet:
                workspace.record(product.file, product.key)
        graphs.append(GraphEntry(graph.name, graph.file, batch_size, described(ports[0]), described(ports[1])))
    extent = chunk.chunk
    common = extent.describe(), chunk.weights.file, tuple(graphs), chunk.size.estimated_bytes, chunk.size.buffer_bytes
    return DecoderChunk(*common, (extent.first, extent.end), extent.embedding, extent.head)


def _join(parts: Iterable[Path], target: Path) -> None:
    with target.open("wb") as joined:
        for part in parts:
            with part.open("rb") as source:
                shutil.copyfileobj(source, joined)
