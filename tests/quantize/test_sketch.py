"""The rounding of `--effort fast`, on inputs like those that real models have."""

import shutil

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import LLAMA, closeness, edited_weights, export, toy
from zoo.common.llm.quantize import layer
from zoo.common.quantize.rounding import round_matrix
from zoo.common.quantize.sketch import round_sketched, sketch
from zoo.common.quantize.threads import single_threaded_torch
from zoo.common.recipe import Graph, Quantization, Recipe

FORMS = st.sampled_from([(4, None), (4, 16), (4, 64), (8, None)])


@single_threaded_torch()
def error_over_nearest(weight, seen, unseen, form):
    ours = round_sketched(weight, sketch(seen), *form, None)
    assert -(2 ** (form[0] - 1)) <= int(ours.codes.min()) <= int(ours.codes.max()) < 2 ** (form[0] - 1)
    errors = [(unseen @ (m.dequantize(weight.clone()) - weight).T).norm() for m in (ours, round_matrix(weight, *form))]
    return errors[0] / errors[1]


def noise(seed, outputs=60):
    random = torch.Generator().manual_seed(seed)
    return torch.randn(outputs, 512, generator=random), torch.randn(2, 1000, 512, generator=random)


@settings(max_examples=12)
@given(st.integers(0, 99), FORMS)
def test_the_error_in_a_constant_direction_is_cancelled(seed, form):
    weight, inputs = noise(seed)
    assert error_over_nearest(weight, *(inputs + 3 * weight[0]), form) < 0.55


@settings(max_examples=12)
@given(st.integers(0, 99), FORMS)
def test_the_error_on_a_huge_first_token_is_cancelled(seed, form):
    weight, (seen, unseen) = noise(seed)
    seen[0, ::20] = unseen[0, ::20] = 300 * weight[0, ::20]
    assert error_over_nearest(weight, seen, unseen[:1], form) < 0.3


@settings(max_examples=12)
@given(st.integers(0, 99), FORMS)
def test_inputs_with_no_pattern_lose_next_to_nothing(seed, form):
    weight, inputs = noise(seed)
    assert error_over_nearest(weight, *inputs, form) < 1.03


@pytest.mark.parametrize("seen", [torch.zeros(9, 512), torch.ones(1, 512), torch.ones(300, 512), torch.eye(512)[:3]])
def test_too_little_text_does_little_harm(seen):
    weight, (_, unseen) = noise(0)
    assert error_over_nearest(weight, seen, unseen, (8, None)) < 1.5


def test_clipping_spares_the_weights_of_a_loud_input():
    weight, (seen, _) = noise(0)
    weight[:, 7], seen[:, 7] = 9, 100 * seen[:, 7]
    ours, nearest = round_sketched(weight, sketch(seen), 4, None, None), round_matrix(weight, 4, None)
    assert (ours.dequantize(weight.clone())[:, 7] - 9).abs().max() < 0.1
    assert (nearest.dequantize(weight.clone())[:, 7] - 9).abs().min() > 1


def test_a_channel_that_the_norms_hide_costs_little_at_four_bits(tmp_path, monkeypatch):
    """As in SmolLM2, most of the stream is one constant channel, which every gain then hides."""
    planted = shutil.copytree(toy(tmp_path / "toy", hidden=256), tmp_path / "planted")
    with edited_weights(planted) as tensors:
        table = tensors["model.embed_tokens.weight"]
        table[:, 3] = 5 * table.norm(dim=1).mean()
        for name in ("model.norm.weight", *(name for name in tensors if "layernorm" in name)):
            tensors[name][3] = 0
    recipe = Recipe("toy", "nobody/toy", LLAMA, 48, (Graph(8), Graph(1)), Quantization("w4a16", block_size=32))
    ours = closeness(planted, export(planted, tmp_path / "a", recipe).folder)
    monkeypatch.setattr(layer, "round_sketched", lambda weight, _, *form: round_matrix(weight, *form))
    assert ours > closeness(planted, export(planted, tmp_path / "b", recipe, cache_dir=tmp_path).folder) + 6
