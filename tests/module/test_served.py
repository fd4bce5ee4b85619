"""Embedders, rerankers, Whisper and a voice on one server, through the official client."""

import io

import av
import numpy as np
import openai
import pytest
from scipy.special import expit

import zoo
from tests.llm.test_serve import posted, serving
from tests.module.support import exported, written
from tests.module.test_whisper import CLIP, save
from tests.support import edited_json
from tests.vocoder import test_piper
from zoo.common.module.run.served import embeddings, rerank, transcriptions
from zoo.common.vocoder.served import speech

TEXTS = ["a cat", "the sea is here"]


def test_each_route_gives_what_its_model_does(tmp_path):
    names = {
        "all_minilm_l6_v2": {"context_length": 32},
        "ms_marco_minilm_l6_v2": {"context_length": 32},
        "whisper_tiny": {},
    }
    embedder, reranker, whisper = (
        zoo.load(exported(written(name, tmp_path / name), tmp_path / f"{name}.out", **options).folder)
        for name, options in names.items()
    )
    with edited_json((file := test_piper.written(tmp_path)).with_suffix(".onnx.json")) as config:
        config |= {"num_symbols": 64, "num_speakers": 1, "espeak": {"voice": "en-us"}}
    voice = zoo.load(zoo.export(file, output=tmp_path / "voice", window=16, skip_validate=True).folder)
    with serving([embeddings(embedder), rerank(reranker), transcriptions(whisper), speech(voice)]) as client:
        rows = [one.embedding for one in client.embeddings.create(model="any", input=TEXTS).data]
        assert np.array_equal(rows, embedder.embed(TEXTS)) and len(client.models.list().data) == 4
        with pytest.raises(openai.BadRequestError, match="not token ids"):
            client.embeddings.create(model="any", input=[[1, 2]])

        (best,) = posted(client, {"query": "why?", "documents": TEXTS, "top_n": 1}, "/v1/rerank")[1]["results"]
        scores = expit(reranker.rerank("why?", TEXTS))
        assert best == {"index": scores.argmax(), "relevance_score": pytest.approx(scores.max())}

        recording = save(tmp_path / "clip.wav", CLIP[8000:12000])
        assert client.audio.transcriptions.create(model="any", file=recording).text == whisper.transcribe(recording)
        with pytest.raises(openai.BadRequestError, match="The file cannot be read as sound"):
            client.audio.transcriptions.create(model="any", file=b"words")

        expected = voice.speak(text := "Hello there, hello. Hello!")
        for form in ("wav", "flac", "mp3", "opus", "aac"):
            said = client.audio.speech.create(model="any", voice="alloy", input=text, response_format=form).content
            frames = list(av.open(io.BytesIO(said)).decode(audio=0))
            seconds = sum(frame.samples / frame.sample_rate for frame in frames)
            assert seconds == pytest.approx(len(expected) / voice.sampling_rate, abs=0.2)
            if form == "wav":
                assert np.abs(np.hstack([frame.to_ndarray()[0] for frame in frames]) / 32768 - expected).max() < 1e-4
