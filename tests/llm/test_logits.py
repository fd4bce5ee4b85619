"""Bundles against transformers' own model, on the CPU and on Qualcomm's emulator."""

import json
import shutil

import numpy as np
import onnx
import pytest
import torch

import zoo
from tests.support import (
    CLOSE_DB,
    LLAMA,
    closeness,
    command,
    edited_json,
    edited_weights,
    export,
    float_logits,
    needs_compiler,
    sqnr_db,
    text_of_any_bytes,
    tokens,
    toy,
)
from zoo.common.llm.model.families.family import QKV
from zoo.common.recipe import Quantization, Recipe, Rope

BACKENDS = ["cpu", pytest.param("htp", marks=needs_compiler)]
BATCH_SIZES, CONTEXT = (1, 7, 64, 100, 128, 160), 160


@pytest.fixture(scope="module", params=["w8a16", "w4a16"])
def every_batch_size(request, checkpoint, tmp_path_factory):
    output = tmp_path_factory.mktemp(request.param)
    sizes = ",".join(map(str, BATCH_SIZES))
    options = [
        "--precision",
        request.param,
        "--batch-sizes",
        sizes,
        "--context-length",
        CONTEXT,
        "--effort",
        "fast",
        "--skip-estimate",
    ]
    done = command("--checkpoint", checkpoint, "--output", output, *options, module="zoo.models.llama_v2_7b.export")
    assert done.returncode == 0, done.stdout + done.stderr
    return request.param, output


@needs_compiler
def test_the_llama_recipe_compiles_every_batch_size_into_one_binary(every_batch_size):
    manifest = json.loads((every_batch_size[1] / "manifest.json").read_text())
    (binary,) = manifest["targets"][0]["binaries"]
    content = (every_batch_size[1] / binary["file"]).read_bytes()
    assert all(f"_ar{size}_cl{CONTEXT}_1_of_1".encode() in content for size in BATCH_SIZES)
    assert binary["planned_bytes"] >= binary["bytes"] == len(content)


@pytest.mark.parametrize("backend", BACKENDS)
def test_prompts_under_at_and_over_each_batch(every_batch_size, checkpoint, backend):
    precision, output = every_batch_size
    expected = float_logits(checkpoint, tokens(CONTEXT))
    lengths = sorted({size + more for size in BATCH_SIZES for more in (-1, 0, 1)} & set(range(1, CONTEXT + 1)))
    with zoo.load(output, backend) as model:
        for length in lengths:
            found = sqnr_db(expected[:length], model.logits(tokens(CONTEXT)[:length]))
            assert found > (CLOSE_DB if precision == "w8a16" else 9), length


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("batch_sizes", [(7, 1), (20,), (48,)])
def test_prompts_of_several_batches_up_to_the_whole_context(checkpoint, tmp_path, backend, batch_sizes):
    export(checkpoint, tmp_path, batch_sizes=batch_sizes, chunks=2)
    expected = float_logits(checkpoint, tokens(48))
    with zoo.load(tmp_path, backend) as model:
        for length in (6, 7, 8, 19, 20, 21, 41, 47, 48):
            actual = model.logits(tokens(48)[:length])
            assert sqnr_db(expected[:length], actual) > CLOSE_DB, length
            assert sqnr_db(expected[length - 1], actual[-1]) > CLOSE_DB - 6, length


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("factor", [1.0, 4.0, 32.0])
def test_a_wrong_rope_factor_would_fail_these_tests(checkpoint, bundle, tmp_path, backend, factor):
    other = shutil.copytree(checkpoint, tmp_path / "other")
    with edited_json(other / "config.json") as config:
        config["rope_parameters"]["factor"] = factor
    assert closeness(other, bundle, backend) < CLOSE_DB < closeness(checkpoint, bundle, backend)


FAMILIES = {
    "tied": {"tied": True},
    "one_kv_head_and_odd_sizes": {"kv_heads": 1, "heads": 3, "hidden": 66, "head_dim": 22, "ffn": 101, "vocab": 259},
    "biases_everywhere": {"biases": (*QKV, "o_proj", "gate_proj", "up_proj", "down_proj")},
    "linear_rope": {"rope": Rope(1e4, "linear", 4.0)},
    "mistral": {"family": "mistral", "rope": Rope(1e6), "sliding_window": 64},
    "qwen2": {"family": "qwen2", "rope": Rope(1e6), "biases": QKV},
    "qwen3": {"family": "qwen3", "rope": Rope(1e6), "qk_norm": True, "head_dim": 32},
    "phi3_short": {"family": "phi3", "rope": Rope(1e4, "longrope", 4.0, 64)},
}


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("changes", FAMILIES.values(), ids=FAMILIES)
def test_each_family_matches_transformers(tmp_path, backend, changes):
    checkpoint = toy(tmp_path / "checkpoint", **changes)
    exported = export(checkpoint, tmp_path / "bundle", skip_validate=False)
    assert closeness(checkpoint, exported.folder, backend) > CLOSE_DB
    assert exported.verdict.kl < 0.005


@pytest.mark.parametrize("backend", BACKENDS)
def test_past_longropes_original_context_a_long_text_matches_transformers(tmp_path, backend):
    checkpoint = toy(tmp_path / "checkpoint", family="phi3", rope=Rope(1e4, "longrope", 8.0, 32, share=0.75))
    assert closeness(checkpoint, export(checkpoint, tmp_path / "bundle", context_length=48).folder, backend) > CLOSE_DB


def planted_outliers(folder):
    """As in Qwen2.5: biases of about a hundred on the slowest RoPE channels, which give scores in the thousands."""
    checkpoint = toy(folder, family="qwen2", rope=Rope(1e9), biases=QKV)
    with edited_weights(checkpoint) as tensors:
        for layer in range(2):
            tensors[f"model.layers.{layer}.self_attn.k_proj.bias"].view(-1, 16)[:, 7] = torch.tensor([130.0, -110.0])
            tensors[f"model.layers.{layer}.self_attn.q_proj.bias"].view(-1, 16)[:, 7] = 60.0
            tensors[f"model.layers.{layer}.self_attn.k_proj.weight"].view(-1, 16, 64)[:, 7] *= 0.1
    return checkpoint


@pytest.mark.parametrize("backend", BACKENDS)
def test_qwen_outliers_need_the_wide_cache_and_get_it(tmp_path, backend):
    checkpoint = planted_outliers(tmp_path / "checkpoint")
    options = {"context_length": 48, "batch_sizes": "8,1"}
    wide = export(checkpoint, tmp_path / "wide", "qwen2_5_0_5b", **options)
    narrow = export(checkpoint, tmp_path / "narrow", "qwen2_5_0_5b", kv_bits=8, **options)
    assert closeness(checkpoint, wide.folder, backend) > 22 > 16 > closeness(checkpoint, narrow.folder, backend)

    # Scores reach 130 * 60 / 4, so the usual mask of -100 would hide nothing.
    graph = onnx.load(wide.folder / wide.manifest.chunks[0].graphs[0].file).graph
    constants = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    scale = next(constants[node.input[1]] for node in graph.node if node.output[0] == "layers.0.mask.q")
    assert scale * 65535 > 130 * 60 / 4


@pytest.mark.parametrize("backend", BACKENDS)
def test_later_tokens_never_change_earlier_logits(tmp_path, backend):
    exported = export(planted_outliers(tmp_path / "checkpoint"), tmp_path / "bundle", kv_bits=16)
    with zoo.load(exported.folder, backend) as model:
        one, other = (model.logits(tokens(3) + tokens(5, seed)) for seed in (1, 2))
    assert sqnr_db(one[:3] + 1e-6, other[:3]) > 50 > 10 > sqnr_db(one[3:], other[3:])


@pytest.mark.parametrize("backend", BACKENDS)
def test_lpbq_is_closer_than_one_scale_per_channel(tmp_path, backend):
    checkpoint = toy(tmp_path / "checkpoint", hidden=128, head_dim=32, ffn=256)
    found = {}
    for block_size in (None, 32):
        recipe = Recipe("toy", "nobody/toy", LLAMA, 48, quantization=Quantization("w4a16", block_size=block_size))
        found[block_size] = closeness(checkpoint, export(checkpoint, tmp_path / "bundle", recipe).folder, backend)
    assert found[32] > found[None] + 0.3 > 8


def test_low_memory_changes_no_number(bundle):
    assert np.array_equal(zoo.load(bundle).logits(tokens(20)), zoo.load(bundle, low_memory=True).logits(tokens(20)))


def test_graphs_are_valid_static_and_agree_on_encodings(checkpoint, tmp_path):
    recipe = Recipe("toy", "nobody/toy", LLAMA, 48)
    exported = export(checkpoint, tmp_path, recipe, chunks=2, batch_sizes="48,5,1")
    encodings = {}
    for entry in (graph for chunk in exported.manifest.chunks for graph in chunk.graphs):
        onnx.checker.check_model(tmp_path / entry.file, full_check=True)
        graph = onnx.load(tmp_path / entry.file).graph
        constants = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
        for declared, port in zip([*graph.input, *graph.output], entry.inputs + entry.outputs, strict=True):
            assert tuple(size.dim_value for size in declared.type.tensor_type.shape.dim) == port.shape
            for node in graph.node:
                if port.name in (node.input[0], node.output[0]):
                    used = float(constants[node.input[1]]), int(constants[node.input[2]])
                    assert used == (port.encoding.scale, port.encoding.zero_point)
                    tensor = port.name.removesuffix("_in").removesuffix("_out").replace("_sin", "_cos")
                    encodings.setdefault(tensor, set()).add(used)
    assert {"hidden_state_1", "past_key_1", "attention_mask", "position_ids_cos"} < encodings.keys()
    assert all(len(used) == 1 for used in encodings.values())


def test_a_window_as_long_as_the_context_is_exact_and_a_shorter_one_would_show(tmp_path):
    exact, shorter = (
        toy(tmp_path / str(size), family="mistral", rope=Rope(1e6), sliding_window=size) for size in (48, 24)
    )
    folder = export(exact, tmp_path / "bundle").folder
    assert closeness(shorter, folder, count=48) < CLOSE_DB < closeness(exact, folder, count=48)


def test_four_bits_are_closer_than_plain_rounding_in_transformers(checkpoint, tmp_path):
    with edited_weights(plain := shutil.copytree(checkpoint, tmp_path / "plain")) as tensors:
        for name in (name for name in tensors if name.endswith(("_proj.weight", "lm_head.weight"))):
            step = tensors[name].abs().amax(1, keepdim=True) / 7
            tensors[name] = (tensors[name] / step).round() * step
    baseline = sqnr_db(float_logits(checkpoint, tokens(48)), float_logits(plain, tokens(48)))
    ours = export(checkpoint, tmp_path / "bundle", precision="w4a16", calibration_data=text_of_any_bytes(tmp_path))
    assert closeness(checkpoint, ours.folder, count=48) > baseline


@pytest.mark.parametrize(("basis", "version"), [("hadamard", 1), ("identity", 2)])
def test_either_basis_matches_transformers_and_the_manifest_says_which(checkpoint, tmp_path, basis, version):
    recipe = Recipe("toy", "nobody/toy", LLAMA, 48, quantization=Quantization(basis=basis))
    exported = export(checkpoint, tmp_path, recipe, chunks=2, size_budget="50%", skip_validate=False)
    assert (exported.manifest.basis, exported.manifest.format_version) == (basis, version)
    assert min(closeness(checkpoint, tmp_path), *(chunk.alone_sqnr_db for chunk in exported.verdict.chunks)) > CLOSE_DB
