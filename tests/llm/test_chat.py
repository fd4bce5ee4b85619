"""Conversations, sampling and streaming, on every backend of this host."""

import json
import platform
import shutil
from dataclasses import replace

import numpy as np
import onnxruntime
import pytest
import tokenizers
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoTokenizer, TemperatureLogitsWarper, TopKLogitsWarper, TopPLogitsWarper

import zoo
from tests.support import AWKWARD, command, export, needs_compiler, tokens
from zoo.common.backends.backend import Recording
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.reply import Reply
from zoo.common.llm.run.sampling import Sampling, candidates
from zoo.common.progress import Progress


@pytest.fixture(scope="module")
def roomy(checkpoint, tmp_path_factory):
    return export(checkpoint, tmp_path_factory.mktemp("roomy"), context_length=200, chunks=2).folder


def recorded(folder, **options):
    loaded = zoo.load(folder)
    model = Model(loaded.bundle, Recording(loaded.backend), **options)
    return model, model.backend.calls


def test_a_turn_computes_only_what_is_new_and_answers_as_from_scratch(checkpoint, roomy):
    model, calls = recorded(roomy)
    conversation = model.chat(system="Be brief, and be kind to all who ask.", max_new_tokens=3)
    list(conversation.say("What is the first question?"))
    history = [*conversation.messages, {"role": "user", "content": "And?"}]
    calls.clear()
    list(reply := conversation.say("And?"))
    assert (
        reply.prompt_tokens
        == AutoTokenizer.from_pretrained(checkpoint).apply_chat_template(history, add_generation_prompt=True)[
            "input_ids"
        ]
    )
    assert sum(graph.batch_size for graph, _, _ in calls) / 2 < 45 < len(reply.prompt_tokens) / 2
    fresh = zoo.load(roomy).logits(reply.prompt_tokens + reply.tokens)[-4:-1]
    assert (fresh.max(1) - fresh[range(3), reply.tokens]).max() < 0.02


def test_a_full_conversation_drops_its_oldest_turns_and_keeps_the_system_prompt(roomy):
    conversation = zoo.load(roomy).chat(system="rules", max_new_tokens=4)
    replies = []
    for turn in range(10):
        list(reply := conversation.say(f"question {turn}"))
        replies.append(reply)
    # Which turns must make room depends on the length of the toy's random replies.
    kept = [message["content"] for message in conversation.messages if message["role"] == "user"]
    dropped = sum(reply.dropped_turns for reply in replies)
    assert replies[1].dropped_turns == 0 < dropped
    assert kept == [f"question {turn}" for turn in range(dropped, 10)]
    assert all(len(reply.prompt_tokens) <= 196 and reply.stop_reason != "context_full" for reply in replies)
    before = conversation.messages
    assert (before[0]["content"], before[-2]["content"]) == ("rules", "question 9")
    with pytest.raises(zoo.Refused, match=r"has 3\d\d tokens, and the bundle's context holds 200"):
        conversation.say("x" * 300)
    assert conversation.messages == before


def test_the_chat_command_survives_a_line_that_is_too_long_and_says_what_it_drops(bundle):
    done = command(
        "chat",
        bundle,
        "--max-new-tokens",
        2,
        "--json",
        input=f"hello\r\n\n{'x' * 99}\nagain\n/reset\nbye\n/quit\nunread\n",
    )
    turns = json.loads(done.stdout)["turns"]
    assert [turn["prompt"][:5] for turn in turns] == ["hello", "xxxxx", "again", "bye"]
    assert ("error" in turns[1], turns[2]["dropped_turns"], turns[3]["dropped_turns"]) == (True, 1, 0)
    assert "dropped" in done.stderr


@given(st.integers(0, 999), st.floats(0.1, 3), st.integers(0, 60), st.floats(0.05, 0.99))
def test_sampling_has_the_chances_that_transformers_gives(seed, temperature, top_k, top_p):
    logits = np.random.default_rng(seed).normal(0, 2, 50).astype(np.float32)
    expected = torch.tensor(logits)[None].double()
    for warper in (TemperatureLogitsWarper(temperature), TopKLogitsWarper(top_k or 50), TopPLogitsWarper(top_p)):
        expected = warper(None, expected)
    kept, chances = candidates(logits, [], Sampling(temperature=temperature, top_k=top_k, top_p=top_p))
    assert np.allclose(np.bincount(kept, chances, 50), expected.softmax(1)[0], atol=1e-6)


@pytest.fixture(scope="module", params=["bytes", "sentencepiece"])
def tokenizer(request, bundle):
    own = zoo.load(bundle).tokenizer
    if request.param == "bytes":
        return own
    names = [*(f"<0x{byte:02X}>" for byte in range(256)), "▁", "▁a", "b", "北", "▁▁"]
    backend, decoders = (
        tokenizers.Tokenizer(tokenizers.models.BPE({n: i for i, n in enumerate(names)}, [], byte_fallback=True)),
        tokenizers.decoders,
    )
    backend.decoder = decoders.Sequence(
        [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1, 0)]
    )
    return replace(own, backend=backend)


@given(st.lists(st.sampled_from(["北京", "🙂", " ", "é", "b"]) | st.integers(0, 260), max_size=12), st.booleans())
def test_streamed_text_is_what_decoding_it_all_gives(tokenizer, items, continued):
    ids = [token for item in items for token in (tokenizer.encode(item) if isinstance(item, str) else [item])]

    def source():
        yield from ids
        return "stop_token"

    prompt = tokenizer.encode("b")
    streamed = "".join(Reply(prompt, tokenizer, source(), continued))
    assert "b" * continued + streamed == tokenizer.decode(prompt * continued + ids)


def test_the_same_prompt_200_times_gives_the_same_tokens(bundle):
    model = zoo.load(bundle)
    replies = [model.generate("again", max_new_tokens=3) for _ in range(200)]
    assert len({("".join(reply), *reply.tokens) for reply in replies}) == 1


def test_the_cpu_backend_changes_no_number_of_the_graphs(roomy):
    model, calls = recorded(roomy)
    model.logits(tokens(17))
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    assert {graph.batch_size for graph, _, _ in calls} == {8, 1}
    for graph, inputs, outputs in calls:
        plain = onnxruntime.InferenceSession(roomy / graph.file, options).run(list(outputs), inputs)
        assert all(map(np.array_equal, plain, outputs.values()))


def test_staged_loading_never_holds_prompt_and_token_graphs_together(roomy):
    model, loaded = zoo.load(roomy, staged=True), set()
    run, release = model.backend.run, model.backend.release

    def watched(chunk, graph, inputs):
        loaded.add(graph.batch_size)
        assert len(loaded) == 1
        return run(chunk, graph, inputs)

    model.backend.run, model.backend.release = watched, lambda: (loaded.clear(), release())
    assert np.array_equal(model.logits(tokens(17)), zoo.load(roomy).logits(tokens(17)))


@needs_compiler
def test_htp_and_genie_hold_the_same_conversation_and_build_their_twin_once(checkpoint, roomy, tmp_path):
    notes, progress, held = [], Progress(), {}
    progress.note = notes.append
    for backend in ("htp", "genie"):
        with zoo.load(roomy, backend, cache_dir=tmp_path, progress=progress) as model:
            conversation = model.chat(max_new_tokens=4, temperature=1, seed=3)
            replies = [(reply := conversation.say(text), "".join(reply))[0] for text in (AWKWARD, "two", "three")]
            held[backend] = (
                [(reply.prompt_tokens, reply.tokens) for reply in replies],
                model.logits([5, 1, 7]).argmax(1).tolist(),
            )
            assert AWKWARD in model.tokenizer.decode(replies[0].prompt_tokens)
            assert "emulator" in model.backend.ran_on
    assert held["htp"] == held["genie"]
    assert ["twin" in note for note in notes] == [True]


@needs_compiler
def test_genie_is_validated_as_a_whole_and_keeps_to_its_own_limit(bundle, tmp_path):
    verdict = zoo.validate(shutil.copytree(bundle, tmp_path / "copy"), "genie")
    assert (verdict.passed, verdict.chunks[0].sqnr_db) == (True, None)
    assert verdict.chunks[1].sqnr_db > 25
    with zoo.load(bundle, "genie") as model:
        with pytest.raises(zoo.Refused, match=r"41 tokens.*48, of which Genie gives a prompt 40"):
            model.generate("x" * 41, raw=True)
        list(reply := model.generate("x" * 40, raw=True))
    assert (len(reply.tokens), reply.stop_reason) == (8, "context_full")


@needs_compiler
def test_a_snapdragon_host_is_given_the_binaries_that_ship(bundle, tmp_path, monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "ARM64")
    model = zoo.load(bundle, "htp", cache_dir=tmp_path)
    chunk = model.manifest.chunks[0]
    (path,) = {model.backend._binaries.find(chunk, graph)[0] for graph in chunk.graphs}
    assert path.read_bytes() == (bundle / "sm8650/part_1_of_2.bin").read_bytes()
