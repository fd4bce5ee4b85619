"""An export's stages, in order, for every kind of model."""

import errno
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from zoo.common.bundle.evidence import with_inherited, with_problems, with_verdicts
from zoo.common.bundle.manifest import REPORT
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.workspace import Workspace, locked, published_manifest, refuse_collisions
from zoo.common.cache import Cache
from zoo.common.checkpoint.source import Source, find_source
from zoo.common.errors import ZooError
from zoo.common.kinds import Run, kind_named
from zoo.common.plan.host import Host, this_host
from zoo.common.plan.options import Options
from zoo.common.progress import Progress, Stopwatch
from zoo.common.recipe import AnyRecipe
from zoo.common.validate.report import render_report


@dataclass(frozen=True)
class Exported:
    """The manifest, the plan and the verdict are of the recipe's kind."""

    folder: Path  # the output folder; or staging, for a bundle that failed the gate beside an earlier good one
    manifest: Any
    plan: Any
    seconds: dict[str, float]  # wall time by stage; compiling counts from the end of quantizing, which it overlaps
    advice: tuple[str, ...] = ()

    @property
    def verdict(self) -> Any:
        return next(iter(self.manifest.validations), None)


def plan(recipe: AnyRecipe, options: Options, host: Host | None = None) -> Any:
    """From the recipe's own dimensions, and so offline, unless the options name a checkpoint."""
    own = options.checkpoint is None and options.revision is None
    return kind_named(recipe.kind).plan(recipe, None if own else _source(recipe, options), options, host or this_host())


def export(
    recipe: AnyRecipe,
    options: Options,
    *,
    thresholds: Any = None,
    progress: Progress | None = None,
    on_plan: Callable[[Any], None] = lambda plan: None,
) -> Exported:
    """Returns whether or not the gate passes: the manifest's status says which."""
    progress, stopwatch, cache = progress or Progress(), Stopwatch(), Cache.at(options.cache_dir)
    output = options.output_folder(recipe.name)
    run = Run(_source(recipe, options), options, thresholds, output, cache, this_host(), progress, stopwatch, on_plan)
    work = kind_named(recipe.kind).begin(recipe, run)
    on_plan(work.plan)
    refuse_collisions(output, [*work.file_names(), REPORT])
    try:
        work.prepare()
        stopwatch.lap("preparing")
        with locked(output):
            workspace = Workspace(output, cache)
            earlier = list(filter(None, map(published_manifest, (workspace.staging, output))))
            manifest = work.build(workspace)
            if run.source.revision is None:
                named = run.source.folder / (run.source.chosen or run.source.config)
                cache.remember("origins", manifest.source.weights_sha256, str(named))
            if not options.skip_validate:
                from zoo.common.bundle.verify import contradictions

                problems = contradictions(staged := Bundle(workspace.staging, manifest))
                manifest = with_verdicts(manifest, (with_problems(one, problems) for one in work.judge(staged)))
                stopwatch.lap("validating")
            manifest = with_inherited(manifest, earlier)
            workspace.write(REPORT, render_report(manifest))
            manifest = replace(manifest, files=workspace.files())
            folder = workspace.publish(manifest)
        return Exported(folder, manifest, work.plan, stopwatch.seconds, tuple(work.advice(manifest.status == "failed")))
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise ZooError(
            f"The disk is full (writing under {output} and {cache.root}). Free some space and run the same command: "
            "it goes on from where it stopped."
        ) from error


def _source(recipe: AnyRecipe, options: Options) -> Source:
    if options.checkpoint is None:
        return find_source(recipe.source, options.revision or recipe.revision)
    return find_source(options.checkpoint, options.revision)
