"""The quality gate: the bundle and the float model go through the same windows, a chunk at a time."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from zoo.common.bundle.manifest import ChunkError, Manifest, Verdict
from zoo.common.checkpoint.tensors import Tensors
from zoo.common.progress import Progress
from zoo.common.quantize.rotation import unrotate
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.runtime.backend import Backend
from zoo.common.runtime.loop import Codes, encoding_of, run_chunk
from zoo.common.runtime.steps import schedule_every_graph
from zoo.common.validate.metrics import Agreement, Noise
from zoo.common.validate.reference import Reference

STAGE = "Validating"
GROUP_TOKENS = 4096  # in memory together; more windows take more passes, not more memory
LOGIT_ROWS = 64


def judge(
    manifest: Manifest,
    backend: Backend,
    checkpoint: Path,
    tensors: Tensors,
    text: str,
    windows: Sequence[Sequence[int]],
    progress: Progress,
) -> Verdict:
    reference = Reference(checkpoint, tensors, manifest.context_length)
    agreement, noises = Agreement(), [Noise() for _ in manifest.chunks]
    progress.begin(STAGE, len(windows) * sum(len(chunk.chunk.blocks) for chunk in manifest.chunks))
    group = max(1, GROUP_TOKENS // len(windows[0]))
    try:
        for start in range(0, len(windows), group):
            _compare(manifest, backend, reference, windows[start : start + group], agreement, noises, progress)
    finally:
        backend.release()

    kl, top1 = agreement.kl / agreement.tokens, agreement.same_top1 / agreement.tokens
    perplexity, float_perplexity = agreement.perplexity(agreement.loss), agreement.perplexity(agreement.float_loss)
    failures = _failures(manifest.thresholds, kl, top1, perplexity / float_perplexity)
    caveat = None
    if float_perplexity > manifest.dimensions.vocab / 4:
        caveat = (
            "The float model itself predicts this text little better than chance, as random weights do. "
            "These figures show how closely the bundle follows it, not that either answers well."
        )
    return Verdict(
        passed=not failures,
        failures=failures,
        backend=backend.name,
        ran_on=backend.ran_on,
        text=text,
        windows=len(windows),
        tokens=agreement.tokens,
        kl=kl,
        top1=top1,
        perplexity=perplexity,
        float_perplexity=float_perplexity,
        thresholds=manifest.thresholds,
        chunks=tuple(ChunkError(c.layers, noise.sqnr_db) for c, noise in zip(manifest.chunks, noises, strict=True)),
        caveat=caveat,
    )


def _compare(
    manifest: Manifest,
    backend: Backend,
    reference: Reference,
    windows: Sequence[Sequence[int]],
    agreement: Agreement,
    noises: list[Noise],
    progress: Progress,
) -> None:
    steps = schedule_every_graph(manifest.batch_sizes, manifest.context_length, len(windows[0]))
    expected = reference.embed(windows)
    flowing: list[Codes] = [np.array(window, np.int32) for window in windows]
    for chunk, noise in zip(manifest.chunks, noises, strict=True):
        expected = reference.run_layers(chunk.chunk.layers, expected)
        encoding = encoding_of(chunk.graphs[0].outputs[0])
        for index, window in enumerate(windows):
            codes = run_chunk(manifest, backend, chunk, steps, flowing[index], {})
            if chunk.head:
                float_logits = reference.logits(expected[index])
                for start in range(0, len(window), LOGIT_ROWS):
                    rows = slice(start, start + LOGIT_ROWS)
                    logits = torch.from_numpy(encoding.dequantize(codes[rows]))
                    agreement.add(float_logits[rows], logits, torch.tensor(window[1:][rows], dtype=torch.long))
                    noise.add(float_logits[rows], logits)
            else:
                flowing[index] = codes
                noise.add(expected[index], unrotate(torch.from_numpy(encoding.dequantize(codes))))
            progress.advance(STAGE, len(chunk.chunk.blocks))
        backend.release()


def _failures(limits: Thresholds, kl: float, top1: float, ratio: float) -> tuple[str, ...]:
    # Written so that a NaN fails.
    checks = {
        f"KL {kl:.3g} is over {limits.max_kl:g}": kl <= limits.max_kl,
        f"top-1 agreement {top1:.1%} is under {limits.min_top1:.0%}": top1 >= limits.min_top1,
        f"perplexity is {ratio:.3g} times float's, over {limits.max_perplexity_ratio:g}": (
            ratio <= limits.max_perplexity_ratio
        ),
    }
    return tuple(complaint for complaint, held in checks.items() if not held)
