"""The stages of the export of a model that is a few static graphs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from zoo.common.base.encoding import Arrays
from zoo.common.base.host import ANY_HOST, Host, refuse_without_disk
from zoo.common.base.keys import digest, stage_key, tool_versions
from zoo.common.base.records import adapter_of
from zoo.common.base.units import show_size
from zoo.common.bundle.manifest import ChunkEntry, SourceEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.workspace import Workspace
from zoo.common.checkpoint.source import Source
from zoo.common.module import binaries, gate, genie
from zoo.common.module.manifest import ModuleManifest, ModuleVerdict
from zoo.common.module.options import ModuleOptions
from zoo.common.module.plan import FLOAT, ModulePlan, make_plan
from zoo.common.module.tasks.table import TASKS
from zoo.common.module.tasks.task import Opened
from zoo.common.pipeline.compile import aimet_files
from zoo.common.pipeline.estimate import estimate_parts
from zoo.common.pipeline.kind import Built, EvalOptions, ExportContext, Exporter, Toy
from zoo.common.recipe import ModuleRecipe
from zoo.common.recipe.module import ModuleKind
from zoo.common.toolchains import local
from zoo.common.toolchains.toolchain import Compiler


@dataclass(frozen=True)
class Inputs:
    opened: Opened
    compiler: Compiler | None


def plan_for(recipe: ModuleRecipe, source: Source | None, options: ModuleOptions, host: Host) -> ModulePlan:
    return make_plan(recipe, TASKS[recipe.kind].outline(recipe, source, options), options, host)


def _graph_files(plan: ModulePlan) -> list[str]:
    graphs = [name for part in plan.outline.parts for name in plan.graph_names(part)]
    aimet = [file for name in graphs if plan.aimet for file in aimet_files(name)]
    return [*(f"onnx/{part}.data" for part in plan.outline.parts), *(f"onnx/{name}.onnx" for name in graphs), *aimet]


def file_names(plan: ModulePlan) -> list[str]:
    names = [*_graph_files(plan), *plan.outline.files, *genie.file_names(plan.compiled_for if plan.for_genie else ())]
    for chip, part in product(plan.compiled_for, plan.outline.parts):
        names += binaries.binary_files(chip, part, plan.graph_names(part), plan.weight_sharing)
    return names


def gather(plan: ModulePlan, run: ExportContext) -> Inputs:
    refuse_without_disk([(run.output, plan.disk_bytes)])
    compiler = plan.toolchain.open(plan.options, plan.chips, run.cache, run.progress) if plan.compiled_for else None
    return Inputs(TASKS[plan.recipe.kind].open(plan.recipe, run.source, plan.options, run.cache), compiler)


def build(
    plan: ModulePlan, inputs: Inputs, run: ExportContext, workspace: Workspace
) -> Built[ModulePlan, ModuleManifest]:
    opened, compiler = inputs.opened, inputs.compiler
    workspace.claim(file_names(plan))
    for name, content in opened.files.items():
        workspace.write(name, content)
    manifest = _described(plan, opened, run, workspace)
    with TemporaryDirectory(dir=workspace.staging) as scratch:
        anew = bool(compiler and compiler.wants_samples)  # only calibration gives the calls that it wants
        chunks, seen = _graphs(plan, opened, manifest, anew, Path(scratch), run, workspace)
        run.stopwatch.lap("quantizing")
        manifest = replace(manifest, chunks=chunks)
        if compiler:
            calls = dict(binaries.sample_calls(chunks, seen, Path(scratch), workspace)) if anew else {}
            about = plan.weight_sharing, compiler, workspace
            products = [binaries.products_of(chunks, plan.graph_parameters, chip, *about) for chip in plan.chips]
            how = plan.toolchain.name, compiler, plan.jobs, workspace, run.progress
            manifest = replace(manifest, targets=binaries.compile_targets(products, calls, *how))
            run.stopwatch.lap("compiling")
    for name, content in genie.files(Bundle(workspace.staging, manifest)).items():
        workspace.write(name, content)
    manifest = replace(manifest, files=workspace.files())
    if compiler and "estimate" not in plan.skipped and not local.why_unavailable():
        speeds = estimate_parts(Bundle(workspace.staging, manifest), plan.chips, run.cache, run.progress, plan.jobs)
        manifest = replace(manifest, estimates=speeds)
        run.stopwatch.lap("estimating")
    # The emulator has failed graphs that the CPU passed. It cannot load another compiler's binaries.
    emulated = compiler and plan.toolchain is local.TOOLCHAIN
    own = plan.options.samples if plan.recipe.kind != "module" else None  # a module's wait in the cache
    return Built(plan, manifest, ["cpu", "htp"] if emulated else ["cpu"], EvalOptions(samples=own and str(own)), [])


def _described(plan: ModulePlan, opened: Opened, run: ExportContext, workspace: Workspace) -> ModuleManifest:
    """The manifest, before there are any graphs."""
    options = {"soc": [chip.name for chip in plan.chips], "precision": plan.precision, "kv_bits": plan.kv_bits}
    own_graph = plan.recipe.kind == "module" and not plan.recipe.load
    return ModuleManifest(
        kind=plan.recipe.kind,
        name=plan.name,
        source=SourceEntry(run.source.name, run.source.revision, opened.weights_sha256),
        options=options | {"samples_sha256": opened.samples.sha256, "own_graph": own_graph},
        tools=tool_versions(),
        graph_parameters=plan.graph_parameters,
        notes=plan.notes,
        chunks=(),
        targets=(),
        files=workspace.files(),
        skipped=plan.skipped,
        processing=opened.processing,
        thresholds=run.thresholds or TASKS[plan.recipe.kind].thresholds,
    )


def _graphs(
    plan: ModulePlan,
    opened: Opened,
    draft: ModuleManifest,
    anew: bool,
    scratch: Path,
    run: ExportContext,
    workspace: Workspace,
) -> tuple[tuple[ChunkEntry, ...], dict[str, Arrays]]:
    """Makes the graphs, unless an earlier export's can be found. The first file's receipt describes them all."""
    files, adapter = _graph_files(plan), adapter_of(tuple[ChunkEntry, ...])
    widths = plan.precision, plan.kv_bits, plan.recipe.overrides, all(chip.wide_cache for chip in plan.chips)
    given = opened.weights_sha256, opened.processing, opened.samples.sha256, draft.files, plan.sizes, widths
    key = stage_key("zoo.common.module.graphs", given, plan.toolchain.older_opset)
    if opened.reusable and not anew and all(workspace.adopt(name, digest(key, name)) for name in files):
        return adapter.validate_python(workspace.receipts[files[0]].facts["chunks"]), {}

    from zoo.common.module.graphs import make_graphs

    for name in files:
        workspace.discard(name)  # it may be a link to the published bundle's file
    chunks, seen = make_graphs(plan, opened, Bundle(workspace.staging, draft), scratch, run.progress)
    facts = {files[0]: {"chunks": adapter.dump_python(chunks, mode="json")}}
    for name in files:
        workspace.record(name, digest(key, name), facts.get(name))
    return chunks, seen


def retry(asked: ModuleOptions, tried: ModuleOptions, plan: ModulePlan, _: object) -> tuple[ModuleOptions, str] | None:
    """Widens what the user has left open: first the keys and values, and then everything."""
    if plan.precision == FLOAT or asked.precision or asked.kv_bits:
        return None
    if plan.precision == "w8a8":
        return replace(tried, precision="w8a16"), "16-bit activations (--precision w8a16)"
    attends = plan.outline.longest or plan.recipe.kind == "transcriber"
    if attends and plan.kv_bits == 8 and all(chip.wide_cache for chip in plan.chips):
        return replace(tried, kv_bits=16), "16-bit keys and values (--kv-bits 16)"
    return replace(tried, precision=FLOAT), "16-bit floats (--precision fp16)"


def diagnose(plan: ModulePlan, *_: object) -> list[str]:
    if plan.precision == FLOAT:
        return ["Nothing was quantized, so the values may be too large for fp16, or the graph differs from the model."]
    return ["Give --samples that are like what the model will see, or try --kv-bits 16 or --precision fp16."]


def check_plans(recipe: ModuleRecipe, chips: Sequence[str]) -> str:
    plan = plan_for(recipe, None, ModuleOptions(soc=tuple(chips)), ANY_HOST)
    return f"{len(chips)} chips" + (f", at least {show_size(plan.weight_bytes)}" if plan.weight_bytes else "")


def toys(recipe: ModuleRecipe, chip: str, folder: Path) -> Iterator[Toy[ModuleRecipe]]:
    task = TASKS[recipe.kind]
    options = ModuleOptions(checkpoint=folder, soc=(chip,), skip_estimate=True)
    limits = {name: limit for name, limit in task.thresholds.items() if name != "word_error_rate"}  # a toy has no words

    def figure(verdict: ModuleVerdict) -> str:
        return f"{verdict.backend} " + " ".join(f"{name} {value:.4g}" for name, value in verdict.measures.items())

    backends = ["cpu"] if local.why_unavailable() else ["cpu", "htp"]
    yield Toy(task.toy(recipe, folder), options, figure, backends, thresholds=limits)


def exporter_of(kind: ModuleKind) -> Exporter[ModuleRecipe, ModulePlan, Inputs, ModuleManifest]:
    return Exporter(
        recognize=TASKS[kind].recognize,
        recipe_for=lambda source: ModuleRecipe(source.name.rpartition("/")[2], source.name, kind=kind),
        shapes=lambda recipe: TASKS[kind].outline(recipe, None, ModuleOptions()).shapes,
        plan=plan_for,
        file_names=file_names,
        gather=gather,
        build=build,
        judge=gate.judge,
        diagnose=diagnose,
        check_plans=check_plans,
        toys=toys,
        weights_sha256=lambda inputs, _: inputs.opened.weights_sha256,
        retry=retry,
        cost=lambda plan: (
            f"has {plan.precision}" + ("" if plan.precision == FLOAT else f", with {plan.kv_bits}-bit keys and values")
        ),
    )
