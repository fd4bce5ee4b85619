"""The export runs the graphs that it compiles, and ties that run to the files that ship."""

import json
import shutil
import sys
from dataclasses import asdict, replace

import numpy as np
import pytest

import zoo
from tests.support import edited_json, export, hashes, needs_compiler
from zoo.common.base.host import ANY_HOST
from zoo.common.bundle.binaries import describe_checks
from zoo.common.bundle.edits import file_entry
from zoo.common.llm.export import plan_for
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.costs import emulated_chunks
from zoo.common.toolchains import local
from zoo.models.llama_v2_7b.export import RECIPE as LLAMA_7B

pytestmark = needs_compiler

# Hands the real compiler a copy of the graphs in which one of them has a matrix upside down.
FAULTY_COMPILER = """
import json, os, shutil, sys, onnx
name, matrix, copy = {fault!r}
if sys.argv[1] == "compile" and os.path.exists(name):
    os.chdir(shutil.copytree(".", copy))
    model = onnx.load(name)
    tensor = next(tensor for tensor in model.graph.initializer if tensor.name == matrix)
    tensor.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(tensor)[::-1].copy(), matrix))
    onnx.save(model, name)
os.execv(sys.executable, {real!r} + sys.argv[1:])
"""


def test_every_shared_graph_has_run_and_the_report_says_what_that_proves(bundle):
    manifest = json.loads((bundle / "manifest.json").read_text())
    for binary in manifest["targets"][0]["binaries"]:
        assert (len(binary["graphs"]), binary["sha256"]) == (2, hashes(bundle)[binary["file"]])
        assert binary["emulator_sqnr_db"].keys() == binary["graphs"].keys()
        assert min(binary["emulator_sqnr_db"].values()) > 25
    report = (bundle / "report.html").read_text()
    claims = ["All 4 compiled graphs ran", "not a device", "Genie read the table", "Nothing has loaded the weights"]
    assert [claim for claim in claims if claim not in report] == []


def test_the_same_input_gives_the_same_files_in_any_folder(checkpoint, bundle, tmp_path, compiling_anew):
    """This one runs no graph, so the run does not change a binary either. Only summaries tell the two apart."""
    other = export(checkpoint, tmp_path / "else where", chunks=2, skip_compile=False, cache_dir=tmp_path / "cache")
    differing = {name for name, _ in hashes(bundle).items() ^ hashes(other.folder).items()}
    assert differing <= {"manifest.json", "report.html", "sm8650/README.md", ".zoo-lock"}
    assert "No graph ran" in other.manifest.binary_checks[0]


@pytest.mark.parametrize(
    ("graph", "matrix"),
    [("token_ar1_cl48_1_of_1", "layers.1.down_proj"), ("prompt_ar8_cl48_1_of_1", "layers.0.k_proj")],
)
def test_a_fault_in_one_compiled_graph_fails_the_export(checkpoint, tmp_path, monkeypatch, graph, matrix):
    fault = f"{graph}.onnx", f"{matrix}.weight", str(tmp_path / "faulty")
    script = FAULTY_COMPILER.format(fault=fault, real=local.CHILD_COMMAND)
    same = {"skip_compile": False, "skip_validate": False, "skip_diagnosis": True, "cache_dir": tmp_path / "cache"}
    with monkeypatch.context() as patch, pytest.raises(zoo.GateFailed) as caught:
        patch.setattr(local, "CHILD_COMMAND", [sys.executable, "-c", script])
        export(checkpoint, tmp_path / "out", **same)
    (failure,) = caught.value.exported.verdict.failures
    assert failure.startswith(f"the graph {graph} of sm8650/part_1_of_1.bin is wrong on the emulator")
    assert not zoo.validate(tmp_path / "out", windows=1, cache_dir=tmp_path / "cache").passed
    if "token" in graph:  # the faulty binary is not taken again
        assert export(checkpoint, tmp_path / "out", **same).manifest.status == "passed"


def overwrite_binary(folder, change, forge):
    """`forge` also rewrites the compiler's own record, so that only reading the file can tell."""
    path = folder / "sm8650/part_2_of_2.bin"
    path.write_bytes(change(path.read_bytes()))
    with edited_json(folder / "manifest.json") as manifest:
        manifest["files"]["sm8650/part_2_of_2.bin"] = asdict(file_entry(path))
        if forge:
            manifest["targets"][0]["binaries"][1] |= asdict(file_entry(path))


def noise(old):
    return np.random.default_rng(0).bytes(len(old))


@pytest.mark.parametrize(
    ("change", "forge", "backend"),
    [
        (noise, False, "cpu"),
        (noise, True, "htp"),
        (lambda old: bytes(len(old)), False, "genie"),
        (lambda old: old[:-5000] + bytes([old[-5000] ^ 1]) + old[-4999:], False, "cpu"),
    ],
    ids=["noise", "forged", "zeros", "one bit"],
)
def test_a_binary_that_the_compiler_did_not_make_fails_validate(bundle, tmp_path, change, forge, backend):
    overwrite_binary(copy := shutil.copytree(bundle, tmp_path / "copy"), change, forge)
    assert forge or zoo.verify(copy) == ["sm8650/part_2_of_2.bin is not the binary that the compiler made"]
    verdict = zoo.validate(copy, backend, windows=1)
    assert (verdict.passed, zoo.load(copy, allow_failed=True).manifest.status) == (False, "failed")
    assert "sm8650" in verdict.failures[0]


def test_a_large_models_chunks_are_sampled_and_named(bundle):
    plan = plan_for(LLAMA_7B, None, LlmOptions(), ANY_HOST)
    chosen = emulated_chunks(plan.settings, chunks := [size.chunk for size in plan.chunks])
    assert (len(chunks), len(chosen), chosen[0].embedding, chosen[-1].head) == (10, 4, True, True)

    manifest = zoo.load(bundle).manifest
    first, second = manifest.targets[0].binaries
    target = replace(manifest.targets[0], binaries=(replace(first, emulator_sqnr_db={}), second))
    said = describe_checks(replace(manifest, targets=(target,)), tables_read=())[0]
    assert ("2 of the 4 compiled graphs ran" in said, "only the graphs of part_2_of_2.bin ran" in said) == (True, True)
