"""What mixed precision chooses, from harms that are given."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import zoo
from tests.support import LLAMA, export, needs_compiler
from zoo.common.base.errors import Refused
from zoo.common.base.host import ANY_HOST
from zoo.common.llm import export as llm
from zoo.common.llm.model.weights import all_shapes
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.request import PlanRequest
from zoo.common.llm.plan.settings import settle
from zoo.common.llm.scheme import IN_BLOCKS, matrix_bytes
from zoo.common.llm.search.mixing import widen
from zoo.common.recipe import Graph, Recipe
from zoo.models.smollm2_135m.export import RECIPE

SHAPES = all_shapes(RECIPE.dimensions)
UP, GATE, DOWN = (f"layers.3.{name}_proj.weight" for name in ("up", "gate", "down"))
MATRIX_BYTES = 576 * 1536 // 2  # each of those, at 4 bits


def settled(recipe=RECIPE, **options):
    return settle(PlanRequest(recipe, recipe.dimensions, LlmOptions(precision="w4a16", kv_bits=8, **options), ANY_HOST))


def widened(settings, sensitivity):
    quantization, _ = widen(RECIPE.quantization, settings, sensitivity)
    return settled(replace(RECIPE, quantization=quantization)).scheme


def form(scheme, name):
    return scheme.bits[name], scheme.block_for(name, SHAPES[name][1])


def test_each_matrix_gets_the_form_that_saves_most_for_its_time():
    settings = settled(block_size="channel", size_budget=MATRIX_BYTES * 5 // 4)
    sensitivity = {name + suffix: 1e-6 for name in settings.budget.matrices for suffix in ("", IN_BLOCKS)}
    # Blocks mend most of the first and little of the second. They would mend all of the third, which does less harm.
    sensitivity |= {UP: 1, UP + IN_BLOCKS: 0.1, GATE: 1, GATE + IN_BLOCKS: 0.95, DOWN: 0.1, DOWN + IN_BLOCKS: 0}
    scheme = widened(settings, sensitivity)
    assert [form(scheme, name) for name in (UP, GATE, DOWN)] == [(4, 16), (8, None), (4, None)]


@given(st.integers(0, 999), st.integers(1, 3_000_000), st.sampled_from(["channel", 32]))
def test_the_budget_bounds_bytes_and_what_lpbq_adds_in_time(seed, budget, block):
    settings, random = settled(block_size=block, size_budget=budget), np.random.default_rng(seed)
    sensitivity = {name: random.lognormal(sigma=2) for name in settings.budget.matrices}
    sensitivity |= {name + IN_BLOCKS: value * random.uniform(0.2, 1.1) for name, value in sensitivity.items()}
    schemes = settings.scheme, widened(settings, sensitivity)
    before, after = (sum(matrix_bytes(s, name, SHAPES[name]) for name in s.bits) for s in schemes)
    assert before <= after <= before + budget
    before, after = (sum(np.prod(SHAPES[name]) / 2 for name in s.bits if form(s, name)[1]) for s in schemes)
    assert (after - before) / 4 <= budget + 1


@pytest.mark.parametrize(("given_as", "block"), [("64", 64), (128, 128), (" Channel", None)])
def test_block_size_replaces_the_recipes(given_as, block):
    assert zoo.plan(RECIPE, precision="w4a16", block_size=given_as).as_json()["lpbq_block_size"] == block


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"precision": "w4a16", "block_size": "48"}, "Choose 16 or 32"),
        ({"block_size": "64"}, "Add --precision w4a16"),
    ],
)
def test_a_block_size_that_cannot_apply_is_refused(options, message):
    with pytest.raises(Refused, match=message):
        zoo.plan(RECIPE, **options)


@needs_compiler
def test_mixing_does_not_call_off_a_planned_search(checkpoint, tmp_path, monkeypatch):
    def search(*_):
        raise NotImplementedError

    monkeypatch.setattr(llm, "tune_plan", search)
    tuned_at_8_bits = Recipe("toy", "nobody/toy", LLAMA, 48, (Graph(8), Graph(1)), tuned_for=("sm8650",))
    with pytest.raises(NotImplementedError):
        export(checkpoint, tmp_path, tuned_at_8_bits, precision="w4a16", kv_bits=8, effort="best", skip_compile=False)
