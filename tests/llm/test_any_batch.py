"""Any batch size compiles, in Qualcomm's real compiler."""

import random
from dataclasses import replace

import pytest

import zoo
from tests.support import CLOSE_DB, LLAMA, Notes, closeness, export, needs_compiler, toy
from zoo.common.base.cache import Cache
from zoo.common.llm.model.mixers import attention
from zoo.common.llm.plan.forms import without_refused
from zoo.common.llm.search.estimate import ONE_LAYER
from zoo.common.llm.search.probe import Probe, Prober
from zoo.common.progress import Progress
from zoo.common.recipe import Graph, Recipe
from zoo.common.recipe.chips import find_chip
from zoo.common.toolchains import local

NARROW_HEADS = replace(LLAMA, layers=1, hidden=128, head_dim=32)
FAST = {"rope": "by_head", "masked_softmax": True}
RECIPE = Recipe("toy", "nobody/toy", NARROW_HEADS, 256, (Graph(64, **FAST), Graph(1, **FAST)))


@pytest.fixture(scope="module")
def narrow_heads(tmp_path_factory):
    return toy(tmp_path_factory.mktemp("narrow_heads"), NARROW_HEADS)


@pytest.fixture
def refusing(monkeypatch):
    """Writes the keys' transpose as the compiler refuses it. When it no longer does, UNTRANSPOSABLE can go."""
    monkeypatch.setattr(attention, "UNTRANSPOSABLE", None)


@needs_compiler
def test_batch_64_of_heads_32_wide_keeps_the_recipes_form(narrow_heads, tmp_path):
    options = {"precision": "w8a16", "batch_sizes": "64,1", "context_length": 256, "weight_sharing": False}
    exported = export(narrow_heads, tmp_path, "llama_v2_7b", skip_compile=False, **options)
    assert exported.manifest.graph_parameters[0] == Graph(64, **FAST)
    assert closeness(narrow_heads, tmp_path, "htp", count=65) > CLOSE_DB


@needs_compiler
@pytest.mark.usefixtures("refusing")
def test_only_a_refused_form_gives_way_and_the_export_says_so(narrow_heads, tmp_path, monkeypatch):
    options = {"skip_compile": False, "cache_dir": tmp_path / "cache"}
    exported = export(narrow_heads, tmp_path / "out", RECIPE, progress=(notes := Notes()), **options)
    assert exported.manifest.graph_parameters == (Graph(64), Graph(1, **FAST))
    for told in (notes.text, "".join(exported.manifest.notes)):
        assert "refused a faster form for batch size 64 at context 256" in told
    assert (closeness(narrow_heads, exported.folder, count=65) > CLOSE_DB, zoo.verify(exported.folder)) == (True, [])

    monkeypatch.setattr(local, "CHILD_COMMAND", ["no-compiler-is-needed"])
    assert export(narrow_heads, tmp_path / "out", RECIPE, **options).manifest.files == exported.manifest.files


@needs_compiler
@pytest.mark.usefixtures("refusing")
def test_an_estimate_is_of_the_forms_that_compile(tmp_path):
    estimated = zoo.estimate(RECIPE, soc="sa8775", batch_sizes="64", tune=False, cache_dir=tmp_path)
    assert estimated.graph_parameters == (Graph(64),)
    assert "refused a faster form" in "".join(estimated.notes)


def test_a_drafts_checking_graph_and_the_token_graph_give_way_together():
    graphs = tuple(Graph(batch, **FAST) for batch in (64, 8, 1))
    for refused in graphs[1:]:
        assert without_refused(graphs, {refused}, 8) == (graphs[0], Graph(8), Graph(1))


def test_the_forms_to_try_come_to_an_end():
    tried = [(Graph(64, 2, **FAST),)]
    while plainer := without_refused(tried[-1], tried[-1], 0):
        tried.append(plainer)
    assert tried[1:] == [(Graph(64),), (Graph(64, 2),)]


@needs_compiler
@pytest.mark.parametrize("seed", range(6))
def test_a_layer_of_any_batch_size_head_shape_and_form_compiles(tmp_path, seed):
    choose = random.Random(seed).choice
    kv_heads, batch = choose([1, 2, 3]), choose([3, 16, 32, 64, 100, 128])
    shape = {"kv_heads": kv_heads, "heads": kv_heads * choose([1, 2]), "head_dim": choose([32, 64, 96, 128])}
    dims = replace(LLAMA, qk_norm=choose([False, True]), **shape)
    form = {"rope": choose(["whole", "by_row", "by_head"]), "masked_softmax": choose([False, True])}
    graph = Graph(batch, heads_per_softmax=choose(attention.stack_sizes(dims)[:2]), **form)
    probe = Probe(dims, ONE_LAYER, ((choose([4, 8]), None),) * 7, choose([8, 16]), 256, graph, find_chip("sa8775"))
    assert Prober(Cache.at(tmp_path), Progress(), 1).cost(probe).microseconds > 0
