"""LoRA adapters that PEFT made, against the model that PEFT trained."""

import shutil

import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer

import zoo
from tests.support import CLOSE_DB, edited_json, export, float_logits, sqnr_db, tokens, toy
from zoo.common.checkpoint import patterns
from zoo.common.checkpoint.source import find_source, with_adapter
from zoo.common.llm.gate.reference import Reference
from zoo.common.llm.model.families.family import QKV
from zoo.common.llm.model.tensors import dimensions_of, open_tensors
from zoo.common.recipe import Rope

IDS = tokens(24)


def trained(base, folder, vocab=None, **settings):
    """Saves an adapter whose every trainable tensor has moved, and returns the logits of the model with it."""
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32)
    if vocab:
        model.resize_token_embeddings(vocab, mean_resizing=False)
    usual = {"r": 4, "lora_alpha": 6, "target_modules": "all-linear", "task_type": "CAUSAL_LM"}
    model = get_peft_model(model, LoraConfig(**usual | settings))
    with torch.no_grad():
        for weight in (weight for weight in model.parameters() if weight.requires_grad):
            weight += 0.07 * torch.randn_like(weight)
        model.save_pretrained(folder)
        return model.eval()(torch.tensor([IDS])).logits[0].numpy()


def merged_logits(base, adapter):
    """In float, so that a scale that is slightly off shows."""
    source = with_adapter(find_source(base), adapter)
    reference = Reference(source.config_file, open_tensors(source, dimensions_of(source)))
    return reference.logits(reference.run([IDS], lambda *_: None)[0]).numpy()


TIED, BIASED = {"tied": True}, {"biases": (*QKV, "o_proj")}
SETTINGS = {
    "plain": ({}, {}),
    "rslora": ({}, {"use_rslora": True}),
    "dora": ({}, {"use_dora": True, "target_modules": ["q_proj", "down_proj", "lm_head"]}),
    "patterns": (
        {},
        {"rank_pattern": {"q_proj": 2, r"1\.mlp\..*": 6}, "alpha_pattern": {"^model.layers.0.mlp.up_proj": 20}},
    ),
    "some_layers": ({}, {"target_modules": ["v_proj", "up_proj"], "layers_to_transform": 1}),
    "regex": ({}, {"target_modules": r".*\.(k|o|gate)_proj", "exclude_modules": ["1.self_attn.o_proj"]}),
    "embedding_and_head": ({}, {"target_modules": ["embed_tokens", "lm_head"]}),
    "saved_modules": ({}, {"modules_to_save": ["lm_head", "embed_tokens", "input_layernorm", "model.norm"]}),
    "saved_head_unties": (TIED, {"modules_to_save": ["lm_head"]}),
    "saved_and_kept_tied": (TIED, {"modules_to_save": ["embed_tokens"], "ensure_weight_tying": True}),
    "tied_head": (TIED, {"target_modules": ["q_proj", "lm_head"]}),
    "tied_head_with_dora": (TIED, {"target_modules": ["lm_head"], "use_dora": True}),
    "tied_embedding": (TIED, {"target_modules": ["embed_tokens"]}),
    "tied_ends_apart": (TIED, {"target_modules": ["embed_tokens", "lm_head"]}),
    "tied_ends_together": (TIED, {"target_modules": ["embed_tokens", "lm_head"], "ensure_weight_tying": True}),
    "scaled_embedding": (
        {"family": "gemma3_text", "sliding_window": 8},
        {"target_modules": ["embed_tokens", "v_proj"]},
    ),
    "named_stack": ({}, {"target_modules": ["v_proj"], "layers_to_transform": [0], "layers_pattern": "layers"}),
    "default_targets": ({}, {"target_modules": None}),
    "more_tokens": (TIED, {"vocab": 330}),
    "biases": (BIASED, {"bias": "all", "target_modules": ["q_proj"]}),
    "lora_bias": (BIASED, {"lora_bias": True, "target_modules": ["v_proj", "o_proj"]}),
    "fused": ({"family": "phi3", "rope": Rope()}, {"use_dora": True}),
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("changes", "settings"), SETTINGS.values(), ids=SETTINGS)
def test_the_merge_is_the_model_that_was_trained(tmp_path, changes, settings):
    expected = trained(base := toy(tmp_path / "base", **changes), tmp_path / "adapter", **settings)
    assert sqnr_db(expected, merged_logits(base, tmp_path / "adapter")) > 90
    assert sqnr_db(expected[:, :320], float_logits(base, IDS)) < CLOSE_DB


@pytest.fixture(scope="module")
def adapter(checkpoint, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuned") / "my-lora"
    return folder, trained(checkpoint, folder, vocab=324, modules_to_save=["embed_tokens", "lm_head"])


@pytest.fixture
def copy(adapter, tmp_path):
    return shutil.copytree(adapter[0], tmp_path / "my-lora")


def test_an_adapter_exports_with_its_own_tokenizer_and_validates_again(adapter, copy, checkpoint, tmp_path):
    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    tokenizer.add_tokens([f"<extra{i}>" for i in range(66)])
    tokenizer.chat_template = "<extra65>{{ messages[0].content }}"
    tokenizer.save_pretrained(copy)
    exported = zoo.export(copy, output=tmp_path / "out", effort="fast", skip_compile=True, context_length=48)
    model, source = zoo.load(exported.folder), exported.manifest.source
    assert sqnr_db(adapter[1], model.logits(IDS)) > CLOSE_DB
    assert model.generate("a").prompt_tokens == [323, tokenizer("a")["input_ids"][0]]
    assert (exported.manifest.name, source.name, source.adapter.name) == ("my-lora", checkpoint.name, "my-lora")
    assert zoo.validate(exported.folder, windows=1).passed

    moved = copy.rename(tmp_path / "moved")
    with pytest.raises(zoo.Refused, match="Say where it is with --adapter"):
        zoo.validate(exported.folder)
    assert zoo.validate(exported.folder, adapter=moved, windows=1).passed
    with edited_json(moved / "adapter_config.json") as config:
        config["lora_alpha"] = 7
    with pytest.raises(zoo.Refused, match="does not hold the config and weights"):
        zoo.validate(exported.folder, adapter=moved)


def test_a_recipe_takes_an_adapter_and_a_template_alone_wins_too(adapter, copy, checkpoint, tmp_path):
    (copy / "chat_template.jinja").write_text("b{{ messages[0].content }}")
    with edited_json(copy / "adapter_config.json") as config:
        config["base_model_name_or_path"] = "/where/it/was/trained"
    with pytest.raises(zoo.Refused, match=r"names the base /where/it/was/trained.* --checkpoint"):
        zoo.plan(copy)
    assert zoo.plan(copy / "adapter_model.safetensors", checkpoint=checkpoint).settings.dims.vocab == 324
    model = zoo.load(export(checkpoint, tmp_path / "out", adapter=copy).folder)
    assert sqnr_db(adapter[1], model.logits(IDS)) > CLOSE_DB
    assert model.tokenizer.decode(model.generate("a").prompt_tokens) == "ba"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"peft_type": "IA3"}, "peft_type to 'IA3'"),
        ({"task_type": "SEQ_CLS"}, "task_type to 'SEQ_CLS'"),
        ({"init_lora_weights": "pissa"}, "init_lora_weights to 'pissa'"),
        ({"layer_replication": [[0, 2], [1, 2]]}, "layer_replication"),
        ({"alora_invocation_tokens": [5]}, "alora_invocation_tokens"),
        ({"trainable_token_indices": [5]}, "trainable_token_indices"),
        ({"a_later_invention": True}, "a_later_invention"),
        ({"r": 8}, "not those of r 8"),
        ({"use_dora": True}, "use_dora True"),
        ({"r": "four"}, "r is 'four'"),
        ({"rank_pattern": {"(": 2}}, "rank_pattern"),
        ({"lora_bias": True}, "lora_bias True"),
        ({"bias": "some"}, "bias is 'some'"),
        ({"target_modules": "all-linear", "layers_to_transform": [0, 1], "layers_pattern": "h"}, "layers_pattern"),
        ({"modules_to_save": ["embed_tokens", "lm_head", "norm"]}, "no tensors for model.norm, .* modules_to_save"),
        ({"target_modules": ["q_proj"]}, "which target_modules"),
        ({"exclude_modules": r".*\.1\.mlp.*"}, r"layers\.1\.mlp.*exclude_modules"),
    ],
    ids=str,
)
def test_a_setting_that_cannot_be_followed_is_refused_by_name(copy, checkpoint, tmp_path, quantized, change, message):
    with edited_json(copy / "adapter_config.json") as config:
        config |= change
    with pytest.raises(zoo.Refused, match=message):
        export(checkpoint, tmp_path / "out", adapter=copy)
    assert (quantized, (tmp_path / "out").exists()) == ([], False)


@pytest.mark.parametrize(
    ("setting", "others"),
    [
        ({"target_modules": "(.*.*)*x"}, {}),
        ({"rank_pattern": {"(.*)*x": 4}}, {}),
        ({"alpha_pattern": {"q_proj": 4, r"(\S+\S+)+!": 4}}, {}),
        ({"exclude_modules": "(.|.|.)*x"}, {}),
        ({"layers_pattern": ["(.*)*x"]}, {"layers_to_transform": [0, 1]}),
    ],
    ids=str,
)
def test_a_regular_expression_that_never_ends_is_refused(copy, checkpoint, monkeypatch, setting, others):
    monkeypatch.setattr(patterns, "MAX_SECONDS", 0.3)
    with edited_json(copy / "adapter_config.json") as config:
        config |= setting | others
    with pytest.raises(zoo.Refused, match=f"{next(iter(setting))} in adapter_config.json needs more than"):
        zoo.plan(checkpoint, adapter=copy)


@pytest.mark.filterwarnings("ignore")
def test_a_tied_head_keeps_its_update_to_itself_in_the_bundle(tmp_path):
    expected = trained(base := toy(tmp_path / "base", tied=True), tmp_path / "head", target_modules=["lm_head"])
    bundle = export(base, tmp_path / "out", adapter=tmp_path / "head").folder
    assert sqnr_db(expected, zoo.load(bundle).logits(IDS)) > CLOSE_DB
    both_changed = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(base), tmp_path / "head")
    with torch.no_grad():
        assert sqnr_db(expected, both_changed.merge_and_unload()(torch.tensor([IDS])).logits[0].numpy()) < CLOSE_DB


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("config_says_tied", [False, True])
def test_a_merge_into_a_head_with_its_own_weights_is_read_as_it_was_trained(tmp_path, config_says_tied):
    """This is the way that a refusal advises."""
    expected = trained(base := toy(tmp_path / "base", tied=True), tmp_path / "head", target_modules=["lm_head"])
    model = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(base), tmp_path / "head")
    head = model.base_model.model.lm_head.base_layer
    head.weight = torch.nn.Parameter(head.weight.clone())
    model.merge_and_unload().save_pretrained(merged := tmp_path / "merged")
    with edited_json(merged / "config.json") as config:
        config["tie_word_embeddings"] = config_says_tied
    assert sqnr_db(expected, merged_logits(merged, None)) > 90
