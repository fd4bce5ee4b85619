"""An export's stages, in order."""

import errno
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path

from zoo.common.bundle.manifest import ChunkEntry, Manifest, Verdict, with_verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.workspace import Workspace, locked, refuse_collisions
from zoo.common.cache import Cache, work_key
from zoo.common.checkpoint.config import read_dimensions
from zoo.common.checkpoint.source import Source, find_source
from zoo.common.decoder.weights import parameter_count
from zoo.common.errors import Refused, ZooError
from zoo.common.export.build import ChunkTooLarge, build
from zoo.common.export.describe import describe_bundle
from zoo.common.export.inputs import Inputs, gather_inputs
from zoo.common.export.products import ChunkProducts, file_names, products_of
from zoo.common.files import folder_size
from zoo.common.plan.host import Host, refuse_without_disk, this_host
from zoo.common.plan.options import Options
from zoo.common.plan.planner import Plan, make_plan
from zoo.common.progress import Progress
from zoo.common.quantize.store import quantized_blocks
from zoo.common.recipe import Recipe
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS, Thresholds
from zoo.common.runtime.backend import open_backend
from zoo.common.text.corpus import VALIDATION
from zoo.common.toolchains.pool import Pool, cluster_pool, local_pool
from zoo.common.units import show_size


@dataclass(frozen=True)
class Exported:
    folder: Path  # the output folder; or staging, for a bundle that failed the gate beside an earlier good one
    manifest: Manifest
    plan: Plan

    @property
    def verdict(self) -> Verdict | None:
        return next(iter(self.manifest.validations), None)


def plan(recipe: Recipe, options: Options, host: Host | None = None) -> Plan:
    """From the recipe's own dimensions, and so offline, unless the options name a checkpoint."""
    own = options.checkpoint is None and options.revision is None
    dims = recipe.dimensions if own else read_dimensions(_source(recipe, options).folder)
    return make_plan(recipe, dims, options, host or this_host())


def export(
    recipe: Recipe,
    options: Options,
    *,
    thresholds: Thresholds | None = None,
    progress: Progress | None = None,
    on_plan: Callable[[Plan], None] = lambda plan: None,
) -> Exported:
    """Returns whether or not the gate passes: the manifest's status says which."""
    progress, cache, host = progress or Progress(), Cache.at(options.cache_dir), this_host()
    output = Path(options.output or Path("build", recipe.name)).expanduser().absolute()
    source = _source(recipe, options)
    dims = read_dimensions(source.folder)
    planned = make_plan(recipe, dims, options, host)
    on_plan(planned)
    refuse_collisions(output, file_names(planned))
    if not all((source.folder / name).exists() for name in source.weight_files()):
        download = (source.folder, 2 * parameter_count(dims))
        refuse_without_disk([download, (cache.root, planned.cache_bytes), (output, planned.bundle_bytes)])
    try:
        inputs = gather_inputs(source, planned.settings, options, cache, progress)
        with locked(output):
            workspace = Workspace(output, cache)

            def replan(ceiling: int) -> Plan:
                on_plan(again := make_plan(recipe, dims, replace(options, chunks=None), host, ceiling))
                return again

            planned, products, chunks = _build_until_it_fits(planned, replan, inputs, options, workspace, progress)
            thresholds = thresholds or DEFAULT_THRESHOLDS[planned.settings.precision]
            manifest = describe_bundle(planned, options, inputs, products, chunks, thresholds, workspace)
            if not options.skip_validate:
                manifest = with_verdict(manifest, _gate(manifest, inputs, workspace, progress))
            return Exported(workspace.publish(manifest), manifest, planned)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise ZooError(
            f"The disk is full (writing under {output} and {cache.root}). Free some space and run the same command: "
            "it goes on from where it stopped."
        ) from error


def _source(recipe: Recipe, options: Options) -> Source:
    if options.checkpoint is None:
        return find_source(recipe.source, options.revision or recipe.revision)
    return find_source(options.checkpoint, options.revision)


def _build_until_it_fits(
    planned: Plan,
    replan: Callable[[int], Plan],
    inputs: Inputs,
    options: Options,
    workspace: Workspace,
    progress: Progress,
) -> tuple[Plan, list[ChunkProducts], list[ChunkEntry]]:
    cache = workspace.cache
    while True:
        products = products_of(planned, inputs.quantization_key)
        # A refusal is remembered, so that a rerun does not wait for it again.
        attempt = work_key(products)
        if (ceiling := cache.recall("cuts", attempt, int)) is None:
            try:
                return planned, products, _build(planned, products, inputs, options, workspace, progress)
            except ChunkTooLarge as refusal:
                needed, limit = refusal.cause.needed, refusal.cause.limit
                ceiling = int(planned.chunks[refusal.index].estimated_bytes * min(limit / needed, 1) * 0.95)
                cache.remember("cuts", attempt, ceiling)
                progress.note(
                    f"Chunk {refusal.index + 1} needs {show_size(needed)} by the compiler's count, over its limit of "
                    f"{show_size(limit)}. Cutting again; nothing is quantized again."
                )
        try:
            planned = replan(ceiling)
        except Refused as error:
            raise ZooError(f"The compiler found a graph too large, and a finer cut cannot help. {error}") from error


def _build(
    planned: Plan,
    products: list[ChunkProducts],
    inputs: Inputs,
    options: Options,
    workspace: Workspace,
    progress: Progress,
) -> list[ChunkEntry]:
    settings, cache = planned.settings, workspace.cache
    workspace.claim(file_names(planned))
    for product in (product for chunk in products for product in chunk.all):
        workspace.adopt(product.file, product.key)
    label = f"{inputs.source.name}, {settings.precision}, effort {settings.scheme.effort}"
    with cache.folder("quantized", inputs.quantization_key, label) as folder:
        needs = [(folder, planned.cache_bytes), (workspace.staging, planned.bundle_bytes)]
        refuse_without_disk((place, size - folder_size(place)) for place, size in needs)
        blocks = quantized_blocks(folder, inputs.tensors, settings.scheme, inputs.calibration, settings.context_length)
        with _pool(planned, options, workspace) as pool:
            return build(settings, products, blocks, workspace, pool, progress)


def _pool(planned: Plan, options: Options, workspace: Workspace) -> AbstractContextManager[Pool]:
    if options.scheduler:
        return cluster_pool(options.scheduler, [workspace.staging, workspace.cache.root])
    return local_pool(planned.compilers_beside_quantizing, planned.compilers)


def _gate(manifest: Manifest, inputs: Inputs, workspace: Workspace, progress: Progress) -> Verdict:
    graphs = {name: entry for name, entry in manifest.files.items() if name.startswith("onnx/")}
    key = work_key(inputs.quantization_key, graphs, inputs.validation, manifest.thresholds)
    if (verdict := workspace.cache.recall("verdicts", key, Verdict)) is None:
        from zoo.common.validate.gate import judge

        backend = open_backend("cpu", Bundle(workspace.staging, manifest), False, workspace.cache, progress)
        folder = inputs.source.folder
        verdict = judge(manifest, backend, folder, inputs.tensors, VALIDATION.name, inputs.validation, progress)
        workspace.cache.remember("verdicts", key, verdict)
    return verdict
