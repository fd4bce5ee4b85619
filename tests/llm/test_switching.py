"""Adapters that are switched at run time, against PEFT's models."""

import json
import shutil
from dataclasses import replace

import numpy as np
import openai
import pytest
from scipy.special import log_softmax

import zoo
from tests.checkpoint.test_adapters import IDS, trained
from tests.llm.test_serve import serving
from tests.support import (
    CLOSE_DB,
    LLAMA,
    command,
    export,
    float_logits,
    hashes,
    needs_compiler,
    sqnr_db,
    text_of_any_bytes,
    toy,
)
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.quantize import branches
from zoo.common.recipe import Graph, Multipliers, Override, Quantization, Recipe, Rope

SETTINGS = {
    "a": {},
    "b": {"r": 2, "lora_alpha": 8, "target_modules": ["q_proj", "v_proj"], "layers_to_transform": 1},
    "late": {"r": 3, "lora_alpha": 5, "use_rslora": True, "target_modules": ["k_proj", "o_proj", "down_proj"]},
}


@pytest.fixture(scope="module")
def made(checkpoint, tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapters")
    expected = {name: trained(checkpoint, folder / name, **settings) for name, settings in SETTINGS.items()}
    options = {"chunks": 2, "skip_compile": False, "skip_validate": False, "weight_sharing": False, "kv_bits": 16}
    options |= {"adapters": f"{folder / 'a'},{folder / 'b'}/", "calibration_data": text_of_any_bytes(folder)}
    return export(checkpoint, folder / "bundle", **options), expected | {None: float_logits(checkpoint, IDS)}


@pytest.mark.parametrize("backend", ["cpu", *(pytest.param(name, marks=needs_compiler) for name in ("htp", "genie"))])
def test_one_sequence_has_the_right_logits_after_each_switch(made, backend):
    (bundle, expected), seen = made, []
    with zoo.load(bundle.folder, backend) as model:
        state = model.engine.start()
        for name, end in zip(["a", "b", None, "a"], [17, 18, 19, 17], strict=True):
            model.use_adapter(name)
            seen.append(found := np.array([state.next_logits(Feed(IDS[: end + more])) for more in range(3)]))
            closeness = {one: sqnr_db(expected[one][end - 1 : end + 2], found) for one in ("a", "b", None)}
            assert closeness.pop(name) > CLOSE_DB > max(closeness.values()) + 3
    assert np.array_equal(seen[0], seen[-1])


def test_a_request_chooses_an_adapter_by_its_model(made):
    with serving(zoo.load(made[0].folder)) as client:
        for name in ("a", "toy", "b", "a"):
            (choice,) = client.completions.create(model=name, prompt=IDS, logprobs=1, max_tokens=1).choices
            best = log_softmax(made[1].get(name, made[1][None])[-1]).max()
            assert choice.logprobs.token_logprobs[0] == pytest.approx(best, abs=0.1)
        with pytest.raises(openai.NotFoundError, match="Choose toy, a, b"):
            client.completions.create(model="c", prompt=IDS)


def test_the_gate_judges_each_and_would_fail_one_in_another_basis(made, checkpoint, tmp_path, monkeypatch):
    bundle = made[0]
    assert [(one.name, one.kl < 0.005 < one.base_kl) for one in bundle.verdict.adapters] == [("a", True), ("b", True)]
    assert (zoo.verify(bundle.folder), bundle.manifest.format_version) == ([], 6)
    monkeypatch.setattr(branches, "follow", lambda *_: None)
    with pytest.raises(zoo.GateFailed, match="with the adapter a, KL"):
        options = {
            "skip_validate": False,
            "skip_diagnosis": True,
            "cache_dir": tmp_path / "cache",
            "precision": "w8a16",
        }
        export(checkpoint, tmp_path / "out", adapters=[bundle.folder.parent / "a"], **options)


def test_a_later_adapter_joins_without_a_binary_changing(made, tmp_path):
    folder, expected = shutil.copytree(made[0].folder, tmp_path / "bundle"), made[1]
    before = hashes(folder)
    added = command("add-adapter", folder, made[0].folder.parent / "late", "--json")
    assert json.loads(added.stdout)["kl"] < 0.005, added.stderr
    assert all(found == before[name] for name, found in hashes(folder).items() if name.endswith((".bin", ".onnx")))
    assert sqnr_db(expected["late"], zoo.load(folder, adapter="late").logits(IDS)) > CLOSE_DB
    assert zoo.verify(folder) == []
    assert [one.name for one in zoo.validate(folder, adapter="late", windows=1).adapters] == ["late"]


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("wide", {"r": 5}, "room for rank 4, and wide has 5. Export it again with --adapters a,b,wide"),
        ("strong", {"lora_alpha": 300}, "times as much as the bundle has room for"),
        ("dora", {"use_dora": True}, "merge it, with --adapter"),
        ("a", {}, "already has an adapter called a"),
        ("base", {}, "named after its folder"),
    ],
)
def test_one_that_does_not_fit_changes_nothing(made, checkpoint, tmp_path, name, settings, cause):
    trained(checkpoint, tmp_path / name, **settings)
    before = hashes(made[0].folder)
    with pytest.raises(zoo.Refused, match=cause):
        zoo.add_adapter(made[0].folder, tmp_path / name)
    assert hashes(made[0].folder) == before


@pytest.mark.parametrize(
    "changes",
    [
        {"family": "phi3", "rope": Rope(share=0.5)},  # fused matrices, and channels in another order
        {
            "family": "granite",
            "rope": Rope(),
            "multipliers": Multipliers(2, 0.1, 0.5, 0.5),
            "biases": ("q_proj", "k_proj", "v_proj", "o_proj"),
        },
    ],
)
def test_an_adapter_follows_every_change_to_the_weights(tmp_path, changes):
    expected = trained(base := toy(tmp_path / "model", **changes), tmp_path / "a")
    # One 4-bit matrix brings the rotation before each down projection.
    quantization = Quantization("w8a16", 16, overrides=(Override("layers.0.k_proj.weight", 4),), online_hadamard=True)
    recipe = Recipe("toy", "nobody/toy", replace(LLAMA, **changes), 48, (Graph(8), Graph(1)), quantization)
    bundle = export(
        base, tmp_path / "out", recipe, adapters=[tmp_path / "a"], calibration_data=text_of_any_bytes(tmp_path)
    )
    model = zoo.load(bundle.folder)
    plain = sqnr_db(float_logits(base, IDS), model.logits(IDS))
    model.use_adapter("a")
    assert sqnr_db(expected, model.logits(IDS)) > plain - 2 > sqnr_db(expected, float_logits(base, IDS)) + 5
