"""The vocoder, as a `Kind`."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from zoo.common import pipeline
from zoo.common.bundle.manifest import Verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.vocoder import VocoderManifest
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import fingerprint
from zoo.common.errors import Refused
from zoo.common.kinds import Export, Run, Trial, Workload, refuse_other_weights
from zoo.common.plan.host import ANY_HOST, Host
from zoo.common.plan.options import Options, refuse_unused
from zoo.common.recipe import VocoderRecipe
from zoo.common.runtime.backend import Access, Backend, open_backend
from zoo.common.units import show_size
from zoo.common.vocoder import checkpoint, shape
from zoo.common.vocoder.model import Vocoder, by_frame, read_mel, synthetic_mel
from zoo.common.vocoder.plan import VocoderPlan, make_plan

TASK = "vocoder"
BACKENDS = {"cpu": "openvino", "openvino": "openvino", "htp": "htp", "adb": "adb"}
EXAMPLE = "--mel speech.npy --wav speech.wav"

recognizes = checkpoint.recognizes


def default_recipe(source: Source) -> VocoderRecipe:
    return VocoderRecipe(source.name.rpartition("/")[2], source.name, checkpoint.read_dimensions(source))


def summary(recipe: VocoderRecipe) -> str:
    return f"{recipe.precision}, window {recipe.window}"


def plan(recipe: VocoderRecipe, source: Source | None, options: Options, host: Host) -> VocoderPlan:
    return make_plan(recipe, checkpoint.read_dimensions(source) if source else recipe.dimensions, options, host)


def begin(recipe: VocoderRecipe, run: Run) -> Export:
    from zoo.common.vocoder.export import VocoderExport

    return VocoderExport(recipe, run)


def load(bundle: Bundle[VocoderManifest], backend: str, access: Access, **_: Any) -> Vocoder:
    return Vocoder(bundle, open_backend(backend, bundle, access))


def judge(
    bundle: Bundle[VocoderManifest], backend: Backend, source: Callable[[], Source], trial: Trial, access: Access
) -> Verdict:
    refuse_unused(trial, "a vocoder", used=["mel"])
    found, dims = source(), bundle.manifest.dimensions
    weights_sha256 = fingerprint([found.folder / checkpoint.weight_file(found)], access.cache)
    refuse_other_weights(bundle, found, checkpoint.read_dimensions(found), weights_sha256)

    from zoo.common.vocoder import gate

    return gate.judge(bundle, backend, checkpoint.read_weights(found, dims), trial, access)


def contradictions(bundle: Bundle[VocoderManifest]) -> Iterator[str]:
    from zoo.common.vocoder.graph import ports

    manifest, graph = bundle.manifest, bundle.manifest.chunks[0].graphs[0]
    if manifest.overlap != (needed := shape.overlap(manifest.dimensions)):
        yield f"the overlap is {manifest.overlap} frames, and the receptive field needs {needed}"
    if (graph.inputs, graph.outputs) != ports(manifest.dimensions, manifest.window):
        yield f"the graph's inputs and outputs are not those of a window of {manifest.window} frames"


def workload(model: Vocoder, trial: Trial) -> Workload:
    refuse_unused(trial, "a vocoder", used=["mel"])
    manifest, dims = model.manifest, model.manifest.dimensions
    usual = manifest.window * (1 if model.backend.slow else 4)
    mel = by_frame(read_mel(trial.mel), dims.mel_bins) if trial.mel else synthetic_mel(usual, dims.mel_bins)
    seconds = len(mel) * dims.hop / dims.sampling_rate

    def run() -> dict[str, float]:
        started = time.perf_counter()
        times = [time.perf_counter() - started for _ in model.stream(mel)]
        return {"time_to_first_audio_seconds": times[0], "times_real_time": seconds / times[-1], "units": seconds}

    conditions = {"frames": len(mel), "window": manifest.window, "read_per_window_bytes": shape.weight_bytes(dims)}
    return Workload(run, "second_of_audio", conditions)


def check_plans(recipe: VocoderRecipe, chips: Sequence[str]) -> str:
    planned = make_plan(recipe, recipe.dimensions, Options(soc=chips), ANY_HOST)
    return f"{len(chips)} chips, a window of about {show_size(planned.estimated_bytes)}"


def check_toy(recipe: VocoderRecipe, chip: str, scratch: Path) -> Iterator[tuple[str, Verdict]]:
    from zoo.common.vocoder.toy import write_random_vocoder

    dims = replace(recipe.dimensions, channels=2 << len(recipe.dimensions.upsample_rates))
    folder = write_random_vocoder(scratch / "checkpoint", dims)
    if checkpoint.read_dimensions(Source("toy", folder, frozenset())) != dims:
        raise Refused(f"No checkpoint can have the dimensions of {recipe.name}. Correct them.")
    options = Options(checkpoint=folder, output=scratch / "bundle", cache_dir=scratch / "cache", soc=chip)
    for verdict in pipeline.export(replace(recipe, dimensions=dims, window=12), options).manifest.validations:
        yield f"{verdict.backend} {verdict.sqnr_db:.0f} dB", verdict
