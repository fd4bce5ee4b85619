"""An export, for every kind of model: plan, gather, build, judge, publish."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any, Generic, cast

from zoo.common.backends.backend import BackendOptions
from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused, full_disk_explained
from zoo.common.base.host import Host, this_host
from zoo.common.base.keys import stage_key
from zoo.common.bundle.binaries import describe_checks
from zoo.common.bundle.edits import kept_note
from zoo.common.bundle.evidence import evidence_key, failure_of, with_inherited, with_problems, with_verdicts
from zoo.common.bundle.failures import remember_failures, with_remembered_failures
from zoo.common.bundle.manifest import REPORT, M, Manifest, Verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.replacing import Replacement
from zoo.common.bundle.upgrade import with_oldest_format
from zoo.common.bundle.workspace import Workspace, locked, published_manifest, refuse_collisions
from zoo.common.checkpoint.source import Source, find_source, with_adapter
from zoo.common.pipeline.evidence import summaries, table_faults
from zoo.common.pipeline.kind import Built, ExportContext, FindSource, Kind, L, P, R
from zoo.common.pipeline.options import CommonOptions, SourceOptions
from zoo.common.pipeline.validate import ADAPTER_ORIGIN
from zoo.common.progress import Progress, Stopwatch
from zoo.common.recipe import AnyRecipe


@dataclass(frozen=True)
class Exported(Generic[P, M]):
    folder: Path  # the output folder; or staging, for a bundle that failed the gate beside an earlier good one
    manifest: M
    plan: P
    seconds: dict[str, float]  # wall time by stage; compiling counts from the end of quantizing, which it overlaps
    advice: tuple[str, ...] = ()

    @property
    def verdict(self) -> Verdict | None:
        return next(iter(self.manifest.validations), None)


def plan(kind: Kind[R, P, M, L], recipe: R, options: CommonOptions, host: Host | None = None) -> P:
    """From the recipe's own dimensions, and so offline, unless the options name a checkpoint."""
    own = (options.checkpoint, options.revision, options.adapter) == (None,) * 3
    source = None if own else source_of(recipe, options, kind.find_source)
    return kind.exporter().plan(recipe, source, options, host or this_host())


def with_output_notes(kind: Kind[R, P, M, L], planned: P, output: Path) -> P:
    """The plan, with what it would replace and remove in the output folder."""
    replacement, copied = _replacement(kind, planned, output), cast(Any, planned)
    return replace(copied, notes=(*planned.notes, *replacement.notes())) if replacement else planned


def export(
    kind: Kind[R, P, M, L],
    recipe: R,
    options: CommonOptions,
    *,
    thresholds: Any = None,
    progress: Progress | None = None,
    on_plan: Callable[[P], None] = lambda plan: None,
) -> Exported[P, M]:
    """Returns whether or not the gate passes: the manifest's status says which."""
    stopwatch, exporter, source = Stopwatch(), kind.exporter(), source_of(recipe, options, kind.find_source)
    output, cache = options.output_folder(recipe.name), Cache.at(options.cache_dir)
    run = ExportContext(source, thresholds, output, cache, progress or Progress(), stopwatch, on_plan)
    first = planned = exporter.plan(recipe, source, options, this_host())
    tried, changes = options, list[str]()
    while True:
        folder, manifest, built, inputs = _attempt(kind, planned, tried, run)
        if manifest.status != "failed" or not (retry := exporter.retry(options, tried, built.plan, manifest)):
            break
        tried, change = retry
        try:
            planned = exporter.plan(recipe, source, tried, this_host())
        except Refused as error:
            run.progress.note(f"The export cannot try again with {change}. {error}")
            break
        run.progress.note(f"That try {failure_of(manifest)}. Trying again with {change}.")
        changes = [f"To pass the gate, this export took {change}. It {exporter.cost(planned)}."]
        changes += [f"The first try, which failed, {exporter.cost(first)}."]
    with full_disk_explained(output, cache.root):
        advice = (
            exporter.diagnose(built.plan, inputs, run) if manifest.status == "failed" else [*built.advice, *changes]
        )
    return Exported(folder, manifest, built.plan, stopwatch.seconds, tuple(advice))


def _attempt(
    kind: Kind[R, P, M, L], planned: P, options: CommonOptions, run: ExportContext
) -> tuple[Path, M, Built[P, M], Any]:
    """Gathers, builds, judges and publishes one plan. Returns the folder, the manifest, the work and its inputs."""
    exporter, source, output, cache = kind.exporter(), run.source, run.output, run.cache
    run.on_plan(with_output_notes(kind, planned, output))
    refuse_collisions(output, [*exporter.file_names(planned), REPORT])
    if not options.overwrite and (guarded := _replacement(kind, planned, output)):
        if source.revision and source.name != guarded.earlier.source.name:
            raise guarded.other_weights(source.name)  # before they are downloaded
        guarded.refuse_dropping_binaries()
    with full_disk_explained(output, cache.root):
        inputs = exporter.gather(planned, run)
        run.stopwatch.lap("preparing")
        with locked(output):
            guarded = None if options.overwrite else _replacement(kind, planned, output)
            if guarded and guarded.earlier.source.weights_sha256 != exporter.weights_sha256(inputs, run):
                raise guarded.other_weights(source.name)
            unjudged = guarded.unjudged() if guarded and guarded.earlier.status == "passed" else None
            workspace = Workspace(output, cache, refuse_new_graphs=unjudged if options.skip_validate else None)
            earlier = list(filter(None, (published_manifest(at, kind.manifest) for at in (workspace.staging, output))))
            for old in earlier:
                remember_failures(cache, old, kind.verdict, forgive=False)
            built = exporter.build(planned, inputs, run, workspace)
            judged = with_remembered_failures(cache, _judge(kind, built, run, workspace), kind.verdict)
            if (judged := with_inherited(judged, earlier)).status == "unvalidated" and unjudged:
                raise unjudged
            return *_publish(kind, judged, run, workspace), built, inputs


def _replacement(kind: Kind[R, P, M, L], planned: P, output: Path) -> Replacement | None:
    earlier = published_manifest(output, kind.manifest) or published_manifest(output, Manifest)
    return Replacement(output, earlier, kind.exporter().file_names(planned)) if earlier else None


def _judge(kind: Kind[R, P, M, L], built: Built[P, M], run: ExportContext, workspace: Workspace) -> M:
    """Judges the bundle as `zoo validate` would, unless the same files have had the same trial."""
    if "validate" in built.manifest.skipped:
        return replace(built.manifest, binary_checks=describe_checks(built.manifest, tables_read=()))

    from zoo.common.bundle.verify import contradictions

    manifest, judge, options = built.manifest, kind.exporter().judge, BackendOptions(run.cache, run.progress)
    bundle, verdicts = Bundle(workspace.staging, manifest), []
    tables = table_faults(kind, bundle, run.cache)
    users_own = manifest.options.get("max_kl"), manifest.options.get("samples_sha256")
    problems = [*contradictions(bundle, kind.contradictions), *chain(*tables.values())]
    for backend in (kind.open_backend(name, bundle, options) for name in built.judged_on):
        tried = manifest.source, evidence_key(manifest, backend), backend.ran_on, built.evaluation, users_own
        key = stage_key(judge.__module__, stage_key(type(backend).__module__), tried)
        if (verdict := run.cache.recall("verdicts", key, kind.verdict)) is None:
            verdict = judge(bundle, backend, lambda: run.source, built.evaluation, options)
            run.cache.remember("verdicts", key, verdict)
        verdicts.append(with_problems(verdict, problems))
    run.stopwatch.lap("validating")
    judged = with_verdicts(manifest, verdicts)
    return replace(judged, binary_checks=describe_checks(judged, [chip for chip in tables if not tables[chip]]))


def _publish(kind: Kind[R, P, M, L], manifest: M, run: ExportContext, workspace: Workspace) -> tuple[Path, M]:
    for suffix, source in (("", run.source), (ADAPTER_ORIGIN, run.source.adapter)):
        if source and source.revision is None:
            run.cache.remember("origins", manifest.source.weights_sha256 + suffix, str(source.path))
    remember_failures(run.cache, manifest, kind.verdict)
    for name, content in summaries(kind, Bundle(workspace.staging, manifest)).items():
        workspace.write(name, content)
    manifest = with_oldest_format(replace(manifest, files=workspace.files()))
    folder = workspace.publish(manifest)
    for path in workspace.kept:
        run.progress.note(kept_note(path, run.output))
    return folder, manifest


def source_of(recipe: AnyRecipe, options: SourceOptions, find: FindSource = find_source) -> Source:
    if options.checkpoint is None:
        return with_adapter(find(recipe.source, options.revision or recipe.revision), options.adapter)
    return with_adapter(find(options.checkpoint, options.revision), options.adapter)
