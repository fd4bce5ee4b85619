"""Folders as training scripts and other programs leave them: each is read rightly, or refused as what it is."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForCausalLM

import zoo
from tests.checkpoint.test_adapters import IDS, merged_logits, trained
from tests.support import LLAMA, edited_json, edited_weights, export, float_logits, sqnr_db
from zoo.common.base.cache import Cache
from zoo.common.checkpoint.duplicates import refuse_differing_weights
from zoo.common.checkpoint.source import find_source
from zoo.common.commands.kinds import recipe_for
from zoo.common.llm.model.config import config_notes, read_dimensions
from zoo.common.llm.model.families.table import FAMILIES
from zoo.common.llm.model.tensors import stored_name
from zoo.common.llm.toy import config_for
from zoo.common.recipe import Recipe

UP = "model.layers.1.mlp.up_proj.weight"


@pytest.fixture
def copy(checkpoint, tmp_path):
    return shutil.copytree(checkpoint, tmp_path / "model")


def set_in(folder, **settings):
    with edited_json(folder / "config.json") as config:
        config |= settings
    return folder / "config.json"


def state_of(folder, file="model.safetensors"):
    return {name: tensor.clone() for name, tensor in load_file(folder / file).items()}


def shards_beside(folder, change=0.0):
    model = AutoModelForCausalLM.from_pretrained(folder)
    model.model.layers[1].mlp.up_proj.weight.data[-1, -1] += change
    model.save_pretrained(folder, max_shard_size="200KB")


def pickle_beside(folder, dtype=torch.float32, change=0.0, without=None):
    state = state_of(folder) | {"model.layers.0.self_attn.rotary_emb.inv_freq": torch.ones(8)}
    state[UP][-1, -1] += change
    torch.save({name: t.to(dtype) for name, t in state.items() if name != without}, folder / "pytorch_model.bin")


def index_of_deleted_shards(folder):
    shards_beside(folder, change=1)
    for shard in folder.glob("model-*.safetensors"):
        shard.unlink()


@pytest.mark.parametrize(
    ("save", "other"),
    [
        (lambda folder: shards_beside(folder, change=1e-4), "model.safetensors.index.json"),
        (lambda folder: pickle_beside(folder, change=1e-4), "pytorch_model.bin"),
        (lambda folder: pickle_beside(folder, torch.bfloat16, change=0.05), "pytorch_model.bin"),
        (lambda folder: pickle_beside(folder, without=UP), "pytorch_model.bin"),
    ],
)
def test_two_sets_of_weights_that_differ_are_refused_naming_both(copy, tmp_path, quantized, save, other):
    save(copy)
    with pytest.raises(zoo.Refused, match=f"model.safetensors and {other}, which differ in {UP}"):
        export(copy, tmp_path / "out")
    assert (quantized, (tmp_path / "out").exists()) == ([], False)


@pytest.mark.parametrize(
    "save",
    [
        shards_beside,
        pickle_beside,
        lambda folder: pickle_beside(folder, torch.bfloat16),
        lambda folder: pickle_beside(folder, torch.float16),
        index_of_deleted_shards,
        lambda folder: (folder / "pytorch_model.bin").write_text("version https://git-lfs.github.com/spec"),
    ],
)
def test_a_second_form_of_the_same_weights_is_taken_until_it_changes(copy, tmp_path, save):
    save(copy)
    refuse_differing_weights(find_source(copy), stored_name, cache := Cache.at(tmp_path / "cache"))
    pickle_beside(copy, change=1)
    with pytest.raises(zoo.Refused, match="two sets of weights"):
        refuse_differing_weights(find_source(copy), stored_name, cache)


def test_an_adapter_with_two_sets_of_weights_is_refused(checkpoint, tmp_path):
    trained(checkpoint, adapter := tmp_path / "adapter")
    doubled = {name: 2 * tensor for name, tensor in state_of(adapter, "adapter_model.safetensors").items()}
    torch.save(doubled, adapter / "adapter_model.bin")
    with pytest.raises(zoo.Refused, match=r"adapter_model\.safetensors and adapter_model\.bin, which differ"):
        export(checkpoint, tmp_path / "out", adapter=adapter)


def renamed(folder, rename, file="model.safetensors"):
    save_file({rename(name): tensor for name, tensor in state_of(folder, file).items()}, folder / file)


@pytest.mark.parametrize(
    "rename",
    [
        lambda name: name.removeprefix("model."),
        lambda name: f"_orig_mod.{name}",
        lambda name: f"module._orig_mod.{name}",
        lambda name: name.replace(".mlp.", "._checkpoint_wrapped_module.mlp."),
    ],
)
def test_names_that_a_wrapper_changed_are_read(copy, checkpoint, rename):
    renamed(copy, rename)
    assert np.allclose(float_logits(checkpoint, IDS), merged_logits(copy, None), atol=1e-5)


def test_an_adapter_of_a_compiled_model_is_read(checkpoint, tmp_path):
    expected = trained(checkpoint, adapter := tmp_path / "adapter")
    renamed(adapter, lambda name: f"_orig_mod.{name}", "adapter_model.safetensors")
    assert sqnr_db(expected, merged_logits(checkpoint, adapter)) > 90


def with_tensor(name):
    def change(folder):
        with edited_weights(folder) as tensors:
            tensors[name] = torch.ones(64)

    return change


def with_files(*names, without=(), content="{}"):
    def change(folder):
        for name in without:
            (folder / name).unlink()
        for name in names:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(content)

    return change


MODEL, TOKENIZER = ("config.json", "model.safetensors"), ("tokenizer.json", "tokenizer_config.json")
MLX = json.dumps({"model": "owner/model", "fine_tune_type": "lora", "lora_parameters": {"rank": 8, "scale": 20.0}})
AWQ = {"quantization_config": {"quant_method": "hqq"}}
REFUSALS = [
    ("start with 'policy.model'", lambda folder: renamed(folder, lambda name: f"policy.{name}")),
    ("start with 'base_model.model.model'", lambda folder: renamed(folder, lambda name: f"base_model.model.{name}")),
    (r"as both _orig_mod\.model\.norm\.weight and model\.norm", with_tensor("_orig_mod.model.norm.weight")),
    (r"holds the tensor model\.norm\.bias", with_tensor("model.norm.bias")),
    (
        "MLX's format.*mlx_lm.fuse",
        with_files("adapter_config.json", "adapters.safetensors", without=MODEL, content=MLX),
    ),
    ("MLX's format.*mlx_lm.fuse", with_files("adapters.safetensors", without=MODEL)),
    ("MLX's format.*mlx_lm.fuse", with_files("adapters.safetensors")),
    (
        "'llava' .* not supported.* nearest model .* is Qwen/Qwen2-VL",
        lambda folder: set_in(folder, model_type="llava", **AWQ),
    ),
    ("mixture of experts", lambda folder: set_in(folder, model_type="gpt_oss", num_local_experts=32, **AWQ)),
    ("hidden_act to 'relu'", lambda folder: set_in(folder, hidden_act="relu", **AWQ)),
    ("has no model_type", lambda folder: set_in(folder, model_type=None)),
    ("Meta's .*convert_llama_weights_to_hf", with_files("params.json", "consolidated.00.pth", without=MODEL)),
    ("Mistral's .*convert_mistral_weights", with_files("params.json", "consolidated.safetensors", without=MODEL)),
    ("Mistral's original format", with_files("consolidated.safetensors", without=MODEL[1:])),
    (r"Flax weights \(flax_model.msgpack", with_files("flax_model.msgpack", without=MODEL[1:])),
    ("has no config.json", with_files("consolidated.safetensors", without=MODEL[:1])),
    ("only as tekken.json", with_files("tekken.json", without=TOKENIZER)),
    ("only as qwen.tiktoken", with_files("qwen.tiktoken", without=TOKENIZER)),
    ("only as tokenizer.model.v3", with_files("tokenizer.model.v3", without=TOKENIZER)),
]


@pytest.mark.parametrize(("message", "change"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_names_the_real_cause(copy, tmp_path, quantized, message, change):
    change(copy)
    with pytest.raises(zoo.Refused, match=message):
        zoo.export(copy, output=tmp_path / "out", effort="fast", skip_compile=True)
    assert not quantized


@pytest.mark.parametrize("named", ["params.json", "consolidated.00.pth"])
def test_a_file_of_metas_format_is_named_as_its_folder_is(tmp_path, named):
    with_files("params.json", "consolidated.00.pth")(tmp_path)
    with pytest.raises(zoo.Refused, match="Meta's original format"):
        zoo.plan(tmp_path / named)


@pytest.mark.parametrize(
    ("family", "files"),
    [
        ("qwen3", ("modules.json", "1_Pooling/config.json")),
        ("mistral", ("1_Pooling/config.json",)),
        ("bert", ("config_sentence_transformers.json",)),
    ],
)
def test_an_embedder_is_never_planned_as_a_chat_model(copy, checkpoint, family, files):
    set_in(copy, model_type=family, architectures=None)
    with_files(*files)(copy)
    recipe = Recipe("toy", "nobody/toy", LLAMA, context_length=256)
    with pytest.raises(zoo.Refused, match=f"sentence-transformers model .it has {files[0]}.: an embedder"):
        zoo.plan(recipe, checkpoint=copy)
    with pytest.raises(zoo.Refused, match="embedder, and cannot be a draft"):
        zoo.plan(checkpoint, draft=str(copy))


def test_config_json_is_not_taken_for_one_of_several_voices(tmp_path):
    with_files("a.onnx", "config.json")(tmp_path)
    assert find_source(tmp_path / "a.onnx").config_file == tmp_path / "config.json"
    with_files("b.onnx")(tmp_path)
    with pytest.raises(zoo.Refused, match=r"could be that of b\.onnx.*rename it to a\.onnx\.json"):
        find_source(tmp_path / "a.onnx")


NEARLY_1B = replace(LLAMA, family="qwen3", layers=12, hidden=2048, heads=16, kv_heads=8, head_dim=128, ffn=6144)


@pytest.mark.parametrize(
    ("changes", "precision"),
    [({"tied": True}, "w8a16"), ({"tied": False}, "w4a16"), ({"tied": True, "layers": 15}, "w4a16")],
)
def test_the_size_that_decides_the_precision_is_the_one_that_transformers_counts(tmp_path, changes, precision):
    (tmp_path / "config.json").write_text(json.dumps(config_for(replace(NEARLY_1B, vocab=151936, **changes))))
    with torch.device("meta"):
        counted = AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(tmp_path)).num_parameters()
    assert recipe_for(find_source(tmp_path)).precision == ("w4a16" if counted >= 1e9 else "w8a16") == precision


@pytest.mark.parametrize(
    ("file", "content", "context"),
    [
        ("chat_template.jinja", "{{ content.split('</think>')[-1] }}", 4096),
        ("tokenizer_config.json", json.dumps({"chat_template": [{"name": "default", "template": "[THINK]"}]}), 4096),
        ("tokenizer_config.json", json.dumps({"chat_template": "{{ content }}", "extra": ["</think>"]}), 1024),
    ],
)
def test_a_model_whose_template_has_a_thought_gets_room_for_it(tmp_path, file, content, context):
    (tmp_path / "config.json").write_text(json.dumps(config_for(replace(LLAMA, max_positions=8192))))
    (tmp_path / file).write_text(content)
    assert zoo.plan(tmp_path).settings.context_length == context


OWN_CODE = {"auto_map": {"AutoModelForCausalLM": "custom.Model"}}


@pytest.mark.parametrize(
    "setting",
    [{"dim_model_base": 256}, {"use_rope": False}, {"sliding_window": 16, "use_sliding_window": None}],
    ids=str,
)
def test_a_setting_that_nothing_reads_is_named_and_with_code_that_might_read_it_is_refused(copy, setting):
    set_in(copy, **setting)
    assert f"sets {next(iter(setting))}, which LlamaForCausalLM does not read" in "".join(zoo.plan(copy).notes)
    set_in(copy, **OWN_CODE)
    with pytest.raises(zoo.Refused, match=f"sets {next(iter(setting))} to .* own code"):
        zoo.plan(copy)


def test_code_that_is_not_run_is_named_and_what_changes_nothing_is_not(copy):
    usual = {"_name_or_path": "a/b", "unsloth_version": "1", "torch_dtype": "bfloat16", "pretraining_tp": 1}
    assert config_notes(set_in(copy, **usual, use_sliding_window=False, sliding_window=64, other=None)) == ()
    (note,) = config_notes(set_in(copy, **OWN_CODE, full_attn_mod=1, interpolate_factor=1))
    assert "auto_map is never run" in note


@pytest.mark.parametrize("family", FAMILIES)
def test_all_that_transformers_saves_is_read_or_changes_nothing(tmp_path, family):
    dense = {"num_local_experts": 0, "layer_types": ["attention"] * 32} if family == "granitemoehybrid" else {}
    AutoConfig.for_model(family, **dense).save_pretrained(tmp_path)
    assert (read_dimensions(tmp_path).family, config_notes(tmp_path / "config.json")) == (family, ())
