"""A recipe's own module, and a user's own ONNX file."""

import json
import os
import re
import warnings
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from transformers import AutoModelForSequenceClassification

import zoo
from tests.module.support import exported, written
from tests.standins import install
from tests.support import ROOT, command, needs_compiler, sqnr_db
from zoo.common.recipe import ModulePart, ModuleRecipe, Override

RANDOM = np.random.default_rng(0)
PICTURES = RANDOM.normal(size=(16, 1, 3, 8, 8)).astype(np.float32)


class Head(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = torch.nn.Linear(8, 12)

    def forward(self, features):
        return self.linear(features)


class Body(torch.nn.Sequential):
    def forward(self, x):
        return super().forward(x).amax((2, 3))


def two_parts(_source=None):
    torch.manual_seed(0)
    first, second = torch.nn.Conv2d(3, 8, 3), torch.nn.Conv2d(8, 8, 1)
    with torch.no_grad():  # as folding a batch norm leaves it: a quiet channel, and huge weights on it
        first.weight[0] /= 1000
        first.bias[0] /= 1000
        second.weight[:, 0] *= 1000
    return torch.nn.ModuleDict({"body": Body(first, torch.nn.ReLU(), second), "head": Head()}).requires_grad_(False)


@pytest.fixture
def recipe(tmp_path):
    (source := tmp_path / "source").mkdir()
    shapes = {"x": ("B", 3, 8, 8), "features": ("B", 8), "y": ("B", 12)}
    parts = ModulePart("body", ("x",), ("features",)), ModulePart("head", ("features",), ("y",))
    return ModuleRecipe("own", str(source), two_parts, shapes, lambda _: ({"x": x} for x in PICTURES), parts=parts)


@needs_compiler
def test_a_recipe_of_two_parts_and_two_batch_sizes(recipe, tmp_path):
    result = zoo.export(recipe, output=tmp_path / "out", batch_sizes="1,4", soc="sm8650,sm8450", aimet=True)
    assert [(one.backend, one.passed) for one in result.manifest.validations] == [("cpu", True), ("htp", True)]
    assert [len(target.binaries) for target in result.manifest.targets] == [2, 4]  # 8 Gen 1 cannot share weights
    with pytest.raises(zoo.Refused, match="--jobs is 0"):
        zoo.estimate(result.folder, jobs=0)
    graphs = zoo.estimate(result.folder, jobs=2).graphs
    assert [(one.part, one.batch_size) for one in graphs] == [("body", 1), ("body", 4), ("head", 1), ("head", 4)]
    assert min(one.microseconds for one in graphs) > 0 and zoo.verify(result.folder) == []
    model, module, x = zoo.load(result.folder), two_parts(), RANDOM.normal(size=(3, 3, 8, 8))
    assert sqnr_db(module.head(module.body(torch.tensor(x).float())).numpy(), model.run(x=x)["y"]) > 35
    for arrays, cause in (({"x": x * 255}, "the graph holds only"), ({"x": x[0]}, "No graph takes"), ({}, "takes x")):
        with pytest.raises(zoo.Refused, match=cause):
            model.run(**arrays)

    folder = result.folder / "aimet/body_b1.aimet"
    graph, listed = onnx.load(folder / "body_b1.onnx").graph, json.loads((folder / "body_b1.encodings").read_text())
    names = {name for node in graph.node for name in (*node.input, *node.output)}
    assert (
        {"x", "features"} < {one["name"] for one in listed["activation_encodings"] + listed["param_encodings"]} <= names
    )


@needs_compiler
def test_a_users_older_sdk_gets_the_same_model_in_its_own_opset(tmp_path):
    sdk, checkpoint = install.sdk(tmp_path / "sdk", "2.28.0"), written("ms_marco_minilm_l6_v2", tmp_path / "in")
    result = exported(checkpoint, tmp_path / "out", context_length=8, toolchain="sdk", sdk=sdk, skip_compile=False)
    assert (result.manifest.targets[0].qairt, zoo.verify(result.folder)) == ("2.28.0", [])
    ids, types = np.arange(5, 13, dtype=np.int32)[None], np.zeros((1, 8), np.int32)
    given = {"input_ids": ids, "token_type_ids": types, "attention_mask": np.ones((1, 8), np.float32)}
    (logit,) = onnxruntime.InferenceSession(next(result.folder.glob("aimet/*/*.onnx"))).run(None, given)
    expected = AutoModelForSequenceClassification.from_pretrained(checkpoint)(torch.tensor(ids)).logits.item()
    assert logit.item() == pytest.approx(expected, abs=1e-4)


@needs_compiler
def test_it_is_judged_on_a_phone(recipe, tmp_path, monkeypatch):
    folder, phone = exported(recipe, tmp_path / "out", skip_compile=False).folder, install.Phone(tmp_path / "phone")
    monkeypatch.setenv("PATH", f"{phone.root}/host:{os.environ['PATH']}")
    monkeypatch.setenv("STANDIN_PHONE", str(phone.root))
    monkeypatch.setenv("STANDIN_BUNDLE", str(folder))
    verdict = zoo.validate(folder, "adb", sdk=install.sdk(tmp_path / "sdk", "2.99.0"))
    assert verdict.passed and "over adb" in verdict.ran_on


def test_an_override_narrows_an_activation_and_must_match_one(recipe, tmp_path):
    narrow = exported(replace(recipe, overrides=(Override("y", 8),)), tmp_path / "out").manifest.chunks[1].graphs[0]
    assert (narrow.inputs[0].dtype, narrow.outputs[0].dtype) == ("uint16", "uint8")
    with pytest.raises(zoo.Refused, match="'z' matches no activation"):
        exported(replace(recipe, overrides=(Override("z", 8),)), tmp_path / "other")


class Attending(torch.nn.Module):
    """As transformers' models come out of an exporter: int64 ids, open sizes, and a mask of float32's lowest."""

    def __init__(self):
        super().__init__()
        self.table, self.query = torch.nn.Embedding(50, 16), torch.nn.Linear(16, 16)
        self.table.weight.data[49] *= 3

    def forward(self, ids, mask):
        x = self.table(ids)
        hiding = (1 - mask[:, None].float()) * torch.finfo(torch.float32).min
        return (self.query(x) @ x.transpose(1, 2) / 4 + hiding).softmax(-1) @ x


def as_onnx(module, file, **samples):
    with warnings.catch_warnings(action="ignore"):
        inputs, axes = tuple(torch.tensor(one[0]) for one in samples.values()), {name: {0: "batch"} for name in samples}
        names = {"input_names": list(samples), "output_names": ["out:0"], "dynamic_axes": axes}
        torch.onnx.export(module.eval(), inputs, file, **names, opset_version=13, dynamo=False)
    np.savez(file.with_suffix(".npz"), **samples)
    return file, file.with_suffix(".npz")


@needs_compiler
def test_a_users_onnx_file_exports_and_runs_from_the_command_line(tmp_path):
    torch.manual_seed(0)
    mask = (np.arange(6) < RANDOM.integers(2, 7, (24, 1, 1))).astype(np.int64)
    file, samples = as_onnx(Attending(), tmp_path / "my model.onnx", ids=RANDOM.integers(0, 49, (24, 1, 6)), mask=mask)
    done = command("export", file, "--samples", samples, "--output", tmp_path / "out", "--skip-estimate", "--json")
    assert json.loads(done.stdout).get("status") == "passed", done.stdout
    np.savez(tmp_path / "in.npz", **(given := {"ids": np.array([[1, 2, 3, 4, 5, 6]]), "mask": mask[0]}))
    line = "run", tmp_path / "out", "--inputs", tmp_path / "in.npz", "--outputs", tmp_path / "result.npz"
    assert [command(*line).returncode for _ in range(2)] == [0, 2]
    (expected,) = onnxruntime.InferenceSession(file).run(None, given)
    assert sqnr_db(expected, np.load(tmp_path / "result.npz")["out:0"]) > 30
    with pytest.raises(zoo.Refused, match="Check any indices"):
        zoo.load(tmp_path / "out").run(ids=given["ids"] + 50, mask=mask[0])
    assert zoo.validate(tmp_path / "out", samples=samples).samples == 6  # those that did not calibrate
    with pytest.raises(zoo.Refused, match="no longer has the samples"):
        zoo.validate(tmp_path / "out", cache_dir=tmp_path / "empty")


def test_a_group_norm_becomes_what_the_htp_has(recipe, tmp_path):
    torch.manual_seed(0)
    norm = Body(torch.nn.Conv2d(3, 8, 1), torch.nn.GroupNorm(2, 8)).requires_grad_(False)
    norm[1].weight.uniform_(0.5, 2), norm[1].bias.normal_()
    own = replace(recipe, load=lambda _: norm, parts=(), shapes={"x": (1, 3, 8, 8), "y": (1, 8)})
    assert (
        exported(own, tmp_path / "out", skip_compile=False, skip_validate=False).manifest.options["precision"]
        == "w8a16"
    )


class Finding(torch.nn.Module):
    def forward(self, x):
        return x.nonzero().float().sum(0)


def test_what_the_htp_cannot_run_and_wrong_samples_are_named(tmp_path):
    file, samples = as_onnx(Finding(), tmp_path / "model.onnx", x=PICTURES)

    def refused(cause, **options):
        with pytest.raises(zoo.Refused, match=cause):
            exported(file, tmp_path / "out", **options)

    refused("operation NonZero.* End the graph before it", samples=samples)
    refused("give examples of its inputs with --samples")
    for arrays, cause in (
        ({"arr_0": PICTURES}, "has arr_0, and model.onnx takes x"),
        ({"x": PICTURES[:, 0]}, r"must be \[samples, batch, 3, 8, 8\]"),
        ({"x": PICTURES[:1]}, "1 of the 2 samples"),
        ({"x": PICTURES * np.nan}, "finite numbers"),
    ):
        np.savez(samples, **arrays)
        refused(cause, samples=samples)


def test_the_recipe_in_contributing_passes_zoo_check(tmp_path):
    blocks = re.findall(r"```(?:python|yaml)\n(.*?)```", (ROOT / "CONTRIBUTING.md").read_text(), re.DOTALL)
    (folder := tmp_path / "zoo/models/bert_ner").mkdir(parents=True)
    (folder / "export.py").write_text(blocks[0])
    (tmp_path / "recipes.yaml").write_text(blocks[1])
    done = command("check", "--json", cwd=tmp_path)
    assert json.loads(done.stdout).get("passed"), done.stdout
