"""Checkpoints that are already quantized, against the libraries that read them."""

import shutil
from types import SimpleNamespace

import pytest
import torch
from compressed_tensors import ModelCompressor
from compressed_tensors.quantization import QuantizationConfig, apply_quantization_config
from onnxruntime_genai.models.loaders.awq import AWQModel
from onnxruntime_genai.models.loaders.gptq import GPTQModel
from transformers import AutoModelForCausalLM, FineGrainedFP8Config

from tests.support import CLOSE_DB, LLAMA, closeness, edited_json, edited_weights, export
from zoo.common.checkpoint.source import find_source
from zoo.common.llm.model.tensors import open_tensors

UP = "model.layers.1.mlp.up_proj"


def read(folder, rows=slice(None)):
    return open_tensors(find_source(str(folder)), LLAMA).read_stored(f"{UP}.weight", rows)


@pytest.mark.parametrize(
    ("form", "weights"),
    [
        ("float-quantized", {"type": "float", "strategy": "channel"}),
        ("float-quantized", {"type": "float", "strategy": "tensor"}),
        ("float-quantized", {"type": "float", "strategy": "block", "block_structure": [32, 16]}),
        ("int-quantized", {"strategy": "channel", "symmetric": False}),
        ("pack-quantized", {"strategy": "channel"}),
        ("pack-quantized", {"num_bits": 4, "strategy": "group", "group_size": 16, "symmetric": False}),
    ],
)
def test_compressed_tensors_are_read_as_transformers_reads_them(checkpoint, tmp_path, form, weights):
    model, folder = AutoModelForCausalLM.from_pretrained(checkpoint), shutil.copytree(checkpoint, tmp_path / "model")
    groups = {"all": {"targets": ["Linear"], "weights": {"num_bits": 8} | weights}}
    apply_quantization_config(model, QuantizationConfig(config_groups=groups, ignore=["lm_head"]))
    torch.manual_seed(0)
    for name, parameter in model.named_parameters():
        if name.endswith("weight_scale"):
            parameter.data.uniform_(0.5, 1).mul_(0.8 / 2 ** weights.get("num_bits", 8))
        elif name.endswith("zero_point"):
            parameter.data = torch.randint(-2, 3, parameter.shape).mul(not weights.get("symmetric", True)).to(parameter)
    (compressor := ModelCompressor.from_pretrained_model(model, quantization_format=form)).compress_model(model)
    model.save_pretrained(folder)
    compressor.update_config(folder)
    compressor.decompress_model(model)
    torch.testing.assert_close(read(folder), expected := model.get_submodule(UP).weight.data)
    torch.testing.assert_close(read(folder, slice(13, 70)), expected[13:70])


def test_an_fp8_checkpoint_exports_and_matches_transformers(checkpoint, tmp_path):
    with edited_weights(folder := shutil.copytree(checkpoint, tmp_path / "model")) as tensors:
        for name in [name for name in tensors if name.endswith("_proj.weight")]:
            blocks = tensors[name].unflatten(0, (-1, 32)).unflatten(2, (-1, 16))
            scales = blocks.abs().amax((1, 3), keepdim=True) / 448
            tensors[name] = (blocks / scales).reshape(tensors[name].shape).to(torch.float8_e4m3fn)
            tensors[f"{name}_scale_inv"] = scales[:, 0, :, 0].contiguous()
    with edited_json(folder / "config.json") as config:
        config["quantization_config"] = FineGrainedFP8Config(weight_block_size=(32, 16)).to_dict()
    bundle = export(folder, tmp_path / "out", skip_validate=False)
    assert bundle.verdict.passed and "already quantized (fp8" in "".join(bundle.plan.notes)
    assert closeness(folder, bundle.folder) > CLOSE_DB


@pytest.mark.parametrize(("method", "reader", "words"), [("awq", AWQModel, (64, 16)), ("gptq", GPTQModel, (8, 128))])
def test_awq_and_gptq_are_read_as_onnxruntime_genai_reads_them(checkpoint, tmp_path, method, reader, words):
    torch.manual_seed(0)
    own = {"qweight": torch.randint(-(2**31), 2**31, words, dtype=torch.int32), "scales": torch.rand(4, 128).half()}
    own["qzeros"] = torch.randint(0, 2**31, (4, 16), dtype=torch.int32) & 0x77777777
    groups = (torch.randperm(64) if method == "gptq" else torch.arange(64)).int() // 16
    with edited_weights(folder := shutil.copytree(checkpoint, tmp_path / "model")) as tensors:
        del tensors[f"{UP}.weight"]
        more = {"g_idx": groups, "bias": torch.zeros(128)} if method == "gptq" else {}
        tensors |= {f"{UP}.{name}": tensor.clone() for name, tensor in (own | more).items()}
    with edited_json(folder / "config.json") as config:
        config["quantization_config"] = {"quant_method": method, "bits": 4, "group_size": 16}
    module = SimpleNamespace(**own, g_idx=groups, bits=4, group_size=16, in_features=64, out_features=128)
    (theirs := object.__new__(reader)).prepare_quantized_tensor(module)
    theirs.unpack(module)
    torch.testing.assert_close(read(folder), module.qweight.float().reshape(128, 64), atol=0.01, rtol=0.002)
