"""Building a plan's files; and cutting again, without quantizing again, if the compiler finds a graph too large."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from zoo.common.bundle.llm import DecoderChunk
from zoo.common.bundle.workspace import Workspace
from zoo.common.cache import work_key
from zoo.common.errors import ZooError
from zoo.common.export.build import ChunkTooLarge, build
from zoo.common.export.drift import watched
from zoo.common.export.inputs import Inputs
from zoo.common.export.products import ChunkProducts, file_names, products_of
from zoo.common.export.samples import Samples
from zoo.common.files import folder_size
from zoo.common.plan.host import refuse_without_disk
from zoo.common.plan.planner import Plan
from zoo.common.progress import Progress, Stopwatch
from zoo.common.quantize.store import quantized_blocks
from zoo.common.toolchains.choose import Toolchain
from zoo.common.units import show_size

RECUT_MARGIN = 0.05


@dataclass(frozen=True)
class Job:
    inputs: Inputs
    workspace: Workspace
    toolchain: Toolchain
    progress: Progress
    stopwatch: Stopwatch


@dataclass(frozen=True)
class Built:
    plan: Plan
    products: list[ChunkProducts]
    chunks: list[DecoderChunk]


def build_until_it_fits(job: Job, plan: Plan, replan: Callable[[int], Plan]) -> Built:
    """`replan` takes the most that a chunk's estimate may now be."""
    cache = job.workspace.cache
    while True:
        products = products_of(plan, job.inputs.quantization_key, job.toolchain.identity)
        # A refusal is remembered, so that a rerun does not wait for it again.
        if (ceiling := cache.recall("cuts", work_key(products), int)) is None:
            try:
                return Built(plan, products, _attempt(job, plan, products))
            except ChunkTooLarge as refusal:
                if len(plan.chunks[refusal.index].chunk.blocks) == 1:
                    raise ZooError(
                        f"{refusal.cause}\nThat chunk is only {plan.chunks[refusal.index].chunk.describe()}, and "
                        "cannot be cut. Use smaller --batch-sizes or --context-length, or --precision w4a16."
                    ) from refusal
                needed, limit = refusal.cause.needed, refusal.cause.limit
                ceiling = int(plan.chunks[refusal.index].estimated_bytes * min(limit / needed, 1) * (1 - RECUT_MARGIN))
                cache.remember("cuts", work_key(products), ceiling)
                job.progress.note(
                    f"Chunk {refusal.index + 1} needs {show_size(needed)} by the compiler's count, over its limit of "
                    f"{show_size(limit)}. Cutting again; nothing is quantized again."
                )
        plan = replan(ceiling)


def _attempt(job: Job, plan: Plan, products: list[ChunkProducts]) -> list[DecoderChunk]:
    settings, inputs, workspace = plan.settings, job.inputs, job.workspace
    workspace.claim(file_names(plan))
    for product in (product for chunk in products for product in chunk.all):
        workspace.adopt(product.file, product.key)
    with workspace.cache.folder("quantized", inputs.quantization_key, inputs.label) as folder:
        needs = [(folder, plan.cache_bytes), (workspace.staging, plan.bundle_bytes)]
        refuse_without_disk((place, size - folder_size(place)) for place, size in needs)
        blocks = watched(quantized_blocks(folder, inputs.calibration), settings, job.progress)
        with TemporaryDirectory(prefix=".samples-", dir=workspace.staging) as scratch:
            wanted = job.toolchain.wants_samples
            samples = (
                Samples(settings, inputs.calibration.windows[0], workspace.staging, Path(scratch)) if wanted else None
            )
            with job.toolchain.pool(plan.compilers_beside_quantizing, plan.compilers, workspace.staging) as pool:
                return build(
                    settings, products, blocks, inputs.origin, samples, workspace, pool, job.progress, job.stopwatch
                )
