"""Everything that an export reads, found and checked before any work."""

from dataclasses import dataclass
from pathlib import Path

from zoo.common.cache import Cache, work_key
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import Tensors, open_tensors
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.decoder.rope import uses_long_factors
from zoo.common.errors import Refused
from zoo.common.plan.options import Options
from zoo.common.plan.scheme import window_length
from zoo.common.plan.settings import Settings
from zoo.common.progress import Progress
from zoo.common.text.corpus import CALIBRATION, VALIDATION, cut_windows, read_corpus
from zoo.common.text.tokenizer import Tokenizer
from zoo.common.validate.sample import validation_windows

FEW_TOKENS = 1000


@dataclass(frozen=True)
class Inputs:
    source: Source
    tensors: Tensors
    weights_sha256: str
    tokenizer: Tokenizer
    calibration: list[list[int]]
    calibration_sha256: str
    validation: list[list[int]]
    quantization_key: str


def gather_inputs(source: Source, settings: Settings, options: Options, cache: Cache, progress: Progress) -> Inputs:
    """What is cheap to check comes first, and the download of the weights last."""
    dims, scheme = settings.dims, settings.scheme
    corpus, held_out = read_corpus(Path(options.calibration_data or CALIBRATION).expanduser()), read_corpus(VALIDATION)
    if any(document in held_out.documents for document in corpus.documents):
        raise Refused(f"{corpus.name} holds the text that the quality gate judges by. Calibrate on other text.")
    source.weight_files()
    tokenizer = open_tokenizer(source, dims, cache)
    calibration = cut_windows(corpus, tokenizer, window_length(dims, scheme), scheme.calibration_windows)
    validation = validation_windows(held_out, tokenizer, dims, settings.batch_sizes, settings.context_length)
    if (largest := max(max(window) for window in calibration + validation)) >= dims.vocab:
        raise Refused(
            f"The tokenizer gives the token {largest}, but the model has embeddings for {dims.vocab}. "
            "Call resize_token_embeddings and save the model again."
        )
    if options.calibration_data and (tokens := sum(map(len, calibration))) < FEW_TOKENS:
        progress.note(f"Calibrating on only {tokens} tokens of {corpus.name}. Several thousand give safer ranges.")
    if not tokenizer.has_template:
        progress.note("The checkpoint has no chat template, so prompts will be given to it as plain text.")

    tensors = open_tensors(source, dims)
    weights_sha256 = tensors.fingerprint(cache)
    if source.revision is None:
        cache.remember("origins", weights_sha256, str(source.folder))
    key = work_key(weights_sha256, dims, scheme, calibration, uses_long_factors(dims.rope, settings.context_length))
    return Inputs(source, tensors, weights_sha256, tokenizer, calibration, corpus.digest, validation, key)
