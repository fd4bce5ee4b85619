"""Everything that an export reads, found and checked before any work."""

from dataclasses import dataclass

from zoo.common.cache import Cache, work_key
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import open_tensors
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.decoder.rope import uses_long_factors
from zoo.common.encoding import Given
from zoo.common.errors import Refused
from zoo.common.plan.options import Options
from zoo.common.plan.scheme import window_length
from zoo.common.plan.settings import Settings
from zoo.common.progress import Progress
from zoo.common.quantize.store import Calibration
from zoo.common.text.corpus import CALIBRATION, VALIDATION, cut_windows, read_corpus
from zoo.common.text.tokenizer import Tokenizer
from zoo.common.validate.sample import validation_windows

FEW_TOKENS = 1000


@dataclass(frozen=True)
class Inputs:
    source: Source
    weights_sha256: str
    tokenizer: Tokenizer
    calibration: Calibration
    calibration_sha256: str
    validation: list[list[int]]

    @property
    def quantization_key(self) -> str:
        job, dims = self.calibration, self.calibration.tensors.dims
        of_context = uses_long_factors(dims.rope, job.context_length), job.reach
        return work_key(self.weights_sha256, dims, job.scheme, job.windows, of_context, job.device, job.given.sha256)

    @property
    def origin(self) -> dict[str, str]:
        """Encodings are for weights that have been rotated and balanced, and these three decide how."""
        effort = self.calibration.scheme.effort
        return {"--checkpoint": self.weights_sha256, "--calibration-data": self.calibration_sha256, "--effort": effort}

    @property
    def label(self) -> str:
        scheme = self.calibration.scheme
        return f"{self.source.name}, from {min(scheme.bits.values())} bits, effort {scheme.effort}"


def gather_inputs(
    source: Source, settings: Settings, options: Options, given: Given, cache: Cache, progress: Progress
) -> Inputs:
    """What is cheap to check comes first, and the download of the weights last."""
    dims, scheme, device = settings.dims, settings.scheme, _device(options.device)
    corpus, held_out = read_corpus(options.calibration_data or CALIBRATION), read_corpus(VALIDATION)
    if any(document in held_out.documents for document in corpus.documents):
        raise Refused(f"{corpus.name} holds the text that the quality gate judges by. Calibrate on other text.")
    source.weight_files()
    tokenizer = open_tokenizer(source, dims, cache)
    calibration = cut_windows(corpus, tokenizer, window_length(dims, scheme), scheme.calibration_windows)
    validation = validation_windows(held_out, tokenizer, dims, settings.context_length, None, None)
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
    job = Calibration(tensors, scheme, calibration, settings.context_length, device, given)
    inputs = Inputs(source, weights_sha256, tokenizer, job, corpus.digest, validation)
    for file, origin in given.origins.items():
        if other := [option for option, value in inputs.origin.items() if origin.get(option, value) != value]:
            raise Refused(
                f"{file} was made with another {other[0]}, so its encodings do not fit these weights. "
                f"Give the same {other[0]} as to the export that wrote it."
            )
    for note in given.notes:
        progress.note(note)
    return inputs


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
