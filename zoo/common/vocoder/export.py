"""The stages of a vocoder's export."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from zoo.common.backends.backend import Backend, BackendOptions
from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused, refuse_without
from zoo.common.base.files import read_json_object
from zoo.common.base.host import ANY_HOST, Host, refuse_without_disk
from zoo.common.base.keys import tool_versions
from zoo.common.base.options import refuse_unused
from zoo.common.base.units import show_size
from zoo.common.bundle.manifest import IR_FILES, ChunkEntry, GraphEntry, SourceEntry, Verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.workspace import Workspace
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import fingerprint
from zoo.common.module.binaries import compile_targets, products_of
from zoo.common.pipeline.estimate import estimate_parts
from zoo.common.pipeline.kind import Built, EvalOptions, ExportContext, Exporter, Toy, refuse_other_weights
from zoo.common.recipe import Graph, HifiGan, VocoderRecipe
from zoo.common.recipe.thresholds import VocoderThresholds
from zoo.common.toolchains import local
from zoo.common.toolchains.options import ToolchainOptions
from zoo.common.vocoder import checkpoint, front, graph, piper, shape
from zoo.common.vocoder.checkpoint import Weights
from zoo.common.vocoder.manifest import ENCODER_FILE, PRIOR_FILE, VOICE_FILE, VocoderManifest
from zoo.common.vocoder.options import VocoderOptions
from zoo.common.vocoder.plan import VocoderPlan, make_plan
from zoo.common.vocoder.shape import port_shapes

GRAPH_FILE, WEIGHT_FILE = "onnx/window.onnx", "onnx/window.data"
SPEAKING = 'This voice speaks: give `zoo run` --prompt "Some text" --wav speech.wav.'
# Two float32 runtimes differ by up to 1e-4 of the peak on a large trained decoder.
VOICE_THRESHOLDS = VocoderThresholds(max_error=1e-3)
DEPLOYING = "For OpenVINO, deploy the folder openvino/. docs/vocoder.md says how an app slides the window."


def recognizes(source: Source) -> bool:
    return piper.is_voice(source) or checkpoint.recognizes(source)


def _dimensions(source: Source) -> HifiGan:
    return piper.read_dimensions(source) if piper.is_voice(source) else checkpoint.read_dimensions(source)


def _weights_sha256(source: Source, cache: Cache) -> str:
    file = piper.weight_file(source) if piper.is_voice(source) else checkpoint.weight_file(source)
    return fingerprint([source.folder / file], cache)


def recipe_for(source: Source) -> VocoderRecipe:
    return VocoderRecipe(source.name.rpartition("/")[2], source.name, _dimensions(source))


def plan_for(recipe: VocoderRecipe, source: Source | None, options: VocoderOptions, host: Host) -> VocoderPlan:
    plan = make_plan(recipe, _dimensions(source) if source else recipe.dimensions, options, host)
    if source is None or not piper.is_voice(source):
        return plan
    with_front = bool(plan.chips and front.find_front(piper.open_voice(source)))
    return replace(plan, voice_bytes=source.path.stat().st_size, with_front=with_front)


def file_names(plan: VocoderPlan) -> list[str]:
    graphs, voice = ["window"], [ENCODER_FILE, VOICE_FILE] if plan.voice_bytes else []
    if plan.with_front:
        graphs += front.PARTS
        voice += [PRIOR_FILE, *(name for part in front.PARTS for name in front.graph_files(part))]
    binaries = (f"{chip.name}/{name}.bin" for chip in plan.compiled_for for name in graphs)
    return [GRAPH_FILE, WEIGHT_FILE, *IR_FILES, *binaries, *voice]


def gather(plan: VocoderPlan, run: ExportContext) -> Weights:
    refuse_without("openvino")
    from zoo.common.backends import openvino

    if "validate" not in plan.skipped:
        openvino.refuse_absent(plan.openvino_device)
    refuse_without_disk([(run.output, plan.disk_bytes)])
    if not plan.voice_bytes:
        return checkpoint.read_weights(run.source, plan.dims)
    weights = piper.read_weights(run.source, plan.dims)
    piper.refuse_unless_runs(run.source, plan.dims)
    return weights


def _write_decoder(plan: VocoderPlan, weights: Weights, scratch: Path, workspace: Workspace) -> ChunkEntry:
    """OpenVINO gets the window in one row, and the HTP in several."""
    from zoo.common.backends import openvino

    def emitted(rows: int) -> bytes:
        return graph.emit_window("window", plan.dims, plan.window, rows, weights, PurePosixPath(WEIGHT_FILE).name)

    workspace.write(WEIGHT_FILE, graph.weight_data(weights))
    workspace.write(GRAPH_FILE, emitted(1))
    converted = openvino.convert(workspace.staging / GRAPH_FILE, scratch, plan.precision)
    for name, path in zip(IR_FILES, converted, strict=True):
        workspace.write(name, path.read_bytes())
    workspace.write(GRAPH_FILE, emitted(shape.rows_for(plan.window)))
    entry = GraphEntry("window", GRAPH_FILE, plan.window, *shape.ports(plan.dims, plan.window))
    return ChunkEntry("decoder", WEIGHT_FILE, (entry,), plan.estimated_bytes, plan.scratch_bytes)


def _write_voice(plan: VocoderPlan, source: Source, scratch: Path, workspace: Workspace) -> Iterator[ChunkEntry]:
    voice = piper.open_voice(source)
    workspace.write(ENCODER_FILE, piper.halves(voice)[0])
    workspace.write(VOICE_FILE, json.dumps(read_json_object(source.config_file), indent=2))
    if plan.with_front and (found := front.find_front(voice)):
        chunks, prior = front.write_front(voice, found, plan.window, scratch)
        for name in (name for part in front.PARTS for name in front.graph_files(part)):
            workspace.write(name, (scratch / name).read_bytes())
        workspace.write(PRIOR_FILE, prior)
        yield from chunks


def build(
    plan: VocoderPlan, weights: Weights, run: ExportContext, workspace: Workspace
) -> Built[VocoderPlan, VocoderManifest]:
    workspace.claim(file_names(plan))
    with TemporaryDirectory(dir=workspace.staging) as scratch:
        decoder = _write_decoder(plan, weights, Path(scratch), workspace)
        chunks = (decoder, *(_write_voice(plan, run.source, Path(scratch), workspace) if plan.voice_bytes else ()))
    run.stopwatch.lap("converting")

    parameters, socs = (Graph(plan.window),), [chip.name for chip in plan.chips]
    compiler = local.TOOLCHAIN.open(ToolchainOptions(), plan.chips, run.cache, run.progress)
    products = [products_of(chunks, parameters, chip, False, compiler, workspace) for chip in plan.compiled_for]
    targets = compile_targets(products, {}, local.TOOLCHAIN.name, compiler, 1, workspace, run.progress)
    run.stopwatch.lap("compiling")
    speakers = piper.read_config(run.source) if plan.dims.speakers else None
    manifest = VocoderManifest(
        name=plan.name,
        source=SourceEntry(run.source.name, run.source.revision, _weights_sha256(run.source, run.cache)),
        options={"soc": socs, "precision": plan.precision, "openvino_device": plan.openvino_device},
        tools=tool_versions(),
        graph_parameters=parameters,
        notes=plan.notes,
        chunks=chunks,
        targets=targets,
        files=workspace.files(),
        skipped=plan.skipped,
        dimensions=plan.dims,
        window=plan.window,
        overlap=shape.overlap(plan.dims),
        thresholds=run.thresholds or (VOICE_THRESHOLDS if plan.voice_bytes else VocoderThresholds()),
        speaker_names=speakers.speaker_id_map if speakers else {},
        default_speaker=speakers.default_speaker_id if speakers else 0,
        normalize_peak=bool(plan.voice_bytes),
    )
    if targets and "estimate" not in plan.skipped:
        speeds = estimate_parts(Bundle(workspace.staging, manifest), plan.chips, run.cache, run.progress)
        manifest = replace(manifest, estimates=speeds)
        run.stopwatch.lap("estimating")
    judged_on = ["openvino", "htp"] if targets else ["openvino"]
    return Built(plan, manifest, judged_on, EvalOptions(), [DEPLOYING, SPEAKING] if plan.voice_bytes else [DEPLOYING])


def judge(
    bundle: Bundle[VocoderManifest],
    backend: Backend,
    source: Callable[[], Source],
    evaluation: EvalOptions,
    options: BackendOptions,
) -> Verdict:
    refuse_unused(evaluation, "a vocoder", used=["mel"])
    found, dims = source(), bundle.manifest.dimensions
    refuse_other_weights(bundle, found, _dimensions(found), _weights_sha256(found, options.cache))

    from zoo.common.vocoder import gate

    if piper.is_voice(found):
        return gate.verdict_on(bundle, backend, piper.PiperReference(found, dims), evaluation, options)

    from zoo.common.vocoder.reference import TorchReference

    return gate.verdict_on(
        bundle, backend, TorchReference(dims, checkpoint.read_weights(found, dims)), evaluation, options
    )


def diagnose(*_: object) -> list[str]:
    return ["Try --precision f32 and no --soc: 16-bit floats are too coarse or too narrow for some weights."]


def check_plans(recipe: VocoderRecipe, chips: Sequence[str]) -> str:
    planned = make_plan(recipe, recipe.dimensions, VocoderOptions(soc=tuple(chips)), ANY_HOST)
    return f"{len(chips)} chips, a window of about {show_size(planned.estimated_bytes)}"


def toys(recipe: VocoderRecipe, chip: str, folder: Path) -> Iterator[Toy[VocoderRecipe]]:
    from zoo.common.vocoder.toy import write_random_vocoder

    dims = replace(recipe.dimensions, channels=2 << len(recipe.dimensions.upsample_rates))
    if checkpoint.read_dimensions(Source("toy", write_random_vocoder(folder, dims), frozenset())) != dims:
        raise Refused(f"No checkpoint can have the dimensions of {recipe.name}. Correct them.")
    small = replace(recipe, dimensions=dims, window=12)
    backends = ["cpu"] if local.why_unavailable() else ["cpu", "htp"]
    yield Toy(
        small,
        VocoderOptions(checkpoint=folder, soc=(chip,), skip_estimate=True),
        "{0.backend} {0.sqnr_db:.0f} dB".format,
        backends,
    )


EXPORTER = Exporter(
    recognize=recognizes,
    recipe_for=recipe_for,
    shapes=lambda recipe: port_shapes(recipe.dimensions),
    plan=plan_for,
    file_names=file_names,
    gather=gather,
    build=build,
    judge=judge,
    diagnose=diagnose,
    check_plans=check_plans,
    toys=toys,
    weights_sha256=lambda _, run: _weights_sha256(run.source, run.cache),
)
