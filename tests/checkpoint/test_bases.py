"""An adapter on another base than the one that it was trained on."""

import shutil

import pytest
import torch
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForImageTextToText

import zoo
from tests.checkpoint.test_adapters import trained
from tests.llm.test_families import SIZES, VISION
from tests.support import LLAMA, edited_json, export, toy
from zoo.common.checkpoint.source import Source, find_source, with_adapter
from zoo.common.llm.model.adapter_base import other_base_warnings
from zoo.common.llm.model.tensors import dimensions_of
from zoo.common.llm.model.weights import projection_shapes
from zoo.common.recipe import Recipe, Rope

pytestmark = pytest.mark.filterwarnings("ignore")
COMMIT = "c0ffee" + "0" * 34


@pytest.fixture(scope="module")
def saved(checkpoint, tmp_path_factory):
    trained(checkpoint, folder := tmp_path_factory.mktemp("saved"), task_type=None)
    return folder


@pytest.fixture
def adapter(saved, tmp_path):
    return shutil.copytree(saved, tmp_path / "my-lora")


def set_in(adapter, **settings):
    with edited_json(adapter / "adapter_config.json") as config:
        config |= settings


ELSEWHERE = {"base_model_name_or_path": "/where/it/was/trained", "auto_mapping": None}
BY_NAME = {"target_modules": list(projection_shapes(LLAMA))}
OLMO = {"family": "olmo2", "rope": Rope()}


@pytest.mark.parametrize(
    ("base", "settings", "message"),
    [
        ({"layers": 4}, ELSEWHERE, "num_hidden_layers is 2, and that of other is 4"),
        ({"layers": 4}, ELSEWHERE | BY_NAME, r"no tensors for model.layers.2.self_attn.q_proj.* 2 of the base's 4"),
        ({"layers": 3}, ELSEWHERE | {"target_modules": "all-linear"}, "no tensors for model.layers.2"),
        ({"layers": 3}, ELSEWHERE | {"target_modules": None}, "no tensors for model.layers.2"),
        ({"layers": 3}, ELSEWHERE | {"target_modules": ".*_proj"}, "no tensors for model.layers.2"),
        ({"layers": 1}, ELSEWHERE, "changes model.layers.1.* and the base has no such tensor"),
        ({"ffn": 96}, ELSEWHERE, r"changes model.layers.0.mlp.* and the base has it as \[64, 96\]"),
        ({"family": "qwen2"}, ELSEWHERE | {"bias": "all"}, r"no tensors for .*q_proj.bias"),
        ({"layers": 4}, BY_NAME | {"layers_to_transform": [0, 1]}, "num_hidden_layers is 2, and that of other is 4"),
        ({"heads": 8, "kv_heads": 4, "head_dim": 8}, {}, "num_attention_heads is 4, and that of other is 8"),
        (OLMO, {"auto_mapping": None}, "model_type is 'llama', and that of other is 'olmo2'"),
        (OLMO, {"base_model_name_or_path": "/gone"}, "model_type is 'llama', and that of other is 'olmo2'"),
        ({"family": "granite"}, {}, "model_type is 'llama', and that of other is 'granite'"),
    ],
    ids=str,
)
def test_a_base_that_cannot_be_the_adapters_is_refused_by_the_plan(adapter, tmp_path, base, settings, message):
    set_in(adapter, **settings)
    with pytest.raises(zoo.Refused, match=message):
        zoo.plan(toy(tmp_path / "other", **base), adapter=adapter)


@pytest.mark.parametrize("lost", ["down_proj", "layers.1.self_attn.k_proj", "layers.0."])
def test_a_targeted_module_with_no_tensors_is_refused(adapter, checkpoint, lost):
    tensors = load_file(file := adapter / "adapter_model.safetensors")
    save_file({name: tensor.clone() for name, tensor in tensors.items() if lost not in name}, file)
    with pytest.raises(zoo.Refused, match=f"no tensors for .*{lost}.* target_modules"):
        zoo.plan(Recipe("toy", str(checkpoint), LLAMA, context_length=256), adapter=adapter)


def test_another_base_of_the_same_design_is_named_in_the_plan_and_the_result(adapter, checkpoint, tmp_path):
    exported = export(toy(tmp_path / "other", seed=1), tmp_path / "out", adapter=adapter)
    warning = f"CHECK THE BASE. The adapter my-lora was trained on {checkpoint.name}, and is applied to other."
    for lines in (exported.plan.notes, exported.advice, exported.manifest.notes):
        assert lines[0].startswith(warning)
    assert warning in (exported.folder / "report.html").read_text()
    assert str(checkpoint) not in (exported.folder / "manifest.json").read_text()
    assert "CHECK THE BASE" not in "".join((*zoo.plan(adapter).notes, *zoo.plan(checkpoint, adapter=adapter).notes))


@pytest.mark.parametrize(
    ("named", "revision", "warning"),
    [
        ("Owner/Model", None, None),
        ("owner/model", "v2", None),
        ("owner/model", COMMIT[:8], None),
        ("/root/.cache/hub/models--owner--model/snapshots/abc", None, None),
        ("owner/model", "v1", "trained on owner/model at revision v1"),
        ("owner/model-instruct", None, "trained on owner/model-instruct, and is applied to owner/model."),
        (r"C:\Users\me\final", None, "trained on final, and"),
        (None, None, "does not say what it was trained on"),
    ],
)
def test_which_model_of_the_hub_is_the_adapters_own(adapter, tmp_path, named, revision, warning):
    set_in(adapter, base_model_name_or_path=named, revision=revision)
    base = Source("owner/model", tmp_path, frozenset(), COMMIT, reference="v2")
    found = other_base_warnings(with_adapter(base, adapter))
    assert (warning in found[0]) if warning else (found == ())


def test_an_adapter_of_a_multimodal_model_goes_by_that_models_paths(tmp_path):
    text = {"model_type": "mistral", **SIZES}
    config = AutoConfig.for_model("mistral3", text_config=text, vision_config=VISION, image_token_index=319)
    config.save_pretrained(tmp_path / "base")
    for name, targets in {"text": r".*language_model.*\.q_proj", "image": r".*vision_tower.*\.q_proj"}.items():
        torch.manual_seed(0)
        model = get_peft_model(AutoModelForImageTextToText.from_config(config), LoraConfig(target_modules=targets))
        model.save_pretrained(tmp_path / name)
    base = find_source(tmp_path / "base")
    assert dimensions_of(with_adapter(base, tmp_path / "text")) == dimensions_of(base)
    with pytest.raises(zoo.Refused, match="changes only the image encoder"):
        zoo.plan(tmp_path / "base", adapter=tmp_path / "image")
    with edited_json(base.config_file) as changed:
        changed["text_config"]["num_hidden_layers"] = 4
    with pytest.raises(zoo.Refused, match=r"no tensors for model\.layers\.3\.self_attn\.q_proj"):
        dimensions_of(with_adapter(base, tmp_path / "text"))
