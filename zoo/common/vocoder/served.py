"""A voice's endpoint."""

import io
from collections.abc import Callable
from typing import Annotated, Literal

import av
from pydantic import BaseModel, Field

from zoo.common.serve.endpoint import Media, Posted, Served, Whole, card_of
from zoo.common.vocoder.model import Vocoder

MAX_CHARACTERS = 4096  # the protocol's
PCM_RATE = 24_000  # which the protocol fixes, since such a file cannot say
# Each format's container, codec and media type.
_FORMATS = {
    "mp3": ("mp3", "mp3", "audio/mpeg"),
    "opus": ("ogg", "libopus", "audio/ogg"),
    "aac": ("adts", "aac", "audio/aac"),
    "flac": ("flac", "flac", "audio/flac"),
    "wav": ("wav", "pcm_s16le", "audio/wav"),
    "pcm": ("s16le", "pcm_s16le", "audio/pcm"),
}


class _Speech(BaseModel, extra="forbid"):
    model: str | None = None
    input: Annotated[str, Field(min_length=1, max_length=MAX_CHARACTERS)]
    voice: str | None = None
    response_format: Literal["mp3", "opus", "aac", "flac", "wav", "pcm"] = "mp3"
    speed: Annotated[float, Field(ge=1, le=1)] = 1


def speech(model: Vocoder) -> Served:
    def job(posted: Posted) -> Whole:
        asked = _Speech.model_validate_json(posted.json)
        # Clients must name a voice, so a model that has only one takes any name.
        speaker = asked.voice if model.manifest.dimensions.speakers > 1 and asked.voice != "default" else None
        container, codec, media_type = _FORMATS[asked.response_format]

        def answer(stop_if_abandoned: Callable[[], None]) -> Media:
            with av.open(file := io.BytesIO(), "w", container) as output:
                rate = PCM_RATE if asked.response_format in ("pcm", "opus") else model.sampling_rate
                stream = output.add_stream(codec, rate, layout="mono")
                assert isinstance(stream, av.AudioStream)
                for samples in model.stream_speech(asked.input, speaker):
                    stop_if_abandoned()
                    frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
                    frame.sample_rate = model.sampling_rate
                    output.mux(stream.encode(frame))
                output.mux(stream.encode(None))
            return Media(file.getvalue(), media_type)

        return Whole(answer)

    return Served(card_of(model), {"/v1/audio/speech": job})
