"""Quantizing, emitting and compiling. A chunk goes to the compiler while the next is still being quantized."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, as_completed
from contextlib import ExitStack
from pathlib import Path, PurePosixPath

from zoo.common.base.encoding import MASK_ENCODING, Encoding, StoredBlock, span
from zoo.common.base.files import appearing, write_atomically
from zoo.common.base.host import return_freed_memory
from zoo.common.bundle.manifest import GraphEntry, TensorEntry
from zoo.common.bundle.workspace import Workspace
from zoo.common.graph.ops import Port
from zoo.common.llm.building.products import ChunkProducts
from zoo.common.llm.building.samples import Samples
from zoo.common.llm.gather import Inputs
from zoo.common.llm.manifest import LAYER_TABLE, DecoderChunk
from zoo.common.llm.model.rope import amplitude, local_rope
from zoo.common.llm.model.signature import MASK, ROPE, signature
from zoo.common.llm.model.weights import EMBEDDING, LAYER_EMBEDDING
from zoo.common.llm.plan.costs import emulated_chunks
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.runtime import OwnPorts
from zoo.common.pipeline.compile import GraphProduct, compile_job, passed_on_emulator, start_compiling
from zoo.common.pipeline.kind import ExportContext
from zoo.common.progress import COMPILING, QUANTIZING
from zoo.common.toolchains.job import CompileFailed
from zoo.common.toolchains.pool import Pool


class ChunkFailed(Exception):
    """The compiler refused the chunk at this index of the plan."""

    def __init__(self, index: int, cause: CompileFailed) -> None:
        self.index, self.cause = index, cause


def build_chunks(
    settings: Settings,
    products: Sequence[ChunkProducts],
    blocks: Iterator[StoredBlock],
    inputs: Inputs,
    scratch: Path,
    workspace: Workspace,
    pool: Pool,
    run: ExportContext,
    on_idle_core: Callable[[], None],
) -> list[DecoderChunk]:
    """Makes every product that the workspace does not have yet.

    `on_idle_core` is called when only the last of several binaries is still compiling.
    """
    progress, stopwatch = run.progress, run.stopwatch
    compiler, to_emulate = inputs.compiler, []
    if compiler.emulates and "validate" not in settings.skipped:
        chosen = emulated_chunks(settings, [chunk.chunk for chunk in products])
        binaries = (binary for chunk in products if chunk.chunk in chosen for binary in chunk.binaries)
        to_emulate = [binary for binary in binaries if not passed_on_emulator(binary, workspace)]
    for binary in to_emulate:
        workspace.discard(binary.file)  # its graphs run only in the process that compiles them
    to_compile = [b for chunk in products for b in chunk.all_binaries if b.file not in workspace.receipts]
    sampled = to_compile if compiler.wants_samples else to_emulate
    samples = Samples(
        settings, [token for one in inputs.calibration.windows for token in one.ids], workspace.staging, scratch
    )
    progress.begin(QUANTIZING, settings.dims.layers + 2)
    if to_compile:
        progress.begin(COMPILING, len(to_compile))
    reach = max(amplitude(rope) for rope in (settings.dims.rope, local_rope(settings.dims)) if rope)
    encodings = {MASK: MASK_ENCODING, ROPE: span(-reach, reach)}
    compiling: dict[Future[None], int] = {}
    entries = []
    for index, chunk in enumerate(products):
        stored = []
        for _ in range(chunk.chunk.table + len(chunk.chunk.blocks)):
            stored.append(next(blocks))
            encodings |= stored[-1].index.encodings
            progress.advance(QUANTIZING)
            _raise_failures(compiling, [future for future in compiling if future.done()])
        if chunk.chunk.table:
            _write_tables(chunk, stored.pop(0), workspace)
        entries.append(_emit(settings, chunk, stored, encodings, inputs.origin, workspace))
        calls = samples.write(entries[-1]) if sampled else {}
        for graph in entries[-1].graphs if sampled and compiler.wants_samples else ():
            calls[graph.name].write_input_list(graph)
        for binary in (binary for binary in chunk.all_binaries if binary in to_compile):
            job = compile_job(binary, entries[-1].graphs, calls if binary in sampled else {}, workspace)
            compiling[start_compiling(binary, job, workspace, pool, progress)] = index
    stopwatch.lap("quantizing")
    return_freed_memory()
    pool.quantizing_done()
    for count, future in enumerate(as_completed(compiling), start=1):
        _raise_failures(compiling, [future])
        if count == len(compiling) - 1 and not all(other.done() for other in compiling):
            on_idle_core()
    stopwatch.lap("compiling")
    return entries


def _raise_failures(compiling: Mapping[Future[None], int], finished: Iterable[Future[None]]) -> None:
    for future in finished:
        try:
            future.result()
        except CompileFailed as error:
            raise ChunkFailed(compiling[future], error) from error


def _write_tables(chunk: ChunkProducts, embedding: StoredBlock, workspace: Workspace) -> None:
    """The block's file holds the rows of codes as Genie reads them."""
    for table in (table for table in chunk.tables if table.file not in workspace.receipts):
        rows = embedding.index.tensors[f"{LAYER_EMBEDDING if table.file.endswith(LAYER_TABLE) else EMBEDDING}.weight"]
        with appearing(workspace.staging / table.file) as partial, embedding.file.open("rb") as source:
            source.seek(rows.offset)
            with partial.open("wb") as target:
                shutil.copyfileobj(source, target)
                target.truncate(rows.length)
        workspace.record(table.file, table.key)


def _emit(
    settings: Settings,
    chunk: ChunkProducts,
    blocks: Sequence[StoredBlock],
    encodings: dict[str, Encoding],
    origin: dict[str, str],
    workspace: Workspace,
) -> DecoderChunk:
    def described(ports: Sequence[Port]) -> tuple[TensorEntry, ...]:
        return tuple(
            TensorEntry(p.name, p.shape, p.dtype, encodings.get(p.encoding or ""), p.role, p.layer, p.local)
            for p in ports
        )

    if chunk.weights.file not in workspace.receipts:
        with appearing(workspace.staging / chunk.weights.file) as partial:
            _join((block.file for block in blocks), partial)
        workspace.record(chunk.weights.file, chunk.weights.key)
    graphs = []
    for graph, size in zip(chunk.graphs, settings.sizes, strict=True):
        ports = signature(settings.dims, chunk.chunk, size, settings.scheme.kv_bits)
        if any(product.file not in workspace.receipts for product in (graph, *graph.aimet)):
            from zoo.common.llm import emit  # slow to load, and a rerun does not need it

            spec = emit.GraphSpec(graph.name, settings.dims, chunk.chunk, ports, encodings)
            stored, weight_file = emit.joined_index(b.index for b in blocks), PurePosixPath(chunk.weights.file).name
            model = emit.emit_quantized(spec, graph.parameters, stored, weight_file)
            write_atomically(workspace.staging / graph.file, model)
            with ExitStack() as stack:
                if paths := [stack.enter_context(appearing(workspace.staging / one.file)) for one in graph.aimet]:
                    emit.write_aimet_folder(spec, blocks, origin, settings.toolchain.older_opset, paths)
            for product in (graph, *graph.aimet):
                workspace.record(product.file, product.key)
        inputs, outputs = map(described, ports)
        graphs.append(GraphEntry(graph.name, graph.file, size.batch, inputs, outputs, size.context))
    for runtime, own in chunk.ported.items():
        for graph in (graph for graph in own.graphs if graph.file not in workspace.receipts):
            model = _with_own_ports(settings, settings.ported[runtime], chunk, graph, blocks, encodings)
            write_atomically(workspace.staging / graph.file, model)
            workspace.record(graph.file, graph.key)
    extent = chunk.chunk
    common = extent.describe(), chunk.weights.file, tuple(graphs), chunk.size.estimated_bytes, chunk.size.buffer_bytes
    table, bits = (chunk.tables[0].file, settings.scheme.embedding_bits) if chunk.tables else (None, 16)
    of_layers = next((one.file for one in chunk.tables if one.file.endswith(LAYER_TABLE)), None)
    return DecoderChunk(*common, (extent.first, extent.end), extent.embedding, extent.head, table, bits, of_layers)


def _with_own_ports(
    settings: Settings,
    ports: OwnPorts,
    chunk: ChunkProducts,
    graph: GraphProduct,
    blocks: Sequence[StoredBlock],
    encodings: dict[str, Encoding],
) -> bytes:
    """Emits a usual graph between a runtime's own ports."""
    from zoo.common.llm import emit

    size = graph.parameters.size(settings.context_length)
    inner = signature(settings.dims, chunk.chunk, ports.inner_size(size, settings.sizes), settings.scheme.kv_bits)
    outer = ports.signature(settings.dims, chunk.chunk, size, settings.sizes)
    spec = emit.GraphSpec(graph.name, settings.dims, chunk.chunk, inner, encodings, outer)
    stored = emit.joined_index(block.index for block in blocks)
    return emit.emit_quantized(spec, graph.parameters, stored, PurePosixPath(chunk.weights.file).name)


def _join(parts: Iterable[Path], target: Path) -> None:
    with target.open("wb") as joined:
        for part in parts:
            with part.open("rb") as source:
                shutil.copyfileobj(source, joined)
