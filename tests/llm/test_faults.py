"""Faults planted in a good bundle, with its hashes made to match. The gate must fail each, and name it."""

import shutil
from contextlib import contextmanager
from dataclasses import asdict, replace

import numpy as np
import onnx
import pytest
import torch
from transformers import LlamaForCausalLM

import zoo
from tests.support import LLAMA, edited_json, edited_weights, export, needs_compiler, toy
from zoo.common.bundle.edits import file_entry
from zoo.common.llm.model.families.family import QKV
from zoo.common.llm.quantize import layer
from zoo.common.recipe import Graph, Quantization, Recipe, Rope
from zoo.common.recipe.chips import find_chip
from zoo.common.toolchains import local
from zoo.common.toolchains.job import CompileJob, GraphFile

SIZES = {16: "prompt_ar16", 4: "prompt_ar4", 1: "token_ar1"}


@pytest.fixture(scope="module")
def good(checkpoint, tmp_path_factory):
    options = {"chunks": 2, "batch_sizes": list(SIZES), "weight_sharing": False, "context_length": 96}
    return export(checkpoint, tmp_path_factory.mktemp("good"), skip_compile=False, **options).folder


@pytest.fixture
def copy(good, tmp_path):
    return shutil.copytree(good, tmp_path / "copy")


@contextmanager
def planted(folder):
    with edited_json(folder / "manifest.json") as manifest:
        yield manifest
        manifest["files"] = {name: asdict(file_entry(folder / name)) for name in manifest["files"]}


def failures(folder, backend="cpu", **options):
    verdict = zoo.validate(folder, backend, windows=1, **options)
    assert (verdict.passed, zoo.load(folder, allow_failed=True).manifest.status) == (False, "failed")
    return "\n".join(verdict.failures)


@contextmanager
def edited_graph(path):
    model = onnx.load(path)
    yield {tensor.name: tensor for tensor in model.graph.initializer}, model.graph
    onnx.save(model, path)


def change(tensor, how):
    tensor.CopyFrom(onnx.numpy_helper.from_array(np.array(how(onnx.numpy_helper.to_array(tensor))), tensor.name))


def reverse(path, matrix):
    with edited_graph(path) as (tensors, _):
        change(tensors[matrix], lambda codes: codes[::-1])


@pytest.mark.parametrize("backend", ["cpu", *(pytest.param(name, marks=needs_compiler) for name in ("htp", "genie"))])
def test_with_no_fault_it_passes(copy, backend):
    assert (zoo.validate(copy, backend).failures, zoo.load(copy).manifest.status) == ((), "passed")


@pytest.mark.parametrize("matrix", ["down_proj", "k_proj"])
@pytest.mark.parametrize("graph", SIZES.values())
def test_a_wrong_weight_in_one_graph(copy, graph, matrix):
    with planted(copy):
        reverse(copy / f"onnx/{graph}_cl96_2_of_2.onnx", f"layers.1.{matrix}.weight")
    assert f"chunk 2 of 2 (layer 1 + head) is wrong on cpu: alone, {graph}_cl96" in failures(copy)


def test_the_error_of_4_bits_does_not_hide_one(checkpoint, tmp_path):
    export(checkpoint, tmp_path, precision="w4a16", skip_validate=False)
    with planted(tmp_path):
        reverse(tmp_path / "onnx/token_ar1_cl48_1_of_1.onnx", "layers.1.down_proj.weight")
    assert "is wrong on cpu: alone, token_ar1" in failures(tmp_path)


@needs_compiler
@pytest.mark.parametrize("size", SIZES)
def test_a_wrong_weight_in_one_binary(copy, tmp_path, size):
    name = f"{SIZES[size]}_cl96_2_of_2"
    reverse(graph := shutil.copytree(copy / "onnx", tmp_path / "wrong") / f"{name}.onnx", "layers.1.down_proj.weight")
    with planted(copy) as manifest:
        binary = next(binary for binary in manifest["targets"][0]["binaries"] if name in binary["graphs"])
        files = (GraphFile(name, graph, Graph(size)),)
        job = CompileJob(files, find_chip("sm8650"), copy / binary["file"], tmp_path / "log")
        binary["graphs"] = local.compile_binary(job).graphs
        binary |= asdict(file_entry(job.binary))  # as if the compiler had gone wrong
    assert f"is wrong on htp: alone, {name}" in failures(copy, "htp")
    assert f"the graphs of batch size {size} are wrong on genie" in failures(copy, "genie")


def test_swapped_chunks(tmp_path):
    folder = export(toy(tmp_path / "checkpoint", layers=4), tmp_path / "bundle", chunks=4).folder
    second, third = (folder / f"onnx/part_{number}_of_4.data" for number in (2, 3))
    with planted(folder):
        second.write_bytes((third.read_bytes(), third.write_bytes(second.read_bytes()))[0])
    assert "the worst is chunk" in failures(folder)
    assert zoo.validate(folder).culprits in ((2,), (3,))
    with planted(folder) as manifest:
        manifest["chunks"][1:3] = manifest["chunks"][2:0:-1]
    with pytest.raises(zoo.ZooError, match=r"layer 2; layer 1;.*in that order"):
        zoo.validate(folder)


@needs_compiler
def test_a_wrong_rope_factor_in_genies_config(copy):
    with planted(copy), edited_json(copy / "sm8650/genie_config.json") as config:
        config["dialog"]["engine"]["model"]["positional-encoding"]["rope-scaling"]["factor"] = 1.0
    assert "sets dialog.engine.model.positional-encoding" in failures(copy)
    assert "wrong on genie" in failures(copy, "genie")


def test_a_mask_that_hides_nothing(copy):
    with planted(copy), edited_graph(copy / "onnx/prompt_ar16_cl96_1_of_2.onnx") as (_, graph):
        scores = [node for node in graph.node if node.op_type == "Add" and "scores" in node.output[0]]
        for node in scores:
            node.op_type = "Identity"
            del node.input[1]
    assert scores
    assert "is wrong on cpu: alone, prompt_ar16_cl96_1_of_2" in failures(copy)


def test_a_wrong_encoding_at_a_cut(copy):
    with planted(copy), edited_graph(copy / "onnx/token_ar1_cl96_2_of_2.onnx") as (tensors, graph):
        node = next(node for node in graph.node if node.input[0] == "hidden_state_1")
        change(tensors[node.input[1]], lambda scale: scale * np.float32(1.01))
    assert "token_ar1_cl96_2_of_2.onnx and the manifest disagree about hidden_state_1" in failures(copy)


@pytest.mark.parametrize(
    ("folder", "backend", "message"),
    [
        ("tokenizer", "cpu", "as other tokens than the checkpoint's"),
        pytest.param("sm8650", "cpu", "sm8650/tokenizer.json is another tokenizer", marks=needs_compiler),
        pytest.param("sm8650", "genie", "the prompt 'Café 北 is here' as other tokens", marks=needs_compiler),
    ],
)
def test_another_tokenizer(copy, folder, backend, message):
    with planted(copy), edited_json(copy / folder / "tokenizer.json") as tokenizer:
        vocabulary = tokenizer["model"]["vocab"]
        vocabulary["a"], vocabulary["e"] = vocabulary["e"], vocabulary["a"]
    assert message in failures(copy, backend)


@needs_compiler
def test_a_file_of_the_chip_that_is_cut_or_gone(copy):
    (copy / "sm8650/tokenizer.json").write_text("{")
    assert "sm8650/tokenizer.json is not valid JSON" in failures(copy)
    (copy / "sm8650/genie_config.json").unlink()
    with pytest.raises(zoo.ZooError, match=r"genie_config.json is missing"):
        zoo.validate(copy)


def test_what_only_transformers_does_around_its_layers(checkpoint, copy, tmp_path, monkeypatch):
    real = LlamaForCausalLM.forward

    def scaling_its_logits(*arguments, **options):
        (result := real(*arguments, **options)).logits *= 2
        return result

    monkeypatch.setattr(LlamaForCausalLM, "forward", scaling_its_logits)
    assert "KL" in failures(copy, checkpoint=checkpoint, cache_dir=tmp_path / "cache")  # which keeps the failure


def test_scores_that_move_only_far_into_the_context(tmp_path, monkeypatch):
    """As in Qwen2.5, whose queries and keys have large biases in RoPE's slow channels."""
    dims = replace(LLAMA, family="qwen2", rope=Rope(1e6), biases=QKV, max_positions=4096)
    with edited_weights(checkpoint := toy(tmp_path / "checkpoint", dims)) as tensors:
        random = torch.Generator().manual_seed(0)
        for name in (name for name in tensors if name.endswith(("q_proj.bias", "k_proj.bias"))):
            slow = tensors[name].view(-1, 2, 8)[:, :, 4:]
            slow.copy_(15 * torch.randn(slow.shape, generator=random))
    recipe = Recipe("toy", "nobody/toy", dims, 4096, quantization=Quantization(kv_bits=16))
    verdict = export(checkpoint, tmp_path / "good", recipe, skip_validate=False).verdict
    assert [(s.end, s.top1 > 0.9) for s in verdict.stretches] == [(end, True) for end in range(512, 4097, 512)]

    monkeypatch.setattr(layer, "SPREAD_WINDOWS", 0)  # so that calibration sees only the start
    folder = export(checkpoint, tmp_path / "bad", recipe, cache_dir=tmp_path / "cache").folder
    early = zoo.validate(folder, windows=1, window_length=256, cache_dir=tmp_path / "cache")
    assert (early.passed, zoo.load(folder).manifest.status) == (True, "unvalidated")
    assert "at positions" in "".join(zoo.validate(folder, cache_dir=tmp_path / "cache").failures)
