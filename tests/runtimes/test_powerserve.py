"""PowerServe's folder, run as its source runs it. PowerServe itself needs a device."""

import json
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import onnxruntime
import pytest
from gguf import GGUFReader, quants

import zoo
from tests.support import CLOSE_DB, LLAMA, edited_json, export, float_logits, needs_compiler, sqnr_db, tokens, toy
from zoo.common.llm.model.families.family import QKV
from zoo.common.recipe import Rope
from zoo.models.llama_v2_7b.export import RECIPE as LLAMA_2
from zoo.models.smallthinker_3b.export import RECIPE as SMALLTHINKER

pytestmark = needs_compiler
PLAIN = replace(LLAMA, rope=Rope(1e4))
MODELS = {
    "llama": (LLAMA_2, PLAIN, "powerserve"),
    "smallthinker": (SMALLTHINKER, replace(PLAIN, family="qwen2", rope=Rope(1e6), biases=QKV), "genie,powerserve"),
}


@pytest.fixture(scope="module", params=MODELS)
def made(request, tmp_path_factory):
    recipe, dims, runtime = MODELS[request.param]
    folder = tmp_path_factory.mktemp("powerserve")
    options = {"batch_sizes": "64,1", "context_length": 160, "precision": "w8a16", "chunks": 2, "runtime": runtime}
    checkpoint = toy(folder / "checkpoint", dims)
    return checkpoint, export(checkpoint, folder / "bundle", recipe, skip_compile=False, skip_validate=False, **options)


def as_its_source_does(bundle, calls):
    """The logits of each call's tokens, from the model folder and the ONNX graphs that its binaries were made of."""
    folder = bundle / "sm8650/powerserve"
    llm = json.loads((folder / "model.json").read_text())["llm_config"]
    qnn = json.loads((folder / "qnn/config.json").read_text())
    (table,) = GGUFReader(folder / "ggml/weights.gguf").tensors
    (target,) = json.loads((bundle / "manifest.json").read_text())["powerserve"]["targets"]
    sources = {(one["file"], inner): name for one in target["binaries"] for name, inner in one["graphs"].items()}
    rows, width = quants.dequantize(table.data, table.tensor_type), llm["head_size"]
    ((cache_size, context),) = {(graph["cache_size"], graph["context_size"]) for graph in qnn["graphs"]}
    frequencies = llm["rope_config"]["rope_freq_base"] ** -(np.arange(0, width, 2, dtype=np.float32) / width)
    caches = np.zeros((2, llm["n_layers"], llm["n_attn_kv_heads"], cache_size, width), np.float16)
    options, held, logits = onnxruntime.SessionOptions(), 0, []
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL

    def run(graph, feeds):
        name = sources[f"sm8650/powerserve/qnn/{graph['model_path']}", graph["graph_name"]]
        session = onnxruntime.InferenceSession(bundle / f"onnx/{name}.onnx", options)
        return dict(zip((output.name for output in session.get_outputs()), session.run(None, feeds), strict=True))

    for ids in calls:
        count = len(ids)
        batch = min(graph["batch_size"] for graph in qnn["graphs"] if graph["batch_size"] >= count)
        x, angles = np.pad(rows[ids], ((0, batch - count), (0, 0))), np.outer(held + np.arange(batch), frequencies)
        bias = np.full((batch, context), qnn["model_parameters"]["attention_mask_value"], np.float16)
        bias[:, :held] = 0
        bias[:count, cache_size : cache_size + count][np.tri(count, dtype=bool)] = 0
        for graph in (graph for graph in qnn["graphs"] if graph["batch_size"] == batch):
            feeds = {"x": x, "attn_bias": bias}
            feeds |= {"rope_embed_cos": np.float32(np.cos(angles)), "rope_embed_sin": np.float32(np.sin(angles))}
            layers = range(graph["start_layer_id"], graph["end_layer_id"])
            heads = [(layer, head) for layer in layers for head in range(llm["n_attn_kv_heads"])]
            for layer, head in heads:
                feeds[f"layer_{layer}_key_t_cache_{head}"] = caches[0, layer, head].T
                feeds[f"layer_{layer}_value_cache_{head}"] = caches[1, layer, head]
            out = run(graph, feeds)
            for layer, head in heads:
                for index, kind in enumerate(("key", "value")):
                    new = out[f"layer_{layer}_{kind}_{head}"]
                    assert (new.dtype, new.shape) == (np.float16, (batch, width))
                    caches[index, layer, head, held : held + count] = new[:count]
                    path = graph["kv_path_format"].format(layer_id=layer, kv_type=kind, head_id=head)
                    assert (folder / "qnn" / path).stat().st_size == graph["kv_size"] == 0
            x = out["out"]
        (head,) = (graph for graph in qnn["embeddings"] if graph["batch_size"] == batch)
        logits.append(run(head, {"x": x})["logits"][:count])
        held += count
    return np.concatenate(logits)


def test_the_folder_gives_transformers_logits_up_to_a_full_cache(made):
    (checkpoint, exported), ids = made, tokens(96)
    logits = as_its_source_does(exported.folder, [ids[:64], ids[64:93], *([one] for one in ids[93:])])
    expected = float_logits(checkpoint, ids)
    assert min(sqnr_db(expected, logits), sqnr_db(expected[93:], logits[93:])) > CLOSE_DB


def test_the_gate_passes_those_graphs_on_the_cpu_and_the_emulator(made):
    _, exported = made
    alone = exported.manifest.runtimes == ["powerserve"]
    assert [verdict.backend for verdict in exported.manifest.validations] == ["cpu"] * (not alone) + ["powerserve-cpu"]
    assert (exported.manifest.status, zoo.verify(exported.folder)) == ("passed", [])
    assert bool(list(exported.folder.glob("sm8650/*.bin"))) != alone
    verdict = zoo.validate(exported.folder, "htp" if alone else "powerserve")
    assert (verdict.outcome, verdict.backend, verdict.window_length) == ("passed", "powerserve", 96)
    assert "emulator" in verdict.ran_on
    assert "PowerServe itself has not run" in (exported.folder / "sm8650/README.md").read_text()


def test_the_readmes_commands_give_the_folder_the_models_name(made, tmp_path):
    """`powerserve create` copies a model and its draft into folders of the names that it was given."""
    folder = made[1].folder / "sm8650"
    linking, creating = (folder / "README.md").read_text().rpartition("```sh\n")[2].splitlines()[:2]
    subprocess.run(linking.replace("THIS_FOLDER", str(folder)), shell=True, cwd=tmp_path, check=True)
    given = tmp_path / creating.split()[3]
    assert given.name == json.loads((given / "model.json").read_text())["model_id"] != "powerserve"


def test_verify_names_a_wrong_setting_and_a_missing_file(made, tmp_path):
    folder = shutil.copytree(made[1].folder, tmp_path / "copy") / "sm8650/powerserve"
    with edited_json(folder / "qnn/config.json") as config:
        config["model_parameters"]["attention_mask_value"] = 0
    (folder / "vocab.gguf").unlink()
    problems = " ".join(zoo.verify(tmp_path / "copy"))
    assert "attention_mask_value" in problems
    assert "vocab.gguf is missing" in problems


def test_other_batch_sizes_a_window_a_table_and_an_export_that_drops_the_runtime(tmp_path):
    checkpoint = toy(tmp_path / "checkpoint", PLAIN, family="mistral", sliding_window=7)
    options = {"batch_sizes": "12,5,1", "embedding": "table", "skip_compile": False}
    folder, ids = export(checkpoint, tmp_path / "bundle", runtime="powerserve", **options).folder, tokens(30)
    logits = as_its_source_does(folder, [ids[:12], ids[12:15], ids[15:16], ids[16:27], ids[27:]])
    assert sqnr_db(float_logits(checkpoint, ids), logits) > CLOSE_DB
    export(checkpoint, folder, overwrite=True)
    assert not (folder / "sm8650").exists()
