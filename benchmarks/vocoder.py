"""The vocoder at full size with random weights: one compiled window, against a compile for each length and PyTorch.

python -m benchmarks.vocoder [--window FRAMES]
"""

import argparse
import sys
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import psutil

import zoo
from benchmarks.measure import measure
from zoo.common.base.units import show_size
from zoo.common.vocoder.model import synthetic_mel
from zoo.models.hifigan.export import RECIPE

LENGTHS = range(100, 1301, 100)
UTTERANCES = 1000


def main() -> None:
    from zoo.common.vocoder.toy import write_random_vocoder

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--window", type=int)
    window = parser.parse_args().window
    with TemporaryDirectory(prefix="zoo-benchmark-") as folder:
        scratch = Path(folder)
        checkpoint = write_random_vocoder(scratch / "checkpoint", RECIPE.dimensions)
        exported = zoo.export(
            RECIPE, checkpoint=checkpoint, output=scratch / "bundle", cache_dir=scratch, window=window
        )
        compare_speed(checkpoint, exported.folder, scratch)
        for frames in (1300, 13_000):
            np.save(scratch / "mel.npy", synthetic_mel(frames, RECIPE.dimensions.mel_bins))
            run = measure(
                [
                    sys.executable,
                    "-m",
                    "zoo",
                    "run",
                    exported.folder,
                    "--mel",
                    scratch / "mel.npy",
                    "--wav",
                    scratch / "a.wav",
                ],
                scratch,
            )
            planned = exported.plan.as_json()["host_peak_bytes"] / run.peak()
            print(f"zoo run, {frames} frames: peak {show_size(run.peak())}; planned / measured {planned:.2f}")
        many_utterances(scratch)


def compare_speed(checkpoint: Path, bundle: Path, scratch: Path) -> None:
    import openvino as ov
    import torch
    from transformers import SpeechT5HifiGan

    model: Any = SpeechT5HifiGan.from_pretrained(checkpoint).requires_grad_(False)
    mels = [synthetic_mel(frames, RECIPE.dimensions.mel_bins) for frames in LENGTHS]
    warnings.simplefilter("ignore", DeprecationWarning)
    torch.onnx.export(
        model,
        (torch.from_numpy(mels[0])[None],),
        scratch / "whole.onnx",
        input_names=["mel"],
        dynamic_axes={"mel": {1: "frames"}},
        dynamo=False,
    )

    def windows() -> list[Any]:
        with zoo.load(bundle, kind="vocoder") as vocoder:
            return list(map(vocoder.synthesize, mels))

    def reshaped() -> list[Any]:
        core, results = ov.Core(), []
        whole = core.read_model(scratch / "whole.onnx")
        for mel in mels:
            whole.reshape([1, *mel.shape])
            results.append(core.compile_model(whole, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(mel[None])[0][0])
        return results

    ours, audio = timed(windows)
    each, _ = timed(reshaped)
    pytorch, expected = timed(lambda: [model(torch.from_numpy(mel)).numpy() for mel in mels])
    worst = max(np.abs(one - other).max() / np.abs(other).max() for one, other in zip(audio, expected, strict=True))
    print(f"{len(mels)} lengths from {LENGTHS[0]} to {LENGTHS[-1]} frames, compiling included. zoo: {ours:.1f} s")
    print(f"  a compile for each length: {each / ours:.2f} x that; PyTorch: {pytorch / ours:.2f} x that")
    print(f"  worst sample against PyTorch: {worst:.1e} of the peak")


def many_utterances(scratch: Path) -> None:
    from dataclasses import replace

    from zoo.common.vocoder.toy import write_random_vocoder

    checkpoint = write_random_vocoder(scratch / "toy", replace(RECIPE.dimensions, channels=16))
    folder = zoo.export(RECIPE, checkpoint=checkpoint, output=scratch / "toy-bundle", cache_dir=scratch).folder
    sizes = []
    with zoo.load(folder, kind="vocoder") as vocoder:
        for frames in np.random.default_rng(0).integers(1, 1300, UTTERANCES):
            vocoder.synthesize(synthetic_mel(frames, RECIPE.dimensions.mel_bins))
            sizes.append(psutil.Process().memory_info().rss)
    print(f"A toy's memory grew by {(sizes[-1] - sizes[99]) / 2**20:.1f} MiB from utterance 100 to {UTTERANCES}")


def timed(work: Callable[[], list[Any]]) -> tuple[float, list[Any]]:
    started = time.perf_counter()
    results = work()
    return time.perf_counter() - started, results


if __name__ == "__main__":
    main()
