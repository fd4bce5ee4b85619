"""A checkpoint's generation config, from the export to a reply; and a reply's thought."""

import json
import shutil
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import typer
from hypothesis import given
from hypothesis import strategies as st
from transformers import RepetitionPenaltyLogitsProcessor
from typer.testing import CliRunner

import zoo
from tests.llm.test_serve import HELLO, serving
from tests.support import ROOT, Notes, edited_json, export
from tests.text.test_templates import GEMMA, with_tokens
from tests.text.test_text import tokenizer_of
from zoo.cli import running
from zoo.common.checkpoint.generation import with_sampling_options
from zoo.common.checkpoint.source import find_source
from zoo.common.llm.run.sampling import Sampling, penalized
from zoo.common.llm.serve.requests import Defaults
from zoo.common.text.sampling import SamplingSettings
from zoo.common.text.thought import Parted, split_thought

TUNED = {"temperature": 0.6, "top_k": 20, "repetition_penalty": 1.5}
RECORDED = TUNED | {"top_p": 0.9}


def with_config(checkpoint, folder, config):
    shutil.copytree(checkpoint, folder, dirs_exist_ok=True)
    (folder / "generation_config.json").write_text(json.dumps(config))
    return folder


def exported_tokenizer(folder, notes=None, **options):
    given = SimpleNamespace(**dict.fromkeys(RECORDED) | options)
    return with_sampling_options(tokenizer_of(folder), find_source(folder), given, notes or Notes())


def invoked(*arguments, **options):
    app = typer.Typer()
    for command in (running.run, running.chat, running.serve):
        app.command()(command)
    done = CliRunner().invoke(app, [*map(str, arguments), "--json"], **options)
    return done.exit_code, json.loads(done.stdout)


@pytest.fixture(scope="module")
def tuned(checkpoint, tmp_path_factory):
    folder = with_config(checkpoint, tmp_path_factory.mktemp("tuned"), TUNED | {"do_sample": True})
    return export(folder, tmp_path_factory.mktemp("bundle"), top_p=0.9, context_length=96).folder


@pytest.mark.parametrize(
    ("config", "options", "expected"),
    [
        (TUNED, {}, TUNED),
        (TUNED | {"do_sample": False}, {}, TUNED | {"temperature": 0}),
        ({"do_sample": True, "top_p": None, "min_p": 0.0, "num_beams": 1}, {}, {"temperature": 1, "top_k": 50}),
        ({"max_length": 9, "min_p": 0.1}, {}, {}),
        (TUNED, {"top_k": 0, "top_p": 0.5}, TUNED | {"top_k": 0, "top_p": 0.5}),
        (TUNED, {"temperature": 0}, {"top_k": 20}),
        (TUNED, {"temperature": 0, "repetition_penalty": 1.1}, {"top_k": 20, "repetition_penalty": 1.1}),
    ],
)
def test_the_checkpoints_sampling_is_kept_unless_an_option_sets_it(checkpoint, tmp_path, config, options, expected):
    tokenizer = exported_tokenizer(with_config(checkpoint, tmp_path, config), **options)
    assert tokenizer.sampling == SamplingSettings(**expected)


@pytest.mark.parametrize(
    "setting",
    [{"suppress_tokens": [5]}, {"stop_strings": ["User:"]}, {"no_repeat_ngram_size": 3}, {"min_p": 0.1}],
    ids=str,
)
def test_a_setting_that_no_bundle_can_apply_is_left_out_only_when_asked(checkpoint, tmp_path, setting):
    (name,), notes = setting, Notes()
    with pytest.raises(zoo.Refused, match=f"{name}.*give --temperature, such as 0.6"):
        exported_tokenizer(with_config(checkpoint, tmp_path, TUNED | setting))
    exported_tokenizer(tmp_path, notes, temperature=0.6)
    assert name in notes.text


def test_a_bad_value_is_refused_by_the_name_that_it_was_given(checkpoint, tmp_path):
    with pytest.raises(zoo.Refused, match=r"generation_config\.json, top_p is 7"):
        exported_tokenizer(with_config(checkpoint, tmp_path, {"top_p": 7}))
    with pytest.raises(zoo.Refused, match="--repetition-penalty is 0"):
        exported_tokenizer(checkpoint, repetition_penalty=0)


def test_a_stop_string_that_is_a_control_token_stops_a_reply(checkpoint, tmp_path):
    assert exported_tokenizer(with_config(checkpoint, tmp_path, {"stop_strings": "<s>"})).stop_tokens == [1, 0]


@given(st.integers(0, 999), st.lists(st.integers(0, 49), min_size=1), st.floats(0.5, 2))
def test_the_penalty_is_that_of_transformers(seed, history, penalty):
    logits = np.random.default_rng(seed).normal(0, 2, 50).astype(np.float32)
    expected = RepetitionPenaltyLogitsProcessor(penalty)(torch.tensor([history]), torch.tensor(logits)[None])[0]
    assert np.allclose(penalized(logits, history, Sampling(repetition_penalty=penalty)), expected)


@pytest.mark.parametrize("speculates", [False, True])
@pytest.mark.parametrize("penalty", [0.6, 3.0])
def test_a_reply_is_penalized_as_by_transformers_with_a_draft_too(speculates, penalty):
    model = zoo.load(ROOT / "tests/bundles/format_3")
    plain = "".join(model.generate("abc", raw=True, max_new_tokens=20))
    model.speculator = model.speculator if speculates else None
    list(reply := model.generate("abc", raw=True, max_new_tokens=20, repetition_penalty=penalty))
    ids = reply.prompt_tokens + reply.tokens
    for end, row in enumerate(model.logits(ids)[2:-1], start=3):
        scores = RepetitionPenaltyLogitsProcessor(penalty)(torch.tensor([ids[:end]]), torch.tensor(row)[None])[0]
        assert scores.max() - scores[ids[end]] < 0.05
    assert reply.text != plain


def test_the_commands_sample_as_the_bundle_says_and_python_only_when_asked(tuned):
    model, short = zoo.load(tuned), ["--max-new-tokens", 12, "--seed", 1]
    assert model.sampling == RECORDED
    sampled, greedy = ("".join(model.generate("Hello", max_new_tokens=12, seed=1, **more)) for more in (RECORDED, {}))
    assert sampled != greedy
    assert invoked("run", tuned, "--prompt", "Hello", *short)[1]["text"] == sampled
    assert invoked("chat", tuned, *short, input="Hello\n")[1]["turns"][0]["text"] == sampled
    assert invoked("run", tuned, "--prompt", "Hello", "--temperature", 0, *short)[1]["text"] == greedy
    with serving(model, defaults=Defaults(Sampling(**model.sampling, seed=1), max_new_tokens=12)) as client:
        answers = [client.chat.completions.create(model="toy", messages=HELLO, temperature=t) for t in (None, 0)]
    assert [answer.choices[0].message.content for answer in answers] == [sampled, greedy]


def test_a_failed_bundle_runs_only_when_allowed_and_says_so(tmp_path):
    folder = shutil.copytree(ROOT / "tests/bundles/format_2", tmp_path / "bundle")
    with edited_json(folder / "manifest.json") as manifest:
        manifest["status"] = "failed"
    for line in (["run", "--prompt", "a", "--raw"], ["chat"], ["serve", "--port", 0]):
        code, printed = invoked(*line, folder)
        assert (code, "--allow-failed" in str(printed)) == (2, True)
    assert invoked("run", "--prompt", "a", "--raw", folder, "--allow-failed")[1]["status"] == "failed"
    assert invoked("chat", folder, "--allow-failed")[1]["status"] == "failed"
    with serving(zoo.load(folder, allow_failed=True)) as client:
        assert [model.status for model in client.models.list()] == ["failed"]


@pytest.mark.parametrize("option", ["--seed=1", "--raw", "--temperature=0", "--no-thinking", "--max-new-tokens=5"])
def test_an_option_of_the_other_kind_of_model_is_refused(option):
    code, printed = invoked("run", ROOT / "tests/bundles/format_1_vocoder", "--mel=a.npy", "--wav=a.wav", option)
    assert (code, "does not apply to a vocoder" in str(printed)) == (2, True)


@pytest.mark.parametrize(
    ("tags", "added", "special", "opened"),
    [
        (["<think>", "</think>"], True, False, False),
        (["<think>", "</think>"], True, True, False),
        (["<think>", "</think>"], False, False, False),
        (["<think>", "</think>"], True, True, True),
        (["[THINK]", "[/THINK]"], True, True, False),
    ],
    ids=["added", "special", "plain text", "opened by the template", "other tags"],
)
def test_a_thought_comes_apart_from_the_answer(checkpoint, tuned, tmp_path, tags, added, special, opened):
    template = GEMMA + (f"{tags[0]}{{{{ '\\n' }}}}" if opened else "")
    model = zoo.load(tuned)
    model.tokenizer = tokenizer_of(
        with_tokens(checkpoint, tmp_path, template, ["<end_of_turn>", *tags][: 3 if added else 1], special)
    )
    text = f"{'' if opened else tags[0]}\nx <\n{tags[1]}\n\nz"
    script = model.tokenizer.encode(f"{text}<end_of_turn>more")
    start = len(model.generate("Hello").prompt_tokens)
    model.engine.logits = lambda _, feed, *rest: np.eye(320, dtype=np.float32)[[script[len(feed) - start]]]
    reply = model.generate("Hello")
    assert ("".join(reply), reply.reasoning_content, reply.content) == (text, "x <", "z")
    with serving(model, defaults=Defaults(Sampling())) as client:
        whole = client.chat.completions.create(model="toy", messages=HELLO).choices[0].message
        deltas = [
            one.choices[0].delta for one in client.chat.completions.create(model="toy", messages=HELLO, stream=True)
        ]
    assert (whole.reasoning_content, whole.content) == ("x <", "z")
    assert "".join(getattr(delta, "reasoning_content", "") for delta in deltas) == "x <"
    assert "".join(delta.content for delta in deltas) == "z"


@given(st.lists(st.sampled_from(["<think>", "</think>", "</th", "<", "\n", " ", "a"]), max_size=8).map("".join))
def test_no_part_of_a_streamed_thought_or_answer_is_taken_back(text):
    before = Parted("", "")
    for now in (*(split_thought(text[:end], finished=False) for end in range(len(text) + 1)), split_thought(text)):
        assert (now.reasoning.startswith(before.reasoning), now.content.startswith(before.content)) == (True, True)
        before = now
