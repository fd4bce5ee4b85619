"""Every form of a graph against transformers, over one quantization."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import zoo
from tests.llm.test_logits import BACKENDS, planted_outliers
from tests.support import CLOSE_DB, LLAMA, closeness, export, float_logits, hashes, sqnr_db, tokens, toy
from zoo.common.llm.model import layers
from zoo.common.llm.model.mixers.attention import stack_sizes
from zoo.common.llm.model.mixers.mixer import LayerInputs
from zoo.common.llm.model.weights import block_shapes
from zoo.common.quantize.eager import EagerOps
from zoo.common.recipe import Graph, Override, Quantization, Recipe, Rope

FORMS = {
    "by_row_part_of_a_group": {"rope": "by_row", "heads_per_softmax": 2},
    "by_head_masked": {"rope": "by_head", "masked_softmax": True},
    "grouped_masked_folded": {"heads_per_softmax": 4, "masked_softmax": True, "fold_logits": True},
    "two_key_heads": {"rope": "by_head", "heads_per_softmax": 8, "optimization": 2},
    "all_heads_masked": {"rope": "by_row", "heads_per_softmax": 16, "masked_softmax": True},
}
TUNED = FORMS["all_heads_masked"] | {"fold_logits": True}


def recipe(form, sizes=(8, 1), context=48, **choices):
    return Recipe("toy", "nobody/toy", LLAMA, context, tuple(Graph(n, **form) for n in sizes), Quantization(**choices))


@pytest.fixture(scope="module")
def many_heads(tmp_path_factory):
    checkpoint = toy(tmp_path_factory.mktemp("many_heads"), heads=16, kv_heads=4, vocab=333)
    return checkpoint, export(checkpoint, tmp_path_factory.mktemp("plain"))


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_each_form_matches_transformers_with_the_same_weights_and_ports(many_heads, tmp_path, quantized, form, backend):
    checkpoint, plain = many_heads
    formed = export(checkpoint, tmp_path, recipe(form))
    expected = float_logits(checkpoint, tokens(48))
    with zoo.load(tmp_path, backend) as model:
        for length in (1, 5, 17, 48):
            actual = model.logits(tokens(48)[:length])
            assert sqnr_db(expected[:length], actual) > CLOSE_DB, length
            assert sqnr_db(expected[length - 1], actual[-1]) > CLOSE_DB - 3, length
    assert (quantized, formed.manifest.chunks) == ([], plain.manifest.chunks)
    changed = dict(hashes(tmp_path / "onnx").items() - hashes(plain.folder / "onnx").items())
    assert sorted(changed) == ["prompt_ar8_cl48_1_of_1.onnx", "token_ar1_cl48_1_of_1.onnx"]


def test_another_form_in_the_same_folder_is_written_anew(checkpoint, tmp_path):
    before, after = (hashes(export(checkpoint, tmp_path, recipe(form)).folder / "onnx") for form in ({}, TUNED))
    assert [name for name in before if before[name] == after[name]] == ["part_1_of_1.data"]


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize(
    ("changes", "choices"),
    [
        ({"family": "qwen3", "rope": Rope(1e6), "qk_norm": True, "head_dim": 32}, {"kv_bits": 16}),
        ({"kv_heads": 3, "heads": 3, "hidden": 66, "head_dim": 22, "ffn": 101, "vocab": 259}, {}),
        ({}, {"overrides": (Override("attention", 16, layers=(0,)), Override("k_proj.weight", 16))}),
    ],
    ids=["qk_norm_wide_cache", "odd_sizes", "fp16"],
)
def test_forms_serve_other_shapes_and_widths(tmp_path, backend, changes, choices):
    checkpoint = toy(tmp_path / "checkpoint", **changes)
    export(checkpoint, tmp_path / "bundle", recipe(TUNED | {"rope": "by_head"}, sizes=(48, 7, 1), **choices))
    assert min(closeness(checkpoint, tmp_path / "bundle", backend, count) for count in (1, 6, 48)) > CLOSE_DB


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("masked", [False, True])
def test_joined_heads_with_huge_scores_leak_nothing(tmp_path, backend, masked):
    checkpoint = planted_outliers(tmp_path / "checkpoint")
    export(checkpoint, tmp_path / "bundle", recipe(TUNED | {"masked_softmax": masked}, kv_bits=16))
    assert closeness(checkpoint, tmp_path / "bundle", backend) > 22
    with zoo.load(tmp_path / "bundle", backend) as model:
        one, other = (model.logits(tokens(3) + tokens(5, seed)) for seed in (1, 2))
    assert sqnr_db(one[:3] + 1e-6, other[:3]) > 50 > 10 > sqnr_db(one[3:], other[3:])


@given(st.integers(1, 6), st.integers(1, 6), st.integers(1, 4), st.booleans(), st.data())
def test_any_form_of_any_shape_computes_what_the_plain_one_does(kv_heads, group, batch, qk_norm, data):
    dims = replace(LLAMA, hidden=8, heads=kv_heads * group, kv_heads=kv_heads, head_dim=4, ffn=8, qk_norm=qk_norm)
    form = Graph(
        batch,
        rope=data.draw(st.sampled_from(["whole", "by_row", "by_head"])),
        heads_per_softmax=data.draw(st.sampled_from(stack_sizes(dims))),
        masked_softmax=data.draw(st.booleans()),
    )
    random = torch.Generator().manual_seed(0)

    def noise(*shape):
        return torch.randn(shape, generator=random, dtype=torch.float64)

    ops = EagerOps({name: noise(*shape) for name, shape in block_shapes(dims, "layers.0").items()})
    mask = -torch.ones(1, 1, batch, 5 + batch, dtype=torch.float64).triu(6)
    past = {"keys": noise(kv_heads, 1, 4, 5), "values": noise(kv_heads, 1, 5, 4)}
    given = noise(1, batch, 8), LayerInputs(mask, *noise(2, 1, 1, batch, 2), past)
    (plain, cached), (formed, new) = (layers.layer(ops, dims, "layers.0", *given, f) for f in (Graph(batch), form))
    for expected, actual in ((plain, formed), *zip(cached.values(), new.values(), strict=True)):
        np.testing.assert_allclose(actual, expected, atol=1e-9)


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"rope": "row"}, "whole or by_row or by_head"),
        ({"heads_per_softmax": 0}, "at least 1"),
        ({"optimization": 4}, "or 3"),
    ],
)
def test_a_form_that_does_not_exist_is_refused(form, message):
    with pytest.raises(zoo.Refused, match=message):
        zoo.plan(recipe(form))
