"""What the planner chooses where the user has not, and what it does with each option that the user gives."""

import re
import shlex
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zoo
from tests.support import CLOSE_DB, LLAMA, ROOT, closeness, export, float_logits, needs_compiler, tokens, toy
from zoo.common.base.host import Host
from zoo.common.base.units import GIB, show_size
from zoo.common.checkpoint.source import find_source
from zoo.common.commands.registry import installed
from zoo.common.llm.gate.reference import Reference
from zoo.common.llm.model.tensors import dimensions_of, open_tensors
from zoo.common.recipe import Graph, Override, Quantization, Recipe, Rope

TOY = Recipe("toy", "nobody/toy", LLAMA, 48, (Graph(8), Graph(1)))


@pytest.fixture
def free(monkeypatch):
    """Plans as on a host that has the compiler, and that many GiB free."""
    monkeypatch.setattr("zoo.common.toolchains.local.why_unavailable", lambda: None)
    return lambda gib: monkeypatch.setattr("zoo.common.pipeline.export.this_host", lambda: Host(gib * GIB, 8))


def as_keywords(flags):
    return {name.replace("-", "_"): value for name, value in re.findall(r"--([a-z-]+) (?!--)(\S+)", flags)}


def readme_exports():
    pattern = r"^(?:zoo export |python -m zoo\.models\.)(\w+)\b(?!\.onnx)(?:\.export)?([^#\n]*)"
    found = re.findall(pattern, (ROOT / "README.md").read_text(encoding="utf-8"), re.MULTILINE)
    return [
        (name, " ".join(word.replace(" ", "") for word in shlex.split(flags)))
        for name, flags in found
        if "./" not in flags
    ]


@pytest.mark.parametrize("gib", [15, 10])
@pytest.mark.parametrize(("name", "flags"), readme_exports())
def test_the_readmes_exports_fit_a_16_gb_laptop(free, gib, name, flags):
    free(gib)
    assert zoo.plan(name, **as_keywords(flags)).as_json()["host_peak_bytes"] <= gib * GIB


@pytest.mark.parametrize(
    ("name", "gib", "options"),
    [
        ("qwen3_4b", 15, {"context_length": "512,4096", "draft": "auto"}),
        ("llama_v3_1_8b", 8, {}),
        ("qwen2_5_7b", 64, {"max_host_memory": "8G"}),
    ],
)
def test_an_embedding_that_the_host_cannot_compile_becomes_a_table_unless_the_user_placed_it(free, name, gib, options):
    free(gib)
    plan = zoo.plan(name, **(options := options | {"embedding_bits": 16}))
    assert all(one.settings.table for one in (plan, *plan.parts))
    assert "The embedding becomes a table" in "".join(plan.notes)
    with pytest.raises(zoo.Refused, match="would fit with --embedding table"):
        zoo.plan(name, embedding="npu", **options)
    free(64)
    assert not zoo.plan(name, **options | {"max_host_memory": None}).settings.table


@pytest.mark.parametrize(
    ("name", "options"),
    [("llama_v3_2_1b", {}), ("llama_v3_1_8b", {"draft": "auto"}), ("qwen3_0_6b", {"context_length": "512,4096"})],
)
def test_a_hints_figure_is_what_its_options_give(free, name, options):
    free(24)
    plan = zoo.plan(name, **(options := options | {"embedding_bits": 16}))
    (hint,) = (note for note in plan.memory_notes if "--embedding table" in note)
    followed = zoo.plan(name, **options | as_keywords(hint))
    assert hint.endswith(f"the peak would be {show_size(followed.host_peak_bytes)}.")
    assert followed.host_peak_bytes < plan.host_peak_bytes


@settings(max_examples=25)
@given(st.sets(st.sampled_from([8, 16, 32, 64, 100, 128, 200, 256]), min_size=1, max_size=4), st.integers(2, 128))
def test_a_recipes_batch_is_never_a_whole_context_or_half_of_one(contexts, batch):
    recipe = replace(TOY, graphs=(Graph(batch), Graph(1)))
    sizes = zoo.plan(recipe, context_length=sorted(contexts)).settings.sizes
    assert not any(size.context in (size.batch, 2 * size.batch) for size in sizes)
    if batch < min(contexts) and 2 * batch not in contexts:
        assert max(sizes).batch == batch


LONGROPE = replace(LLAMA, family="phi3", rope=Rope(1e4, "longrope", 8.0, 32))


@pytest.fixture(scope="module", params=[1.0, 0.75], ids=["whole_heads", "part_of_each_head"])
def longrope(request, tmp_path_factory):
    return toy(tmp_path_factory.mktemp("longrope"), LONGROPE, rope=replace(LONGROPE.rope, share=request.param))


def test_longrope_gets_a_context_at_which_the_answers_are_transformers_own(longrope, tmp_path):
    exported = export(longrope, tmp_path)
    assert exported.manifest.context_length == 32
    assert min(closeness(longrope, tmp_path, count=count) for count in (5, 32)) > CLOSE_DB


def test_the_gates_float_model_gives_each_token_what_transformers_does_for_the_text_so_far(longrope):
    source, ids = find_source(longrope), tokens(40)
    reference = Reference(source.config_file, open_tensors(source, dimensions_of(source)))
    found = reference.logits(reference.run([ids], lambda *_: None)[0]).numpy()
    for length in (7, 32, 33, 40):
        np.testing.assert_allclose(found[length - 1], float_logits(longrope, ids[:length])[-1], atol=1e-4)


def test_the_gate_measures_longropes_gap_where_the_user_asks_for_more(longrope, tmp_path):
    with pytest.raises(zoo.GateFailed) as caught:
        export(longrope, tmp_path, context_length=64, skip_validate=False, skip_diagnosis=True)
    exported = caught.value.exported
    early, _, late, _ = exported.verdict.stretches
    assert (early.kl > 0.1, late.kl < 0.005) == (True, True)
    assert "--context-length 32" in exported.advice[-1]


ALL_AT_8 = replace(TOY, quantization=Quantization(overrides=(Override("*", 8),)))


@pytest.mark.parametrize(
    ("recipe", "options", "named"),
    [
        (TOY, {"block_size": 32}, "--block-size"),
        (TOY, {"block_size": 128, "precision": "w4a16"}, "--block-size 128"),
        (TOY, {"block_size": 32, "precision": "w4a16", "soc": "8gen3,sa8295"}, "--block-size 32"),
        (TOY, {"size_budget": "5%", "kv_bits": 8}, "--size-budget 5%"),
        (TOY, {"size_budget": "1K"}, "--size-budget 1K"),
        (TOY, {"size_budget": "50%", "soc": "sa8295"}, "--size-budget 50%"),
        (ALL_AT_8, {"precision": "w4a16"}, "--precision w4a16"),
        (TOY, {"jobs": 2, "skip_compile": True}, "--jobs"),
        (TOY, {"scheduler": "tcp://127.0.0.1:8786", "skip_compile": True}, "--scheduler"),
        (TOY, {"toolchain": "sdk", "sdk": "qairt", "skip_compile": True}, "--sdk"),
        (TOY, {"toolchain": "hub", "qairt_version": "2.50", "skip_compile": True}, "--qairt-version"),
    ],
)
def test_an_option_with_no_effect_is_refused_by_name(recipe, options, named):
    with pytest.raises(zoo.Refused, match=f"^{named} "):
        zoo.plan(recipe, **options)


@pytest.mark.parametrize(
    ("options", "budget"), [({"size_budget": 0}, False), ({"size_budget": "5%", "precision": "w4a16"}, True)]
)
def test_a_size_budget_that_is_met_is_taken(options, budget):
    assert bool(zoo.plan(TOY, **options).settings.budget.bytes) == budget


def test_a_chip_with_no_lpbq_still_takes_a_recipe_that_has_it():
    assert installed().recipe("qwen3_0_6b").quantization.block_size
    assert zoo.plan("qwen3_0_6b", soc="sa8295", precision="w4a16").settings.scheme.block_size is None


@needs_compiler
def test_estimate_and_tune_name_the_options_that_they_ignore(tmp_path):
    small = replace(TOY, dimensions=replace(LLAMA, layers=1, heads=1, kv_heads=1), graphs=(Graph(1),))
    options = {"soc": "sa8775", "output": tmp_path / "out", "calibration_data": "text.txt", "temperature": 0.5}
    for done in (zoo.tune(small, **options), zoo.estimate(small, **options)):
        (note,) = (note for note in done.notes if "no effect" in note)
        assert set(re.findall(r"--[a-z-]+", note)) == {"--output", "--calibration-data", "--temperature"}
    with pytest.raises(zoo.Refused, match="tune=False"):
        zoo.tune(small, tune=False)
