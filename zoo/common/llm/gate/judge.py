"""The gate's way in: all that can be refused is refused before torch is loaded."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from zoo.common.backends.backend import RESIDENT_PARAMETERS, Backend, BackendOptions
from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.base.keys import digest
from zoo.common.base.options import refuse_unused
from zoo.common.bundle.evidence import with_problems
from zoo.common.bundle.manifest import Verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import fingerprint
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.llm.manifest import AdapterEntry, LlmManifest, LlmVerdict
from zoo.common.llm.model.switchable import Switchable, open_switchable
from zoo.common.llm.model.tensors import dimensions_of, open_tensors
from zoo.common.llm.model.weights import parameter_count
from zoo.common.llm.plan.sample import validation_windows
from zoo.common.llm.run.engine import RuntimeEngine
from zoo.common.llm.run.model import Model
from zoo.common.llm.vision.samples import judging_exchanges
from zoo.common.pipeline.kind import EvalOptions, refuse_other_weights
from zoo.common.recipe import Dimensions
from zoo.common.text.corpus import VALIDATION, read_corpus


def judge(
    bundle: Bundle[LlmManifest],
    backend: Backend | RuntimeEngine,
    source: Callable[[], Source],
    evaluation: EvalOptions,
    options: BackendOptions,
) -> Verdict:
    tower, used = bundle.manifest.dimensions.tower, ["text", "windows", "window_length", "prompts", "adapter"]
    refuse_unused(evaluation, "a language model", [*used, "samples"] if tower else used)
    exchanges = judging_exchanges(evaluation.samples, bundle.manifest.options.get("samples_sha256")) if tower else []
    manifest, corpus = bundle.manifest, read_corpus(evaluation.text or VALIDATION)
    if corpus.digest == manifest.calibration_sha256:
        raise Refused(f"{corpus.name} is the text that calibrated this bundle, and would flatter it. Give another.")
    model = Model(bundle, backend)
    tokenizer, count = model.tokenizer, 1 if backend.slow and evaluation.windows is None else evaluation.windows
    sample = manifest.dimensions, model.engine.limits.total, evaluation.window_length, count
    windows = validation_windows(corpus, tokenizer, *sample)
    for prompt in evaluation.prompts or ():
        model.generate(prompt)  # refuses a bad one now, and runs nothing
    found = source()
    tensors = open_tensors(found, replace(dimensions_of(found), tower=tower, lora=manifest.dimensions.lora))
    refuse_other_weights(bundle, found, tensors.dims, tensors.fingerprint(options.cache))
    chosen = [manifest.adapter(evaluation.adapter)] if evaluation.adapter else manifest.adapters
    problems, adapters = [], [_original_adapter(entry, tensors.dims, options.cache) for entry in chosen]
    if found.has_tokenizer():
        original = open_tokenizer(found, tensors.dims.vocab, options.cache)
        if validation_windows(corpus, replace(tokenizer, backend=original.backend), *sample) != windows:
            problems.append("the bundle's tokenizer reads the text as other tokens than the checkpoint's does")

    from zoo.common.llm.gate.reference import Reference
    from zoo.common.llm.gate.verdict import verdict_on

    reference = Reference(found.config_file, tensors)
    sparse = backend.slow and evaluation.window_length is None
    verdict = verdict_on(model, reference, corpus, windows, options, evaluation.prompts, sparse)
    for adapter in adapters:
        from zoo.common.llm.gate.adapters import judge_adapter

        with model:
            own, failures = judge_adapter(model, adapter, found.config_file, tensors, windows)
        verdict = _with_failures(replace(verdict, adapters=(*verdict.adapters, own)), failures)
    if tower:
        from zoo.common.backends.cpu import CpuBackend
        from zoo.common.llm.gate.pictures import judge_pictures

        # A runtime such as Genie is given only text here, so the graphs themselves then answer about the pictures.
        runner = model.graphs.backend if model.graphs and backend.compiled else CpuBackend(bundle.file, repeated=False)
        seeing = Model(bundle, runner, low_memory=parameter_count(manifest.dimensions) > RESIDENT_PARAMETERS)
        figures, failures = judge_pictures(seeing, reference, found, exchanges, options.progress)
        verdict = _with_failures(replace(verdict, pictures=figures), failures)
        if evaluation.samples:  # other pictures are another trial, which does not replace the last
            hashes = [hashlib.sha256(one.picture.content).hexdigest() for one in exchanges]
            verdict = replace(verdict, text_sha256=digest(corpus.digest, hashes))
    return with_problems(verdict, problems)


def _with_failures(verdict: LlmVerdict, failures: list[str]) -> LlmVerdict:
    return replace(verdict, passed=verdict.passed and not failures, failures=(*verdict.failures, *failures))


def _original_adapter(entry: AdapterEntry, dims: Dimensions, cache: Cache) -> Switchable:
    """Looks where it was, and then in the working directory."""
    places = [cache.recall("origins", entry.weights_sha256, str), entry.name]
    on_hub = [f"{entry.source.name}@{entry.source.revision}"] if entry.source.revision else []
    for place in (*on_hub, *(place for place in places if place and Path(place).exists())):
        if (
            fingerprint((adapter := open_switchable(entry.name, place, dims)).adapter.files, cache)
            == entry.weights_sha256
        ):
            return adapter
    raise Refused(
        f"The adapter {entry.name} has moved or changed since it joined this bundle. Run this in the folder that holds "
        f"the original as {entry.name}/."
    )
