"""The search and the compiler's probes for a plan: `zoo tune`, and the same step of an export."""

from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass
from typing import Any

from zoo.common.base.cache import Cache
from zoo.common.base.display import Table
from zoo.common.base.errors import Refused
from zoo.common.base.host import this_host
from zoo.common.base.options import changed
from zoo.common.bundle.speed import show_microseconds
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.costs import IDLE_MEMORY
from zoo.common.llm.plan.forms import without_refused
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.sizes import probe_memory
from zoo.common.llm.search.estimate import ModelSpec, refused
from zoo.common.llm.search.probe import Prober
from zoo.common.llm.search.tune import Choice, tune
from zoo.common.progress import Progress
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import simulated
from zoo.common.recipe.render import render
from zoo.common.toolchains import local

# The export's options that bear on the graphs that the search is for, or on how it runs. Any other is named as ignored.
TUNING_OPTIONS = (
    *("checkpoint", "revision", "soc", "batch_sizes", "context_length", "precision", "block_size", "kv_bits"),
    *("embedding_bits", "max_size", "min_speed", "text_only", "picture_tokens", "adapters"),
    *("encodings", "size_budget", "effort", "embedding", "chunks", "weight_sharing", "runtime", "toolchain", "tune"),
    *("max_host_memory", "device_ram", "jobs", "cache_dir"),
)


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
        """Returns the lines to paste into a recipe."""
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


def tune_plan(plan: Plan, progress: Progress) -> Tuned:
    settings, model = plan.settings, model_spec(plan)
    prober = prober_for(model, settings.graphs, plan.options, progress, plan.host_peak_bytes)
    # A graph that verifies proposed tokens has no form of its own.
    verifying = settings.verify_batch if settings.verify_batch > min(settings.batch_sizes) else 0
    choices = tune(model, [graph for graph in settings.graphs if graph.batch_size != verifying], settings.chips, prober)
    socs = tuple(chip.name for chip in settings.chips)
    notes = [
        f"The compiler has no estimate for {chip.name}, so {simulated(chip).name} ranked the forms, and "
        f"{chip.name} was only checked for spills."
        for chip in settings.chips
        if simulated(chip) != chip
    ]
    notes += ignored_options(plan.options, TUNING_OPTIONS, "the search")
    return Tuned(socs, simulated(settings.chips[0]).name, settings.context_length, choices, (*plan.notes, *notes))


def with_forms_that_compile(plan: Plan, progress: Progress) -> Plan:
    """A form that the compiler refuses gives way to a plainer one, as it would in an export."""
    settings, model, graphs = plan.settings, model_spec(plan), plan.settings.graphs
    prober = prober_for(model, graphs, plan.options, progress, plan.host_peak_bytes)
    while plainer := without_refused(graphs, refused(model, graphs, settings.chips, prober), settings.verify_batch):
        graphs = plainer
    return plan.with_graphs(graphs)


def ignored_options(options: LlmOptions, used: Sequence[str], work: str) -> list[str]:
    """Names the options that only an export reads. They are accepted, so that one command line serves both."""
    flags = changed(options, apart_from=used)
    return [f"These options are for an export, and have no effect on {work}: {', '.join(flags)}."] if flags else []


def model_spec(plan: Plan) -> ModelSpec:
    settings = plan.settings
    return ModelSpec(settings.dims, settings.scheme, settings.context_length, tuple(size.chunk for size in plan.chunks))


def prober_for(
    model: ModelSpec, graphs: Sequence[Graph], options: LlmOptions, progress: Progress, memory: int
) -> Prober:
    if reason := local.why_unavailable():
        raise Refused(f"Only the compiler can estimate speed. {reason}")
    host = this_host()
    each = probe_memory(model.dims, model.scheme, model.context_length, max(graph.batch_size for graph in graphs))
    fitting = (min(memory, host.free_memory) - IDLE_MEMORY) // each
    return Prober(Cache.at(options.cache_dir), progress, max(1, min(options.jobs or host.cores, fitting)))
