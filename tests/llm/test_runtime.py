"""Generation, and opening bundles."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoTokenizer

import zoo
from tests.support import LLAMA, edited_json, export, float_logits, tokens
from zoo.common.backends import cpu
from zoo.common.llm.run.schedule import schedule, schedule_every_graph
from zoo.common.recipe import Graph, Quantization, Recipe
from zoo.common.recipe.schema import Size


def test_the_prompt_goes_through_the_template_and_each_token_is_a_likeliest(checkpoint, bundle):
    prompt = 'é "$x" {{ 1 }}\n'
    reply = zoo.load(bundle).generate(prompt, max_new_tokens=10)
    streamed = "".join(reply)
    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    chat = tokenizer.apply_chat_template([{"role": "user", "content": prompt}], add_generation_prompt=True)
    assert reply.prompt_tokens == chat["input_ids"]
    assert streamed == reply.text == tokenizer.decode(reply.tokens, skip_special_tokens=True)
    assert (len(reply.tokens), reply.stop_reason) == (10, "max_new_tokens")
    expected = float_logits(checkpoint, reply.prompt_tokens + reply.tokens)[-11:-1]
    assert (expected.max(1) - expected[range(10), reply.tokens]).max() < 0.2


def test_a_prompt_may_be_a_conversation_and_raw_text_keeps_its_control_tokens(checkpoint, bundle):
    chat = [{"role": role, "content": "a"} for role in ("user", "assistant", "user")]
    expected = AutoTokenizer.from_pretrained(checkpoint).apply_chat_template(chat, add_generation_prompt=True)
    assert zoo.load(bundle).generate(chat).prompt_tokens == expected["input_ids"]
    assert zoo.load(bundle).generate("</s>", raw=True).prompt_tokens == [1]


def test_any_of_several_stop_tokens_ends_the_answer(checkpoint, bundle, tmp_path):
    free = zoo.load(bundle).generate("abc", raw=True, max_new_tokens=6)
    list(free)
    stopping = shutil.copytree(checkpoint, tmp_path / "checkpoint")
    (stopping / "generation_config.json").write_text(json.dumps({"eos_token_id": [1, free.tokens[3]]}))
    reply = zoo.load(export(stopping, tmp_path / "bundle").folder).generate("abc", raw=True)
    list(reply)
    assert (reply.tokens, reply.stop_reason) == (free.tokens[: free.tokens.index(free.tokens[3])], "stop_token")


def test_an_answer_stops_when_the_context_is_full(bundle):
    reply = zoo.load(bundle).generate("x" * 45, raw=True)
    list(reply)
    assert (len(reply.tokens), reply.stop_reason) == (4, "context_full")


def test_sampling_follows_the_seed(bundle):
    model = zoo.load(bundle)
    first, again, other = ("".join(model.generate("a", temperature=1, seed=s, max_new_tokens=12)) for s in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda model: model.generate("x" * 49, raw=True), "49 tokens, and the bundle's context holds 48"),
        (lambda model: model.generate(""), "empty"),
        (lambda model: model.generate("a\udcff"), "not valid Unicode"),
        (lambda model: model.generate("a", temperature=float("nan")), "--temperature"),
        (lambda model: model.generate("a", max_new_tokens=0), "--max-new-tokens"),
        (lambda model: model.generate("a", stop=["."]), "no option 'stop'.*max_new_tokens"),
        (lambda model: model.chat(top_k="5"), "--top-k is '5'"),
        (lambda model: model.generate(["a", "b"]), "neither text nor messages"),
        (lambda model: model.generate(b"a", raw=True), "of type bytes"),
        (lambda model: model.logits([]), "non-empty"),
        (lambda model: model.logits([[1, 2]]), "flat"),
        (lambda model: model.logits([1, 320]), "320 is outside the vocabulary"),
        (lambda model: model.logits([-1]), "-1 is outside the vocabulary"),
    ],
)
def test_bad_requests_are_refused(bundle, call, message):
    with pytest.raises(zoo.Refused, match=message):
        call(zoo.load(bundle))


def test_a_bundle_can_move_and_holds_no_path_of_this_machine(bundle, checkpoint, tmp_path):
    moved = shutil.copytree(bundle, tmp_path / "un café [1]")
    assert np.array_equal(zoo.load(moved).logits([5, 6]), zoo.load(bundle).logits([5, 6]))
    for path in filter(os.path.isfile, bundle.rglob("*")):
        assert str(checkpoint.parent).encode() not in path.read_bytes(), path


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.unlink(), "is missing"),
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "bytes, not"),
        (lambda path: path.write_bytes(path.read_bytes()[::-1]), "has changed"),
    ],
)
def test_a_damaged_file_is_named(bundle, tmp_path, damage, message):
    copy = shutil.copytree(bundle, tmp_path / "copy")
    damage(copy / "onnx/part_2_of_2.data")
    with pytest.raises(zoo.ZooError, match=f"part_2_of_2.data .*{message}") as caught:
        zoo.load(copy).logits([5])
    assert caught.value.exit_status == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [({"format_version": 99}, "Upgrade zoo"), ({"files": {"../x": {"sha256": "", "bytes": 0}}}, "inside the bundle")],
)
def test_a_manifest_that_cannot_be_trusted(bundle, tmp_path, change, message):
    shutil.copy(bundle / "manifest.json", tmp_path)
    with edited_json(tmp_path / "manifest.json") as manifest:
        manifest |= change
    with pytest.raises(zoo.ZooError, match=message):
        zoo.load(tmp_path)


@pytest.mark.parametrize(("free", "float_chunks"), [(1 << 30, 2), (600_000, 1), (1000, 0)])
def test_a_large_model_stays_loaded_with_as_many_floats_as_fit(bundle, monkeypatch, free, float_chunks):
    expected = zoo.load(bundle, low_memory=True).logits(tokens(9))
    opened, real = [], cpu._session
    monkeypatch.setattr("zoo.common.llm.run.graphs.RESIDENT_PARAMETERS", 0)
    monkeypatch.setattr(cpu, "free_memory", lambda: free)
    monkeypatch.setattr(cpu, "_session", lambda m, *a, **k: opened.append(m.graph.name) or real(m, *a, **k))
    with zoo.load(bundle) as model:
        assert all(np.array_equal(model.logits(tokens(9)), expected) for _ in range(3))
    assert (len(opened) - opened.count("matrices"), opened.count("matrices")) == (4, float_chunks)


def test_graphs_of_different_forms_share_one_copy_of_the_floats(checkpoint, tmp_path):
    forms = (
        Graph(8, rope="by_head", masked_softmax=True),
        Graph(1, rope="by_row", heads_per_softmax=4, fold_logits=True),
    )
    recipe = Recipe("toy", "nobody/toy", LLAMA, 48, forms, Quantization("w4a16", block_size=32))
    model = zoo.load(export(checkpoint, tmp_path, recipe).folder)
    model.logits(tokens(9))
    assert (len(model.backend._sessions), len(model.backend._matrices)) == (2, 1)


@given(st.data(), st.integers(2, 300))
def test_steps_cover_each_token_once_within_each_graphs_cache(data, context):
    sizes = data.draw(
        st.lists(st.builds(Size, st.integers(1, context), st.just(context)), min_size=1, max_size=5, unique=True)
    )
    end = data.draw(st.integers(1, context))
    done = data.draw(st.integers(0, end - 1))
    everything = schedule_every_graph(sizes, end)
    for first, steps in ((done, schedule(sizes, done, end)), (0, everything)):
        assert [token for step in steps for token in range(step.fresh, step.end)] == list(range(first, end))
        for step in steps:
            assert step.size in sizes
            assert 0 <= step.start <= min(step.fresh, context - step.size.batch)
            assert step.end - step.start <= step.size.batch
    if end >= len(sizes):
        assert {step.size for step in everything} == set(sizes)


def test_it_runs_where_the_export_packages_cannot_be_imported(bundle):
    absent = ["torch", "aimet_torch", "transformers", "onnx_ir", "safetensors", "sentencepiece", "huggingface_hub"]
    script = f"import sys; sys.modules.update(dict.fromkeys({absent})); from zoo.cli import main; main()"
    for arguments in (["run", bundle, "--prompt", "a", "--max-new-tokens", "2"], ["verify", bundle]):
        subprocess.run([sys.executable, "-c", script, *arguments], check=True)
