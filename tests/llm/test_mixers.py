"""Layers with a state, and Gemma 4's, against transformers. The toys decay as slowly and as fast as trained models."""

from dataclasses import replace

import numpy as np
import pytest

import zoo
from tests.support import export, float_logits, needs_compiler, sqnr_db, text_of_any_bytes, tokens, toy
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.toy import shrink
from zoo.common.recipe import Graph, Layout, Quantization
from zoo.models.gemma_4_e2b.export import RECIPE as GEMMA_4
from zoo.models.granite_4_0_h_350m.export import RECIPE as GRANITE_H
from zoo.models.lfm2_1_2b.export import RECIPE as LFM2
from zoo.models.qwen3_5_0_8b.export import RECIPE as QWEN3_5

RECIPES = {"lfm2": LFM2, "qwen3_5": QWEN3_5, "granite_h": GRANITE_H, "gemma_4": GEMMA_4}
CONTEXT, BATCH, CLOSE_DB = 200, 72, 26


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
    # 1 ends a turn, after which Genie reads a batch.
    ids = [*tokens(85), 1, *tokens(20, seed=1), 1, *tokens(CONTEXT - 108, seed=2)]
    ends = [80, 81, 82, 85, 100, 101, 106, 112, *range(113, CONTEXT)]
    with zoo.load(bundle.folder, backend) as model:
        if backend == "genie" and model.manifest.dimensions.layer_embedding:
            ends = ends[:4]
        state = model.engine.start()
        found = np.array([state.next_logits(Feed(ids[:end])) for end in ends])
    expected = float_logits(checkpoint, ids)[np.array(ends) - 1]
    print(
        backend,
        sqnr_db(expected, found),
        sqnr_db(expected[-8:], found[-8:]),
        min(map(sqnr_db, expected, found)),
        bundle.verdict.kl,
    )
    assert min(sqnr_db(expected, found), sqnr_db(expected[-8:], found[-8:])) > CLOSE_DB
    assert (bundle.verdict.kl < 0.005, zoo.verify(bundle.folder)) == (True, [])
