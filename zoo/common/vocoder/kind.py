"""The vocoder, as a `Kind`."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from zoo.common.backends import table as backends
from zoo.common.backends.adb import AdbBackend
from zoo.common.backends.backend import Backend
from zoo.common.base.errors import Refused
from zoo.common.base.options import refuse_unused
from zoo.common.bundle.reading import Bundle
from zoo.common.pipeline.kind import EvalOptions, Exporter, Kind, Workload
from zoo.common.recipe import VocoderRecipe
from zoo.common.recipe.thresholds import VocoderThresholds
from zoo.common.vocoder import shape
from zoo.common.vocoder.manifest import VocoderManifest, VocoderVerdict
from zoo.common.vocoder.model import Vocoder, by_frame, read_mel, synthetic_mel
from zoo.common.vocoder.options import VocoderOptions

if TYPE_CHECKING:
    from zoo.common.vocoder.checkpoint import Weights
    from zoo.common.vocoder.plan import VocoderPlan


def contradictions(bundle: Bundle[VocoderManifest]) -> Iterator[str]:
    manifest, graph = bundle.manifest, bundle.manifest.chunks[0].graphs[0]
    if manifest.overlap != (needed := shape.overlap(manifest.dimensions)):
        yield f"the overlap is {manifest.overlap} frames, and the receptive field needs {needed}"
    if (graph.inputs, graph.outputs) != shape.ports(manifest.dimensions, manifest.window):
        yield f"the graph's inputs and outputs are not those of a window of {manifest.window} frames"


def load(bundle: Bundle[VocoderManifest], backend: Backend, low_memory: bool, staged: bool) -> Vocoder:
    if low_memory or staged:
        flag = "--low-memory" if low_memory else "--staged"
        raise Refused(f"{flag} does not apply to a vocoder, which has one graph. Leave it out.")
    return Vocoder(bundle, backend)


def workload(model: Vocoder, evaluation: EvalOptions) -> Workload:
    refuse_unused(evaluation, "a vocoder", used=["mel"])
    manifest, dims = model.manifest, model.manifest.dimensions
    usual = manifest.window * (1 if model.backend.slow else 4)
    mel = by_frame(read_mel(evaluation.mel), dims.mel_bins) if evaluation.mel else synthetic_mel(usual, dims.mel_bins)
    seconds = len(mel) * dims.hop / dims.sampling_rate

    def run() -> dict[str, float]:
        started = time.perf_counter()
        times = [time.perf_counter() - started for _ in model.stream(mel)]
        return {"time_to_first_audio_seconds": times[0], "times_real_time": seconds / times[-1], "units": seconds}

    conditions = {"frames": len(mel), "window": manifest.window, "read_per_window_bytes": shape.weight_bytes(dims)}
    return Workload(run, "second_of_audio", conditions)


def _exporter() -> "Exporter[VocoderRecipe, VocoderPlan, Weights, VocoderManifest]":
    from zoo.common.vocoder.export import EXPORTER

    return EXPORTER


KIND = Kind(
    name=VocoderRecipe.kind,
    title="a vocoder",
    task="vocoder",
    options=VocoderOptions,
    example="--mel speech.npy --wav speech.wav",
    manifest=VocoderManifest,
    verdict=VocoderVerdict,
    thresholds=VocoderThresholds,
    backends=lambda: {"cpu": backends.openvino, "openvino": backends.openvino, "htp": backends.htp, "adb": AdbBackend},
    load=load,
    contradictions=contradictions,
    workload=workload,
    exporter=_exporter,
)
