"""recipes.yaml, `zoo check` and `zoo new`. `make test` runs `zoo check` itself on every recipe."""

import json
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from fnmatch import fnmatch
from xml.etree import ElementTree

import onnx
import pytest

import zoo
from tests.support import ROOT, command, toy
from zoo.cli.page import models_page
from zoo.common.commands.check import MAX_RECIPE_LINES, check_recipes, junit, junit_file
from zoo.common.commands.kinds import KINDS
from zoo.common.commands.registry import checkout_at, installed
from zoo.common.commands.scaffold import add_recipe, render_module
from zoo.common.commands.thresholds import catalogued_thresholds
from zoo.common.llm.model.weights import parameter_count
from zoo.common.llm.options import LlmOptions
from zoo.common.progress import Progress
from zoo.common.recipe import Rope
from zoo.common.recipe.render import render


@pytest.fixture
def clone(tmp_path):
    shutil.copytree(ROOT / "zoo", tmp_path / "zoo", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "recipes.yaml", tmp_path)
    return tmp_path


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


# The counts that the publishers' model cards give, in billions.
PUBLISHED = {
    "gemma_3_1b": 1.0,
    "granite_4_0_350m": 0.352,
    "llama_v2_7b": 6.74,
    "llama_v3_1_8b": 8.03,
    "llama_v3_2_1b": 1.236,
    "llama_v3_2_3b": 3.21,
    "mistral_7b": 7.25,
    "phi_3_5_mini": 3.82,
    "phi_4_mini": 3.84,
    "qwen2_5_0_5b": 0.494,
    "qwen2_5_7b": 7.62,
    "qwen3_0_6b": 0.596,
    "qwen3_4b": 4.02,
    "smallthinker_3b": 3.09,
    "smollm2_135m": 0.1345,
    "smollm2_360m": 0.362,
    "smollm2_1_7b": 1.711,
    "smollm3_3b": 3.075,
}


@pytest.mark.parametrize(("name", "billions"), PUBLISHED.items())
def test_dimensions_add_up_to_the_published_size(name, billions):
    dims = installed().recipe(name).dimensions
    assert parameter_count(dims) - dims.tied * dims.vocab * dims.hidden == pytest.approx(billions * 1e9, rel=0.002)


def test_the_models_page_is_current():
    assert (ROOT / "docs/models.md").read_text() == models_page(installed()), "run `make docs`"


@pytest.mark.parametrize(
    ("file", "old", "new", "check", "message"),
    [
        ("zoo/models/llama_v2_7b/export.py", "(4,) * 8", "(24, 8)", "plan", "chunk is too large"),
        ("zoo/models/llama_v2_7b/export.py", "(4,) * 8", "(4,) * 7", "plan", "must divide its 32 layers"),
        ("zoo/models/llama_v2_7b/export.py", "down_proj.weight", "down.weight", "plan", "matches no tensor"),
        ("zoo/models/llama_v2_7b/export.py", "eps=1e-5", "qk_norm=True", "toy", "would have qk_norm False"),
        ("zoo/models/llama_v2_7b/export.py", "RECIPE = ", "RECIPE = = ", "catalogue", "does not load"),
        (
            "zoo/models/llama_v2_7b/export.py",
            '128, "C-B")',
            '128, "C")',
            "plan",
            '"past_key_*_in": (32, 1, 128, "C-B"),',
        ),
        (
            "zoo/models/llama_v2_7b/export.py",
            "if __name__",
            'object.__setattr__(RECIPE, "shapes", None)\nif __name__',
            "plan",
            'It states no shapes. Write:\n    shapes={\n        "input_ids": (1, "B"),',
        ),
        ("recipes.yaml", "llama_v2_7b:", "renamed:", "catalogue", "no entry for llama_v2_7b"),
        ("recipes.yaml", "Llama-2-7b-chat-hf", "Llama-2-7b-hf", "catalogue", "recipes.yaml says"),
        ("recipes.yaml", "sa8295, sa8775", "sa8296", "plan", "No chip is called 'sa8296'"),
    ],
)
def test_check_fails_on_a_broken_recipe(clone, file, old, new, check, message):
    rewrite(clone / file, old, new)
    last = check_recipes(checkout_at(clone), ["llama_v2_7b"], False, Progress())[-1]
    assert (last.check, last.status) == (check, "failed")
    assert message in last.detail


def test_check_fails_on_wrong_mathematics(monkeypatch):
    from zoo.common.llm.model import rope

    real = rope.frequencies
    monkeypatch.setattr(rope, "frequencies", lambda _, *sizes: real(Rope(5e5), *sizes))
    last = check_recipes(installed(), ["llama_v3_2_1b"], False, Progress())[-1]
    assert (last.check, last.status) == ("toy", "failed")
    assert "KL" in last.detail


def test_a_failed_check_exits_1_and_reports_in_json_and_junit(clone):
    rewrite(clone / "recipes.yaml", "mistral_7b:", "renamed:")
    done = command("check", "mistral_7b", "renamed", "--json", "--junit", "out/report.xml", cwd=clone)
    assert (done.returncode, json.loads(done.stdout)["passed"]) == (1, False)
    assert len(ElementTree.parse(clone / "out/report.xml").findall("testcase/failure")) == 2


@pytest.mark.parametrize(
    "content",
    [b"my notes", b"<project><testsuite/></project>", b"\x89PNG\0", b'<?xml version="1.0" encoding="Shift_JIS"?><a/>'],
    ids=["text", "xml", "binary", "other encoding"],
)
def test_a_report_replaces_only_a_report(tmp_path, content):
    (notes := tmp_path / "notes").write_bytes(content)
    with pytest.raises(zoo.Refused, match="not a JUnit report"), junit_file(notes):
        pass
    assert notes.read_bytes() == content
    for earlier in (b"", junit([]), b"<testsuites><testsuite/></testsuites>"):
        notes.write_bytes(earlier)
        with junit_file(notes) as file:
            file.write(b"new")
        assert notes.read_bytes() == b"new"


@pytest.mark.parametrize("content", [b"my notes", junit([])], ids=["notes", "report"])
def test_a_refused_check_leaves_the_named_file_as_it_was(tmp_path, content):
    (named := tmp_path / "notes.txt").write_bytes(content)
    assert command("check", "nosuch", "--junit", named).returncode == 2
    assert (named.read_bytes(), list(tmp_path.iterdir())) == (content, [named])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("licence:", "license:", "unknown key gemma_3_1b.license"),
        ("max_kl:", "max_kl: 1, kl:", "thresholds.kl"),
        ("mistral_7b:", "llama_v2_7b:", "repeats the key llama_v2_7b"),
        ("  gated:", "\tgated:", "not valid YAML"),
    ],
)
def test_mistakes_in_the_catalogue_are_errors(clone, old, new, message):
    rewrite(clone / "recipes.yaml", old, new)
    with pytest.raises(zoo.Refused, match=message):
        checkout_at(clone).catalogue()


def test_a_clones_own_recipe_is_found_by_a_zoo_that_is_installed_elsewhere(clone, checkpoint, monkeypatch):
    add_recipe(clone, "x", str(checkpoint))
    monkeypatch.chdir(clone)
    assert zoo.plan("x").name == "x"


@pytest.mark.parametrize(
    ("options", "max_kl"),
    [
        ({}, 0.012),
        ({"precision": "w4a16"}, 0.1),
        ({"precision": "w4a16", "effort": "fast"}, 0.2),
        ({"precision": "w4a16", "block_size": "channel"}, None),
        ({"checkpoint": "mine"}, 0.012),
        ({"precision": "w4a16", "adapter": "mine"}, 0.1),
        ({"precision": "w4a16", "calibration_data": "mine.txt"}, 0.1),
    ],
)
def test_real_weights_are_held_to_their_own_figures(options, max_kl):
    found = catalogued_thresholds(installed(), installed().recipe("smollm2_135m"), LlmOptions(**options))
    assert (found and found.max_kl) == max_kl


def test_a_new_recipe_passes_check_and_lint_with_no_edit(clone):
    checkpoint = toy(clone / 'a "toy"', family="phi3", rope=Rope(1e4, "longrope", 4.0, 100), max_positions=100)
    assert command("new", "x", "--checkpoint", checkpoint, "--source", "nobody/toy", cwd=clone).returncode == 0
    assert '"attention_mask": (1, 1, "B", "C"),' in (clone / "zoo/models/x/export.py").read_text()
    done = command("check", "x", cwd=clone)
    assert done.returncode == 0, done.stdout
    for ruff in (["check"], ["format", "--check"]):
        assert (
            command(*ruff, "--config", ROOT / "pyproject.toml", "zoo/models/x", module="ruff", cwd=clone).returncode
            == 0
        )
    assert (
        json.loads(command("--plan", "--json", module="zoo.models.x.export", cwd=clone).stdout)["context_length"] == 100
    )


@pytest.mark.parametrize("name", PUBLISHED)
def test_any_recipe_can_be_written_out_and_read_back(name):
    recipe, module = installed().recipe(name), {"__name__": "recipe"}
    exec(render_module(recipe), module)
    assert (module["RECIPE"], module["RECIPE"].shapes) == (recipe, recipe.shapes)


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_new_recipe_of_any_family_has_room_for_its_shapes(name):
    recipe = installed().recipe(name)
    first_decisions = replace(recipe.quantization, overrides=recipe.quantization.overrides[:1])
    assert render_module(replace(recipe, quantization=first_decisions)).count("\n") <= MAX_RECIPE_LINES


def test_repeated_numbers_and_names_are_spelt_out():
    assert [render(value) for value in ((1, 1, "B", "C"), ("C", "C"), (0.5, 0.5))] == [
        '(1, 1, "B", "C")',
        '("C", "C")',
        "(0.5, 0.5)",
    ]


@pytest.mark.parametrize("path", ["/home/me/toy", "./toy", "~/toy", "C:\\models\\toy", "toy", "zoo/models"])
def test_check_fails_a_source_that_is_a_path(clone, checkpoint, monkeypatch, path):
    monkeypatch.chdir(clone)
    monkeypatch.setattr("zoo.common.commands.check._toy", lambda *_: "")  # other tests run it
    with pytest.raises(zoo.Refused, match="not a path"):
        add_recipe(clone, "x", str(checkpoint), hub_id=path)
    assert not add_recipe(clone, "x", str(checkpoint)).published
    rewrite(clone / "zoo/models/x/export.py", f'"{checkpoint}"', repr(path))
    rewrite(clone / "recipes.yaml", str(checkpoint), path)
    last = check_recipes(checkout_at(clone), ["x"], False, Progress())[-1]
    assert (last.check, last.status, "is a path" in last.detail) == ("source", "failed", True)


def test_new_keeps_a_file_that_is_already_in_the_recipes_folder(clone, checkpoint):
    (clone / "zoo/models/x").mkdir()
    (mine := clone / "zoo/models/x/__init__.py").write_text("NOTES = 1")
    add_recipe(clone, "x", str(checkpoint))
    assert mine.read_text() == "NOTES = 1"


def test_check_skips_the_vocoder_where_openvino_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "openvino", None)
    outcomes = {outcome.check: outcome for outcome in check_recipes(installed(), ["hifigan"], False, Progress())}
    assert [outcome.status for outcome in outcomes.values()] == ["passed", "passed", "skipped", "passed"]
    assert "Windows on Arm" in outcomes["toy"].detail


@pytest.mark.parametrize(("name", "message"), [("mistral_7b", "already"), ("../x", "cannot name"), ("class", "cannot")])
def test_new_refuses_a_bad_name_and_changes_nothing(clone, checkpoint, name, message):
    with pytest.raises(zoo.Refused, match=message):
        add_recipe(clone, name, str(checkpoint))
    assert (clone / "recipes.yaml").read_bytes() == (ROOT / "recipes.yaml").read_bytes()


def test_the_wheel_works_outside_the_checkout(checkpoint, tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    where = subprocess.check_output([sys.executable, "-c", "import zoo; print(zoo.__file__)"], cwd=tmp_path / "site")
    assert str(tmp_path) in where.decode()
    listed = json.loads(command("list", "--json", cwd=tmp_path / "site").stdout)
    assert [recipe["name"] for recipe in listed["recipes"]] == list(installed().catalogue())
    done = command("export", "smollm2_135m", "--checkpoint", checkpoint, "--effort", "fast", cwd=tmp_path / "site")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("name", ["llama_v2_7b", "qwen3_0_6b", "hifigan"])
def test_stated_shapes_are_those_of_the_graphs(name, tmp_path):
    recipe = installed().recipe(name)
    kind = KINDS[recipe.kind]
    small = next(iter(kind.exporter().toys(recipe, "sm8650", tmp_path / "checkpoint")))
    options = {"checkpoint": small.options.checkpoint, "skip_compile": True, "skip_validate": True}
    if recipe.kind == "llm":
        options["effort"] = "fast"
    entries = [
        g for chunk in zoo.export(small.recipe, output=tmp_path, **options).manifest.chunks for g in chunk.graphs
    ]
    stated, used = kind.exporter().shapes(small.recipe), set()
    for entry in entries:
        graph = onnx.load(tmp_path / entry.file, load_external_data=False).graph
        letters = {"B": entry.batch_size, "W": entry.batch_size, "C": entry.context_length}
        for port in [*graph.input, *graph.output]:
            (pattern,) = (pattern for pattern in stated if fnmatch(port.name, pattern))
            used.add(pattern)
            assert [eval(str(n), letters) for n in stated[pattern]] == [
                n.dim_value for n in port.type.tensor_type.shape.dim
            ]
    assert used == stated.keys() == recipe.shapes.keys()
