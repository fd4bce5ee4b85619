"""Building a plan's files; and cutting again, without quantizing again, if the compiler finds a graph too large."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from zoo.common.base.encoding import StoredBlock
from zoo.common.base.errors import ZooError
from zoo.common.base.files import folder_size
from zoo.common.base.host import refuse_without_disk
from zoo.common.base.keys import digest
from zoo.common.base.units import show_size
from zoo.common.bundle.workspace import Workspace
from zoo.common.llm.building.chunks import ChunkFailed, build_chunks
from zoo.common.llm.building.describe import describe_model
from zoo.common.llm.building.products import ChunkProducts, file_names, products_of
from zoo.common.llm.gather import Inputs
from zoo.common.llm.manifest import DecoderChunk, LlmManifest
from zoo.common.llm.plan.pairing import planned_again
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.quantize.store import quantized_blocks
from zoo.common.pipeline.kind import Run
from zoo.common.progress import Progress
from zoo.common.toolchains.job import TooLarge

RECUT_MARGIN = 0.05
FAR_OFF_DB = 12.0  # within the first half of the layers; docs/gate.md has the reason


def build_until_it_fits(plan: Plan, inputs: Inputs, run: Run, workspace: Workspace) -> tuple[Plan, LlmManifest]:
    while True:
        products = products_of(plan, inputs.quantization_key, inputs.compiler.identity)
        # A refusal is remembered, so that a rerun does not wait for it again.
        if (ceiling := run.cache.recall("cuts", digest(products), int)) is None:
            try:
                chunks = _attempt(plan, products, inputs, run, workspace)
                return plan, describe_model(plan, products, chunks, inputs, run, workspace)
            except ChunkFailed as refusal:
                if not isinstance(refusal.cause, TooLarge):
                    raise refusal.cause from None
                if len(plan.chunks[refusal.index].chunk.blocks) == 1:
                    raise ZooError(
                        f"{refusal.cause}\nThat chunk is only {plan.chunks[refusal.index].chunk.describe()}, and "
                        "cannot be cut. Use smaller --batch-sizes or --context-length, or --precision w4a16."
                    ) from refusal
                needed, limit = refusal.cause.needed, refusal.cause.limit
                ceiling = int(plan.chunks[refusal.index].estimated_bytes * min(limit / needed, 1) * (1 - RECUT_MARGIN))
                run.cache.remember("cuts", digest(products), ceiling)
                run.progress.note(
                    f"Chunk {refusal.index + 1} needs {show_size(needed)} by the compiler's count, over its limit of "
                    f"{show_size(limit)}. Cutting again; nothing is quantized again."
                )
        recut = planned_again(plan, plan.recipe, replace(plan.options, chunks=None), run.host, ceiling)
        plan = recut.with_graphs(plan.settings.graphs) if recut.settings.tuning == "search" else recut
        run.on_plan(plan)


def _attempt(
    plan: Plan, products: list[ChunkProducts], inputs: Inputs, run: Run, workspace: Workspace
) -> list[DecoderChunk]:
    settings = plan.settings
    workspace.claim(file_names(plan), plan.prefix)
    for product in (product for chunk in products for product in chunk.all):
        workspace.adopt(product.file, product.key)
    with workspace.cache.folder("quantized", inputs.quantization_key, inputs.label) as folder:
        needs = [(folder, plan.cache_bytes), (workspace.staging, plan.bundle_bytes)]
        refuse_without_disk((place, size - folder_size(place)) for place, size in needs)
        blocks = watched(quantized_blocks(folder, inputs.calibration), settings, run.progress)
        with (
            TemporaryDirectory(prefix=".samples-", dir=workspace.staging) as scratch,
            inputs.compiler.pool(plan.compilers_beside_quantizing, plan.compilers, workspace.staging) as pool,
        ):
            return build_chunks(settings, products, blocks, inputs, Path(scratch), workspace, pool, run)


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
