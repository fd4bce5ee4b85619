"""An export, for every kind of model: plan, gather, build, judge, publish."""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic

from zoo.common.backends.backend import Access
from zoo.common.base.cache import Cache
from zoo.common.base.errors import ZooError
from zoo.common.base.host import Host, this_host
from zoo.common.base.keys import stage_key
from zoo.common.bundle.evidence import judged_files, with_inherited, with_problems, with_verdicts
from zoo.common.bundle.manifest import REPORT, M, Verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.report import render_report
from zoo.common.bundle.workspace import Workspace, locked, published_manifest, refuse_collisions
from zoo.common.checkpoint.source import Source, find_source, with_adapter
from zoo.common.pipeline.kind import Built, Kind, L, P, R, Run
from zoo.common.pipeline.options import Options
from zoo.common.pipeline.pace import Forecast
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


def plan(kind: Kind[R, P, M, L], recipe: R, options: Options, host: Host | None = None) -> P:
    """From the recipe's own dimensions, and so offline, unless the options name a checkpoint."""
    own = (options.checkpoint, options.revision, options.adapter) == (None,) * 3
    return kind.exporter().plan(recipe, None if own else source_of(recipe, options), options, host or this_host())


def export(
    kind: Kind[R, P, M, L],
    recipe: R,
    options: Options,
    *,
    thresholds: Any = None,
    progress: Progress | None = None,
    on_plan: Callable[[P], None] = lambda plan: None,
) -> Exported[P, M]:
    """Returns whether or not the gate passes: the manifest's status says which."""
    stopwatch, exporter, source, host = Stopwatch(), kind.exporter(), source_of(recipe, options), this_host()
    output, cache = options.output_folder(recipe.name), Cache.at(options.cache_dir)

    on_plan(planned := exporter.plan(recipe, source, options, host))
    refuse_collisions(output, [*exporter.file_names(planned), REPORT])
    progress = Forecast(progress or Progress(), planned.stage_seconds)
    run = Run(source, options, thresholds, output, cache, host, progress, stopwatch, on_plan)
    with _full_disk_explained(run):
        inputs = exporter.gather(planned, run)
        stopwatch.lap("preparing")
        with locked(output):
            workspace = Workspace(output, cache)
            earlier = list(filter(None, (published_manifest(at, kind.manifest) for at in (workspace.staging, output))))
            built = exporter.build(planned, inputs, run, workspace)
            judged = built.manifest if options.skip_validate else _judge(kind, built, run, workspace)
            folder, manifest = _publish(with_inherited(judged, earlier), run, workspace)
        advice = exporter.diagnose(built.plan, inputs, run) if manifest.status == "failed" else built.advice
    return Exported(folder, manifest, built.plan, stopwatch.seconds, tuple(advice))


def _judge(kind: Kind[R, P, M, L], built: Built[P, M], run: Run, workspace: Workspace) -> M:
    """As `zoo validate` would, unless the same files have had the same trial."""
    from zoo.common.bundle.verify import contradictions

    manifest, judge, access = built.manifest, kind.exporter().judge, Access(run.cache, run.progress)
    problems, verdicts = contradictions(bundle := Bundle(workspace.staging, manifest), kind.contradictions), []
    for backend in (kind.open_backend(name, bundle, access) for name in built.judged_on):
        tried = manifest.source, judged_files(manifest, backend), backend.ran_on, built.trial, manifest.thresholds
        key = stage_key(judge.__module__, stage_key(type(backend).__module__), tried)
        if (verdict := run.cache.recall("verdicts", key, kind.verdict)) is None:
            verdict = judge(bundle, backend, lambda: run.source, built.trial, access)
            run.cache.remember("verdicts", key, verdict)
        verdicts.append(with_problems(verdict, problems))
    run.stopwatch.lap("validating")
    return with_verdicts(manifest, verdicts)


def _publish(manifest: M, run: Run, workspace: Workspace) -> tuple[Path, M]:
    for suffix, source in (("", run.source), (ADAPTER_ORIGIN, run.source.adapter)):
        if source and source.revision is None:
            run.cache.remember("origins", manifest.source.weights_sha256 + suffix, str(source.path))
    workspace.write(REPORT, render_report(manifest))
    manifest = replace(manifest, files=workspace.files())
    return workspace.publish(manifest), manifest


@contextmanager
def _full_disk_explained(run: Run) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise ZooError(
            f"The disk is full (writing under {run.output} and {run.cache.root}). Free some space and run the same "
            "command: it goes on from where it stopped."
        ) from error


def source_of(recipe: AnyRecipe, options: Options) -> Source:
    if options.checkpoint is None:
        return with_adapter(find_source(recipe.source, options.revision or recipe.revision), options.adapter)
    return with_adapter(find_source(options.checkpoint, options.revision), options.adapter)
