"""The front of a Piper voice: from text, through phonemes, to the frames that its decoder takes."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zoo.common.backends.backend import Backend
from zoo.common.base.errors import Refused, refuse_without
from zoo.common.base.files import read_json_object
from zoo.common.bundle.reading import Bundle
from zoo.common.vocoder.manifest import (
    ENCODED_TEXT,
    ENCODER_FILE,
    LATENT,
    PRESENT,
    PRIOR,
    PRIOR_FILE,
    VOICE_FILE,
    VocoderManifest,
)

MOST_CHARACTERS = 500_000  # about nine hours of speech
MOST_PHONEMES = 400  # at a time. A longer sentence is cut between words, since attention grows with the square
Frames = NDArray[np.float32]


class Speech:
    """The text encoder and the flow run on the NPU where the backend is one."""

    def __init__(self, bundle: Bundle[VocoderManifest], backend: Backend) -> None:
        if VOICE_FILE not in bundle.manifest.files:
            raise Refused(
                f"{bundle.manifest.name} takes a mel spectrogram, and no text. Export a Piper voice to speak."
            )
        from zoo.common.module.graph.session import open_session  # ONNX Runtime is slow to import

        self._bundle, self._backend = bundle, backend
        self.on_npu = backend.compiled and PRIOR_FILE in bundle.manifest.files
        self._session = cache(lambda name: open_session(bundle.file(name)))

    def sentences(self, text: str, speaker: int) -> Iterator[Frames]:
        settings = self._piper.config
        scales = settings.noise_scale, settings.length_scale, settings.noise_w_scale
        return (self.frames(ids, scales, speaker) for ids in self._ids(text))

    def frames(self, ids: list[int], scales: Sequence[float], speaker: int) -> Frames:
        if self.on_npu and len(ids) <= self._bundle.manifest.chunks[1].graphs[0].inputs[0].shape[1]:
            return self.flowed(self.encoded_text(ids), ids, scales, speaker)
        return np.asarray(self._session(ENCODER_FILE).run(None, self._given(ids, scales, speaker))[0][0])

    def encoded_text(self, ids: list[int]) -> Frames:
        chunk = self._bundle.manifest.chunks[1]
        padded = np.pad([ids], ((0, 0), (0, chunk.graphs[0].inputs[0].shape[1] - len(ids))))
        outputs = self._backend.run(chunk, chunk.graphs[0], {"input": padded, "input_lengths": np.array([len(ids)])})
        return outputs[ENCODED_TEXT][..., : len(ids)].copy()

    def flowed(self, encoded: Frames, ids: list[int], scales: Sequence[float], speaker: int) -> Frames:
        given = self._given(ids, scales, speaker)
        ((prior,),) = self._session(PRIOR_FILE).run(None, given | {ENCODED_TEXT: encoded})
        return np.concatenate(list(self._flow(prior, {name: given[name] for name in given if name == "sid"})), 1).T

    def _given(self, ids: list[int], scales: Sequence[float], speaker: int) -> dict[str, Any]:
        chosen = {"sid": np.array([speaker])} if self._bundle.manifest.dimensions.speakers else {}
        given = {"input": np.array([ids]), "input_lengths": np.array([len(ids)])}
        return given | {"scales": np.array(scales, np.float32)} | chosen

    def _flow(self, prior: Frames, speaker: dict[str, Any]) -> Iterator[Frames]:
        """It slides as the decoder does, over [channels, frames]."""
        chunk = self._bundle.manifest.chunks[2]
        (graph,), count = chunk.graphs, prior.shape[1]
        window, span = graph.batch_size, graph.outputs[0].shape[-1]
        overlap = (span - window) // 2
        padded = [np.pad(one, ((0, 0), (overlap, span))) for one in (prior, np.ones((1, count), np.float32))]
        for start in range(0, count, window):
            given = {
                name: one[None, :, start : start + span].copy()
                for name, one in zip((PRIOR, PRESENT), padded, strict=True)
            }
            yield self._backend.run(chunk, graph, given | speaker)[LATENT][0, :, overlap:][
                :, : min(window, count - start)
            ]

    @cached_property
    def _piper(self) -> Any:
        """Piper's own code, for its phonemes alone."""
        refuse_without("piper")
        from piper import PiperConfig, PiperVoice

        stated = read_json_object(self._bundle.file(VOICE_FILE))
        if (method := stated.get("phoneme_type", "espeak")) not in ("espeak", "text"):
            raise Refused(
                f"This voice has phonemes of the type {method!r:.40}, for which Piper downloads more. zoo speaks with "
                f"eSpeak NG's, or with letters. Give the phonemes to {ENCODER_FILE} yourself, as docs/vocoder.md shows."
            )
        try:
            return PiperVoice(None, PiperConfig.from_dict(stated))
        except (KeyError, TypeError, ValueError) as error:
            raise Refused(
                f"The voice's JSON is not whole ({error!r}). Export it with the JSON that came with it."
            ) from error

    def _ids(self, text: str) -> list[list[int]]:
        if len(text) > MOST_CHARACTERS:
            raise Refused(f"The text has {len(text):,} characters, and the most is {MOST_CHARACTERS:,}. Split it.")
        # eSpeak NG would end the text at a null, and read other control characters as its commands.
        plain = "".join(" " if unicodedata.category(one) in ("Cc", "Cs") and one != "\n" else one for one in text)
        try:
            sentences = self._piper.phonemize(plain)
        except RuntimeError as error:
            raise Refused(
                f"eSpeak NG has no language {self._piper.config.espeak_voice!r}. Upgrade piper-tts."
            ) from error
        if not (pieces := [piece for sentence in sentences for piece in _short(sentence) if "".join(piece).strip()]):
            raise Refused(f"There is nothing to say in {text!r:.60}. Give some words.")
        return list(map(self._piper.phonemes_to_ids, pieces))


def _short(phonemes: list[str]) -> Iterator[list[str]]:
    while len(phonemes) > MOST_PHONEMES:
        cut = max((at for at in range(1, MOST_PHONEMES) if phonemes[at] == " "), default=MOST_PHONEMES)
        yield phonemes[:cut]
        phonemes = phonemes[cut:]
    yield phonemes
