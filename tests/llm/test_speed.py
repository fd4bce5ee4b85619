"""`zoo estimate` and `zoo tune`, against what the real compiler says."""

import json
import shutil
import zlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import zoo
from benchmarks.npu import whole_microseconds
from tests.support import CLOSE_DB, LLAMA, ROOT, closeness, command, export, needs_compiler, toy
from zoo.common.base.cache import Cache
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.scheme import Scheme, matrix_names
from zoo.common.llm.search.estimate import ModelSpec, total
from zoo.common.llm.search.probe import Prober
from zoo.common.llm.search.tune import tune
from zoo.common.progress import Progress
from zoo.common.recipe import Graph, Layout, Override, Quantization, Recipe
from zoo.common.recipe.chips import find_chip
from zoo.common.toolchains import local
from zoo.common.toolchains.job import Cost

pytestmark = needs_compiler

DIMS = replace(LLAMA, layers=5, hidden=256, heads=4, kv_heads=1, head_dim=64, ffn=512, vocab=4096, max_positions=4096)
MIXED = Quantization("w4a16", block_size=32, overrides=(Override("down_proj.weight", 8, layers=(0, 1)),), size_budget=0)
SMALL = Recipe("small", "nobody/small", DIMS, 1024, (Graph(64), Graph(1)), MIXED, Layout((4, 1)))


@pytest.fixture
def probed(monkeypatch):
    """The chip of each probe that gets compiled."""
    chips, real = [], local.cost_of

    def recording(job, stop):
        chips.append(job.chip.name)
        return real(job, stop)

    monkeypatch.setattr(local, "cost_of", recording)
    return chips


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    checkpoint = toy(tmp_path_factory.mktemp("small"), DIMS)
    options = {"soc": "sa8775", "tune": True, "skip_compile": False, "skip_estimate": False}
    return checkpoint, export(checkpoint, tmp_path_factory.mktemp("tuned"), SMALL, **options)


def test_the_estimate_is_within_8_percent_of_the_graphs_compiled_whole(tuned):
    folder, (recorded,) = tuned[1].folder, tuned[1].manifest.estimates
    estimated = zoo.estimate(folder)
    assert [graph.microseconds for graph in estimated.graphs] == pytest.approx(whole_microseconds(folder), rel=0.08)
    assert (estimated.graphs, estimated.estimated_for) == (recorded.graphs, "sa8775")
    weights = sum(path.stat().st_size for path in folder.glob("onnx/*.data")) - DIMS.vocab * DIMS.hidden
    assert weights < estimated.graphs[1].read_bytes < 2 * weights


def test_a_tuned_bundle_is_faster_than_a_plain_one_and_as_right(tuned, tmp_path):
    checkpoint, exported = tuned
    plain = export(checkpoint, tmp_path, SMALL, soc="sa8775").folder
    (prompt, token), (plain_prompt, plain_token) = whole_microseconds(exported.folder), whole_microseconds(plain)
    assert (plain_prompt > 1.05 * prompt, plain_token >= token) == (True, True)
    assert closeness(checkpoint, exported.folder, count=70) == pytest.approx(
        closeness(checkpoint, plain, count=70), abs=0.5
    )
    assert zoo.verify(exported.folder) == []


def test_the_search_is_remembered_and_its_lines_can_be_pasted(tuned, probed):
    lines = zoo.tune(SMALL, soc="sa8775").lines()
    assert (probed, lines in tuned[1].advice) == ([], True)
    pasted = replace(SMALL, **eval(f"dict({lines})", {"Graph": Graph}))
    settings = zoo.plan(pasted, soc="sa8775").settings
    assert (settings.tuning, settings.graphs) == ("held", tuned[1].manifest.graph_parameters)


def test_each_distinct_layer_is_compiled_once_and_no_weights_are_read(tuned, tmp_path, probed):
    (tmp_path / "gated").mkdir()
    config = json.loads((tuned[0] / "config.json").read_text())
    times = []
    for layers in (8, 64):
        (tmp_path / "gated/config.json").write_text(json.dumps(config | {"num_hidden_layers": layers}))
        options = {"soc": "sa8775", "batch_sizes": "1", "tune": False, "cache_dir": tmp_path / "cache"}
        times.append(zoo.estimate(SMALL, checkpoint=tmp_path / "gated", **options).graphs[0].microseconds)
    assert len(probed) == 5  # the embedding, the head, two kinds of layer and a pair, whatever the depth
    assert 5 < times[1] / times[0] < 8


def test_a_phone_gets_the_nearest_estimate_and_its_own_spills():
    one = replace(SMALL, dimensions=replace(DIMS, layers=1), quantization=Quantization(), layout=None)
    found = zoo.estimate(one, soc="qcs6490,8 Elite", batch_sizes="128", context_length=4096, tune=False)
    cramped, roomy = found, *found.other_chips
    assert [(speed.soc, speed.estimated_for) for speed in (cramped, roomy)] == [
        ("qcs6490", "sa8775"),
        ("sm8750", "sa8797"),
    ]
    assert cramped.graphs[0].spill_bytes > 0 == roomy.graphs[0].spill_bytes
    assert "no estimate for sm8750" in roomy.caveat


def test_folded_logits_do_not_spill():
    wide = replace(SMALL, dimensions=replace(LLAMA, vocab=128256), context_length=64, layout=None)
    plain, folded = (
        zoo.estimate(replace(wide, graphs=(Graph(1, fold_logits=fold),)), soc="sa8775", tune=False).graphs[0]
        for fold in (False, True)
    )
    assert (plain.spill_bytes > 8e6, folded.spill_bytes, folded.microseconds < plain.microseconds) == (True, 0, True)


def test_folded_logits_share_the_head_with_a_graph_that_does_not_fold(tmp_path):
    dims = replace(LLAMA, layers=1, hidden=256, vocab=4000)  # eighths of it are no multiples of 64
    checkpoint = toy(tmp_path / "checkpoint", dims)

    def binary_bytes(fold):
        recipe = Recipe("toy", "nobody/toy", dims, 48, (Graph(8), Graph(1, fold_logits=fold)))
        folder = export(checkpoint, tmp_path / str(fold), recipe, skip_compile=False).folder
        return (folder / "sm8650/part_1_of_1.bin").stat().st_size

    assert binary_bytes(True) <= 1.02 * binary_bytes(False)


def test_wherever_it_is_shown_it_is_called_an_estimate_for_a_chip(checkpoint, tmp_path):
    done = command("export", checkpoint, "--output", tmp_path, "--effort", "fast", "--skip-validate")
    found = json.loads(command("estimate", tmp_path, "--json").stdout)
    for text in (done.stdout, (tmp_path / "report.html").read_text(), command("estimate", tmp_path).stdout):
        assert "estimate for sa8775" in text and "no estimate for sm8650" in text
        assert f"{found['decode_tokens_per_second']:,.1f} for a reply" in text
    prompt, token = found["graphs"]
    assert prompt.keys() == {"batch_size", "context_length", "microseconds", "read_bytes", "spill_bytes"}
    rates = found["prompt_tokens_per_second"], found["decode_tokens_per_second"]
    assert rates == pytest.approx((64e6 / prompt["microseconds"], 1e6 / token["microseconds"]), rel=1e-3)
    assert json.loads((tmp_path / "manifest.json").read_text())["estimates"][0]["graphs"] == found["graphs"]


def test_an_export_outlives_an_estimate_that_fails(checkpoint, tmp_path, monkeypatch):
    def refuse(job, stop):
        raise zoo.ZooError("It crashed.")

    monkeypatch.setattr(local, "cost_of", refuse)
    exported = export(checkpoint, tmp_path / "out", skip_compile=False, skip_estimate=False, cache_dir=tmp_path)
    assert (exported.manifest.estimates, closeness(checkpoint, exported.folder) > CLOSE_DB) == ((), True)


def test_a_released_bundle_can_be_estimated(tmp_path):
    folder = shutil.copytree(ROOT / "tests/bundles/format_1_compiled", tmp_path / "old")
    assert [graph.batch_size for graph in zoo.estimate(folder, soc="sm8450").graphs] == [4, 1]


@pytest.mark.parametrize(
    ("call", "target", "options", "message"),
    [
        ("tune", "hifigan", {}, "only language models"),
        ("estimate", ROOT / "tests/bundles/format_1_vocoder", {"window": 8}, "--window does not apply"),
        ("estimate", ROOT / "tests/bundles/format_1", {"context_length": 8}, "--context-length does not apply"),
        ("estimate", ROOT / "tests/bundles/format_1", {"soc": "8gen2"}, "not sm8550"),
        ("tune", ROOT / "tests/bundles/format_1", {}, "is a bundle"),
        ("tune", "smollm2_135m", {"toolchain": "hub"}, "measures the local compiler"),
        ("plan", "hifigan", {"tune": True}, "--tune does not apply"),
    ],
)
def test_what_cannot_be_estimated_or_tuned_is_refused(call, target, options, message):
    with pytest.raises(zoo.Refused, match=message):
        getattr(zoo, call)(target, **options)


@pytest.mark.parametrize(
    ("options", "tuning"),
    [
        ({}, "held"),
        ({"batch_sizes": "1", "effort": "fast"}, "held"),
        ({"tune": True, "effort": "fast"}, "search"),
        ({"soc": "8gen3,8gen2"}, "search"),
        ({"context_length": 512}, "search"),
        ({"batch_sizes": "64,1"}, "search"),
        ({"precision": "w4a16"}, "search"),
        ({"context_length": 512, "effort": "fast"}, "stated"),
        ({"context_length": 512, "tune": False}, "stated"),
        ({"toolchain": "sdk"}, "plain"),
    ],
)
def test_the_search_runs_unless_the_recipe_has_its_result_or_there_is_no_time(options, tuning):
    settings = zoo.plan("smollm2_135m", **options).settings
    assert (settings.tuning, settings.graphs[-1] == Graph(1)) == (tuning, tuning == "plain")


def test_a_layer_that_spills_only_alone_is_not_taken_for_overlap():
    """The figures are the compiler's for a token of Llama-3.2-1B at context 4096."""

    class Measured:
        def prepare(self, _):
            pass

        def cost(self, probe):
            return {1: Cost(1668, 0, 17_432_576, 0), 2: Cost(1853, 0, 0, 0)}.get(
                len(probe.chunk.layers), Cost(0, 0, 0, 0)
            )

    scheme = Scheme(dict.fromkeys(matrix_names(DIMS), 8), 8, None, "fast", 0)
    terms = ModelSpec(DIMS, scheme, 1024, (Chunk(0, 5, True, True),)).terms(Graph(1), find_chip("sa8775"))
    assert total(terms, Measured()).microseconds == pytest.approx(5 * 1853 / 2, abs=1)


def test_a_batch_that_the_compiler_cannot_fuse_does_not_inherit_a_masked_softmax():
    graphs = zoo.plan("smollm2_135m", batch_sizes="128,100,64").settings.graphs
    assert [graph.masked_softmax for graph in graphs] == [True, False, True]


@given(st.integers(0, 10_000), st.sampled_from([1, 8, 128]), st.sampled_from(["sa8775", "sm8650", "sm8650,sm8750"]))
def test_whatever_the_compiler_says_no_slower_or_spilling_form_is_chosen(seed, batch_size, socs):
    plain, chips = Graph(batch_size), [find_chip(name) for name in socs.split(",")]

    class Capricious(Prober):
        def _compile(self, probe, stop):
            luck = zlib.crc32(f"{seed} {probe}".encode()) % 100
            if luck < 5 and probe.graph != plain and probe.chunk.layers:
                return zoo.ZooError("It cannot build that.")
            spills = probe.graph != plain and luck > 70 and len(probe.chunk.layers) == 1 and probe.chip in chips
            return Cost((100 + luck // 3) * len(probe.chunk.blocks), 1, int(spills), 0)

    scheme = Scheme(dict.fromkeys(matrix_names(DIMS), 8), 8, None, "fast", 1)
    model = ModelSpec(DIMS, scheme, 1024, (Chunk(0, 2, True, False), Chunk(2, 5, False, True)))
    prober = Capricious(Cache.at(ROOT / "no cache"), Progress(), 1)
    (choice,) = tune(model, [plain], chips, prober)
    assert choice.microseconds <= choice.plain_microseconds
    for chip in (chip for chip in chips if chip.name != "sa8775"):
        assert prober.cost(model.layer(choice.graph, chip)).spill_bytes == 0
    if "sm8750" in socs:
        elite = replace(find_chip("sa8797"), vtcm_mb=chips[1].vtcm_mb)
        ours, base = (total(model.terms(graph, elite), prober).microseconds for graph in (choice.graph, plain))
        assert ours <= base
