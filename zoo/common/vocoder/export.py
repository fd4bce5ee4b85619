"""The stages of a vocoder's export."""

from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from zoo.common.bundle.manifest import ChunkEntry, GraphEntry, SourceEntry, Verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.vocoder import IR_FILES, VocoderManifest
from zoo.common.bundle.workspace import Workspace
from zoo.common.cache import tool_versions, work_key
from zoo.common.checkpoint.tensors import fingerprint
from zoo.common.export.compiling import (
    BinaryProduct,
    GraphProduct,
    compile_job,
    start_compiling,
    target_entry,
)
from zoo.common.kinds import Run, Trial
from zoo.common.plan.host import refuse_without_disk
from zoo.common.progress import COMPILING
from zoo.common.recipe import Graph, VocoderRecipe
from zoo.common.recipe.thresholds import VocoderThresholds
from zoo.common.runtime import openvino
from zoo.common.runtime.backend import Access, open_backend
from zoo.common.toolchains import htp
from zoo.common.toolchains.pool import local_pool
from zoo.common.vocoder import checkpoint, graph, shape
from zoo.common.vocoder.plan import make_plan

GRAPH_FILE, WEIGHT_FILE = "onnx/window.onnx", "onnx/window.data"


class VocoderExport:
    def __init__(self, recipe: VocoderRecipe, run: Run) -> None:
        self._run, self.plan = run, make_plan(recipe, checkpoint.read_dimensions(run.source), run.options, run.host)
        self._chips = () if "compile" in self.plan.skipped else self.plan.chips

    def file_names(self) -> list[str]:
        return [GRAPH_FILE, WEIGHT_FILE, *IR_FILES, *(f"{chip.name}/window.bin" for chip in self._chips)]

    def prepare(self) -> None:
        run = self._run
        if not run.options.skip_validate:
            openvino.refuse_absent(self.plan.openvino_device)
        refuse_without_disk([(run.output, self.plan.disk_bytes)])
        self._weights = checkpoint.read_weights(run.source, self.plan.dims)

    def build(self, workspace: Workspace) -> VocoderManifest:
        run, plan = self._run, self.plan
        workspace.claim(self.file_names())
        workspace.write(WEIGHT_FILE, graph.weight_data(self._weights))
        workspace.write(
            GRAPH_FILE,
            graph.emit_window("window", plan.dims, plan.window, self._weights, PurePosixPath(WEIGHT_FILE).name),
        )
        with TemporaryDirectory(dir=workspace.staging) as scratch:
            converted = openvino.convert(workspace.staging / GRAPH_FILE, Path(scratch), plan.precision)
            for name, path in zip(IR_FILES, converted, strict=True):
                workspace.write(name, path.read_bytes())
        run.stopwatch.lap("converting")

        entry = GraphEntry("window", GRAPH_FILE, plan.window, *graph.ports(plan.dims, plan.window))
        product = GraphProduct(
            GRAPH_FILE,
            work_key([workspace.files()[name] for name in (GRAPH_FILE, WEIGHT_FILE)]),
            Graph(plan.window),
            (),
        )
        binaries = [
            BinaryProduct(f"{chip.name}/window.bin", work_key(product, chip), chip, (product,)) for chip in self._chips
        ]
        if missing := [binary for binary in binaries if not workspace.adopt(binary.file, binary.key)]:
            run.progress.begin(COMPILING, len(missing))
            with local_pool(htp.compile_binary, 1, 1) as pool:
                for binary in missing:
                    start_compiling(
                        binary, compile_job(binary, [entry], {}, workspace), workspace, pool, run.progress
                    ).result()
            run.stopwatch.lap("compiling")
        planned = shape.weight_bytes(plan.dims), plan.scratch_bytes, 0
        weights_sha256 = fingerprint([run.source.folder / checkpoint.weight_file(run.source)], run.cache)
        return VocoderManifest(
            name=plan.name,
            source=SourceEntry(run.source.name, run.source.revision, weights_sha256),
            options={
                "soc": [chip.name for chip in plan.chips],
                "precision": plan.precision,
                "openvino_device": plan.openvino_device,
            },
            tools=tool_versions(),
            graph_parameters=(product.parameters,),
            notes=plan.notes,
            chunks=(
                ChunkEntry(
                    f"a window of {plan.window} frames", WEIGHT_FILE, (entry,), plan.estimated_bytes, plan.scratch_bytes
                ),
            ),
            targets=tuple(target_entry({b: planned}, workspace, "local") for b in binaries),
            files=workspace.files(),
            skipped=plan.skipped,
            dimensions=plan.dims,
            window=plan.window,
            overlap=shape.overlap(plan.dims),
            thresholds=run.thresholds or VocoderThresholds(),
        )

    def judge(self, bundle: Bundle[VocoderManifest]) -> list[Verdict]:
        from zoo.common.vocoder.gate import judge

        access = Access(self._run.cache, self._run.progress)
        backends = ["openvino", *["htp"] * bool(bundle.manifest.targets)]
        return [judge(bundle, open_backend(name, bundle, access), self._weights, Trial(), access) for name in backends]

    def advice(self, failed: bool) -> list[str]:
        if failed:
            return ["Try --precision f32 and no --soc: 16-bit floats are too coarse or too narrow for some weights."]
        return ["For OpenVINO, deploy the folder openvino/. docs/vocoder.md says how an app slides the window."]
