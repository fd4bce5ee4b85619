"""Sound files of any format, rate and length, as windows of log-mel frames."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from zoo.common.base.errors import Refused
from zoo.common.base.files import user_path

Samples = NDArray[np.float32]
PAUSE_SHARE = 1 / 100  # of a window: how long the quiet is that a cut looks for, 0.3 s of Whisper's 30


def read_audio(path: str | Path, rate: int) -> Iterator[Samples]:
    """Yields mono samples as they are decoded, so memory does not grow with length."""
    try:
        # With no protocol allowed, a playlist cannot make FFmpeg open other files or the network.
        with user_path(path).open("rb") as file, av.open(file, "r", None, {"protocol_whitelist": "none"}) as container:
            if not container.streams.audio:
                raise Refused(f"{path} has no sound in it. Give a recording, such as a WAV, MP3, M4A or FLAC file.")
            resampler = av.AudioResampler("fltp", rate=rate)
            for frame in container.decode(audio=0):
                yield from map(_mono, resampler.resample(frame))
            yield from map(_mono, resampler.resample(None))
    except (av.FFmpegError, OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Refused(
            f"{path} cannot be read as sound: {cause}. Give a whole recording, such as a WAV, MP3, M4A or FLAC file."
        ) from error


def _mono(frame: av.AudioFrame) -> Samples:
    return np.asarray(np.nan_to_num(frame.to_ndarray().mean(0), posinf=1, neginf=-1), np.float32)


def windows(pieces: Iterable[Samples], most: int) -> Iterator[Samples]:
    """All the samples, in runs of at most `most`. Each is cut at the quietest moment of its last third."""
    held: list[Samples] = []
    count = 0
    for piece in pieces:
        held.append(piece)
        count += len(piece)
        while count > most:
            joined = np.concatenate(held)
            cut = quietest(joined, most * 2 // 3, most, int(most * PAUSE_SHARE))
            yield joined[:cut]
            held, count = [joined[cut:]], count - cut
    if count:
        yield np.concatenate(held)


def quietest(samples: Samples, start: int, end: int, span: int) -> int:
    energy = np.cumsum(np.square(samples[start:end], dtype=np.float64))
    return start + int((energy[span:] - energy[:-span]).argmin()) + span // 2


def log_mel(samples: Samples, filters: Samples, fft_size: int, hop: int, frames: int) -> Samples:
    """Whisper's features, [bins, frames], of samples that are followed by silence."""
    padded = np.pad(np.pad(samples, (0, frames * hop - len(samples))), fft_size // 2, mode="reflect")
    slices = np.lib.stride_tricks.sliding_window_view(padded, fft_size)[::hop][:frames]
    power = np.abs(np.fft.rfft(slices * np.hanning(fft_size + 1)[:-1])) ** 2
    levels = np.log10(np.maximum(power @ filters, 1e-10)).T
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)
