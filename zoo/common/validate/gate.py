"""The quality gate: the float model, the simulation and the backend go through the same windows, a chunk at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from zoo.common.bundle.llm import ChunkError, DecoderChunk, LlmManifest, LlmVerdict
from zoo.common.bundle.reading import Bundle
from zoo.common.decoder.weights import hidden_state_name
from zoo.common.heap import return_freed_memory
from zoo.common.progress import VALIDATING
from zoo.common.quantize.rotation import rotate, unrotate
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.runtime.backend import Access, Backend, OwnLoop, Recording
from zoo.common.runtime.cpu import CpuBackend
from zoo.common.runtime.loop import Codes, encoding_of, run_chunk
from zoo.common.runtime.steps import Step, schedule_every_graph
from zoo.common.validate.answers import sample_answers
from zoo.common.validate.metrics import Agreement, Noise
from zoo.common.validate.reference import Reference

GROUP_TOKENS = 4096  # in memory together; more windows take more passes, not more memory
LOGIT_ROWS = 64
# A chunk is at fault on a backend when it is this much further from float than its simulation, and far from it.
WORSE_DB, FAR_DB = 6.0, 25.0

Windows = Sequence[Sequence[int]]


@dataclass
class _Track:
    """One way of running the bundle, and how it has done. Noises are by chunk."""

    backend: Backend
    chain: list[Noise]
    alone: list[Noise]
    agreement: Agreement = field(default_factory=Agreement)
    flowing: list[Codes] = field(default_factory=list)


def judge(
    bundle: Bundle[LlmManifest],
    backend: Backend | None,
    reference: Reference,
    text: str,
    windows: Windows,
    prompts: Sequence[str],
    access: Access,
) -> LlmVerdict:
    """With no backend, the simulation on the CPU is what is judged."""
    manifest, progress = bundle.manifest, access.progress
    layers = {hidden_state_name(done): Noise() for done in range(1, manifest.dimensions.layers + 1)}
    runners = [CpuBackend(bundle.file, repeated=True, watched=layers), *([backend] if backend else [])]
    tracks = [
        _Track(runner, [Noise() for _ in manifest.chunks], [Noise() for _ in manifest.chunks]) for runner in runners
    ]
    progress.begin(VALIDATING, len(windows) * len(tracks) * sum(len(chunk.chunk.blocks) for chunk in manifest.chunks))
    group = max(1, GROUP_TOKENS // len(windows[0]))
    try:
        for start in range(0, len(windows), group):
            _compare(manifest, tracks, reference, windows[start : start + group], layers, access)
        samples = sample_answers(bundle, backend, reference, prompts, access)
    finally:
        for runner in runners:
            runner.release()

    simulated, judged = tracks[0], tracks[-1]
    agreement = judged.agreement
    kl, top1 = agreement.kl / agreement.tokens, agreement.same_top1 / agreement.tokens
    perplexity, float_perplexity = agreement.perplexity(agreement.loss), agreement.perplexity(agreement.float_loss)
    chunks = tuple(
        ChunkError(
            chunk.title,
            chunk.layers,
            _seen(chain),
            simulated.chain[i].sqnr_db,
            _seen(alone),
            simulated.alone[i].sqnr_db,
        )
        for i, (chunk, chain, alone) in enumerate(zip(manifest.chunks, judged.chain, judged.alone, strict=True))
    )
    faults = _faults(chunks, judged.backend.name)
    failures = (*faults.values(), *_failures(manifest.thresholds, kl, top1, perplexity / float_perplexity))
    noisiest = min(range(len(chunks)), key=lambda index: chunks[index].simulated_alone_sqnr_db) + 1
    caveat = None
    if float_perplexity > manifest.dimensions.vocab / 4:
        caveat = (
            "The float model itself predicts this text little better than chance, as random weights do. "
            "These figures show how closely the bundle follows it, not that either answers well."
        )
    return LlmVerdict(
        passed=not failures,
        failures=failures,
        backend=judged.backend.name,
        ran_on=judged.backend.ran_on,
        text=text,
        windows=len(windows),
        tokens=agreement.tokens,
        kl=kl,
        simulated_kl=simulated.agreement.kl / agreement.tokens,
        top1=top1,
        perplexity=perplexity,
        float_perplexity=float_perplexity,
        thresholds=manifest.thresholds,
        chunks=chunks,
        culprits=tuple(faults) or ((noisiest,) if failures and backend is None else ()),
        layer_sqnr_db=tuple(noise.sqnr_db for noise in layers.values()),
        samples=samples,
        caveat=caveat,
    )


def _compare(
    manifest: LlmManifest,
    tracks: list[_Track],
    reference: Reference,
    windows: Windows,
    layers: dict[str, Noise],
    access: Access,
) -> None:
    """Each chunk alone, and each layer, is looked at on the first window only."""
    steps = schedule_every_graph(manifest.batch_sizes, manifest.context_length, len(windows[0]))
    expected = reference.embed(windows)
    for track in tracks:
        track.flowing = [np.array(window, np.int32) for window in windows]
    for index, chunk in enumerate(manifest.chunks):
        return_freed_memory()
        entering, inside = expected[0].clone(), {}
        for layer in chunk.chunk.layers:
            expected = reference.run_layer(layer, expected)
            inside[hidden_state_name(layer + 1)] = expected[0].clone()
        for track in tracks:
            return_freed_memory()
            for number, window in enumerate(windows):
                wanted = reference.logits(expected[number]) if chunk.head else expected[number]
                if not isinstance(track.backend, OwnLoop):
                    recording = Recording(track.backend) if number == 0 and track is tracks[0] else None
                    codes = run_chunk(manifest, recording or track.backend, chunk, steps, track.flowing[number], {})
                    _add(chunk, wanted, codes, track.chain[index], track.agreement, window)
                    track.flowing[number] = codes[: 0 if chunk.head else None].copy()
                    if recording:
                        _add_layers(recording, steps, inside, layers)
                    if number == 0 and not chunk.embedding:
                        given = encoding_of(chunk.graphs[0].inputs[0]).quantize(rotate(entering).numpy())
                        codes = run_chunk(manifest, track.backend, chunk, steps, given, {})
                    if number == 0:
                        _add(chunk, wanted, codes, track.alone[index], Agreement(), window)
                elif chunk.head:
                    codes = encoding_of(chunk.graphs[0].outputs[0]).quantize(track.backend.logits(window))
                    _add(chunk, wanted, codes, track.chain[index], track.agreement, window)
                access.progress.advance(VALIDATING, len(chunk.chunk.blocks))
            track.backend.release()


def _add(
    chunk: DecoderChunk, wanted: Tensor, codes: Codes, noise: Noise, agreement: Agreement, window: Sequence[int]
) -> None:
    for start in range(0, len(window), LOGIT_ROWS):
        rows = slice(start, start + LOGIT_ROWS)
        actual = torch.from_numpy(encoding_of(chunk.graphs[0].outputs[0]).dequantize(codes[rows]))
        noise.add(wanted[rows], actual if chunk.head else unrotate(actual))
        if chunk.head:
            agreement.add(wanted[rows], actual, torch.tensor(window[1:][rows], dtype=torch.long))


def _add_layers(
    recording: Recording, steps: Sequence[Step], inside: dict[str, Tensor], layers: dict[str, Noise]
) -> None:
    for step, (_, _, outputs) in zip(steps, recording.calls, strict=True):
        for name, wanted in inside.items():
            actual = torch.tensor(outputs[name][0, step.fresh - step.start : step.end - step.start])
            layers[name].add(wanted[step.fresh : step.end], unrotate(actual))


def _seen(noise: Noise) -> float | None:
    return noise.sqnr_db if noise.tokens else None


def _faults(chunks: Sequence[ChunkError], backend: str) -> dict[int, str]:
    return {
        number: f"chunk {number} of {len(chunks)} ({chunk.title}) is wrong on {backend}: alone it has an SQNR of "
        f"{chunk.alone_sqnr_db:.1f} dB, and {chunk.simulated_alone_sqnr_db:.1f} dB simulated"
        for number, chunk in enumerate(chunks, start=1)
        if chunk.alone_sqnr_db is not None
        and chunk.alone_sqnr_db < min(chunk.simulated_alone_sqnr_db - WORSE_DB, FAR_DB)
    }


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
