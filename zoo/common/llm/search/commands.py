"""`zoo estimate` and `zoo tune`, and the same two steps of an export."""

from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, fields, replace
from typing import Any

from zoo.common.base.cache import Cache
from zoo.common.base.display import Table
from zoo.common.base.errors import Refused
from zoo.common.base.host import this_host
from zoo.common.base.units import parse_size, show_size
from zoo.common.bundle.manifest import Speed, show_microseconds
from zoo.common.llm.draft.payoff import warnings
from zoo.common.llm.draft.plan import drafted
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.plan.costs import IDLE_MEMORY
from zoo.common.llm.plan.forms import changed_forms, without_refused
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.planner import POLITE_MEMORY
from zoo.common.llm.plan.sizes import probe_memory
from zoo.common.llm.scheme import recorded_scheme
from zoo.common.llm.search.estimate import Drafting, ModelSpec, estimate, refused, with_drafting
from zoo.common.llm.search.probe import Prober
from zoo.common.llm.search.tune import Choice, tune
from zoo.common.pipeline.options import Options, listed, refuse_unused
from zoo.common.progress import Progress
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import find_chips, simulated
from zoo.common.recipe.render import render
from zoo.common.toolchains import local

# The export's options that bear on the graphs that the search is for, or on how it runs. Any other is named as ignored.
_OF_TUNING = (
    *("checkpoint", "revision", "soc", "batch_sizes", "context_length", "precision", "block_size", "kv_bits"),
    *("encodings", "size_budget", "effort", "embedding", "chunks", "weight_sharing", "runtime", "toolchain", "tune"),
    *("max_host_memory", "device_ram", "jobs", "cache_dir"),
)
_OF_ESTIMATING = (*_OF_TUNING, "draft", "draft_length", "skip_compile")  # the last decides whether to search


@dataclass(frozen=True)
class Estimate(Speed):
    """For the first chip that was asked for."""

    other_chips: tuple[Speed, ...]
    graph_parameters: tuple[Graph, ...]
    notes: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Tuned:
    socs: tuple[str, ...]
    estimated_for: str  # the chip that the times are for
    context_length: int
    choices: tuple[Choice, ...]
    notes: tuple[str, ...]

    @property
    def graphs(self) -> tuple[Graph, ...]:
        return tuple(choice.graph for choice in self.choices)

    def lines(self) -> str:
        """For a recipe."""
        graphs = "".join(f"        {render(graph, ' ' * 8)},\n" for graph in self.graphs)
        return f"    graphs=(\n{graphs}    ),\n    tuned_for={render(self.socs, ' ' * 4)},"

    def table(self) -> Table:
        rows = [
            [
                *map(str, astuple(choice.graph.size(self.context_length))),
                *map(show_microseconds, (choice.plain_microseconds, choice.microseconds)),
                f"{choice.plain_microseconds / choice.microseconds:.2f}",
            ]
            for choice in self.choices
        ]
        title = f"A call, by the compiler's estimate for {self.estimated_for}"
        return Table(["Batch size", "Context", "Plain form", "Tuned", "Times as fast"], rows, title)

    def as_json(self) -> dict[str, Any]:
        graphs = [
            asdict(choice.graph) | {key: getattr(choice, key) for key in ("microseconds", "plain_microseconds")}
            for choice in self.choices
        ]
        about = {key: getattr(self, key) for key in ("socs", "estimated_for", "context_length", "notes")}
        return about | {"graphs": graphs, "lines": self.lines()}


def tune_plan(plan: Plan, options: Options, progress: Progress) -> Tuned:
    settings, model = plan.settings, _model_spec(plan)
    prober = _prober(model, settings.graphs, options, progress, plan.host_peak_bytes)
    # A graph that checks a draft's tokens has no form of its own.
    checking = settings.checking_batch * (settings.checking_batch > min(settings.batch_sizes))
    choices = tune(model, [graph for graph in settings.graphs if graph.batch_size != checking], settings.chips, prober)
    socs = tuple(chip.name for chip in settings.chips)
    notes = [
        f"The compiler has no estimate for {chip.name}, so {simulated(chip).name} ranked the forms, and "
        f"{chip.name} was only checked for spills."
        for chip in settings.chips
        if simulated(chip) != chip
    ]
    notes += _ignored(options, _OF_TUNING, "the search")
    return Tuned(socs, simulated(settings.chips[0]).name, settings.context_length, choices, (*plan.notes, *notes))


def speeds_of(plan: Plan, options: Options, progress: Progress, agreement: float | None = None) -> tuple[Speed, ...]:
    settings, model = plan.settings, _model_spec(plan)
    prober = _prober(model, settings.graphs, options, progress, plan.host_peak_bytes)
    speeds = estimate(model, settings.graphs, settings.chips, prober)
    if (draft := plan.draft) is None:
        return speeds
    about = draft.name, _model_spec(draft), draft.settings.graphs, settings.checking_batch
    return with_drafting(speeds, Drafting(*about, options.draft_length, agreement), settings.chips, prober)


def estimate_plan(plan: Plan, options: Options, progress: Progress) -> Estimate:
    """Of the graphs that an export would make."""

    def searched(one: Plan) -> Plan:
        return one.with_graphs(tune_plan(one, options, progress).graphs) if one.settings.tuning == "search" else one

    notes = [*plan.notes, *_ignored(options, _OF_ESTIMATING, "the estimate")]
    if plan.settings.tuning == "search":
        notes.append("The forms were searched, as an export would. --no-tune leaves them as the recipe has them.")
    if budget := plan.settings.budget.bytes:
        notes.append(f"Mixed precision needs the weights. It will add up to {show_size(budget)} to what a call reads.")
    fastest = replace(searched(plan), draft=plan.draft and searched(plan.draft))
    plan = _with_forms_that_compile(fastest, options, progress)
    notes += changed_forms(fastest.settings.graphs, plan.settings.graphs, plan.settings.context_length)
    speeds = speeds_of(plan, options, progress)
    if plan.draft:  # the plan's own warning went by bytes alone
        notes = [note for note in notes if note not in drafted(plan, None, ()).warnings]
        notes += drafted(plan, None, speeds).warnings
    return _gathered(speeds, plan.settings.graphs, notes)


def _with_forms_that_compile(plan: Plan, options: Options, progress: Progress) -> Plan:
    """A form that the compiler refuses gives way to a plainer one, as it would in an export."""
    settings, model, graphs = plan.settings, _model_spec(plan), plan.settings.graphs
    prober = _prober(model, graphs, options, progress, plan.host_peak_bytes)
    while plainer := without_refused(graphs, refused(model, graphs, settings.chips, prober), settings.checking_batch):
        graphs = plainer
    return plan.with_graphs(graphs)


def estimate_bundle(manifest: LlmManifest, options: Options, progress: Progress) -> Estimate:
    refuse_unused(
        options, "a bundle, whose graphs are made", ["soc", "jobs", "max_host_memory", "cache_dir"], always=()
    )
    chips = find_chips(listed(manifest.options["soc"] if options.soc is None else options.soc))
    if others := [chip.name for chip in chips if chip.name not in manifest.options["soc"]]:
        raise Refused(
            f"The bundle is for {', '.join(manifest.options['soc'])}, not {others[0]}. "
            f"Estimate its recipe or checkpoint with --soc {others[0]}."
        )
    model, *drafts = (
        ModelSpec(one.dimensions, recorded_scheme(one.options), one.context_length, tuple(c.chunk for c in one.chunks))
        for one in manifest.models
    )
    graphs, memory = (
        manifest.graph_parameters,
        parse_size(options.max_host_memory or POLITE_MEMORY, "--max-host-memory"),
    )
    speeds = estimate(model, graphs, chips, prober := _prober(model, graphs, options, progress, memory))
    if (draft := manifest.draft) is None:
        return _gathered(speeds, graphs, ())
    about = draft.name, drafts[0], draft.graph_parameters, draft.checking_batch, draft.length, draft.agreement
    speeds = with_drafting(speeds, Drafting(*about), chips, prober)
    speedups = [one.speedup for speed in speeds[:1] if speed.draft for one in speed.draft.contexts]
    return _gathered(speeds, graphs, warnings(draft.name, speedups, draft.agreement))


def _ignored(options: Options, used: Sequence[str], work: str) -> list[str]:
    """Names the options that only an export reads. They are accepted, so that one command line serves both."""
    given = (field.name for field in fields(options) if getattr(options, field.name) != field.default)
    flags = [f"--{name.replace('_', '-')}" for name in given if name not in used]
    return [f"These options are for an export, and have no effect on {work}: {', '.join(flags)}."] if flags else []


def _gathered(speeds: Sequence[Speed], graphs: tuple[Graph, ...], notes: Sequence[str]) -> Estimate:
    return Estimate(**vars(speeds[0]), other_chips=tuple(speeds[1:]), graph_parameters=graphs, notes=tuple(notes))


def _model_spec(plan: Plan) -> ModelSpec:
    settings = plan.settings
    return ModelSpec(settings.dims, settings.scheme, settings.context_length, tuple(size.chunk for size in plan.chunks))


def _prober(model: ModelSpec, graphs: Sequence[Graph], options: Options, progress: Progress, memory: int) -> Prober:
    if reason := local.why_unavailable():
        raise Refused(f"Only the compiler can estimate speed. {reason}")
    host = this_host()
    each = probe_memory(model.dims, model.scheme, model.context_length, max(graph.batch_size for graph in graphs))
    fitting = (min(memory, host.free_memory) - IDLE_MEMORY) // each
    return Prober(Cache.at(options.cache_dir), progress, max(1, min(options.jobs or host.cores, fitting)))
