"""A vocoder's gate: its windows against one whole pass of the checkpoint."""

import hashlib
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from zoo.common.backends.backend import Backend, BackendOptions
from zoo.common.base.errors import Refused
from zoo.common.bundle.reading import Bundle
from zoo.common.pipeline.kind import EvalOptions
from zoo.common.progress import VALIDATING
from zoo.common.quantize.metrics import MAX_SQNR_DB
from zoo.common.vocoder.manifest import VocoderManifest, VocoderVerdict
from zoo.common.vocoder.model import Vocoder, by_frame, read_mel
from zoo.common.vocoder.piper import NO_NOISE, PiperReference, babble
from zoo.common.vocoder.speech import Speech

MAX_FRAMES = 3000  # the whole pass that it is compared with grows in memory with length
SILENCE = 1e-4
CURVE_POINTS = 320


class Reference(Protocol):
    sample_name: str

    def sample(self, frames: int) -> NDArray[np.float32]: ...
    def audio(self, mel: NDArray[np.float32]) -> NDArray[np.float32]: ...


def verdict_on(
    bundle: Bundle[VocoderManifest],
    backend: Backend,
    reference: Reference,
    evaluation: EvalOptions,
    options: BackendOptions,
) -> VocoderVerdict:
    manifest, dims = bundle.manifest, bundle.manifest.dimensions
    if evaluation.mel:
        mel = np.array(by_frame(read_mel(evaluation.mel), dims.mel_bins)[:MAX_FRAMES], np.float32)
    else:  # a seam or two, and a last window that is part empty
        mel = reference.sample(manifest.window * (1 if backend.slow else 2) + manifest.window // 3)
    expected = reference.audio(mel)
    if not (peak := float(np.abs(expected).max())) > SILENCE:
        raise Refused(
            f"The float model is silent on this mel (its peak is {peak:.2g}), as untrained weights are, so nothing "
            "could be proved. Use trained weights or another --mel."
        )
    pieces = []
    options.progress.begin(VALIDATING, len(expected))
    with Vocoder(bundle, backend) as vocoder:
        for piece in vocoder.stream(mel, max(dims.speakers - 1, 0)):
            pieces.append(piece)
            options.progress.advance(VALIDATING, len(piece))

    errors = np.abs(np.concatenate(pieces) - expected) / peak
    sqnr_db, worst = -_db(np.linalg.norm(errors) * peak / np.linalg.norm(expected)), float(errors.max())
    limits, failures = manifest.thresholds, []
    in_f32 = manifest.options["precision"] == "f32" and not backend.compiled
    if in_f32 and worst > limits.max_error:
        failures.append(f"the worst sample is off by {worst:.2g} of the peak, over {limits.max_error:g}")
    if sqnr_db < limits.min_sqnr_db:
        failures.append(f"SQNR {sqnr_db:.1f} dB is under {limits.min_sqnr_db:g}")
    front_db = _front_sqnr_db(bundle, backend, reference)
    if front_db is not None and not front_db >= limits.min_sqnr_db:
        failures.append(f"the text encoder or the flow has an SQNR of {front_db:.1f} dB, under {limits.min_sqnr_db:g}")
    span = -(-len(errors) // CURVE_POINTS)
    return VocoderVerdict(
        passed=not failures,
        failures=tuple(failures),
        backend=backend.name,
        ran_on=backend.ran_on,
        text=Path(evaluation.mel).name if evaluation.mel else reference.sample_name,
        text_sha256=hashlib.sha256(mel.tobytes()).hexdigest() if evaluation.mel else "",
        partial=len(mel) <= manifest.window,  # it has no seam
        caveat="This shows that the bundle follows the checkpoint, not that the checkpoint sounds good.",
        frames=len(mel),
        max_error=worst,
        sqnr_db=sqnr_db,
        thresholds=limits,
        in_f32=in_f32,
        front_sqnr_db=front_db,
        error_db=tuple(
            (round(at / dims.sampling_rate, 4), _db(errors[at : at + span].max())) for at in range(0, len(errors), span)
        ),
    )


def _front_sqnr_db(bundle: Bundle[VocoderManifest], backend: Backend, reference: Reference) -> float | None:
    """Each runs on the voice's own input for it, since a duration that rounds the other way would shift all frames."""
    if not (isinstance(reference, PiperReference) and (speech := Speech(bundle, backend)).on_npu):
        return None
    ids, speaker = babble(min(bundle.manifest.window // 4, 64)), max(bundle.manifest.dimensions.speakers - 1, 0)
    encoded, latent = reference.encoded_text(ids), reference.encoded(ids)
    try:
        pairs = (encoded, speech.encoded_text(ids)), (latent, speech.flowed(encoded, ids, NO_NOISE, speaker))
    finally:
        backend.release()
    return min(-_db(np.linalg.norm(found - expected) / np.linalg.norm(expected)) for expected, found in pairs)


def _db(ratio: Any) -> float:
    return round(20 * float(np.log10(max(float(ratio), 10 ** (-MAX_SQNR_DB / 20)))), 1)
