"""The quality gate: a verdict on the whole, on each stretch of the context, and on each graph."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from zoo.common.backends.backend import RESIDENT_PARAMETERS, BackendOptions
from zoo.common.backends.cpu import CpuBackend
from zoo.common.base.host import return_freed_memory
from zoo.common.bundle.manifest import UNCOMPILED
from zoo.common.llm.gate.compare import ALONE_TOKENS, Comparison, Track, Windows
from zoo.common.llm.gate.reference import Reference
from zoo.common.llm.gate.text import why_too_weak
from zoo.common.llm.manifest import SAMPLE_PROMPTS, ChunkError, LlmManifest, LlmVerdict, Sample, Stretch
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.weights import hidden_state_name, parameter_count
from zoo.common.llm.run.graphs import GraphEngine
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.schedule import schedule
from zoo.common.quantize.metrics import Errors, perplexity, relative_errors, sqnr_db
from zoo.common.recipe.schema import contexts_of
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.text.corpus import Corpus
from zoo.common.text.message import Message

# Errors as a share of the signal. On the same tokens, a graph is at fault if its error is over FAR, and is twice
# another's or APART more. The last is for 4 bits, where the weights' error is large, but the same for all graphs.
FAR, APART = 10 ** (-25 / 20), 0.1
PART_DB = 15  # between another part's binaries and their simulation; a broken graph has about 0
STRETCH_TOKENS, FEWEST_STRETCHES = 512, 4
VERDICT_TOKENS = 32  # fewer can fail a bundle, but not pass it
CHANCE = 16  # n tokens may miss a threshold by this over the root of n, as a share of it: tokens and topics differ
TOKENS = 16


def verdict_on(
    model: Model,
    reference: Reference,
    corpus: Corpus,
    windows: Windows,
    options: BackendOptions,
    prompts: Sequence[str] | None = (),
    sparse: bool = False,
) -> LlmVerdict:
    """Judges a model beside the simulation of its graphs on the CPU. With None for `prompts`, nothing is answered."""
    bundle, manifest, length = model.bundle, model.manifest, len(windows[0])
    watched = [hidden_state_name(done) for done in range(1, manifest.dimensions.layers + 1)]
    simulation = Model(bundle, CpuBackend(bundle.file, repeated=True, watched=watched))
    models = [simulation] if model.backend.name == UNCOMPILED else [simulation, model]
    comparison = Comparison(models, reference, windows, sparse, options.progress)
    with simulation, model:
        comparison.run()
        others = model.runtime.text_faults() if model.runtime else list(_faults_of_parts(models, windows[0]))
        caveats = [model.runtime.caveat()] if model.runtime else []
        samples = () if prompts is None else sample_answers(model, reference, prompts)

    simulated, judged = comparison.tracks[0], comparison.tracks[-1]
    chunks = tuple(_chunk_error(manifest, index, judged, simulated) for index in range(len(manifest.chunks)))
    faults = dict(_faults_alone(manifest, judged, simulated))
    missed = _missed(manifest, judged) or [f"simulated, {failure}" for failure in _missed(manifest, simulated)]
    failures: tuple[str, ...] = (*(faults.values() or _faults_in_chain(manifest, judged, simulated)), *others, *missed)
    noisiest = min(range(len(chunks)), key=lambda index: chunks[index].simulated_alone_sqnr_db) + 1
    blamed = bool(missed) and not faults and not judged.model.backend.compiled
    if blamed and len(chunks) > 1:
        failures += (f"alone, the worst is chunk {noisiest} ({chunks[noisiest - 1].title})",)
    seen, predicting = judged.graph > 0, _predicting(judged)
    if perplexity(predicting["float_loss"]) > manifest.dimensions.vocab / 4:
        caveats.append(
            "The float model itself predicts this text little better than chance, as random weights do. "
            "These figures show how closely the bundle follows it, not that either answers well."
        )
    caveats.append(weak := why_too_weak(corpus, windows, manifest.calibration_sha256, options.cache))
    short = length < model.engine.limits.total
    return LlmVerdict(
        passed=not failures,
        failures=failures,
        partial=short or bool(weak) or simulated.graph.size < VERDICT_TOKENS,
        backend=judged.model.backend.name,
        ran_on=judged.model.backend.ran_on,
        text=corpus.name,
        text_sha256=corpus.digest,
        windows=len(windows),
        window_length=length,
        tokens=int(seen.sum()),
        kl=float(judged.agreement["kl"][seen].mean()),
        simulated_kl=float(simulated.agreement["kl"][seen].mean()),
        top1=float(judged.agreement["same_top1"][seen].mean()),
        perplexity=perplexity(predicting["loss"]),
        float_perplexity=perplexity(predicting["float_loss"]),
        thresholds=manifest.thresholds,
        own_max_kl=manifest.options.get("max_kl") is not None,
        chunks=chunks,
        culprits=tuple(faults) or ((noisiest,) if blamed else ()),
        layer_sqnr_db=tuple(map(sqnr_db, comparison.layers.values())),
        stretches=tuple(
            Stretch(start, end, len(rows), float(rows["kl"].mean()), float(rows["same_top1"].mean()))
            for start, end, rows in _stretches(judged)
        ),
        samples=samples,
        caveat=" ".join(filter(None, caveats)) or None,
    )


def _predicting(track: Track) -> NDArray[np.void]:
    rows: NDArray[np.void] = track.agreement[:, :-1][track.graph[:, :-1] > 0]
    return rows


def _stretches(track: Track) -> Iterator[tuple[int, int, NDArray[np.void]]]:
    length = track.graph.shape[1]
    each = min(STRETCH_TOKENS, math.ceil(length / FEWEST_STRETCHES))
    for start in range(0, length, each):
        if len(rows := track.agreement[:, start : start + each][track.graph[:, start : start + each] > 0]):
            yield start, min(start + each, length), rows


def _missed(manifest: LlmManifest, track: Track) -> list[str]:
    """The thresholds that the whole misses, and the first that a stretch does and a graph does."""
    limits, predicting = manifest.thresholds, _predicting(track)
    failures = list(disagreements(limits, track.agreement[track.graph > 0], few=False))
    ratio = perplexity(predicting["loss"]) / perplexity(predicting["float_loss"])
    if not ratio <= limits.max_perplexity_ratio:
        failures.append(f"perplexity is {ratio:.3g} times float's, over {limits.max_perplexity_ratio:g}")
    stretches = {f"at positions {start} to {end - 1}": rows for start, end, rows in _stretches(track)}
    graphs = {f"at {name}": track.agreement[rows] for name, rows in _by_size(manifest, track)}
    for parts in (stretches, graphs):
        failures += [
            f"{where}, {failure}"
            for where, rows in parts.items()
            if len(rows)
            for failure in disagreements(limits, rows, few=True)
        ][:1]
    return failures


def disagreements(limits: Thresholds, rows: NDArray[np.void], few: bool) -> Iterator[str]:
    allowance = 1 + CHANCE / math.sqrt(len(rows)) if few else 1
    # Written so that a NaN fails.
    if not (kl := rows["kl"].mean()) <= (most := limits.max_kl * allowance):
        yield f"KL {kl:.3g} is over {most:.3g}"
    if not (top1 := rows["same_top1"].mean()) >= (least := 1 - (1 - limits.min_top1) * allowance):
        yield f"top-1 agreement {top1:.1%} is under {least:.0%}"


def _chunk_error(manifest: LlmManifest, index: int, judged: Track, simulated: Track) -> ChunkError:
    def alone(track: Track) -> float:
        return sqnr_db(np.concatenate([track.alone[index, size] for size in manifest.sizes]))

    chunk, seen = manifest.chunks[index], judged.graph > 0
    return ChunkError(
        chunk.title,
        chunk.layers,
        sqnr_db(judged.chain[index][seen]) if judged.alone or chunk.head else None,
        sqnr_db(simulated.chain[index][seen]),
        alone(judged) if judged.alone else None,
        alone(simulated),
    )


def _faults_alone(manifest: LlmManifest, judged: Track, simulated: Track) -> Iterator[tuple[int, str]]:
    """All graphs of a chunk hold the same weights, so each is held to the simulation of each."""
    for (index, size), errors in judged.alone.items():
        chunk, others = manifest.chunks[index], (simulated.alone[index, other] for other in manifest.sizes)
        if gap := next(filter(None, (_gap(errors[: len(other)], other[: len(errors)]) for other in others)), None):
            where = (
                f"chunk {index + 1} of {len(manifest.chunks)} ({chunk.title}) is wrong on {judged.model.backend.name}"
            )
            yield index + 1, f"{where}: alone, {chunk.graph(size).name} has {gap}"


def _by_size(manifest: LlmManifest, track: Track) -> Iterator[tuple[str, NDArray[np.bool_]]]:
    """The name of each size that ran, and the tokens that it computed."""
    several = len(contexts_of(manifest.sizes)) > 1
    for number, size in enumerate(manifest.sizes, start=1):
        if (rows := track.graph == number).any():
            yield f"batch size {size.batch}" + (f" and context {size.context}" if several else ""), rows


def _faults_in_chain(manifest: LlmManifest, judged: Track, simulated: Track) -> Iterator[str]:
    for name, rows in _by_size(manifest, judged):
        if gap := _gap(*(track.chain[-1][rows] for track in (judged, simulated))):
            yield f"the graphs of {name} are wrong on {judged.model.backend.name}: their logits have {gap}"


def _faults_of_parts(models: Sequence[Model], window: Sequence[int]) -> Iterator[str]:
    """A part that proposes tokens cannot make an answer wrong. But if its binaries are wrong, it only costs time."""
    engines = [GraphEngine(one.bundle, one.graphs.backend, low_memory=True) for one in models if one.graphs]
    for part in models[0].manifest.models[1:] if len(engines) > 1 else ():
        for size in part.sizes:
            steps = schedule([size], 0, min(ALONE_TOKENS, size.context, len(window)))
            simulated, judged = (torch.from_numpy(one.logits(part, Feed(window), steps, {})) for one in engines)
            if not (found := sqnr_db(relative_errors(simulated, judged))) >= PART_DB:
                where = f"batch size {size.batch} and context {size.context} are wrong on {models[1].backend.name}"
                gap = f"their logits have an SQNR of {found:.1f} dB against the CPU's"
                yield f"the {part.role}'s graphs of {where}: {gap}"


def _gap(errors: Errors, expected: Errors) -> str | None:
    found, usual = sqnr_db(errors), sqnr_db(expected)
    error, usual_error = 10 ** (-found / 20), 10 ** (-usual / 20)
    wrong = error > max(FAR, usual_error + min(usual_error, APART))
    return f"an SQNR of {found:.1f} dB, where {usual:.1f} is right" if wrong else None


def sample_answers(model: Model, reference: Reference, prompts: Sequence[str]) -> tuple[Sample, ...]:
    """A large model or a slow backend takes minutes to answer, so there only the user's own prompts are tried."""
    manifest = model.manifest
    if not prompts and not model.backend.slow and parameter_count(manifest.dimensions) <= RESIDENT_PARAMETERS:
        prompts = [prompt for prompt in SAMPLE_PROMPTS if _length(model, prompt) <= model.limits.prompt - TOKENS]
    if not prompts:
        return ()
    count = max(1, min(TOKENS, manifest.context_length - max(_length(model, prompt) for prompt in prompts)))
    with model:
        replies = [model.generate(prompt, max_new_tokens=count) for prompt in prompts]
        answers = ["".join(reply) for reply in replies]
    return_freed_memory()
    floats = reference.answers([reply.prompt_tokens for reply in replies], count, model.tokenizer.stop_tokens)
    return tuple(map(Sample, prompts, answers, map(model.tokenizer.decode, floats)))


def _length(model: Model, prompt: str) -> int:
    return len(model.tokenizer.encode_chat([Message("user", prompt)], reply=True))
