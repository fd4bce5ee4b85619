"""Whisper: speech in, and text out."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from zoo.common.backends.backend import Backend
from zoo.common.base.errors import Refused
from zoo.common.bundle.reading import Bundle
from zoo.common.module.manifest import MEL_FILTERS, TOKENIZER, ModuleManifest, SpeechInput
from zoo.common.module.run.audio import Samples, log_mel, quietest, read_audio, windows
from zoo.common.module.run.hosted import Hosted

SILENT_PEAK = 1e-4  # three steps of 16-bit sound. Whisper makes words up for less
# Whisper's authors take a window for silence where the model says so, and also doubts its own words.
NO_SPEECH, DOUBTED = 0.6, -1.0
SHORTEST_SHARE = 1 / 16  # of a window. So little speech cannot fill the cache, and only a loop does


@dataclass(frozen=True)
class Segment:
    start: float  # seconds
    end: float
    language: str
    text: str


class Transcriber(Hosted):
    def __init__(self, bundle: Bundle[ModuleManifest], backend: Backend) -> None:
        super().__init__(bundle, backend)
        self.speech = cast(SpeechInput, self.manifest.processing.input)
        self.tokenizer = Tokenizer.from_file(str(bundle.file(TOKENIZER)))
        self._filters = np.load(bundle.file(MEL_FILTERS))
        self._frames = self.manifest.chunks[0].graphs[0].inputs[0].shape[-1]
        self.window = self._frames * self.speech.hop  # samples

    def transcribe(self, path: str | Path, language: str | None = None) -> str:
        """`language` is a code such as "de", or an English name. Without one, that of the first speech is taken."""
        return "".join(segment.text for segment in self.segments(path, language)).strip()

    def segments(self, path: str | Path, language: str | None = None) -> Iterator[Segment]:
        """The same text, a window at a time. A window with no speech gives no segment."""
        language, start, rate = self._code_of(language), 0, self.speech.sampling_rate
        for window in windows(read_audio(path, rate), self.window):
            pending = [window]
            while pending:
                samples = pending.pop()
                heard, text = self.hear(samples, language)
                if text is None and len(samples) > self.window * SHORTEST_SHARE:
                    cut = quietest(samples, len(samples) // 3, len(samples) * 2 // 3, len(samples) // 30)
                    pending += [samples[cut:], samples[:cut]]
                    continue
                if text and text.strip():
                    language = heard
                    yield Segment(start / rate, (start + len(samples)) / rate, heard, text)
                start += len(samples)

    def hear(self, samples: Samples, language: str | None) -> tuple[str, str | None]:
        """The language and the text of one window. The text is None if it does not end within the cache."""
        if np.abs(samples).max(initial=0) < SILENT_PEAK:
            return "", ""
        speech, decoding = self.speech, self.listen(samples)
        scores = decoding.step(speech.start_token)
        silent = np.exp(scores[speech.no_speech_token]) > NO_SPEECH
        language = language or max(speech.languages, key=lambda code: scores[speech.languages[code]], default="en")
        for token in (speech.languages[language], *speech.task_tokens) if speech.languages else speech.task_tokens:
            scores = decoding.step(token)
        scores[list(speech.suppressed_first)] = -np.inf
        tokens, confidences = list[int](), list[float]()
        while True:
            scores[list(speech.suppressed)] = scores[speech.end_token + 1 :] = -np.inf  # which has the timestamps
            token = int(scores.argmax())
            confidences.append(scores[token] - np.logaddexp.reduce(scores))
            if token == speech.end_token or not decoding.room:
                break
            tokens.append(token)
            scores = decoding.step(token)
        if silent and np.mean(confidences) < DOUBTED:
            return language, ""
        return language, self.tokenizer.decode(tokens) if token == speech.end_token else None

    def listen(self, samples: Samples) -> "Decoding":
        chunk, speech = self.manifest.chunks[0], self.speech
        mel = log_mel(samples, self._filters, speech.fft_size, speech.hop, self._frames)
        (graph,), (port,) = chunk.graphs, chunk.graphs[0].inputs
        return Decoding(self, dict(self.backend.run(chunk, graph, {port.name: port.codes(mel[None])})))

    def _code_of(self, language: str | None) -> str | None:
        codes = list(self.speech.languages) or ["en"]
        code = str(language).strip().lower().replace("_", "-").partition("-")[0]  # as in en-US
        code = self.speech.language_codes.get(code, code)
        if language is not None and code not in codes:
            raise Refused(
                f"The model has no language {language!r:.40}. Give a name or a code, such as {codes[0]}, or leave "
                "--language out to have it found."
            )
        return language and code


class Decoding:
    """The decoder over one window. Keys and values stay codes, since each output has its input's encoding."""

    def __init__(self, model: Hosted, heard: dict[str, NDArray[Any]]) -> None:
        self._backend, self._chunk = model.backend, model.manifest.chunks[1]
        (self._graph,) = self._chunk.graphs
        self._ports = {port.name: port for port in (*self._graph.inputs, *self._graph.outputs)}
        self._caches = {
            name: port.codes(np.zeros(port.shape, np.float32))
            for name, port in self._ports.items()
            if name.endswith("_in")
        }
        self._heard, self._position = heard, 0

    @property
    def room(self) -> int:
        return self._ports["attention_mask"].shape[1] - self._position

    def step(self, token: int) -> NDArray[np.float32]:
        """The logarithm of each next token's probability."""
        mask = np.zeros(self._ports["attention_mask"].shape, np.float32)
        mask[0, : self._position] = mask[0, -1] = 1
        given = {"input_ids": np.array([token]), "position_ids": np.array([self._position]), "attention_mask": mask}
        codes = {name: self._ports[name].codes(values) for name, values in given.items()}
        outputs = self._backend.run(self._chunk, self._graph, codes | self._heard | self._caches)
        for name, cache in self._caches.items() if self.room > 1 else ():
            by_token = cache.T if "key" in name else cache
            by_token[self._position] = outputs[f"{name.removesuffix('_in')}_out"].ravel()
        self._position += 1
        logits = self._ports["logits"].real(outputs["logits"]).ravel()
        shifted = logits - logits.max()
        return np.asarray(shifted - np.log(np.exp(shifted).sum()), np.float32)
