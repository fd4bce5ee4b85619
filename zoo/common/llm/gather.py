"""Everything that an export reads, found and checked before any work."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from zoo.common.base.cache import Cache, read_record, write_record
from zoo.common.base.errors import Refused
from zoo.common.base.host import refuse_without_disk
from zoo.common.base.keys import stage_key
from zoo.common.bundle.manifest import MAIN
from zoo.common.checkpoint.duplicates import refuse_differing_weights
from zoo.common.checkpoint.generation import with_sampling_options
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import fingerprint
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.rope import rope_tables_of
from zoo.common.llm.model.switchable import open_all
from zoo.common.llm.model.tensors import open_tensors, stored_name
from zoo.common.llm.model.weights import stored_parameter_count
from zoo.common.llm.options import adapter_names
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.sample import validation_windows
from zoo.common.llm.quantize.job import Calibration
from zoo.common.llm.quantize.store import quantization_key
from zoo.common.llm.scheme import Sensitivity, window_length
from zoo.common.llm.vision.checks import check_tower
from zoo.common.pipeline.kind import ExportContext
from zoo.common.progress import Progress
from zoo.common.text.corpus import CALIBRATION, VALIDATION, cut_windows, read_corpus
from zoo.common.text.tokenizer import Tokenizer
from zoo.common.toolchains import local
from zoo.common.toolchains.toolchain import Compiler

FEW_TOKENS = 1000


@dataclass(frozen=True)
class Inputs:
    source: Source
    weights_sha256: str
    tokenizer: Tokenizer
    calibration: Calibration
    calibration_sha256: str
    compiler: Compiler

    @property
    def quantization_key(self) -> str:
        return quantization_key(self.calibration, self.weights_sha256)

    @property
    def origin(self) -> dict[str, str]:
        """Encodings are for weights that have been rotated and balanced, and these decide how."""
        scheme, files = self.calibration.scheme, {"--checkpoint": self.weights_sha256}
        return files | {"--calibration-data": self.calibration_sha256, "--effort": scheme.effort, "basis": scheme.basis}

    def planned_as(self, plan: Plan) -> "Inputs":
        return replace(self, calibration=replace(self.calibration, scheme=plan.settings.scheme))

    def with_windows(self, more: Sequence[Feed]) -> "Inputs":
        """A small corpus gives short windows, and all must have one length."""
        job = self.calibration
        own = [Feed(list(islice(cycle(window.ids), len(more[0])))) for window in job.windows]
        return replace(self, calibration=replace(job, windows=[*own, *more]))

    @property
    def label(self) -> str:
        scheme = self.calibration.scheme
        return f"{self.source.name}, from {min(scheme.bits.values())} bits, effort {scheme.effort}"


def gather(plan: Plan, run: ExportContext) -> Inputs:
    """Gathers one part's inputs. What is cheap to check comes first, and the download of the weights last."""
    settings, given = plan.settings, plan.given
    source, options, cache, progress = run.source, plan.options, run.cache, run.progress
    toolchain = settings.toolchain if settings.compiled_for else local.TOOLCHAIN  # which asks for nothing until used
    compiler = toolchain.open(options, settings.chips, cache, progress)
    if not all((source.folder / name).exists() for name in source.weight_files()):
        download = (source.folder, 2 * stored_parameter_count(settings.dims))
        refuse_without_disk([download, (cache.root, plan.cache_bytes), (run.output, plan.bundle_bytes)])
    dims, scheme, device = settings.dims, settings.scheme, _device(options.device)
    corpus, held_out = read_corpus(options.calibration_data or CALIBRATION), read_corpus(VALIDATION)
    if any(document in held_out.documents for document in corpus.documents):
        raise Refused(f"{corpus.name} holds the text that the quality gate judges by. Calibrate on other text.")
    tokenizer = open_tokenizer(source, dims.vocab, cache)
    if plan.role == MAIN and not dims.headless:  # the others sample as it does
        tokenizer = with_sampling_options(tokenizer, source, options, progress)
    for runtime in settings.runtimes:
        runtime.check_tokenizer(tokenizer, dims)
    calibration = cut_windows(corpus, tokenizer, window_length(dims, scheme), scheme.calibration_windows)
    if dims.headless and (closing := tokenizer.backend.encode("").ids[len(tokenizer.opening) :]):
        calibration = [window[: -len(closing)] + closing for window in calibration]  # where the embedding is read
    validation = validation_windows(held_out, tokenizer, dims, settings.context_length, None, None)
    if (largest := max(max(window) for window in calibration + validation)) >= dims.vocab:
        raise Refused(
            f"The tokenizer gives the token {largest}, but the model has embeddings for {dims.vocab}. "
            "Call resize_token_embeddings and save the model again."
        )
    if options.calibration_data and (tokens := sum(map(len, calibration))) < FEW_TOKENS:
        progress.note(f"Calibrating on only {tokens} tokens of {corpus.name}. Several thousand give safer ranges.")
    if not (tokenizer.has_template or dims.headless):
        progress.note("The checkpoint has no chat template, so prompts will be given to it as plain text.")

    for part in filter(None, (source, source.adapter)):
        refuse_differing_weights(part, stored_name, cache)
    tensors = open_tensors(source, dims)
    weights_sha256 = tensors.fingerprint(cache)
    # Rounded up, so that contexts of about one size share the work.
    reach = max(len(calibration[0]), min(1 << (settings.context_length - 1).bit_length(), dims.max_positions))
    if dims.tower:
        check_tower(source, tensors, tokenizer, options)
    job = Calibration(
        tensors,
        scheme,
        list(map(Feed, calibration)),
        rope_tables_of(dims, settings.context_length),
        reach,
        device,
        given,
        adapters := open_all(adapter_names(options.adapters), dims),
        tuple(fingerprint(one.adapter.files, cache) for one in adapters),
    )
    inputs = Inputs(source, weights_sha256, tokenizer, job, corpus.digest, compiler)
    for file, origin in given.origins.items():
        if other := [option for option, value in inputs.origin.items() if origin.get(option, value) != value]:
            raise Refused(
                f"{file} was made with another {other[0]}, so its encodings do not fit these weights. "
                f"Give the same {other[0]} as to the export that wrote it."
            )
    for note in given.notes:
        progress.note(note)
    return inputs


def sensitivity_of(
    inputs: Inputs, cache: Cache, progress: Progress, offered: dict[str, int] | None = None
) -> Sensitivity:
    """Returns the KL that each tensor's rounding costs, measured once for a checkpoint and a scheme."""
    key = stage_key("zoo.common.llm.quantize.sensitivity", inputs.quantization_key, offered or {})
    with cache.folder("measured", key, inputs.label) as folder:
        if (sensitivity := read_record(folder / "sensitivity.json", Sensitivity)) is None:
            from zoo.common.llm.quantize.sensitivity import measure_sensitivity

            scratch = folder / "activations"
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            try:
                sensitivity = measure_sensitivity(inputs.calibration, scratch, progress, offered)
                write_record(folder / "sensitivity.json", sensitivity)
            finally:
                shutil.rmtree(scratch)
        return sensitivity


def _device(name: str) -> str:
    if name == "cpu":
        return name
    import torch

    if name == "auto":
        return "cuda" if torch.cuda.is_available() else "cpu"
    try:
        torch.linalg.cholesky(torch.eye(2, device=name)).cpu()
    except (RuntimeError, AssertionError, ImportError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise Refused(f"--device {name} cannot be used here: {cause:.200}. Use cpu, or auto.") from error
    return name
