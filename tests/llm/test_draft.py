"""A draft model: it changes no answer, and the export says whether it pays."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare
from transformers import TemperatureLogitsWarper, TopKLogitsWarper, TopPLogitsWarper

import zoo
from tests.llm.test_faults import planted
from tests.runtimes.support import with_genies_files
from tests.support import (
    LLAMA,
    ROOT,
    command,
    edited_json,
    edited_weights,
    export,
    float_logits,
    needs_compiler,
    tokens,
    toy,
)
from zoo.common.backends.backend import Recording
from zoo.common.commands.registry import installed
from zoo.common.llm.draft.payoff import Calls, best_length
from zoo.common.llm.draft.speculate import with_draft
from zoo.common.llm.run.inputs import write_inputs
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.sampling import Sampler, Sampling
from zoo.common.llm.run.speculation import propose, settle
from zoo.common.recipe import Graph, Recipe

# The forms differ, as tuned ones do, and so round differently.
GRAPHS = (Graph(12), Graph(1, rope="by_row", heads_per_softmax=4, masked_softmax=True))
RECIPE = Recipe("toy", "nobody/toy", LLAMA, 64, (*GRAPHS, *(replace(graph, context_length=32) for graph in GRAPHS)))
SMALL = replace(LLAMA, family="qwen3", layers=1, hidden=32, heads=2, kv_heads=1, head_dim=8, qk_norm=True)
PROMPTS = ("a", "Hello", "The capital of France", "x" * 31)


@pytest.fixture(scope="module")
def drafts(tmp_path_factory):
    close, random = toy(tmp_path_factory.mktemp("close")), torch.Generator().manual_seed(0)
    with edited_weights(close) as tensors:
        for tensor in tensors.values():
            tensor += 0.04 * tensor.std() * torch.randn(tensor.shape, generator=random)
    return {"often": close, "seldom": toy(tmp_path_factory.mktemp("small"), SMALL, seed=1)}


@pytest.fixture(scope="module")
def bundles(checkpoint, drafts, tmp_path_factory):
    def exported(**options):
        folder = tmp_path_factory.mktemp("drafted")
        return export(checkpoint, folder, RECIPE, skip_compile=False, weight_sharing=False, **options)

    drafted = {name: exported(draft=draft, draft_length=3, skip_validate=False) for name, draft in drafts.items()}
    return drafted | {"alone": exported()}


def answers(folder, backend, prompts=PROMPTS, count=40, **loading):
    with zoo.load(folder, backend, **loading) as model:
        replies = [model.generate(prompt, raw=True, max_new_tokens=count) for prompt in prompts]
        said = [("".join(reply), reply.tokens, reply.stop_reason) for reply in replies]
    return said, [reply.draft_acceptance for reply in replies]


@pytest.mark.parametrize("backend", ["cpu", *(pytest.param(name, marks=needs_compiler) for name in ("htp", "genie"))])
def test_no_greedy_token_changes_whether_it_often_or_seldom_agrees(bundles, backend):
    prompts = PROMPTS if backend == "cpu" else PROMPTS[1::2]
    (alone, none), (often, high), (seldom, low) = (
        answers(bundles[name].folder, backend, prompts) for name in ("alone", "often", "seldom")
    )
    assert alone == often == seldom
    assert {reason for *_, reason in alone} >= {"max_new_tokens", "context_full"}
    assert set(none) == {None}
    if backend != "genie":
        assert np.mean(low) < 0.1 < 0.4 < np.mean(high) < 1


@needs_compiler
def test_on_the_htp_a_check_gives_the_token_graphs_logits_to_the_bit_in_fewer_calls(bundles):
    rows, calls = {}, {}
    for name in ("alone", "often"):
        with zoo.load(bundles[name].folder, "htp") as loaded:
            model = with_draft(Model(loaded.bundle, recording := Recording(loaded.backend)))
            "".join(model.generate("The capital of France", raw=True, max_new_tokens=20))
        own = [outputs["logits"][0] for graph, _, outputs in recording.calls if not graph.name.startswith("draft_")]
        rows[name], calls[name] = {row.tobytes() for logits in own for row in logits}, len(own)
    assert (rows["alone"] <= rows["often"], calls["often"] < 0.6 * calls["alone"]) == (True, True)


def test_a_chat_and_an_abandoned_reply_and_little_memory_change_nothing(bundles):
    said = []
    for name, loading in [("alone", {}), ("often", {}), ("seldom", {"low_memory": True, "staged": True})]:
        conversation = zoo.load(bundles[name].folder, **loading).chat(max_new_tokens=5)
        next(conversation.say("a"), None)
        said.append(["".join(conversation.say(text)) for text in "bc"])
    assert said[0] == said[1] == said[2]


def test_it_stops_at_a_stop_token_inside_a_round(bundles, checkpoint, drafts, tmp_path):
    ((_, plain, _),), _ = answers(bundles["alone"].folder, "cpu", ["Hello"])
    with edited_json(shutil.copytree(checkpoint, tmp_path / "stopping") / "config.json") as config:
        config["eos_token_id"] = plain[6]
    folder = export(tmp_path / "stopping", tmp_path / "out", RECIPE, draft=checkpoint, draft_length=7).folder
    ((_, found, reason),), _ = answers(folder, "cpu", ["Hello"])
    assert (found, reason) == (plain[: plain.index(plain[6])], "stop_token")


def transformers_chances(logits, temperature, top_k=0, top_p=1.0):
    scores = TemperatureLogitsWarper(temperature)(None, torch.tensor(logits, dtype=torch.float64)[None])
    scores = TopPLogitsWarper(top_p)(None, TopKLogitsWarper(top_k or len(logits))(None, scores))
    return scores.softmax(-1)[0].numpy()


def fits(counts, chances):
    """The p-value, with the rare outcomes taken together."""
    assert not counts[chances == 0].any()
    expected = chances * counts.sum()
    common = expected >= 5
    pooled = [(counts[~common].sum(), expected[~common].sum())] * bool(expected[~common].any())
    return chisquare(*zip(*zip(counts[common], expected[common], strict=True), *pooled, strict=True)).pvalue


@pytest.mark.parametrize("settings", [{"temperature": 1.0}, {"temperature": 0.7, "top_k": 4, "top_p": 0.9}])
def test_rounds_keep_the_joint_distribution_of_a_chain(settings):
    """Two Markov chains stand for the models, so that thousands of replies take a second."""
    random = np.random.default_rng(0)
    model = random.normal(size=(5, 5)).astype(np.float32)
    draft = model + random.normal(size=(5, 5)).astype(np.float32)
    sampler, counts = Sampler(Sampling(**settings), random, ()), np.zeros((5, 5, 5))
    for _ in range(6000):
        history = [0]
        while len(history) < 4:
            proposals = propose(sampler, lambda tokens: draft[tokens[-1]], history, 2)
            history += settle(sampler, history, proposals, model[[history[-1], *(p.token for p in proposals)]])
        counts[tuple(history[1:4])] += 1

    def joint(logits):
        steps = np.array([transformers_chances(row, **settings) for row in logits])
        return np.einsum("a,ab,bc->abc", steps[0], steps, steps).ravel()

    assert fits(counts.ravel(), joint(model)) > 0.01
    assert np.abs(joint(draft) - joint(model)).sum() > 0.5
    assert 0.2 < sampler.acceptance < 0.8


def test_a_bundles_sampling_keeps_transformers_distribution(bundles, checkpoint):
    model, counts, settings = zoo.load(bundles["seldom"].folder), np.zeros(LLAMA.vocab), {"temperature": 0.6}
    for seed in range(300):  # a prompt of one token, so that the first of the reply is a round's
        reply = model.generate("a", raw=True, max_new_tokens=2, seed=seed, **settings)
        "".join(reply)
        counts[(reply.tokens or model.tokenizer.stop_tokens)[0]] += 1
        assert reply.draft_acceptance is not None
    assert fits(counts, transformers_chances(float_logits(checkpoint, reply.prompt_tokens)[-1], **settings)) > 0.01


def test_the_export_measures_the_agreement_and_warns_of_a_draft_that_slows(bundles, checkpoint, drafts):
    own, close = (float_logits(one, tokens(64)).argmax(1) for one in (checkpoint, drafts["often"]))
    assert bundles["often"].manifest.speculation.agreement == pytest.approx(np.mean(own == close), abs=0.15)
    assert bundles["seldom"].manifest.speculation.agreement < 0.1
    for name in ("often", "seldom"):  # one is as large as the model, and the other is wrong
        exported = bundles[name]
        assert (exported.manifest.status, exported.manifest.format_version) == ("passed", 3)
        assert "would slow the model down" in "".join(exported.advice)
        assert "would slow the model down" in (exported.folder / "report.html").read_text()
    assert "would slow" in "".join(zoo.plan("smollm2_135m", draft="smollm2_360m").notes)


def test_run_and_bench_report_the_acceptance(bundles):
    folder = bundles["often"].folder
    done = command("run", folder, "--prompt", "Hello", "--raw", "--max-new-tokens", 40, "--json")
    assert [json.loads(done.stdout)["draft_acceptance"]] == answers(folder, "cpu", ["Hello"])[1]
    figures = zoo.bench(folder, runs=1)
    assert (0.2 < figures["draft_acceptance"] <= 1, figures["draft"].endswith("3 at a time")) == (True, True)


@needs_compiler
def test_inputs_has_calls_for_every_graph_of_both_models(bundles, tmp_path):
    folder = bundles["seldom"].folder
    index = write_inputs(zoo.load(folder), None, "Hello", True, tmp_path)
    assert sorted(run["graph"] for run in index["runs"]) == sorted(path.stem for path in folder.glob("onnx/*.onnx"))


@needs_compiler
def test_this_genie_loads_the_spd_config_and_is_found_to_spoil_its_cache(bundles, tmp_path):
    """When the caveat changes, Genie has been mended: raise LAST_SOUND_SPD, and make it the default config."""
    copy = shutil.copytree(bundles["seldom"].folder, tmp_path / "copy")
    verdict = zoo.validate(copy, "genie", windows=1)
    assert (verdict.failures, "This Genie cannot speculate" in verdict.caveat) == ((), True)
    assert not (copy / "sm8650/genie_spd_config.json").exists()
    with_genies_files(copy, qairt="2.47.0")
    assert json.loads((copy / "sm8650/genie_config.json").read_text())["dialog"]["type"] == "basic"

    shutil.copy(copy / "sm8650/genie_spd_config.json", copy / "sm8650/genie_config.json")
    said = zoo.load(copy).tokenizer.encode("abc")
    # Both models are made to choose alike, so that nothing is refused.
    dictated = json.dumps([said[0], *[said[1], said[2], said[2]] * 2, said[2]])
    driver = [sys.executable, ROOT / "tests/genie_driver.py", '"hello"', dictated, tmp_path / "said"]
    with edited_json(copy / "sm8650/genie_config.json") as config:
        assert (config["dialog"]["type"], config["dialog"]["spd"]["draft-len"]) == ("spd", 3)
    subprocess.run([*driver, "5"], cwd=copy / "sm8650", check=True)
    assert (tmp_path / "said").read_text() == "abccc"


@needs_compiler
def test_verify_and_the_gate_cover_the_drafts_files(bundles, tmp_path):
    copy = with_genies_files(shutil.copytree(bundles["seldom"].folder, tmp_path / "copy"), qairt="2.47.0")
    with planted(copy), edited_json(copy / "sm8650/genie_spd_config.json") as config:
        config["dialog"]["engine"][0]["backend"]["QnnHtp"]["kv-dim"] = LLAMA.head_dim
    (copy / "onnx/draft_part_1_of_1.data").unlink()
    missing, setting = zoo.verify(copy)
    assert missing == "onnx/draft_part_1_of_1.data is missing"
    assert "genie_spd_config.json sets dialog.engine.0.backend.QnnHtp.kv-dim to 16, and the graphs need 8" in setting

    copy, name = shutil.copytree(bundles["often"].folder, tmp_path / "other"), "token_ar1_cl32_1_of_1"
    with planted(copy) as manifest:  # a binary with the right ports, and other weights
        other = export(
            toy(tmp_path / "third", seed=5),
            tmp_path / "out",
            RECIPE,
            batch_sizes="1",
            context_length=32,
            skip_compile=False,
        )
        (binary,) = other.manifest.targets[0].binaries
        shutil.copy(other.folder / binary.file, copy / f"sm8650/draft_{name}.bin")
        entry = next(one for one in manifest["targets"][0]["binaries"] if f"draft_{name}" in one["graphs"])
        entry["graphs"][f"draft_{name}"] = binary.graphs[name]
        entry |= {"bytes": binary.bytes, "sha256": binary.sha256}  # as if the compiler had made it
    (failure,) = zoo.validate(copy, "htp", windows=1).failures
    assert failure.startswith("the draft's graphs of batch size 1 and context 32 are wrong on htp")


def test_a_rerun_makes_nothing_again_and_leaving_the_draft_out_leaves_none_of_it(
    checkpoint, drafts, tmp_path, quantized
):
    options = {"draft": drafts["seldom"], "embedding": "table"}
    first = export(checkpoint, tmp_path, RECIPE, **options)
    assert "Genie cannot speculate with an embedding table" in "".join(first.plan.notes)
    said, quantized[:] = answers(tmp_path, "cpu", ["Hello"])[0], []
    assert (export(checkpoint, tmp_path, RECIPE, **options).manifest.files, quantized) == (first.manifest.files, [])
    assert zoo.verify(tmp_path) == []
    export(checkpoint, tmp_path, RECIPE)
    assert (list(tmp_path.rglob("*draft*")), answers(tmp_path, "cpu", ["Hello"])[0]) == ([], said)


@pytest.mark.parametrize("other", ["size", "tokens"])
def test_another_vocabulary_is_refused_before_any_work(checkpoint, tmp_path, quantized, other):
    draft = toy(tmp_path / "draft", SMALL, vocab=384 if other == "size" else LLAMA.vocab)
    if other == "tokens":
        with edited_json(draft / "tokenizer.json") as tokenizer:
            ids = tokenizer["model"]["vocab"]
            ids["a"], ids["b"] = ids["b"], ids["a"]
    (draft / "model.safetensors").unlink()
    with pytest.raises(zoo.Refused, match=r"another vocabulary.*(384 tokens|give 'a' the same id)"):
        export(checkpoint, tmp_path / "out", draft=draft)
    assert (quantized, (tmp_path / "out").exists()) == ([], False)


@pytest.mark.parametrize(
    ("target", "options", "message"),
    [
        ("smollm2_1_7b", {"draft": "qwen3_0_6b"}, "another vocabulary. It has 151936 tokens, and the model 49152"),
        ("smollm2_1_7b", {"draft": "smollm2_135"}, "nearest recipes: smollm2_135m"),
        ("smollm2_1_7b", {"draft": "hifigan"}, "cannot be a draft"),
        ("smollm2_135m", {"draft": "auto"}, "names no draft"),
        ("smollm2_1_7b", {"draft_length": 3}, "there is none"),
        ("smollm2_1_7b", {"draft": "auto", "draft_length": 8}, "from 1 to 7"),
        ("smollm2_1_7b", {"draft": "auto", "context_length": 4}, "too short for a draft"),
        (
            "smollm2_1_7b",
            {"draft": "auto", "device_ram": "1800M"},
            "the draft takes .* Both would fit with --device-ram 3G",
        ),
        ("hifigan", {"draft": "smollm2_135m"}, "--draft does not apply"),
        (
            RECIPE,
            {"draft": replace(RECIPE, name="short", dimensions=replace(LLAMA, max_positions=40))},
            "For the draft short: .* 2 to 40",
        ),
    ],
)
def test_what_is_refused(target, options, message):
    with pytest.raises(zoo.Refused, match=message):
        zoo.plan(target, **options)


def test_a_paired_recipe_gets_its_draft_only_when_asked():
    recipes = map(installed().recipe, installed().recipe_names())
    paired = [recipe for recipe in recipes if getattr(recipe, "draft", None)]
    assert "smallthinker_3b" in [recipe.name for recipe in paired]
    for recipe in paired:
        alone, both = (zoo.plan(recipe.name, draft=draft, skip_compile=True, effort="fast") for draft in (None, "auto"))
        assert (alone.parts, alone.settings.batch_sizes) == ((), [128, 1])
        assert (both.parts[0].name, both.settings.batch_sizes) == (recipe.draft, [128, 8, 1])
        assert both.device_bytes > alone.device_bytes + both.parts[0].device_bytes
        assert "would slow" not in "".join(both.notes)


@needs_compiler
def test_the_estimate_gives_the_speed_with_the_draft_and_says_what_it_assumes():
    large = Recipe("large", "nobody/large", replace(LLAMA, layers=24, hidden=256, ffn=1024), 64, (Graph(1),))
    small = Recipe("small", "nobody/small", SMALL, 64)
    estimated = zoo.estimate(large, draft=small, soc="sa8775", tune=False)
    (check, token), (found,) = (graph.microseconds for graph in estimated.graphs), estimated.draft.contexts
    drafting = zoo.estimate(small, soc="sa8775", batch_sizes="1", tune=False).graphs[0].microseconds
    assert (found.draft_microseconds, estimated.draft.measured, "assumed" in estimated.draft.lines()[0]) == (
        drafting,
        False,
        True,
    )
    expected = Calls(token, check, drafting).speedup(estimated.draft.agreement, estimated.draft.best_length)
    assert found.decode_tokens_per_second == pytest.approx(expected * 1e6 / token, abs=0.01)
    assert (found.speedup > 1, "would slow" in "".join(estimated.notes)) == (True, False)
    assert "would slow" in "".join(zoo.estimate(large, draft=large, soc="sa8775", tune=False).notes)


@given(st.floats(0, 0.95), st.integers(1, 7), st.floats(0.02, 0.5))
def test_the_expected_gain_is_that_of_simulated_rounds(agreement, length, draft):
    agreed = np.random.default_rng(0).random((20_000, length)) < agreement
    kept = agreed.cumprod(1).sum(1)
    seconds = 1.15 + draft * (length + 0.15 * (kept == length))
    calls = Calls(1, 1.15, draft)
    assert calls.speedup(agreement, length) == pytest.approx((kept + 1).sum() / seconds.sum(), rel=0.03)
    assert calls.speedup(agreement, best_length([calls], agreement, 7)) >= calls.speedup(agreement, length)
