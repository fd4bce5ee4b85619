"""Nothing that the output folder holds is replaced in silence."""

import shutil

import pytest

import zoo
from tests.support import Notes, export, hashes, needs_compiler, toy

AS_BUNDLE = {"chunks": 2, "skip_compile": False, "skip_validate": False}


@pytest.fixture
def output(bundle, tmp_path):
    return shutil.copytree(bundle, tmp_path / "build")


@pytest.mark.parametrize("other", [{"seed": 1}, {"layers": 3}, {"family": "mistral", "ffn": 64}])
def test_other_weights_need_overwrite(checkpoint, tmp_path, other, quantized):
    folder = export(shutil.copytree(checkpoint, tmp_path / "runA/final"), tmp_path / "build").folder
    before, second = hashes(folder), toy(tmp_path / "runB/final", **other)
    quantized.clear()
    with pytest.raises(zoo.Refused, match=r"other weights.*--overwrite"):
        export(second, folder)
    assert (hashes(folder), quantized) == (before, [])
    if "seed" in other:
        export(second, folder, overwrite=True)
        assert hashes(folder)["onnx/part_1_of_1.data"] != before["onnx/part_1_of_1.data"]


@needs_compiler
@pytest.mark.parametrize("change", [{"skip_compile": True}, {"soc": "8gen2"}])
def test_dropping_binaries_needs_overwrite_and_the_plan_names_them(checkpoint, bundle, output, change):
    plans = []
    with pytest.raises(zoo.Refused, match=r"binaries for sm8650.*--overwrite"):
        export(checkpoint, output, on_plan=plans.append, **AS_BUNDLE | change)
    assert (hashes(output), "It removes sm8650/" in plans[0].notes[-1]) == (hashes(bundle), True)
    assert "sm8650 needs --overwrite" in zoo.plan(checkpoint, output=output, **change).notes[-1]


@pytest.mark.parametrize("change", [{"precision": "w4a16"}, {"kv_bits": 16}, {"batch_sizes": "5,1"}])
def test_a_bundle_that_passed_is_not_replaced_by_an_unjudged_one(checkpoint, tmp_path, change, quantized):
    before = hashes(export(checkpoint, tmp_path, skip_validate=False).folder)
    quantized.clear()
    with pytest.raises(zoo.Refused, match=r"passed the quality gate.*--overwrite"):
        export(checkpoint, tmp_path, **change)
    assert (before.items() <= hashes(tmp_path).items(), quantized) == (True, [])
    assert export(checkpoint, tmp_path).manifest.status == "passed"  # the same files


@needs_compiler
@pytest.mark.parametrize(
    "name", ["sm8650/README.md", "sm8650/genie_config.json", "report.html", "onnx/part_1_of_2.data"]
)
def test_a_changed_file_is_kept_and_named(checkpoint, output, name):
    (output / name).write_bytes(mine := (output / name).read_bytes() + b"\n")
    export(checkpoint, output, progress=(notes := Notes()), **AS_BUNDLE)
    (kept,) = output.glob(f"{name}.edited-*")
    assert (kept.read_bytes(), kept.name in notes.text, zoo.verify(output)) == (mine, True, [])


def test_validate_keeps_a_changed_report(output):
    (output / "report.html").write_text("mine")
    zoo.validate(output, windows=1, window_length=20, progress=(notes := Notes()))
    (kept,) = output.glob("report.html.edited-*")
    assert (kept.read_text(), kept.name in notes.text, zoo.verify(output)) == ("mine", True, [])
