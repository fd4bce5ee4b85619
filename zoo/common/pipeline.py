"""An export's stages, in order."""

import errno
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from zoo.common.bundle.manifest import Manifest, Verdict, with_verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.workspace import Workspace, locked, refuse_collisions
from zoo.common.cache import Cache, work_key
from zoo.common.checkpoint.config import read_dimensions
from zoo.common.checkpoint.source import Source, find_source
from zoo.common.decoder.weights import parameter_count
from zoo.common.errors import ZooError
from zoo.common.export.attempt import Job, build_until_it_fits
from zoo.common.export.describe import describe_bundle
from zoo.common.export.inputs import Inputs, gather_inputs
from zoo.common.export.products import file_names
from zoo.common.plan.host import Host, refuse_without_disk, this_host
from zoo.common.plan.options import Options
from zoo.common.plan.planner import Plan, make_plan
from zoo.common.progress import Progress, Stopwatch
from zoo.common.recipe import Recipe
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS, Thresholds
from zoo.common.runtime.backend import open_backend
from zoo.common.text.corpus import VALIDATION


@dataclass(frozen=True)
class Exported:
    folder: Path  # the output folder; or staging, for a bundle that failed the gate beside an earlier good one
    manifest: Manifest
    plan: Plan
    seconds: dict[str, float]  # wall time by stage; compiling counts from the end of quantizing, which it overlaps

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
    progress, stopwatch = progress or Progress(), Stopwatch()
    cache, host = Cache.at(options.cache_dir), this_host()
    output = Path(options.output or Path("build", recipe.name)).expanduser().absolute()
    source = _source(recipe, options)
    dims = read_dimensions(source.folder)
    planned = make_plan(recipe, dims, options, host)
    on_plan(planned)
    refuse_collisions(output, file_names(planned))
    if not all((source.folder / name).exists() for name in source.weight_files()):
        download = (source.folder, 2 * parameter_count(dims))
        refuse_without_disk([download, (cache.root, planned.cache_bytes), (output, planned.bundle_bytes)])

    def replan(ceiling: int) -> Plan:
        on_plan(again := make_plan(recipe, dims, replace(options, chunks=None), host, ceiling))
        return again

    try:
        inputs = gather_inputs(source, planned.settings, options, cache, progress)
        stopwatch.lap("preparing")
        with locked(output):
            workspace = Workspace(output, cache)
            built = build_until_it_fits(Job(inputs, workspace, options.scheduler, progress, stopwatch), planned, replan)
            thresholds = thresholds or DEFAULT_THRESHOLDS[planned.settings.precision]
            manifest = describe_bundle(built, options, inputs, thresholds, workspace)
            if not options.skip_validate:
                manifest = with_verdict(manifest, _gate(manifest, inputs, workspace, progress))
                stopwatch.lap("validating")
            return Exported(workspace.publish(manifest), manifest, built.plan, stopwatch.seconds)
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


def _gate(manifest: Manifest, inputs: Inputs, workspace: Workspace, progress: Progress) -> Verdict:
    graphs = {name: entry for name, entry in manifest.files.items() if name.startswith("onnx/")}
    key = work_key(inputs.quantization_key, graphs, inputs.validation, manifest.thresholds)
    if (verdict := workspace.cache.recall("verdicts", key, Verdict)) is None:
        from zoo.common.validate.gate import judge

        backend = open_backend("cpu", Bundle(workspace.staging, manifest), True, workspace.cache, progress)
        folder = inputs.source.folder
        verdict = judge(manifest, backend, folder, inputs.tensors, VALIDATION.name, inputs.validation, progress)
        workspace.cache.remember("verdicts", key, verdict)
    return verdict
