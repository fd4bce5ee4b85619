"""A vocoder's bundle that speaks: what `zoo.load` returns for it."""

import wave
import zipfile
import zlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import ArrayLike, NDArray

from zoo.common.backends.backend import Backend, Loaded
from zoo.common.base.destination import destination
from zoo.common.base.errors import Refused, ZooError, nearest
from zoo.common.base.files import user_path
from zoo.common.base.units import GIB, MIB, show_size
from zoo.common.bundle.reading import Bundle
from zoo.common.vocoder.manifest import AUDIO, MEL, PRESENT, SPEAKER, VocoderManifest
from zoo.common.vocoder.speech import Speech

MAX_FRAMES = 2_000_000  # nine hours at 16 kHz, and a WAV file of 1 GB
MAX_ARCHIVE_BYTES = GIB
SILENT_PEAK = 1e-8  # Piper's; audio under it is not made louder


class Vocoder(Loaded):
    backend: Backend

    def __init__(self, bundle: Bundle[VocoderManifest], backend: Backend) -> None:
        self.manifest, self.backend = bundle.manifest, backend
        self.sampling_rate = bundle.manifest.dimensions.sampling_rate
        self._bundle = bundle

    def speak(self, text: str, speaker: int | str | None = None, normalize: bool | None = None) -> NDArray[np.float32]:
        """A Piper voice's float32 samples. Each sentence is scaled to a peak of 1, as in Piper, unless told not to."""
        return np.concatenate(list(self.stream_speech(text, speaker, normalize)))

    def stream_speech(
        self, text: str, speaker: int | str | None = None, normalize: bool | None = None
    ) -> Iterator[NDArray[np.float32]]:
        """The same samples, a sentence at a time."""
        number = self._number_of(speaker)
        sounds = (np.concatenate(list(self._windows(one, number))) for one in self._speech.sentences(text, number))
        return sounds if normalize is False else (one / max(np.abs(one).max(), SILENT_PEAK) for one in sounds)

    def write_speech(
        self, text: str, path: str | Path, speaker: int | str | None = None, normalize: bool | None = None
    ) -> int:
        """Writes them as `write_wav` does."""
        return self._write(self.stream_speech(text, speaker, normalize), path)

    def synthesize(self, mel: ArrayLike, speaker: int | str | None = None) -> NDArray[np.float32]:
        """[frames, bins] in, float32 samples out."""
        return np.concatenate(list(self.stream(mel, speaker)))

    def stream(self, mel: ArrayLike, speaker: int | str | None = None) -> Iterator[NDArray[np.float32]]:
        """The same samples, a window at a time."""
        return self._windows(by_frame(mel, self.manifest.dimensions.mel_bins), self._number_of(speaker))

    def write_wav(
        self, mel: ArrayLike, path: str | Path, speaker: int | str | None = None, normalize: bool | None = None
    ) -> int:
        """Writes 16-bit mono, and returns the number of samples.

        `normalize` scales the audio to a peak of 1. That is the default for a Piper voice, since Piper does so.
        """
        pieces = self.stream(mel, speaker)
        if self.manifest.normalize_peak if normalize is None else normalize:
            pieces = _normalized(pieces)
        return self._write(pieces, path)

    @cached_property
    def _speech(self) -> Speech:
        return Speech(self._bundle, self.backend)

    def _write(self, pieces: Iterator[NDArray[np.float32]], path: str | Path) -> int:
        with destination(path, "--wav", "a WAV file", _is_wav) as opened, wave.open(opened, "wb") as file:
            file.setparams((1, 2, self.sampling_rate, 0, "NONE", ""))
            for piece in pieces:
                file.writeframes(np.rint(piece * 32768).clip(-32768, 32767).astype("<i2").tobytes())
            return file.getnframes()

    def _number_of(self, speaker: int | str | None) -> int:
        """A name wins over a number, since some voices have numbers for names."""
        if speaker is None:
            return self.manifest.default_speaker
        count, names = self.manifest.dimensions.speakers, self.manifest.speaker_names
        number = str(names.get(speaker, speaker) if isinstance(speaker, str) else speaker)
        if number not in map(str, range(max(count, 1))):
            named = f", or a name such as {nearest(str(speaker), names)}" if names else ""
            choices = f"Give 0 to {count - 1}{named}" if count else "It has only one, so leave --speaker out"
            raise Refused(f"The voice has no speaker {speaker!r:.100}. {choices}.")
        return int(number)

    def _windows(self, mel: NDArray[Any], speaker: int) -> Iterator[NDArray[np.float32]]:
        manifest = self.manifest
        chunk, window, overlap = manifest.chunks[0], manifest.window, manifest.overlap
        for start in range(0, len(mel), window):
            inputs = {tensor.name: np.zeros(tensor.shape, np.float32) for tensor in chunk.graphs[0].inputs}
            frames = mel[max(0, start - overlap) : start + window + overlap]
            rows = slice(first := max(0, overlap - start), first + len(frames))
            inputs[MEL][0, rows], inputs[PRESENT][0, rows] = frames, 1
            if SPEAKER in inputs:
                inputs[SPEAKER][0, speaker] = 1
            samples = (len(mel) - start) * manifest.dimensions.hop
            audio = self.backend.run(chunk, chunk.graphs[0], inputs)[AUDIO][0, :samples]
            if not np.isfinite(audio).all():
                raise ZooError(
                    f"The audio overflowed from frame {start} on, on {self.backend.ran_on}. Is the mel a logarithm?"
                )
            yield audio


def _is_wav(file: BinaryIO) -> bool:
    """WebP and AVI are RIFF files too. The form's name follows the length."""
    header = file.read(12)
    return (header[:4], header[8:]) == (b"RIFF", b"WAVE")


def _normalized(pieces: Iterator[NDArray[np.float32]]) -> Iterator[NDArray[np.float32]]:
    """Scales audio to a peak of 1. It waits on disk for its peak, so that memory does not grow with length."""
    with TemporaryFile() as waiting:
        peak = 0.0
        for piece in pieces:
            peak = max(peak, float(np.abs(piece).max()))
            waiting.write(piece.astype(np.float32).tobytes())
        waiting.seek(0)
        gain = np.float32(1 / peak if peak >= SILENT_PEAK else 0)
        while samples := waiting.read(MIB):
            yield np.frombuffer(samples, np.float32) * gain


def read_mel(given: str | Path) -> NDArray[Any]:
    path, remedy = user_path(given), "Write it with numpy.save(file, mel)"
    if path.suffix.lower() in (".pt", ".pth"):
        raise Refused(f"{given} is a PyTorch file, and a bundle runs without PyTorch. {remedy}, from tensor.numpy().")
    try:
        if not zipfile.is_zipfile(path):
            return np.asarray(np.lib.format.open_memmap(path, mode="r"))
        with np.load(path) as archive:
            if sum(member.file_size for member in archive.zip.infolist()) > MAX_ARCHIVE_BYTES:
                raise Refused(f"{given} unpacks to over {show_size(MAX_ARCHIVE_BYTES)}. {remedy}.")
            if len(names := ["mel"] if "mel" in archive else archive.files) != 1:
                raise Refused(f"{given} holds {', '.join(names)}, and none is called mel. {remedy}.")
            return np.asarray(archive[names[0]])
    except (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        cause = "it is in another format" if "magic string" in str(error) else error
        raise Refused(f"{given} cannot be read as a .npy or .npz file of numbers: {cause}. {remedy}.") from error


def by_frame(given: ArrayLike, bins: int) -> NDArray[Any]:
    """Returns a mel as [frames, bins]. A square one is taken to be that already."""
    forms = f"[frames, {bins}] or [1, frames, {bins}], or either with its last two axes swapped"
    try:
        mel = np.asarray(given)
    except ValueError as error:
        raise Refused(f"The mel's rows differ in length. It must be {forms}.") from error
    shape = list(mel.shape)
    if mel.dtype.kind not in "fiu" or not mel.size:
        raise Refused(
            f"The mel is {'empty' if not mel.size else mel.dtype}, of shape {shape}. "
            f"It must hold real numbers, as {forms}."
        )
    mel = mel[0] if mel.ndim == 3 and len(mel) == 1 else mel
    if mel.ndim != 2 or bins not in mel.shape:
        raise Refused(f"The mel has the shape {shape}. It must be {forms}.")
    mel = mel if mel.shape[1] == bins else mel.T
    if len(mel) > MAX_FRAMES:
        raise Refused(f"The mel has {len(mel)} frames, and the most is {MAX_FRAMES}. Cut it at a silence.")
    if not (finite := np.isfinite(mel).all(axis=1)).all():
        raise Refused(
            f"Frame {finite.argmin()} of the mel holds NaN or infinity. "
            "Clamp the spectrogram before taking its logarithm."
        )
    return mel


def synthetic_mel(frames: int, bins: int) -> NDArray[np.float32]:
    """Not speech, but like it has moving ridges, loud and quiet stretches, and noise. Its deviation is about 1."""
    time, band = np.arange(frames)[:, None], np.linspace(0, 1, bins)
    ridges = np.cos(band * (40 + 15 * np.sin(time / 23))) * (1 - band)
    noise = np.random.default_rng(0).normal(0, 0.4, (frames, bins))
    return np.asarray(ridges + np.sin(time / 9) + 0.5 - band + noise, np.float32)
