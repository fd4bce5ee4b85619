"""Several context lengths in a bundle, and the embedding as a table."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import numpy as np
import onnx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import zoo
from tests.llm.test_faults import change, edited_graph, planted
from tests.runtimes.support import with_genies_files
from tests.support import (
    CLOSE_DB,
    LLAMA,
    ROOT,
    command,
    edited_json,
    export,
    float_logits,
    needs_compiler,
    sqnr_db,
    text_of_any_bytes,
    tokens,
)
from zoo.common.backends.backend import Recording
from zoo.common.base.units import GIB
from zoo.common.llm.gate.coverage import runtime_queries, sparse_steps
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.run.inputs import write_inputs
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.schedule import schedule, schedule_every_graph
from zoo.common.recipe import Graph, Recipe
from zoo.common.recipe.schema import Size

CONTEXTS = (24, 40, 64)
COMPILED = [pytest.param(name, marks=needs_compiler) for name in ("htp", "genie")]


@pytest.fixture(scope="module")
def stepped(checkpoint, tmp_path_factory):
    """Unshared, so that the emulator runs the binaries that ship."""
    options = {"context_length": "40,24,64", "embedding": "table", "chunks": 2, "weight_sharing": False}
    options["calibration_data"] = text_of_any_bytes(tmp_path_factory.mktemp("text"))
    options["embedding_bits"] = 16  # test_narrow.py gives every runtime a table of 8 bits
    return export(checkpoint, tmp_path_factory.mktemp("stepped"), skip_compile=False, **options).folder


@pytest.fixture
def copy(stepped, tmp_path):
    return shutil.copytree(stepped, tmp_path / "copy")


@pytest.mark.parametrize("backend", ["cpu", *COMPILED])
def test_logits_are_transformers_before_at_and_after_each_switch(stepped, checkpoint, backend):
    ids = tokens(44)
    expected = float_logits(checkpoint, ids)
    with zoo.load(stepped, backend) as model:
        state = model.engine.start()
        one_by_one = {end: state.next_logits(Feed(ids[:end])) for end in range(20, 45)}
        ends = [context + step for context in CONTEXTS[:2] for step in (-1, 0, 1)]
        as_prompts = {end: model.engine.start().next_logits(Feed(ids[:end])) for end in ends}
    for found in (one_by_one, as_prompts):
        assert min(sqnr_db(expected[end - 1], logits) for end, logits in found.items()) > CLOSE_DB


@needs_compiler
def test_genie_runs_the_chips_folder_as_it_ships(stepped, checkpoint, tmp_path):
    folder, prompt = shutil.copytree(stepped / "sm8650", tmp_path / "alone"), tokens(21)
    driver = [sys.executable, ROOT / "tests/genie_driver.py", json.dumps(prompt), "22", tmp_path / "logits.npy"]
    subprocess.run(driver, cwd=folder, check=True)
    found = np.load(tmp_path / "logits.npy")
    expected = float_logits(checkpoint, prompt + found.argmax(1).tolist()[:-1])[20:]
    assert (len(found), min(map(sqnr_db, expected, found)) > CLOSE_DB) == (22, True)


def test_the_loop_takes_the_shortest_context_that_fits(stepped):
    loaded = zoo.load(stepped)
    state, ids = Model(loaded.bundle, recording := Recording(loaded.backend)).engine.start(), tokens(42)
    for done, end in [(0, 23), (23, 24), (24, 25), (25, 41), (41, 42)]:
        state.extend(Feed(ids[done:end]))
    called = [graph.name.removesuffix("_1_of_2") for graph, _, _ in recording.calls if "1_of_2" in graph.name]
    after = ["token_ar1_cl24", "token_ar1_cl40", "prompt_ar8_cl40", "prompt_ar8_cl64", "token_ar1_cl64"]
    assert called == ["prompt_ar8_cl24"] * 3 + after


def test_a_table_gives_the_logits_of_an_embedding_on_the_npu(stepped, checkpoint, tmp_path, quantized):
    text = text_of_any_bytes(tmp_path)
    usual = export(
        checkpoint, tmp_path, context_length=CONTEXTS, chunks=2, calibration_data=text, embedding_bits=16
    ).folder
    assert np.array_equal(zoo.load(usual).logits(tokens(64)), zoo.load(stepped).logits(tokens(64)))
    assert (quantized, (stepped / "onnx/embedding_table.bin").stat().st_size) == ([], 2 * LLAMA.vocab * LLAMA.hidden)
    graph = onnx.load(stepped / "onnx/token_ar1_cl24_1_of_2.onnx", load_external_data=False).graph
    assert (graph.input[0].name, "Gather" in {node.op_type for node in graph.node}) == ("inputs_embeds", False)


@needs_compiler
def test_shared_binaries_hold_every_length_over_one_copy_of_the_weights(bundle, checkpoint, tmp_path):
    manifest = export(checkpoint, tmp_path, context_length="24,48", chunks=2, skip_compile=False).manifest
    binaries, single = manifest.targets[0].binaries, zoo.load(bundle).manifest
    assert [(b.file, len(b.graphs)) for b in binaries] == [(b.file, 4) for b in single.targets[0].binaries]
    assert all(binary.bytes <= binary.planned_bytes for binary in binaries)
    assert (manifest.format_version, single.format_version, zoo.verify(tmp_path)) == (3, 1, [])


@pytest.mark.parametrize("backend", ["cpu", *COMPILED])
def test_the_gate_passes_it(copy, backend):
    verdict = zoo.validate(copy, backend, windows=1)
    assert (verdict.failures, verdict.outcome) == ((), "passed")


@pytest.mark.parametrize("graph", ["token_ar1_cl24", "prompt_ar8_cl40"])
def test_the_gate_names_a_fault_in_one_contexts_graph(copy, graph):
    with planted(copy), edited_graph(copy / f"onnx/{graph}_2_of_2.onnx") as (tensors, _):
        change(tensors["layers.1.down_proj.weight"], lambda codes: codes[::-1])
    assert graph in zoo.validate(copy, windows=1).failures[0]


def test_the_gate_fails_a_wrong_table(copy):
    with planted(copy):
        for table in copy.glob("*/embedding_table.bin"):
            np.roll(np.fromfile(table, np.uint16), LLAMA.hidden).tofile(table)
    assert not zoo.validate(copy, windows=1).passed


@needs_compiler
def test_verify_holds_genies_table_to_the_loops(copy):
    with planted(copy):
        (copy / "sm8650/embedding_table.bin").write_bytes(bytes(2 * LLAMA.vocab * LLAMA.hidden))
        with edited_json(copy / "sm8650/genie_config.json") as config:
            config["dialog"]["embedding"]["quant-param"]["offset"] *= -1
    table, setting = zoo.verify(copy)
    assert ("is not a copy of onnx/embedding_table.bin" in table, "sets dialog.embedding to" in setting) == (True, True)


@needs_compiler
def test_inputs_and_bench_cover_the_lengths_and_the_table(stepped, tmp_path):
    index = write_inputs(zoo.load(stepped), None, "Hello there", True, tmp_path)
    assert sorted(run["graph"] for run in index["runs"]) == sorted(path.stem for path in stepped.glob("onnx/*.onnx"))
    rows = np.fromfile(stepped / "sm8650/embedding_table.bin", np.uint16).reshape(LLAMA.vocab, -1)
    written = np.fromfile(tmp_path / "inputs/token_ar1_cl40_1_of_2/0/inputs_embeds.raw", np.uint16)
    assert np.array_equal(written, rows[index["next_token"]])
    short, long = (zoo.bench(stepped, prompt_tokens=count, new_tokens=2, runs=1) for count in (8, 50))
    assert (short["reply_context_length"], long["reply_context_length"], long["embedding"]) == (24, 64, "table")
    assert long["read_per_token_bytes"] - short["read_per_token_bytes"] == 40 * 2 * 2 * 2 * 16


def test_the_plan_counts_each_length_and_the_table():
    one, three = (zoo.plan("qwen3_0_6b", context_length=c, chunks=7, tune=False) for c in (4096, "512,1024,4096"))
    assert (three.as_json()["context_lengths"], three.as_json()["context_length"]) == ([512, 1024, 4096], 4096)
    assert one.device_bytes < three.device_bytes < 1.3 * one.device_bytes
    assert three.bundle_bytes > one.bundle_bytes

    def compiling(plan):
        return sum(binary.compile_seconds for size in plan.chunks for binary in size.all_binaries)

    assert 2 < compiling(three) / compiling(one) < 3
    tabled = zoo.plan("llama_v3_1_8b", precision="w8a16", embedding="table", max_host_memory="4.5G", effort="fast")
    assert not any(size.chunk.embedding for size in tabled.chunks)
    assert tabled.host_peak_bytes <= 4.5 * GIB
    assert "compile" in tabled.settings.skipped or "so they get 2 binaries" in "".join(tabled.notes)


def test_a_recipe_states_shorter_contexts_with_forms_of_their_own():
    graphs = (Graph(8), Graph(1), Graph(1, masked_softmax=True, context_length=24))
    planned = zoo.plan(Recipe("toy", "nobody/toy", LLAMA, 48, graphs, embedding="table")).settings
    assert planned.graphs == (graphs[0], replace(graphs[0], context_length=24), *graphs[1:])
    assert planned.table


@pytest.mark.parametrize(("lengths", "batch"), [(256, 64), ("256,1024", 64), ("128,256", 32)])
def test_a_recipes_batch_of_half_a_context_is_halved_and_the_users_stays(lengths, batch):
    planned = zoo.plan("smollm2_135m", context_length=lengths).settings
    assert (planned.batch_sizes, [one.name for one in planned.runtimes]) == ([batch, 1], ["genie"])
    assert zoo.plan("smollm2_135m", context_length=lengths, batch_sizes="128,1").settings.batch_sizes == [128, 1]


@needs_compiler
def test_genie_does_answer_wrongly_at_half_a_context(checkpoint, tmp_path):
    """When this fails, Genie has been mended and such a bundle can have its files."""
    options = {"context_length": 16, "batch_sizes": "8,1", "skip_compile": False, "weight_sharing": False}
    exported = export(checkpoint, tmp_path / "out", **options)
    assert (list(exported.folder.glob("sm8650/*.json")), zoo.verify(exported.folder)) == ([], [])
    assert "Genie's files are left out" in (exported.folder / "sm8650/README.md").read_text()
    assert "has Genie's files, but Genie cannot run" in zoo.verify(with_genies_files(exported.folder))[0]
    driver = [sys.executable, ROOT / "tests/genie_driver.py", json.dumps(tokens(3)), "2", tmp_path / "logits.npy"]
    subprocess.run(driver, cwd=exported.folder / "sm8650", check=True)
    found = np.load(tmp_path / "logits.npy")
    first, second = map(sqnr_db, float_logits(checkpoint, [*tokens(3), found[0].argmax()])[2:], found)
    assert (first > CLOSE_DB, second < 15, "Genie's files are left out" in exported.advice[-1]) == (True, True, True)
    with pytest.raises(zoo.Refused, match="half of a context"):
        zoo.load(exported.folder, "genie")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"context_length": "512;1024"}, "whole numbers and commas"),
        ({"context_length": ""}, "whole numbers and commas"),
        ({"context_length": "512,99999"}, "has 99999. It must be from 2 to 8192"),
        ({"context_length": range(300, 309)}, "9 context lengths"),
        ({"context_length": "64,1024", "batch_sizes": "128,1"}, "128 must be from 1 to the context length, 64"),
        ({"embedding": "cpu"}, "Choose npu or table"),
    ],
)
def test_what_is_refused(options, message):
    with pytest.raises(zoo.Refused, match=message):
        zoo.plan("smollm2_135m", **options)


def test_lengths_are_read_as_people_type_them():
    done = command(
        "export", "smollm2_135m", "--context-length", " 1024, 512,512,", "--embedding", "Table", "--plan", "--json"
    )
    plan = json.loads(done.stdout)
    assert (plan["context_lengths"], plan["embedding"], plan["table_bytes"]) == ([512, 1024], "table", 49152 * 576)


@needs_compiler
def test_the_estimate_gives_each_length():
    dims = replace(LLAMA, hidden=256, head_dim=64, max_positions=4096)
    estimated = zoo.estimate(
        Recipe("toy", "nobody/toy", dims, graphs=(Graph(1),)), soc="sa8775", context_length="512,4096", tune=False
    )
    long, short = estimated.graphs
    assert (long.context_length, short.context_length, long.microseconds > 1.4 * short.microseconds) == (
        4096,
        512,
        True,
    )
    assert estimated.decode_tokens_per_second == pytest.approx(1e6 / long.microseconds, abs=0.01)
    assert "within 512" in estimated.headline()


@st.composite
def grids(draw):
    contexts = sorted(16 * n for n in draw(st.sets(st.integers(2, 300), min_size=2, max_size=4)))
    batches = {1, *draw(st.sets(st.integers(2, contexts[0] // 3), min_size=1, max_size=2))}
    return [Size(batch, context) for batch in batches for context in contexts], contexts


@given(grids(), st.data())
def test_steps_fit_their_graphs_and_no_shorter_one_would_do(grid, data):
    sizes, contexts = grid
    end = data.draw(st.integers(1, contexts[-1]))
    steps = schedule(sizes, done := data.draw(st.integers(0, end - 1)), end)
    assert [token for step in steps for token in range(step.fresh, step.end)] == list(range(done, end))
    for step in steps:
        assert step.end - step.size.batch <= step.start <= step.size.context - step.size.batch
        assert all(step.fresh + step.size.batch > context for context in contexts if context < step.size.context)


@given(grids())
def test_even_a_slow_backend_crosses_every_switch_with_every_graph(grid):
    sizes, contexts = grid
    everything = schedule_every_graph(sizes, contexts[-1])
    assert [token for step in everything for token in range(step.fresh, step.end)] == list(range(contexts[-1]))
    steps = sparse_steps(everything)
    assert {step.size for step in steps} == set(sizes)
    for shorter, longer in pairwise(contexts):
        crossing = [step.size for step in steps if shorter in (step.end, step.fresh)]
        assert crossing == [Size(1, shorter), Size(1, longer)]
    shown = [row for query in runtime_queries(sizes, contexts[-1] - 1, sparse=True) for row in query]
    assert len(shown) == len(set(shown))
    assert {context + step for context in contexts[:-1] for step in (-2, -1, 0, 1)} <= set(shown)
