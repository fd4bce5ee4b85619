"""Building a plan's files; and trying again, without quantizing again, if the compiler refuses a chunk."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import tee
from pathlib import Path
from tempfile import TemporaryDirectory

from zoo.common.base.encoding import StoredBlock
from zoo.common.base.files import folder_size
from zoo.common.base.host import refuse_without_disk
from zoo.common.base.keys import digest, stage_key
from zoo.common.bundle.workspace import Workspace
from zoo.common.llm.building.adapters import write_adapters
from zoo.common.llm.building.chunks import ChunkFailed, build_chunks
from zoo.common.llm.building.describe import describe_model
from zoo.common.llm.building.products import ChunkProducts, file_names, products_of
from zoo.common.llm.building.refusals import refused_graphs, with_plainer_forms, with_smaller_chunks
from zoo.common.llm.gather import Inputs
from zoo.common.llm.manifest import AdapterEntry, DecoderChunk, LlmManifest
from zoo.common.llm.plan.parts import with_limits
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.request import CompilerLimits
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.quantize.store import quantized_blocks
from zoo.common.pipeline.kind import ExportContext
from zoo.common.progress import Progress
from zoo.common.toolchains.job import TooLarge

FAR_OFF_DB = 12.0  # within the first half of the layers; docs/gate.md has the reason


def build_until_it_fits(
    plan: Plan, inputs: Inputs, run: ExportContext, workspace: Workspace, on_idle_core: Callable[[Plan], None]
) -> tuple[Plan, LlmManifest]:
    """Builds the plan, or one with smaller chunks or plainer forms that the compiler does take."""
    # What refusals have shown is remembered, so that a rerun does not wait for them again.
    key = digest(products_of(plan, inputs.quantization_key, inputs.compiler.identity), stage_key(__name__))
    unlimited = CompilerLimits(graphs=plan.settings.graphs)
    limits = run.cache.recall("cuts", key, CompilerLimits) or unlimited
    while True:
        if limits != unlimited:
            plan = _within(plan, limits, run)
        products = products_of(plan, inputs.quantization_key, inputs.compiler.identity)
        try:
            chunks, adapters = _attempt(plan, products, inputs, run, workspace, partial(on_idle_core, plan))
            return plan, replace(describe_model(plan, products, chunks, inputs, run, workspace), adapters=adapters)
        except ChunkFailed as failure:
            index, cause = failure.index, failure.cause
        if isinstance(cause, TooLarge):
            limits = with_smaller_chunks(limits, plan.chunks[index], cause, run.progress)
        elif plainer := with_plainer_forms(limits, plan, refused_graphs(plan, products[index], inputs, workspace)):
            limits = plainer
        else:  # the forms were not the cause, so a rerun tries the faster ones again
            run.cache.remember("cuts", key, replace(unlimited, chunk_bytes=limits.chunk_bytes))
            raise cause
        run.cache.remember("cuts", key, limits)


def _within(plan: Plan, limits: CompilerLimits, run: ExportContext) -> Plan:
    """Plans again within the compiler's limits, and tells the user what has changed."""
    again = with_limits(plan, limits)
    for note in limits.notes:
        if note not in plan.notes:
            run.progress.note(note)
    if [size.chunk for size in again.chunks] != [size.chunk for size in plan.chunks]:
        run.on_plan(again)
    return again


def _attempt(
    plan: Plan,
    products: list[ChunkProducts],
    inputs: Inputs,
    run: ExportContext,
    workspace: Workspace,
    on_idle_core: Callable[[], None],
) -> tuple[list[DecoderChunk], tuple[AdapterEntry, ...]]:
    settings = plan.settings
    workspace.claim(file_names(plan), plan.prefix)
    for product in (product for chunk in products for product in chunk.all):
        workspace.adopt(product.file, product.key)
    with workspace.cache.folder("quantized", inputs.quantization_key, inputs.label) as folder:
        needs = [(folder, plan.cache_bytes), (workspace.staging, plan.bundle_bytes)]
        refuse_without_disk((place, size - folder_size(place)) for place, size in needs)
        blocks, again = tee(watched(quantized_blocks(folder, inputs.calibration), settings, run.progress))
        with (
            TemporaryDirectory(prefix=".samples-", dir=workspace.staging) as scratch,
            inputs.compiler.pool(plan.compilers_beside_quantizing, plan.compilers, workspace.staging) as pool,
        ):
            chunks = build_chunks(settings, products, blocks, inputs, Path(scratch), workspace, pool, run, on_idle_core)
        return chunks, write_adapters(inputs.calibration, again, chunks, workspace)


def watched(blocks: Iterable[StoredBlock], settings: Settings, progress: Progress) -> Iterator[StoredBlock]:
    """Says early that a model is drifting too far from float, so that nobody waits for the gate to say so."""
    warned, layers = False, settings.dims.layers
    for layers_done, block in enumerate(blocks):  # the embedding comes first
        sqnr_db = block.index.sqnr_db
        if not warned and sqnr_db is not None and layers_done <= layers / 2 and not sqnr_db >= FAR_OFF_DB:
            warned = True
            progress.note(
                f"After {layers_done} of {layers} layers the model is already far from float: {sqnr_db:.1f} dB, where "
                f"good ones keep over {FAR_OFF_DB:.0f}. It may well fail the gate. Ctrl-C stops it; then try "
                f"{' or '.join(_remedies(settings))}."
            )
        yield block


def _remedies(settings: Settings) -> Iterator[str]:
    if not settings.scheme.compensated:
        yield "--effort best"
    if settings.precision != "w8a16":
        yield "--precision w8a16"
    yield "other --calibration-data"
