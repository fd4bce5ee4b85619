"""`zoo run` for every kind of model but a language model. Each function returns its JSON, and the lines to print."""

import zipfile
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from zoo.cli.terminal import shown_path
from zoo.common.base.errors import Refused

Result = tuple[dict[str, Any], list[str]]
SHOWN_LABELS = 5


@dataclass(frozen=True)
class Runner:
    run: Callable[..., Result]  # given the model, and the options below as keywords
    forms: tuple[tuple[str, ...], ...]  # the options that it needs: any one of these sets
    optional: tuple[str, ...] = ()


def _speak(model: Any, wav: Path, mel: Path | None = None, prompt: str | None = None, **how: Any) -> Result:
    from zoo.common.vocoder.model import read_mel

    samples = model.write_wav(read_mel(mel), wav, **how) if mel else model.write_speech(prompt, wav, **how)
    result = {"wav": str(wav), "samples": samples, "sampling_rate": model.sampling_rate}
    return result, [f"Wrote {samples / model.sampling_rate:.1f} s of audio to {shown_path(wav)}."]


def _item(model: Any, prompt: str | None, image: list[Path] | None) -> str | Path | None:
    if (takes := model.input.takes) != ("picture" if image else "text"):
        raise Refused(f"This model takes a {takes}. Give {'--prompt TEXT' if image else '--image FILE'}.")
    if image and image[1:]:
        raise Refused("This model takes one picture at a time. Give --image once.")
    return image[0] if image else prompt


def _embed(model: Any, prompt: str | None = None, image: list[Path] | None = None) -> Result:
    (row,) = model.embed([_item(model, prompt, image)]).tolist()
    return {"embedding": row}, [" ".join(f"{value:.5g}" for value in row)]


def _rerank(model: Any, prompt: str, passage: list[str]) -> Result:
    logits = model.rerank(prompt, passage).tolist()
    ranked = sorted(zip(logits, passage, strict=True), reverse=True)
    return {"logits": logits}, [f"{logit:7.2f}  {text}" for logit, text in ranked]


def _classify(model: Any, prompt: str | None = None, image: list[Path] | None = None) -> Result:
    labels = model.classify(_item(model, prompt, image))
    return {"labels": labels}, [f"{share:6.1%}  {label}" for label, share in list(labels.items())[:SHOWN_LABELS]]


def _transcribe(model: Any, audio: Path, language: str | None = None) -> Result:
    segments = list(model.segments(audio, language))
    text, heard = "".join(one.text for one in segments).strip(), segments[0].language if segments else None
    return {"text": text, "language": heard, "segments": list(map(asdict, segments))}, [text]


def _compute(model: Any, inputs: Path, outputs: Path) -> Result:
    import numpy as np

    from zoo.common.base.destination import destination
    from zoo.common.module.samples.arrays import read_arrays

    if outputs.exists():  # nothing tells an earlier result from the user's own arrays
        raise Refused(f"--outputs {outputs} exists. Remove it, or give another name.")
    with destination(outputs, "--outputs", "a .npz file", zipfile.is_zipfile) as file:
        np.savez(file, **(results := model.run(**read_arrays(inputs))))
    shapes = {name: list(array.shape) for name, array in results.items()}
    listed = ", ".join(f"{name} {shape}" for name, shape in shapes.items())
    return {"outputs": str(outputs), "shapes": shapes}, [f"Wrote {listed} to {shown_path(outputs)}."]


RUNNERS = {
    "vocoder": Runner(_speak, (("mel", "wav"), ("prompt", "wav")), ("speaker", "normalize")),
    "embedder": Runner(_embed, (("prompt",), ("image",))),
    "reranker": Runner(_rerank, (("prompt", "passage"),)),
    "classifier": Runner(_classify, (("prompt",), ("image",))),
    "transcriber": Runner(_transcribe, (("audio",),), ("language",)),
    "module": Runner(_compute, (("inputs", "outputs"),)),
}
RUNNERS |= {f"decoder_{kind}": RUNNERS[kind] for kind in ("embedder", "reranker")}
