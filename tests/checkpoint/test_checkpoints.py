"""Users' own checkpoints: the forms that they come in, and what is refused before any work."""

import inspect
import json
import os
import shutil
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file
from transformers import CONFIG_MAPPING, AutoModelForCausalLM, AutoTokenizer, PreTrainedConfig

import zoo
from tests.support import (
    CLOSE_DB,
    LLAMA,
    SENTENCES,
    closeness,
    edited_json,
    edited_weights,
    export,
    hashes,
    toy,
    with_sentencepiece,
)
from zoo.common.checkpoint.config import transformers_config
from zoo.common.llm.model.config import read_dimensions
from zoo.common.llm.model.families.table import FAMILIES
from zoo.common.llm.model.unsupported import FIXED_SETTINGS
from zoo.common.llm.toy import config_for


@pytest.fixture
def copy(checkpoint, tmp_path):
    return shutil.copytree(checkpoint, tmp_path / "mon modèle (v2)")


def resave(folder, **options):
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=options.pop("dtype", torch.float32))
    (folder / "model.safetensors").unlink()
    model.save_pretrained(folder, **options)


def sharded(folder):
    resave(folder, max_shard_size="100KB")
    assert len(list(folder.glob("*.safetensors"))) > 2


def pickled(folder, shards=1, **options):
    state = {name: tensor.clone() for name, tensor in load_file(folder / "model.safetensors").items()}
    state["model.layers.0.self_attn.rotary_emb.inv_freq"] = torch.ones(8)  # as Llama 2's own files have
    (folder / "model.safetensors").unlink()
    files = [f"pytorch_model-{i}-of-{shards}.bin" for i in range(shards)] if shards > 1 else ["pytorch_model.bin"]
    weight_map = {name: files[index % shards] for index, name in enumerate(state)}
    for file in files:
        torch.save({name: state[name] for name in state if weight_map[name] == file}, folder / file, **options)
    if shards > 1:
        (folder / "pytorch_model.bin.index.json").write_text(json.dumps({"weight_map": weight_map}))


def transformers_4_config(folder):
    with edited_json(folder / "config.json") as config:
        config["rope_scaling"] = config.pop("rope_parameters")
        config["rope_scaling"]["type"] = config["rope_scaling"].pop("rope_type")
        config["rope_theta"] = int(config["rope_scaling"].pop("rope_theta"))
        del config["head_dim"], config["original_max_position_embeddings"]


def saved_on_windows(folder):
    for path in folder.glob("*.json"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))


def with_code(folder):
    (folder / "custom.py").write_text("raise SystemExit('code from a checkpoint ran')")
    with edited_json(folder / "config.json") as config:
        config["auto_map"] = {"AutoConfig": "custom.Config", "AutoModelForCausalLM": "custom.Model"}
    with edited_json(folder / "tokenizer_config.json") as config:
        config |= {"tokenizer_class": "Custom", "auto_map": {"AutoTokenizer": ["custom.Custom", None]}}


def weights_named_in_the_config(folder):
    (folder / "model.safetensors").rename(folder / "tuned.safetensors")
    shutil.copy(toy(folder / "base", seed=1) / "model.safetensors", folder)
    with edited_json(folder / "config.json") as config:
        config["transformers_weights"] = "tuned.safetensors"


def truncating_tokenizer(folder):
    with edited_json(folder / "tokenizer.json") as tokenizer:
        tokenizer["truncation"] = {"max_length": 4, "strategy": "LongestFirst", "stride": 0, "direction": "Right"}


@pytest.mark.parametrize(
    "change",
    [
        sharded,
        pickled,
        lambda folder: pickled(folder, shards=3),
        lambda folder: pickled(folder, _use_new_zipfile_serialization=False),
        transformers_4_config,
        saved_on_windows,
        with_code,
        weights_named_in_the_config,
        truncating_tokenizer,
    ],
)
def test_another_form_of_the_same_model_gives_the_same_graphs(bundle, copy, tmp_path, change):
    change(copy)
    exported = export(copy, tmp_path / "out", chunks=2, skip_validate=False, cache_dir=tmp_path / "cache")
    assert hashes(exported.folder / "onnx") == hashes(bundle / "onnx")


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_half_precision(copy, tmp_path, dtype):
    resave(copy, dtype=dtype)
    assert closeness(copy, export(copy, tmp_path / "out").folder) > CLOSE_DB


def test_added_tokens_and_no_chat_template(copy, tmp_path):
    tokenizer, model = AutoTokenizer.from_pretrained(copy), AutoModelForCausalLM.from_pretrained(copy)
    tokenizer.add_tokens([f"<extra{i}>" for i in range(65)])
    tokenizer.chat_template = None
    model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    tokenizer.save_pretrained(copy)
    with pytest.raises(zoo.Refused, match=r"323 tokens.*resize_token_embeddings"):
        export(copy, tmp_path / "out")
    model.save_pretrained(copy)
    exported = zoo.export(copy, output=tmp_path / "out", skip_compile=True, effort="fast")
    assert exported.manifest.dimensions.vocab == 323
    assert zoo.load(exported.folder).generate("a<extra64>").prompt_tokens == tokenizer("a<extra64>")["input_ids"]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"add_dummy_prefix": False},
        {"remove_extra_whitespaces": True},
        {"normalization_rule_name": "nmt_nfkc"},
        {"model_type": "unigram"},
    ],
    ids=str,
)
def test_only_a_sentencepiece_model_gives_its_own_ids(copy, tmp_path, options):
    pieces, model = with_sentencepiece(copy, **options), zoo.load(export(copy, tmp_path / "out").folder)
    for text in (*SENTENCES, "the 北 sea", "  def f():\n\treturn  1 "):
        assert model.generate(text).prompt_tokens == [pieces.bos_id(), *pieces.encode(text)]
        assert model.tokenizer.decode(pieces.encode(text)) == pieces.decode(pieces.encode(text))


def test_a_sentencepiece_model_that_cannot_be_matched_is_refused(copy, tmp_path):
    with_sentencepiece(copy, treat_whitespace_as_suffix=True)
    with pytest.raises(zoo.Refused, match="cannot be converted exactly"):
        export(copy, tmp_path / "out")


def test_the_config_that_is_named_is_the_one_that_is_read(copy, tmp_path):
    with edited_json(shutil.copy(copy / "config.json", copy / "config_linear.json")) as config:
        config["rope_parameters"] = {"rope_type": "linear", "factor": 2.0, "rope_theta": 1e4}
    exported = export(copy / "config_linear.json", tmp_path / "out")
    assert (exported.manifest.dimensions.rope.kind, zoo.validate(exported.folder).passed) == ("linear", True)
    assert zoo.plan(copy / "tokenizer.json").settings.dims == LLAMA


def test_dynamic_rope_is_plain_within_the_models_limit(copy, tmp_path):
    setting(rope_parameters=None, rope_scaling={"type": "dynamic", "factor": 4.0})(copy)
    assert closeness(copy, export(copy, tmp_path / "out", context_length=256).folder, count=256) > CLOSE_DB


def setting(**changes):
    def change(folder):
        with edited_json(folder / "config.json") as config:
            config |= changes

    return change


def weights(changes):
    def change(folder):
        with edited_weights(folder) as tensors:
            tensors |= changes

    return change


def adapter_only(folder):
    (folder / "config.json").rename(folder / "adapter_config.json")
    (folder / "model.safetensors").rename(folder / "adapter_model.safetensors")


def cut(name, prepare=lambda folder: None):
    def change(folder):
        prepare(folder)
        path = max(folder.glob(name))
        os.truncate(path, path.stat().st_size - 9)

    return change


def missing_shard(folder):
    sharded(folder)
    min(folder.glob("*.safetensors")).unlink()


class Payload:
    def __reduce__(self):
        return print, ("code from a checkpoint ran",)


def pickled_code(folder):
    (folder / "model.safetensors").unlink()
    torch.save({"lm_head.weight": Payload()}, folder / "pytorch_model.bin")


UP = "model.layers.1.mlp.up_proj.weight"
REFUSALS = {
    "'gpt2'.*Supported: llama": setting(model_type="gpt2"),
    "mixture of experts .num_local_experts is 8": setting(model_type="mixtral", num_local_experts=8),
    "mixture of experts .num_experts is 4": setting(num_experts=4),
    "state-space .*'mamba'": setting(model_type="falcon_mamba"),
    "state-space .*'linear_attention'": setting(layer_types=["full_attention", "linear_attention"]),
    "logits_scaling to 8": setting(logits_scaling=8),
    "LlamaForSequenceClassification": setting(architectures=["LlamaForSequenceClassification"]),
    r"already quantized \(hqq\)": setting(quantization_config={"quant_method": "hqq"}),
    "already quantized: .*up_proj.weight is I8": weights({UP: torch.zeros(128, 64, dtype=torch.int8)}),
    "only a LoRA adapter": adapter_only,
    "holds a LoRA adapter, which": lambda folder: (folder / "adapter_model.safetensors").touch(),
    "transformers_weights in '../a.safetensors'": setting(transformers_weights="../a.safetensors"),
    "num_attention_heads is 1000000000": setting(num_attention_heads=10**9),
    "rms_norm_eps is inf": setting(rms_norm_eps=float("inf")),
    "hidden_act to 'gelu'": setting(hidden_act="gelu"),
    "partial_rotary_factor to 0.5": setting(partial_rotary_factor=0.5),
    "rope_type to 'axial'": setting(rope_scaling={"type": "axial"}),
    "unknown key attention_factor": setting(rope_scaling={"type": "linear", "factor": 2, "attention_factor": 2}),
    "one entry for each of the 2": setting(model_type="mistral", architectures=None, layer_types=["full_attention"]),
    "hidden_size is 'wide'": setting(hidden_size="wide"),
    "num_key_value_heads to 3": setting(num_key_value_heads=3),
    r"gate_proj.weight has shape \[128, 64\].*\[96, 64\]": setting(intermediate_size=96),
    "Set vocab_size to 320": setting(vocab_size=300),
    r"lacks the tensor model.layers.2\.": setting(num_hidden_layers=3),
    r"holds the tensor model.layers.1\.": setting(num_hidden_layers=1),
    "holds the tensor .*up_proj.bias": weights({UP.replace("weight", "bias"): torch.ones(128)}),
    "model.safetensors is cut short": cut("model.safetensors"),
    r"-of-\d+.safetensors is cut short": cut("*.safetensors", sharded),
    "pytorch_model.bin is (cut short|damaged)": cut("*.bin", pickled),
    "config.json is not valid JSON": cut("config.json"),
    "tokenizer.json is not valid JSON": cut("tokenizer.json"),
    "missing the shard model-00001": missing_shard,
    "code from a checkpoint is never run": pickled_code,
    "git lfs pull": lambda folder: (folder / "model.safetensors").write_text("version https://git-lfs.github.com/spec"),
    "has no tokenizer": lambda folder: (folder / "tokenizer.json").unlink(),
    "There is no folder": shutil.rmtree,
}


@pytest.mark.parametrize(("message", "change"), REFUSALS.items(), ids=range(len(REFUSALS)))
def test_refused_by_name_before_any_work(copy, tmp_path, quantized, capsys, message, change):
    change(copy)
    with pytest.raises(zoo.Refused, match=message):
        export(copy, tmp_path / "out")
    assert not quantized
    assert not (tmp_path / "out").exists()
    assert "checkpoint ran" not in capsys.readouterr().out


@pytest.mark.parametrize("value", [torch.nan, torch.inf])
def test_a_tensor_with_nan_is_named(copy, tmp_path, value):
    with edited_weights(copy) as tensors:
        tensors[UP][3, 5] = value
    with pytest.raises(zoo.Refused, match=f"{UP} .* NaN"):
        export(copy, tmp_path / "out")


def test_a_pruned_layer_of_zeros_exports(copy, tmp_path):
    with edited_weights(copy) as tensors:
        for name in tensors:
            if "layers.1." in name:
                tensors[name].zero_()
    assert closeness(copy, export(copy, tmp_path / "out").folder) > CLOSE_DB


@pytest.mark.parametrize("family", [name for name in FAMILIES if name != "granitemoehybrid"])  # which has experts
def test_left_out_keys_take_the_defaults_of_transformers(tmp_path, family):
    sizes = {"num_hidden_layers": 2, "hidden_size": 128, "num_attention_heads": 32, "intermediate_size": 8}
    sizes |= {"gemma4_text": {"vocab_size": 262_144}, "helium": {"num_attention_heads": 20}}.get(family, {})
    (tmp_path / "config.json").write_text(json.dumps({"model_type": family, "vocab_size": 140_000, **sizes}))
    ours, theirs = read_dimensions(tmp_path), transformers_config(tmp_path / "config.json")
    if family == "gemma4_text":  # whose sizes differ by layer. The last has the model's own
        theirs = theirs.per_layer_config[-1]
    assert (ours.kv_heads, ours.eps, ours.tied) == (
        theirs.num_key_value_heads,
        theirs.norm_eps if family == "lfm2" else theirs.rms_norm_eps,
        theirs.tie_word_embeddings,
    )
    rope = theirs.rope_parameters.get("full_attention", theirs.rope_parameters)
    scales_queries = "llama_4_scaling_beta" in rope
    limit = rope["original_max_position_embeddings"] if scales_queries else theirs.max_position_embeddings
    assert (ours.max_positions, ours.rope.theta) == (limit, rope["rope_theta"])
    assert (ours.head_dim, ours.sliding_window) == (
        getattr(theirs, "head_dim", None) or 4,
        getattr(theirs, "sliding_window", None),
    )


def test_a_toy_reads_back_as_it_was_described(tmp_path):
    assert read_dimensions(toy(tmp_path)) == LLAMA


@pytest.mark.parametrize("family", ["qwen2", "qwen3"])
@pytest.mark.parametrize("first_sliding", [0, 2, 6])
def test_each_layer_has_the_window_that_transformers_gives_it(tmp_path, family, first_sliding):
    config = config_for(replace(LLAMA, family=family, layers=6, sliding_window=64)) | {
        "max_window_layers": first_sliding,
        "layer_types": None,
    }
    (tmp_path / "config.json").write_text(json.dumps(config))
    ours, theirs = read_dimensions(tmp_path), transformers_config(tmp_path / "config.json")
    windows = [64 if kind == "sliding_attention" else None for kind in theirs.layer_types]
    assert [ours.layer(index).window for index in range(6)] == windows


# They bear on training or on text, and not on the logits.
WITHOUT_EFFECT = {"initializer_range", "use_cache", "pad_token_id", "bos_token_id", "eos_token_id", "pretraining_tp"}
WITHOUT_EFFECT |= {"attention_dropout", "resid_pdrop", "embd_pdrop"}
# They are of experts and state-space layers, which are refused.
WITHOUT_EFFECT |= {"num_experts_per_tok", "output_router_logits", "router_aux_loss_coef", "time_step_limit"}
WITHOUT_EFFECT |= {f"mamba_{what}" for what in ["n_groups", "d_state", "d_head", "d_conv", "expand", "chunk_size"]}
WITHOUT_EFFECT |= {"mamba_conv_bias", "mamba_proj_bias", "num_experts", "top_k_experts", "moe_intermediate_size"}


@pytest.mark.parametrize("family", FAMILIES)
def test_no_setting_that_transformers_has_is_overlooked(family):
    """A toy's config is written from what zoo reads, so no toy would show one."""
    settings = (
        inspect.signature(CONFIG_MAPPING[family]).parameters.keys()
        - inspect.signature(PreTrainedConfig).parameters.keys()
    )
    assert "hidden_size" in settings
    read = {*config_for(replace(LLAMA, family=family)), *FAMILIES[family].defaults, *FAMILIES[family].reads}
    assert settings - WITHOUT_EFFECT - read - FIXED_SETTINGS.keys() == set()
