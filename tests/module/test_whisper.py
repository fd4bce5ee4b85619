"""Whisper's features, windows and decoding, against transformers."""

import av
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration

import zoo
from tests.module.support import exported, written
from zoo.common.module.run.audio import log_mel, read_audio, windows
from zoo.common.module.samples.choosing import SPEECH

CLIP = np.concatenate(list(read_audio(SPEECH.validation / "austen_0880.opus", 16000)))


def tone(rate):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)).astype(np.float32)


def save(path, samples, rate=16000, codec="pcm_s16le", layout="mono"):
    frame = av.AudioFrame.from_ndarray(np.stack([samples] * av.AudioLayout(layout).nb_channels), "fltp", layout)
    frame.sample_rate = rate
    with av.open(path, "w") as file:
        stream = file.add_stream(codec, rate, layout=layout)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def test_the_features_are_those_of_transformers():
    extractor = WhisperFeatureExtractor()
    expected = extractor(CLIP, sampling_rate=16000).input_features[0]
    assert np.abs(log_mel(CLIP, extractor.mel_filters, 400, 160, 3000) - expected).max() < 1e-3


@pytest.mark.parametrize(
    ("name", "rate", "codec", "layout"),
    [
        ("a.wav", 8000, "pcm_mulaw", "mono"),
        ("b.wav", 96000, "pcm_s24le", "stereo"),
        ("c.m4a", 44100, "aac", "stereo"),
        ("d.mp3", 22050, "mp3", "mono"),
        ("e.flac", 48000, "flac", "5.1"),
    ],
)
def test_sound_is_read_from_any_file_at_any_rate(tmp_path, name, rate, codec, layout):
    samples = np.concatenate(list(read_audio(save(tmp_path / name, tone(rate), rate, codec, layout), 16000)))
    spectrum = np.abs(np.fft.rfft(samples[4000:12000])) / 4000  # an encoder may delay the sound
    assert (2 * spectrum.argmax(), spectrum.max()) == (440, pytest.approx(0.5, abs=0.04))


def test_a_playlist_opens_no_other_file(tmp_path):
    save(tmp_path / "private.wav", tone(16000))
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile private.wav\n")
    (tmp_path / "empty.wav").touch()
    for name in ("list.wav", "empty.wav", "absent.wav"):
        with pytest.raises(zoo.Refused, match="cannot be read as sound"):
            list(read_audio(tmp_path / name, 16000))


@given(st.lists(st.integers(0, 2500), max_size=8))
def test_windows_lose_no_sample(lengths):
    samples = np.random.default_rng(0).normal(size=sum(lengths)).astype(np.float32)
    cut = list(windows(np.split(samples, np.cumsum(lengths, dtype=int)), 1000))
    assert all(0 < len(one) <= 1000 for one in cut) and np.array_equal(np.concatenate([samples[:0], *cut]), samples)


def test_a_window_ends_in_a_pause():
    samples = np.ones(1500, np.float32)
    samples[800:830] = 0
    assert 800 < len(next(windows([samples], 1000))) < 830


def test_the_decoder_follows_transformers_to_the_end_of_its_cache(tmp_path):
    checkpoint = written("whisper_tiny", tmp_path / "in")
    model, clip = zoo.load(exported(checkpoint, tmp_path / "out").folder), CLIP[8000:20000]
    decoding = model.listen(clip)
    tokens = [model.speech.start_token, *range(70, 69 + decoding.room)]
    features = WhisperFeatureExtractor.from_pretrained(checkpoint)(clip, sampling_rate=16000, return_tensors="pt")
    with torch.no_grad():
        logits = WhisperForConditionalGeneration.from_pretrained(checkpoint)(
            **features, decoder_input_ids=torch.tensor([tokens])
        ).logits[0]
    assert np.abs(np.stack([decoding.step(token) for token in tokens]) - logits.log_softmax(1).numpy()).max() < 0.1
    assert logits.std(0).mean() > 0.2

    assert model.transcribe(save(tmp_path / "silence.wav", np.zeros(40000, np.float32))) == ""
    with pytest.raises(zoo.Refused, match="no language 'french'"):
        model.transcribe(tmp_path / "silence.wav", "french")

    # Where the words outlast the cache, the window is halved, and none of it is dropped.
    model.hear = lambda samples, language: (language, None if len(samples) > 6000 else " word")
    segments = list(model.segments(save(tmp_path / "long.wav", CLIP), "German"))
    assert [one.start for one in segments] == [0, *(one.end for one in segments[:-1])]
    assert (segments[-1].end, segments[-1].language) == (len(CLIP) / 16000, "de")
