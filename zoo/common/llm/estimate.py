"""`zoo estimate`, and the same step of an export: the compiler's estimate of a model's speed, with its draft."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused, refuse_without
from zoo.common.base.options import refuse_unused
from zoo.common.base.units import show_size
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.speed import Speed
from zoo.common.llm.draft.payoff import warnings
from zoo.common.llm.draft.plan import draft_of, outlook
from zoo.common.llm.draft.speed import Drafting, with_drafting
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.forms import changed_forms
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.planner import POLITE_MEMORY
from zoo.common.llm.scheme import recorded_scheme
from zoo.common.llm.search import plans
from zoo.common.llm.search.estimate import ModelSpec, estimate
from zoo.common.llm.vision.speed import with_random_vision, with_vision
from zoo.common.progress import Progress
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import find_chips

_USED = (
    *plans.TUNING_OPTIONS,
    "draft",
    "draft_length",
    "lookahead",
    "skip_compile",
)  # the last decides whether to search


@dataclass(frozen=True)
class Estimate(Speed):
    """For the first chip that was asked for."""

    other_chips: tuple[Speed, ...]
    graph_parameters: tuple[Graph, ...]
    notes: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        found = asdict(self)
        return found | {"graphs": [*found["graphs"], *filter(None, [found["vision"]])]}


def speeds_of(
    plan: Plan, progress: Progress, agreement: float | None = None, jobs: int | None = None
) -> tuple[Speed, ...]:
    settings, model = plan.settings, plans.model_spec(plan)
    options = replace(plan.options, jobs=jobs or plan.options.jobs)
    prober = plans.prober_for(model, settings.graphs, options, progress, plan.host_peak_bytes)
    speeds = estimate(model, settings.graphs, settings.chips, prober)
    if (draft := draft_of(plan)) is None:
        return speeds
    about = draft.name, plans.model_spec(draft), draft.settings.graphs, settings.verify_batch
    return with_drafting(speeds, Drafting(*about, options.draft_length, agreement), settings.chips, prober)


def estimate_plan(plan: Plan, progress: Progress) -> Estimate:
    """Estimates the graphs that an export would make."""

    def searched(one: Plan) -> Plan:
        return one.with_graphs(plans.tune_plan(one, progress).graphs) if one.settings.tuning == "search" else one

    # The plan's own warning about a draft went by bytes alone.
    notes = [note for note in plan.notes if note not in outlook(plan, None, ()).warnings]
    notes += plans.ignored_options(plan.options, _USED, "the estimate")
    if plan.settings.tuning == "search":
        notes.append("The forms were searched, as an export would. --no-tune leaves them as the recipe has them.")
    if budget := plan.settings.budget.bytes:
        notes.append(f"Mixed precision needs the weights. It will add up to {show_size(budget)} to what a call reads.")
    fastest = replace(searched(plan), parts=tuple(map(searched, plan.parts)))
    plan = plans.with_forms_that_compile(fastest, progress)
    notes += changed_forms(fastest.settings.graphs, plan.settings.graphs, plan.settings.context_length)
    speeds = speeds_of(plan, progress)
    if plan.settings.dims.tower:
        refuse_without("torch")
        speeds = with_random_vision(speeds, plan.settings, Cache.at(plan.options.cache_dir))
    return _gathered(speeds, plan.settings.graphs, notes + outlook(plan, None, speeds).warnings)


def estimate_bundle(bundle: Bundle[LlmManifest], options: LlmOptions, progress: Progress) -> Estimate:
    manifest = bundle.manifest
    refuse_unused(options, "a bundle, whose graphs are made", ["soc", "jobs", "max_host_memory", "cache_dir"])
    chips = find_chips(manifest.options["soc"] if options.soc is None else options.soc)
    graphs = manifest.graph_parameters
    if others := [chip.name for chip in chips if chip.name not in manifest.options["soc"]]:
        raise Refused(
            f"The bundle is for {', '.join(manifest.options['soc'])}, not {others[0]}. "
            f"Estimate its recipe or checkpoint with --soc {others[0]}."
        )
    model, *drafts = (
        ModelSpec(one.dimensions, recorded_scheme(one.options), one.context_length, tuple(c.chunk for c in one.chunks))
        for one in manifest.models
    )
    prober = plans.prober_for(model, graphs, options, progress, options.max_host_memory or POLITE_MEMORY)
    speeds = with_vision(estimate(model, graphs, chips, prober), bundle, prober.cache)
    if (own := manifest.speculation) is None or not drafts:
        return _gathered(speeds, graphs, ())
    draft = manifest.models[1]
    about = draft.name, drafts[0], draft.graph_parameters, own.verify_batch, own.length, own.agreement
    speeds = with_drafting(speeds, Drafting(*about), chips, prober)
    speedups = [one.speedup for speed in speeds[:1] if speed.draft for one in speed.draft.contexts]
    return _gathered(speeds, graphs, warnings(draft.name, speedups, own.agreement))


def _gathered(speeds: Sequence[Speed], graphs: tuple[Graph, ...], notes: Sequence[str]) -> Estimate:
    return Estimate(**vars(speeds[0]), other_chips=tuple(speeds[1:]), graph_parameters=graphs, notes=tuple(notes))
