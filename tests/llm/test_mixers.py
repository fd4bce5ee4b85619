"""Layers with a state, and Gemma 4's, against transformers. The toys decay as slowly and as fast as trained models."""

from dataclasses import replace

import numpy as np
import pytest

import zoo
from tests.support import CLOSE_DB, export, float_logits, needs_compiler, sqnr_db, text_of_any_bytes, tokens, toy
from zoo.common.base.errors import Refused
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.toy import shrink
from zoo.common.recipe import Graph, Layout, Quantization
from zoo.models.gemma_4_e2b.export import RECIPE as GEMMA_4
from zoo.models.granite_4_0_h_350m.export import RECIPE as GRANITE_H
from zoo.models.lfm2_1_2b.export import RECIPE as LFM2
from zoo.models.qwen3_5_0_8b.export import RECIPE as QWEN3_5

RECIPES = {"lfm2": LFM2, "qwen3_5": QWEN3_5, "granite_h": GRANITE_H, "gemma_4": GEMMA_4}
CONTEXT, BATCH = 200, 72  # a batch has several pieces, and the last is short


def small(recipe):
    recipe = shrink(replace(recipe, tower=None))
    return replace(
        recipe,
        context_length=CONTEXT,
        graphs=(replace(recipe.graphs[0], batch_size=BATCH), Graph(1)),
        quantization=Quantization("w8a16", kv_bits=16, basis=recipe.quantization.basis),
        layout=Layout((1,) * recipe.dimensions.layers),
    )


@pytest.fixture(scope="module", params=RECIPES)
def made(request, tmp_path_factory):
    recipe = small(RECIPES[request.param])
    folder = toy(tmp_path_factory.mktemp(request.param), recipe.dimensions)
    options = {"calibration_data": text_of_any_bytes(folder), "embedding_bits": 16, "skip_validate": False}
    return folder, export(folder, tmp_path_factory.mktemp("bundle"), recipe, **options)


@pytest.mark.parametrize("backend", ["cpu", *(pytest.param(name, marks=needs_compiler) for name in ("htp", "genie"))])
def test_padded_batches_and_turns_match_transformers_to_the_end_of_the_context(made, backend):
    checkpoint, bundle = made
    # 1 ends a turn, after which Genie reads a batch. Gemma 4's first batch reaches it as text.
    ids = [*(token % 60 + 2 for token in tokens(85)), 1, *tokens(20, seed=1), 1, *tokens(CONTEXT - 108, seed=2)]
    ends = [80, 81, 82, 85, 100, 101, 106, 112, *range(113, CONTEXT)]
    with zoo.load(bundle.folder, backend) as model:
        state = model.engine.start()
        found = np.array([state.next_logits(Feed(ids[:end])) for end in ends])
    expected = float_logits(checkpoint, ids)[np.array(ends) - 1]
    assert min(sqnr_db(expected[:8], found[:8]), sqnr_db(expected[-24:], found[-24:])) > CLOSE_DB
    assert (bundle.verdict.kl < 0.005, zoo.verify(bundle.folder)) == (True, [])


def test_going_back_gives_what_starting_anew_does(made):
    """As a chat does when its template rewrites a turn, and a server for a second question."""
    model, first = zoo.load(made[1].folder), tokens(150)
    state = model.engine.start()
    state.next_logits(Feed(first))
    for shared in (146, 100, 30):
        second = Feed(first[:shared] + tokens(9, seed=shared))
        assert state.shared_with(second) >= shared // BATCH * BATCH
        assert sqnr_db(model.engine.start().next_logits(second), state.next_logits(second) + 1e-9) > 45


def test_a_state_passes_from_one_context_to_the_next(tmp_path):
    recipe, ids = small(GRANITE_H), tokens(60)
    folder = toy(tmp_path / "model", recipe.dimensions)
    options = {"context_length": "32,64", "batch_sizes": "12,1", "calibration_data": text_of_any_bytes(folder)}
    with zoo.load(export(folder, tmp_path / "out", recipe, **options).folder) as model:
        assert sqnr_db(float_logits(folder, ids), model.logits(ids)) > CLOSE_DB


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"draft": "smollm2_135m"}, "cannot take back a proposed token"),
        ({"batch_sizes": "128,8"}, "Add 1 to --batch-sizes"),
        ({"soc": "sm8635"}, "need Hexagon v73 and fp16"),
        ({"aimet": True}, "Leave out --aimet"),
        ({"runtime": "genai"}, "state"),
    ],
)
def test_what_a_state_rules_out_is_refused_by_the_plan(options, cause):
    with pytest.raises(Refused, match=cause):
        zoo.plan(LFM2, **options)
