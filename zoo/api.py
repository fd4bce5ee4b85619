"""The Python interface. Keyword options have the names of the command line's; see `zoo.common.plan.options`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from zoo.common import pipeline
from zoo.common.catalogue.scaffold import default_recipe
from zoo.common.checkpoint.config import read_dimensions
from zoo.common.checkpoint.source import find_source
from zoo.common.errors import Refused, ZooError, nearest
from zoo.common.plan.options import Options
from zoo.common.plan.planner import Plan
from zoo.common.progress import Progress
from zoo.common.recipe import Recipe
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.runtime.model import Model
from zoo.common.validate.revalidate import validate
from zoo.models import installed

__all__ = ["GateFailed", "Refused", "ZooError", "export", "load", "plan", "validate"]

Target = Recipe | str | Path


class GateFailed(ZooError):
    """The bundle was written, and is marked as failed."""

    def __init__(self, exported: pipeline.Exported) -> None:
        failures = "; ".join(exported.verdict.failures) if exported.verdict else ""
        super().__init__(f"The bundle in {exported.folder} failed the quality gate: {failures}.")
        self.exported = exported


def load(bundle: str | Path, backend: str = "cpu", **options: Any) -> Model:
    return Model(bundle, backend, **options)


def plan(target: Target, **options: Any) -> Plan:
    return pipeline.plan(*_resolve(target, Options(**options)))


def export(
    target: Target,
    *,
    progress: Progress | None = None,
    on_plan: Callable[[Plan], None] = lambda plan: None,
    **options: Any,
) -> pipeline.Exported:
    """`target` is a Recipe, a recipe's name, a checkpoint folder or a Hub id."""
    recipe, resolved = _resolve(target, Options(**options))
    thresholds = _catalogued_thresholds(recipe, resolved)
    exported = pipeline.export(recipe, resolved, thresholds=thresholds, progress=progress, on_plan=on_plan)
    if exported.manifest.status == "failed":
        raise GateFailed(exported)
    return exported


def _resolve(target: Target, options: Options) -> tuple[Recipe, Options]:
    if isinstance(target, Recipe):
        return target, options
    names = installed().recipe_names()
    if target in names:
        return installed().recipe(str(target)), options
    if "/" not in str(target) and not Path(target).expanduser().exists():
        raise Refused(
            f"{target} is not a recipe, a folder or a Hub id such as owner/model. "
            f"The nearest recipes: {nearest(str(target), names)}. `zoo list` shows them all."
        )
    if options.checkpoint is not None:
        raise Refused(f"Both {target} and --checkpoint name a checkpoint. Give one, or a recipe and --checkpoint.")
    source = find_source(target, options.revision)
    recipe = default_recipe(source.name.rpartition("/")[2], source.name, read_dimensions(source.folder))
    return recipe, replace(options, checkpoint=target)


def _catalogued_thresholds(recipe: Recipe, options: Options) -> Thresholds | None:
    """The catalogue's figures are for the recipe's own weights at its own precision."""
    if options.checkpoint or options.precision not in (None, recipe.quantization.precision):
        return None
    entry = installed().catalogue().get(recipe.name)
    return entry.thresholds if entry else None
