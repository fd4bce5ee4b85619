"""The Python interface. Keyword options have the names of the command line's; see each kind's `options.py`."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, cast, overload

from zoo.common.backends.backend import BackendOptions
from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused, ZooError, from_keywords, full_disk_explained, nearest, refuse_without
from zoo.common.base.files import user_path
from zoo.common.base.host import ANY_HOST
from zoo.common.bundle.evidence import failure_of
from zoo.common.bundle.manifest import MANIFEST, Verdict
from zoo.common.bundle.reading import open_bundle, read_bundle
from zoo.common.checkpoint.source import ADAPTER_CONFIG, OnlyAdapter, find_source, with_adapter
from zoo.common.commands.kinds import KINDS, kind_in, located, options_for, recipe_for
from zoo.common.commands.registry import RecipeRegistry, checkout_at, installed
from zoo.common.commands.thresholds import catalogued_thresholds
from zoo.common.llm import kind as llm
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.run.model import Model
from zoo.common.pipeline import bench as benching
from zoo.common.pipeline import export as pipeline
from zoo.common.pipeline import validate as revalidate
from zoo.common.pipeline.kind import EvalOptions
from zoo.common.pipeline.options import CommonOptions, SourceOptions
from zoo.common.progress import Progress
from zoo.common.recipe import AnyRecipe, ModuleRecipe, Recipe, VocoderRecipe
from zoo.common.vocoder.manifest import VocoderManifest
from zoo.common.vocoder.model import Vocoder

if TYPE_CHECKING:
    from zoo.common.commands.pick import Choice
    from zoo.common.headless.model import HeadlessDecoder
    from zoo.common.llm.estimate import Estimate
    from zoo.common.llm.manifest import AdapterFigures
    from zoo.common.llm.plan.plan import Plan
    from zoo.common.llm.search.plans import Tuned
    from zoo.common.module.manifest import ModuleManifest
    from zoo.common.module.plan import ModulePlan
    from zoo.common.module.run.arrays import Module
    from zoo.common.module.run.encoders import Classifier, Embedder, Reranker
    from zoo.common.module.run.transcriber import Transcriber
    from zoo.common.pipeline.estimate import PartsEstimate
    from zoo.common.vocoder.plan import VocoderPlan

    AnyModel = Model | Vocoder | Module | Embedder | Reranker | Classifier | Transcriber | HeadlessDecoder
    AnyPlan = Plan | VocoderPlan | ModulePlan
    AnyExported = (
        pipeline.Exported[Plan, LlmManifest]
        | pipeline.Exported[VocoderPlan, VocoderManifest]
        | pipeline.Exported[ModulePlan, ModuleManifest]
    )

__all__ = [
    "GateFailed",
    "Progress",
    "Refused",
    "ZooError",
    "add_adapter",
    "bench",
    "estimate",
    "export",
    "load",
    "pack",
    "pick",
    "plan",
    "tune",
    "validate",
    "verify",
]

Target = AnyRecipe | str | Path


class GateFailed(ZooError):
    """The bundle was written, and is marked as failed."""

    def __init__(self, exported: "AnyExported") -> None:
        failures = "; ".join(failure for verdict in exported.manifest.validations for failure in verdict.failures)
        super().__init__(f"The bundle in {exported.folder} failed the quality gate: {failures}.")
        self.exported = exported


def backend_options(
    *,
    cache_dir: str | Path | None = None,
    progress: Progress | None = None,
    soc: str | None = None,
    serial: str | None = None,
    sdk: str | Path | None = None,
) -> BackendOptions:
    """The keywords that `load`, `validate` and `bench` pass on to a backend."""
    return BackendOptions(Cache.at(cache_dir), progress or Progress(), soc=soc, serial=serial, sdk=sdk)


@overload
def load(bundle: str | Path, backend: str = ..., *, kind: Literal["llm"], **options: Any) -> Model: ...
@overload
def load(bundle: str | Path, backend: str = ..., *, kind: Literal["vocoder"], **options: Any) -> Vocoder: ...
@overload
def load(bundle: str | Path, backend: str = ..., *, kind: Literal["module"], **options: Any) -> "Module": ...
@overload
def load(bundle: str | Path, backend: str = ..., *, kind: Literal["embedder"], **options: Any) -> "Embedder": ...
@overload
def load(bundle: str | Path, backend: str = ..., *, kind: Literal["reranker"], **options: Any) -> "Reranker": ...
@overload
def load(bundle: str | Path, backend: str = ..., *, kind: Literal["classifier"], **options: Any) -> "Classifier": ...
@overload
def load(bundle: str | Path, backend: str = ..., *, kind: Literal["transcriber"], **options: Any) -> "Transcriber": ...
@overload
def load(bundle: str | Path, backend: str = ..., *, kind: str | None = ..., **options: Any) -> "AnyModel": ...
def load(
    bundle: str | Path,
    backend: str = "cpu",
    *,
    low_memory: bool = False,
    staged: bool = False,
    kind: str | None = None,
    allow_failed: bool = False,
    adapter: str | None = None,
    lookahead: bool | None = None,
    **options: Any,
) -> "AnyModel":
    """With `kind`, a bundle of another is refused. So is one that failed the quality gate, without `allow_failed`."""
    found = kind_in(bundle := located(bundle), kind)
    opened = open_bundle(bundle, found.manifest)
    given = replace(from_keywords(backend_options, options), repeated=not low_memory)
    if failure := failure_of(opened.manifest):
        if not allow_failed:
            raise Refused(
                f"The bundle {opened.folder} {failure}. Export it again as its report advises, or give "
                "--allow-failed to load it all the same."
            )
        given.progress.note(f"This bundle {failure}. Do not deploy it.")
    model: AnyModel = found.load(opened, found.open_backend(backend, opened, given), low_memory, staged)
    if (adapter, lookahead) != (None, None):
        if not isinstance(model, Model):
            raise Refused(f"--adapter and --lookahead do not apply to {found.title}. Leave them out.")
        model.use_adapter(adapter)
        if lookahead is not None:
            model.use_lookahead(lookahead)
    return model


def add_adapter(
    bundle: str | Path, adapter: str | Path, *, checkpoint: str | Path | None = None, **options: Any
) -> "AdapterFigures":
    """Lets a bundle that was exported with adapters switch to one more, if that passes the gate."""
    refuse_without("torch")
    from zoo.common.llm import joining

    kind_in(bundle, "llm")
    return joining.add_adapter(bundle, str(adapter), checkpoint, from_keywords(backend_options, options))


def validate(
    bundle: str | Path,
    backend: str = "cpu",
    *,
    checkpoint: str | Path | None = None,
    adapter: str | Path | None = None,
    **options: Any,
) -> Verdict:
    refuse_without("torch")
    evaluation, kind = _eval_options(options), kind_in(bundle)
    opened = open_bundle(bundle, kind.manifest)
    given = from_keywords(backend_options, options)
    switched = [one.name for one in opened.manifest.adapters] if isinstance(opened.manifest, LlmManifest) else []
    if adapter is not None and switched and (adapter in switched or not opened.manifest.source.adapter):
        evaluation, adapter = replace(evaluation, adapter=str(adapter)), None
    with full_disk_explained(opened.folder, given.cache.root):
        return revalidate.validate(kind, opened, backend, checkpoint, evaluation, given, adapter)


def verify(bundle: str | Path) -> list[str]:
    """What is wrong with a bundle or an archive; nothing, if it is whole and has not failed the quality gate."""
    return verified(bundle)[0]


def verified(bundle: str | Path) -> tuple[list[str], str | None]:
    """The same, with the status."""
    from zoo.common.bundle import archive
    from zoo.common.bundle import verify as verifying

    if archive.is_archive(path := located(bundle)):
        return archive.verify_archive(path)
    opened = read_bundle(path, (kind := kind_in(path)).manifest)
    return verifying.verify(opened, kind.contradictions, kind.small_files), opened.manifest.status


def pack(bundle: str | Path, output: str | Path, *, soc: str | None = None, licence: str | None = None) -> str:
    """Writes one chip's files as a ZIP archive with a model card, and returns that chip's name."""
    from zoo.common.commands import pack as packing

    kind = kind_in(bundle := located(bundle))
    if problems := verify(bundle):
        raise Refused(f"The bundle is not packed, since {problems[0]}. Export it again.")
    with full_disk_explained(user_path(output).parent):
        return packing.pack(kind, open_bundle(bundle, kind.manifest), soc, licence, output)


def bench(
    bundle: str | Path, backend: str = "cpu", *, runs: int | None = None, power: bool = False, **options: Any
) -> benching.Figures:
    evaluation = _eval_options(options)
    with full_disk_explained(Cache.at(options.get("cache_dir")).root), load(bundle, backend, **options) as model:
        workload = KINDS[model.manifest.kind].workload(model, evaluation)
        runs = (1 if model.backend.slow else 3) if runs is None else runs
        return {"status": model.manifest.status} | benching.bench(workload, model.backend, runs, power)


@overload
def plan(target: Recipe, **options: Any) -> "Plan": ...
@overload
def plan(target: VocoderRecipe, **options: Any) -> "VocoderPlan": ...
@overload
def plan(target: ModuleRecipe, **options: Any) -> "ModulePlan": ...
@overload
def plan(target: str | Path, **options: Any) -> "AnyPlan": ...
def plan(target: Target, **options: Any) -> "AnyPlan":
    recipe, resolved = _resolve(target, options)
    kind, output = KINDS[recipe.kind], resolved.output_folder(recipe.name)
    planned: AnyPlan = pipeline.with_output_notes(kind, pipeline.plan(kind, recipe, resolved), output)
    return planned


def export(
    target: Target,
    *,
    progress: Progress | None = None,
    on_plan: Callable[[Any], None] = lambda plan: None,
    **options: Any,
) -> "AnyExported":
    """`target` is a recipe or its name, a checkpoint folder, a Hub id, or the .onnx file of a voice or any graph."""
    refuse_without("torch")
    recipe, resolved = _resolve(target, options)
    registry = _registry_with(recipe.name)
    thresholds = registry and catalogued_thresholds(registry, recipe, resolved)
    exported: AnyExported = pipeline.export(
        KINDS[recipe.kind], recipe, resolved, thresholds=thresholds, progress=progress, on_plan=on_plan
    )
    if exported.manifest.status == "failed":
        raise GateFailed(exported)
    return exported


def pick(**options: Any) -> list["Choice"]:
    """Lists the recipes that meet `max_size` and `min_speed`, best first, each with its best options. No download."""
    from zoo.common.commands.pick import choices

    return choices(checkout_at(Path.cwd()) or installed(), cast(LlmOptions, options_for(llm.KIND, options)))


@overload
def estimate(target: Recipe, *, progress: Progress | None = ..., **options: Any) -> "Estimate": ...
@overload
def estimate(target: Target, *, progress: Progress | None = ..., **options: Any) -> "Estimate | PartsEstimate": ...
def estimate(target: Target, *, progress: Progress | None = None, **options: Any) -> "Estimate | PartsEstimate":
    """The compiler's estimate of the speed on the NPU. `target` is as for `export`, or a bundle."""
    from zoo.common.llm.estimate import estimate_bundle, estimate_plan
    from zoo.common.pipeline import estimate as whole

    progress = progress or Progress()
    if _is_bundle(target):
        kind = kind_in(str(target))
        bundle, given = open_bundle(str(target), kind.manifest), options_for(kind, options)
        if isinstance(given, LlmOptions):
            return estimate_bundle(bundle, given, progress)
        return whole.estimate_bundle(bundle, given, progress)
    recipe, resolved = _resolve(target, options)
    if isinstance(recipe, Recipe):  # a host that is too small to export a model can still estimate it
        return estimate_plan(pipeline.plan(KINDS[recipe.kind], recipe, resolved, ANY_HOST), progress)
    return whole.estimate_recipe(KINDS[recipe.kind], recipe, resolved, progress)


def tune(target: Target, *, progress: Progress | None = None, **options: Any) -> "Tuned":
    """The fastest form of each graph. `target` is as for `export`."""
    from zoo.common.llm.search.plans import tune_plan

    if _is_bundle(target):
        raise Refused(f"{target} is a bundle, whose graphs are made. Export its recipe or checkpoint with --tune.")
    if options.get("tune") is False:
        raise Refused("zoo.tune always searches, so it cannot take tune=False. Leave that out.")
    recipe, resolved = _resolve(target, options)
    if not isinstance(recipe, Recipe):
        raise Refused(f"{recipe.name} is {KINDS[recipe.kind].title}, and only language models have forms to tune.")
    searching = replace(cast(LlmOptions, resolved), tune=True)
    return tune_plan(pipeline.plan(KINDS[recipe.kind], recipe, searching, ANY_HOST), progress or Progress())


def _is_bundle(target: Target) -> bool:
    if isinstance(target, AnyRecipe) or _registry_with(target):
        return False
    folder = user_path(target)
    return (folder / MANIFEST).is_file() and not (folder / "config.json").exists()


def _resolve(target: Target, given: Mapping[str, Any]) -> tuple[AnyRecipe, CommonOptions]:
    """Finds the recipe, and then parses the options as its kind does."""
    source = SourceOptions(**{one.name: given.get(one.name) for one in fields(SourceOptions)})
    if given.get("samples") and isinstance(target, str | Path) and str(target).lower().endswith(".onnx"):
        if not user_path(target).is_file() or source.checkpoint:
            raise Refused(f"Give the path of an ONNX file on this disk, and no --checkpoint. Check {target}.")
        recipe: AnyRecipe = ModuleRecipe(Path(target).stem, str(target))
        source = replace(source, checkpoint=target)
    else:
        recipe, source = _recipe_of(target, source)
    options = options_for(KINDS[recipe.kind], {**given, **vars(source)})
    options = options.with_recipes(recipe, lambda other: _recipe_of(other, SourceOptions()))
    kind = KINDS[recipe.kind]
    return recipe, kind.exporter().within_budgets(options, lambda one: pipeline.plan(kind, recipe, one, ANY_HOST))


def _recipe_of(target: Target, options: SourceOptions) -> tuple[AnyRecipe, SourceOptions]:
    if isinstance(target, AnyRecipe):
        return target, options
    if registry := _registry_with(target):
        return registry.recipe(str(target)), options
    if "/" not in str(target) and not user_path(target).exists():
        raise Refused(
            f"{target} is not a recipe, a folder or a Hub id such as owner/model. "
            f"The nearest recipes: {nearest(str(target), installed().recipe_names())}. `zoo list` shows them all."
        )
    try:
        source = find_source(target, options.revision)
    except OnlyAdapter:
        return _recipe_of_adapter(f"{target}@{options.revision}" if options.revision else target, options)
    if options.checkpoint is not None:
        raise Refused(f"Both {target} and --checkpoint name a checkpoint. Give one, or a recipe and --checkpoint.")
    return recipe_for(with_adapter(source, options.adapter)), replace(options, checkpoint=target)


def _recipe_of_adapter(target: str | Path, options: SourceOptions) -> tuple[AnyRecipe, SourceOptions]:
    from zoo.common.checkpoint.adapter_config import read_settings

    if options.adapter is not None:
        raise Refused(f"Both {target} and --adapter name an adapter, and zoo merges one. Leave one out.")
    settings = read_settings(adapter := find_source(target, config=ADAPTER_CONFIG))
    named, remedy = settings.base_model_name_or_path, "Say where its base is with --checkpoint."
    if not (base := options.checkpoint or named):
        raise Refused(f"{adapter.config_file} has no base_model_name_or_path. {remedy}")
    revision = None if options.checkpoint or user_path(base).exists() else settings.revision
    try:
        recipe = recipe_for(replace(find_source(base, revision), adapter=adapter))
    except Refused as error:
        if options.checkpoint:
            raise
        raise Refused(
            f"The adapter names the base {named}. {error} If it has another, give that with --checkpoint."
        ) from error
    return recipe, replace(options, checkpoint=base, revision=revision, adapter=target)


def _registry_with(name: str | Path) -> RecipeRegistry | None:
    """The checkout in the working directory comes second, so that its code runs only for a name of its own."""
    registries = filter(None, (installed(), checkout_at(Path.cwd())))
    return next((registry for registry in registries if name in registry.recipe_names()), None)


def _eval_options(options: dict[str, Any]) -> EvalOptions:
    """Takes its keywords out of `options`."""
    return EvalOptions(
        **{field.name: options.pop(field.name) for field in fields(EvalOptions) if field.name in options}
    )
