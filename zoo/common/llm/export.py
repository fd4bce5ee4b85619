"""The stages of a language model's export."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from itertools import chain
from pathlib import Path

from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.files import folder_size, read_json_object
from zoo.common.base.host import ANY_HOST, Host, refuse_without_disk
from zoo.common.base.units import show_size
from zoo.common.bundle.manifest import MAIN, TOKENIZER_FOLDER, UNCOMPILED
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.speed import Speed
from zoo.common.bundle.workspace import Workspace
from zoo.common.checkpoint.adapter import open_adapter
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tokenizer import thinks
from zoo.common.llm.building.attempt import build_until_it_fits
from zoo.common.llm.building.describe import with_model, with_tower_part
from zoo.common.llm.building.products import file_names
from zoo.common.llm.draft.build import agreement_of, refuse_other_tokens
from zoo.common.llm.draft.plan import draft_of, outlook, with_draft
from zoo.common.llm.encodings import with_encodings
from zoo.common.llm.estimate import speeds_of
from zoo.common.llm.gate.judge import judge
from zoo.common.llm.gate.text import remember_calibration
from zoo.common.llm.gather import Inputs, gather, sensitivity_of
from zoo.common.llm.manifest import LlmManifest, Speculation
from zoo.common.llm.model.adapter_base import other_base_warnings, refuse_other_base
from zoo.common.llm.model.config import config_notes
from zoo.common.llm.model.families.multimodal import MULTIMODAL
from zoo.common.llm.model.families.table import FAMILIES, find_family
from zoo.common.llm.model.rope import uses_long_factors
from zoo.common.llm.model.signature import port_shapes
from zoo.common.llm.model.stored import text_key
from zoo.common.llm.model.switchable import open_all, with_room_for
from zoo.common.llm.model.tensors import dimensions_of, exported_part
from zoo.common.llm.model.tower import VISION
from zoo.common.llm.model.weights import stored_parameter_count
from zoo.common.llm.options import LlmOptions, adapter_names
from zoo.common.llm.plan.costs import answers_memory
from zoo.common.llm.plan.cuts import chunks_of
from zoo.common.llm.plan.hints import memory_hints
from zoo.common.llm.plan.parts import about_part, with_embedding_bits, with_quantization
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.planner import make_plan
from zoo.common.llm.plan.request import PlanRequest
from zoo.common.llm.plan.unused import refuse_without_effect
from zoo.common.llm.quantize.embedding import MOST_SPREAD, row_spread
from zoo.common.llm.runtimes.genie.graph_table import graph_table_faults
from zoo.common.llm.runtimes.table import chip_files, wanted_runtimes
from zoo.common.llm.scheme import overrides_for
from zoo.common.llm.search.budgets import within_budgets
from zoo.common.llm.search.mixing import KV_CACHE, ranked, widen
from zoo.common.llm.search.plans import tune_plan
from zoo.common.llm.search.retry import wider
from zoo.common.llm.vision.build import build_tower
from zoo.common.llm.vision.config import read_tower
from zoo.common.llm.vision.plan import context_for, with_tower
from zoo.common.llm.vision.speed import with_vision
from zoo.common.pipeline.export import source_of
from zoo.common.pipeline.kind import Built, EvalOptions, ExportContext, Exporter, Toy
from zoo.common.pipeline.pace import Deadline, OutOfTime
from zoo.common.progress import Progress
from zoo.common.recipe import Graph, Override, Quantization, Recipe
from zoo.common.recipe.render import render
from zoo.common.text.corpus import read_corpus

# Below this, 4-bit weights cost much quality and save little memory.
FOUR_BIT_PARAMETERS = 1_000_000_000
THINKING_CONTEXT = 4096  # a thought alone often takes more than the usual context
UNTUNED_GRAPHS = (Graph(128), Graph(1, fold_logits=True))  # folding pays at any real vocabulary
WORST_SHOWN = 5
LEAST_DIAGNOSIS_SECONDS = 30  # else it may take as long as the export did


def recognize(source: Source) -> bool:
    return str(read_json_object(source.config_file).get("model_type")) in (*FAMILIES, *MULTIMODAL)


def recipe_for(source: Source) -> Recipe:
    dims = dimensions_of(source)
    # A model whose stream cannot be rotated loses much more at 4 bits, so it gets them only where it is large.
    least = FOUR_BIT_PARAMETERS if dims.norms == "before" else 2 * FOUR_BIT_PARAMETERS
    large = stored_parameter_count(dims) >= least
    quantization = Quantization("w4a16" if large else "w8a16", find_family(dims.family).kv_bits)
    if not large or dims.norms != "before":  # the finer, slower form of 4 bits
        quantization = replace(quantization, block_size=64, overrides=(Override("lm_head.weight", bits=8),))
    name = (source.adapter or source).name.rpartition("/")[2]
    recipe = Recipe(name, source.name, dims, graphs=UNTUNED_GRAPHS, quantization=quantization)
    contexts = [recipe.context_length, *([THINKING_CONTEXT] if thinks(source) else [])]
    with suppress(Refused):  # the plan says why, unless it is for text only
        contexts += [context_for(tower)] if (tower := read_tower(source, dims)) else []
    return replace(recipe, context_length=max(contexts))


def plan_for(recipe: Recipe, source: Source | None, options: LlmOptions, host: Host) -> Plan:
    dims = dimensions_of(source) if source else recipe.dimensions
    runtimes = () if dims.headless else wanted_runtimes(options.runtime)
    recipe, dims, notes = with_tower(recipe, dims, source, options)
    if source and source.adapter and not dims.tower:  # which refuses one for pictures alone, before any download
        exported_part(open_adapter(source.adapter, text_key), dims, {})
    dims = with_room_for(adapters := open_all(adapter_names(options.adapters), dims), dims)
    recipe, given = with_encodings(recipe, dims, options)

    def planning(asked: LlmOptions) -> Plan:
        return with_draft(make_plan(PlanRequest(recipe, dims, asked, host, runtimes)), online=source is not None)

    refuse_without_effect((plan := planning(options)).settings, options)
    plan = replace(plan, given=given, notes=(*plan.notes, *notes), memory_notes=tuple(memory_hints(plan, planning)))
    if source is None:
        return plan
    adapted = [source, *(replace(source, adapter=one.source) for one in adapters)]
    for one in adapted:
        refuse_other_base(one)
    return replace(
        plan, notes=(*chain(*map(other_base_warnings, adapted)), *plan.notes, *config_notes(source.config_file))
    )


def gather_parts(plan: Plan, run: ExportContext) -> Mapping[str, Inputs]:
    """Returns each part's inputs, by its role."""
    refuse_other_tokens(plan, run)
    inputs = {}
    for part in plan.parts:
        with about_part(part.role, part.name):
            inputs[part.role] = gather(part, _context_of(part, run))
    return inputs | {MAIN: gather(plan, run)}


def _context_of(part: Plan, run: ExportContext) -> ExportContext:
    return replace(run, source=source_of(part.recipe, part.options), thresholds=None, on_plan=lambda _: None)


def build(
    plan: Plan, inputs: Mapping[str, Inputs], run: ExportContext, workspace: Workspace
) -> Built[Plan, LlmManifest]:
    if plan.options.calibration_data:
        remember_calibration(run.cache, read_corpus(plan.options.calibration_data))
    tower, main = None, inputs[MAIN]
    others = [_build_model(part, inputs[part.role], _context_of(part, run), workspace) for part in plan.parts]
    plan = replace(plan, parts=tuple(part for part, _, _ in others))
    if plan.settings.dims.tower:
        workspace.claim(file_names(plan), VISION)
        given = main.calibration.tensors, main.weights_sha256, main.tokenizer, main.compiler
        tower = build_tower(plan, *given, workspace, run.progress)
        main = main.with_windows(tower.windows)
        run.stopwatch.lap("tower")
    plan, manifest, advice = _build_model(plan, main, run, workspace)
    manifest = with_tower_part(manifest, tower, plan.options) if tower else manifest
    for part, other, _ in others:
        manifest = with_model(manifest, part.role, other)
    settings, agreement = plan.settings, None
    if draft_of(plan) and not plan.options.skip_validate:
        agreement = agreement_of(Bundle(workspace.staging, manifest), inputs[MAIN], run)
    estimates, warnings = (
        _estimates(plan, Bundle(workspace.staging, manifest), run, agreement),
        other_base_warnings(run.source),
    )
    drafting = outlook(plan, agreement, estimates)
    manifest = replace(
        manifest,
        estimates=estimates,
        speculation=Speculation(settings.verify_batch, drafting.length, agreement) if drafting.length else None,
        notes=(*warnings, *manifest.notes, *drafting.warnings, *config_notes(run.source.config_file)),
    )
    for name, content in inputs[MAIN].tokenizer.files.items():
        workspace.write(f"{TOKENIZER_FOLDER}/{name}", content)
    for name, made in chip_files(Bundle(workspace.staging, replace(manifest, files=workspace.files()))).items():
        workspace.write(name, made)
    # Where only one runtime's own graphs ship, the backend "cpu" runs those.
    judged_on = [UNCOMPILED, *(f"{name}-{UNCOMPILED}" for name in settings.ported if len(settings.runtimes) > 1)]
    prompts = () if answers_memory(settings) <= plan.host_budget_bytes else None
    evaluation = EvalOptions(prompts=prompts, samples=plan.options.samples and str(plan.options.samples))
    advice = [*warnings, *advice, *drafting.warnings, *settings.runtime_notes]
    return Built(plan, replace(manifest, files=workspace.files()), judged_on, evaluation, advice)


def _build_model(
    plan: Plan, inputs: Inputs, run: ExportContext, workspace: Workspace
) -> tuple[Plan, LlmManifest, list[str]]:
    advice, plan = [], _with_embedding_that_fits(plan, inputs, run)
    if plan.settings.budget.bytes:
        plan = _widened(plan, inputs.planned_as(plan), run)
        advice += ["To fix what mixed precision chose, and skip measuring, paste this into a recipe:"]
        advice += [f"    quantization={render(plan.recipe.quantization, indent='    ')},"]
    if plan.settings.tuning == "search":
        tuned = tune_plan(plan, run.progress)
        plan = plan.with_graphs(tuned.graphs)
        advice += ["To skip the search, paste this into a recipe with this context and quantization:", tuned.lines()]
        run.stopwatch.lap("tuning")
    return *build_until_it_fits(plan, inputs.planned_as(plan), run, workspace, _work_ahead), advice


def _with_embedding_that_fits(plan: Plan, inputs: Inputs, run: ExportContext) -> Plan:
    """Gives the embedding 16 bits if a few huge rows would leave the others few of 8, unless the user chose."""
    options = plan.options
    if plan.settings.scheme.embedding_bits == 16 or options.embedding_bits or options.encodings:
        return plan
    if (spread := row_spread(inputs.calibration.tensors, inputs.weights_sha256, run.cache)) <= MOST_SPREAD:
        return plan
    wide = with_embedding_bits(plan, 16)
    why = f"The embedding needs 16 bits, since its longest row is {spread:.0f} times the usual one."
    if options.max_size and wide.device_bytes > options.max_size:
        raise Refused(f"{why} That is over --max-size. Give --embedding-bits 16, so that the budget allows for it.")
    run.progress.note(f"{why} The bundle then {wide.cost()}.")
    return wide


def _widened(plan: Plan, inputs: Inputs, run: ExportContext) -> Plan:
    needs = [(run.cache.root, plan.cache_bytes), (run.output, plan.bundle_bytes)]
    refuse_without_disk((place, size - folder_size(place)) for place, size in needs)
    sensitivity = sensitivity_of(inputs, run.cache, run.progress, plan.settings.budget.blocks)
    quantization, summary = widen(plan.recipe.quantization, plan.settings, sensitivity)
    widened = with_quantization(plan, quantization)
    run.progress.note(summary)
    if [size.chunk for size in plan.chunks] != [size.chunk for size in widened.chunks]:
        run.on_plan(widened)
    run.stopwatch.lap("measuring")
    return widened


def _work_ahead(plan: Plan) -> None:
    """Uses a core that the last compiler leaves idle, to load the gate's libraries and to cache the estimates."""
    if "validate" not in plan.settings.skipped:
        import_module("zoo.common.llm.gate.verdict")
    if plan.compilers > 1 and "estimate" not in plan.settings.skipped:
        with suppress(ZooError):  # the estimate itself reports it
            speeds_of(plan, Progress(), jobs=1)


def _estimates(
    plan: Plan, bundle: Bundle[LlmManifest], run: ExportContext, agreement: float | None
) -> tuple[Speed, ...]:
    if {"compile", "estimate"} & plan.settings.skipped.keys():
        return ()
    try:
        return with_vision(speeds_of(plan, run.progress, agreement), bundle, run.cache)
    except ZooError as error:  # the binaries are made, and are no worse for it
        run.progress.note(f"The bundle has no estimate of its speed. {error}")
        return ()
    finally:
        run.stopwatch.lap("estimating")


def diagnose(plan: Plan, inputs: Mapping[str, Inputs], run: ExportContext) -> list[str]:
    settings, scheme, worst = plan.settings, plan.settings.scheme, _worst(plan, inputs[MAIN].planned_as(plan), run)
    costs = ", ".join(f"{name} ({kl:.2g})" for name, kl in worst)
    lines = [f"The tensors whose rounding costs most, with their estimated KL: {costs}."] if worst else []
    narrow = {name: 8 for name, _ in worst if scheme.bits.get(name) == 4}
    cache_harms = not worst or KV_CACHE in dict(worst)
    rope = settings.dims.rope
    remedies = {
        f"--context-length {rope.original_context}, within which longrope answers as in transformers": (
            uses_long_factors(rope, settings.context_length)
        ),
        "leaving out --encodings": plan.options.encodings is not None,
        "--effort best": not scheme.compensated,
        "--size-budget 20%": 4 in scheme.bits.values() and plan.options.encodings is None,
        f"these overrides in the recipe: {', '.join(map(render, overrides_for(narrow)))}": bool(narrow),
        "--kv-bits 16": cache_harms and scheme.kv_bits == 8 and all(chip.wide_cache for chip in settings.chips),
        "--precision w8a16": settings.precision != "w8a16",
        "--samples with pictures like those that it will see": settings.dims.tower is not None,
        "--calibration-data with plenty of varied text": True,
    }
    lines = [*other_base_warnings(run.source), *lines]
    return [*lines, f"Try {'; or '.join(remedy for remedy, applies in remedies.items() if applies)}."]


def _worst(plan: Plan, inputs: Inputs, run: ExportContext) -> list[tuple[str, float]]:
    worst = []
    if not (plan.options.skip_diagnosis or plan.options.skip_validate):
        run.progress.note("The gate failed. Finding the tensors that cost most; Ctrl-C skips this.")
        allowed = max(sum(run.stopwatch.seconds.values()), LEAST_DIAGNOSIS_SECONDS)
        try:
            worst = ranked(sensitivity_of(inputs, run.cache, Deadline(run.progress, allowed)))[:WORST_SHOWN]
        except OutOfTime:
            run.progress.note("That would take longer than the export did, so it is left. --size-budget does it.")
        except KeyboardInterrupt:
            pass
        run.stopwatch.lap("diagnosing")
    return worst


def check_plans(recipe: Recipe, chips: Sequence[str]) -> str:
    planned = [plan_for(recipe, None, LlmOptions(soc=(chip,)), ANY_HOST) for chip in chips]
    for chip, plan in zip(chips, planned, strict=True):
        # An export would cut anew and go on, but a recipe should not state a layout that cannot be used.
        if recipe.layout and [size.chunk for size in plan.chunks] != chunks_of(recipe.layout, plan.settings.table):
            raise ZooError(f"A chunk is too large on {chip}. {plan.notes[-1]}")
    largest = max(size.estimated_bytes for plan in planned for size in plan.chunks)
    return f"{len(planned)} chips, largest chunk about {show_size(largest)}"


def _toys(recipe: Recipe, chip: str, folder: Path) -> Iterable[Toy[Recipe]]:
    from zoo.common.llm.toy import toys

    return toys(recipe, chip, folder)


EXPORTER = Exporter(
    recognize=recognize,
    recipe_for=recipe_for,
    shapes=port_shapes,
    plan=plan_for,
    file_names=file_names,
    gather=gather_parts,
    build=build,
    judge=judge,
    diagnose=diagnose,
    check_plans=check_plans,
    toys=_toys,
    weights_sha256=lambda inputs, _: inputs[MAIN].weights_sha256,
    read_tables=graph_table_faults,
    within_budgets=within_budgets,
    retry=wider,
    cost=Plan.cost,
)
