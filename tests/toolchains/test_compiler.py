"""Compilers that fail, played by a script that misbehaves first and may then hand over to the real one."""

import sys
from pathlib import Path
from tempfile import mkdtemp

import pytest

import zoo
from tests.support import CLOSE_DB, LLAMA, closeness, export, hashes, needs_compiler, toy
from zoo.common.recipe import Graph, Recipe
from zoo.common.toolchains import job, local

pytestmark = needs_compiler

PRELUDE = """
import json, os, signal, sys
request = json.load(open(sys.argv[2])) if sys.argv[1] == "compile" else []
layers = max((open(graph["path"], "rb").read().count(b"RMSNormalization") // 2 for graph in request), default=0)
"""


@pytest.fixture
def compiler(monkeypatch):
    def install(misbehaviour):
        real = f"os.execv(sys.executable, {local.CHILD_COMMAND!r} + sys.argv[1:])"
        monkeypatch.setattr(local, "CHILD_COMMAND", [sys.executable, "-u", "-c", f"{PRELUDE}\n{misbehaviour}\n{real}"])

    return install


TOO_LARGE = "graph requires estimated allocation of 2473687 KB, limit is 2097152 KB ... memory usage too large"
NOISE = "print('Graph Finalize failure\\nTraceback (most recent call last):\\nAssertionError')"


@pytest.mark.parametrize(
    ("misbehaviour", "message"),
    [
        ("os.kill(os.getpid(), signal.SIGKILL)", "killed .* ran out of memory"),
        ("os.kill(os.getpid(), signal.SIGSEGV)", r"crashed \(signal 11\)"),
        ("sys.exit(0)", "exited normally but did not write the binary"),
        (f"print('q::Add has incorrect Value 68, expected >= 73'); {NOISE}; sys.exit(1)", "newer Hexagon"),
        (f"print('[E:qnn] something new'); {NOISE}; sys.exit(1)", r"first error:\n  \[E:qnn\] something new"),
        (f"sys.exit({TOO_LARGE!r})", "cannot be cut"),
    ],
    ids=range(6),
)
def test_a_failure_shows_its_first_cause_and_harms_no_earlier_bundle(
    checkpoint, tmp_path, compiler, misbehaviour, message
):
    earlier = hashes(export(checkpoint, tmp_path / "out").folder)
    compiler(misbehaviour)
    with pytest.raises(zoo.ZooError, match=message) as caught:
        export(checkpoint, tmp_path / "out", skip_compile=False, batch_sizes="5,1")
    assert caught.value.exit_status == 1
    assert "Traceback" not in str(caught.value)
    assert "Full log" in str(caught.value)
    assert earlier.items() <= hashes(tmp_path / "out").items()


def test_the_real_compilers_refusal_is_explained(checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr("zoo.common.recipe.chips.Chip.wide_cache", True)
    with pytest.raises(zoo.ZooError, match=r"cannot build an operation(.|\n)*MatMul"):
        export(checkpoint, tmp_path, skip_compile=False, soc="sa8295", kv_bits=16)


def test_the_word_error_is_no_failure(checkpoint, tmp_path, compiler):
    compiler("print('ERROR - rc : 0')")
    assert export(checkpoint, tmp_path, skip_compile=False, batch_sizes="3").manifest.targets[0].binaries[0].bytes > 0


def test_too_large_leads_to_a_new_cut_without_quantizing_again(tmp_path, compiler, quantized):
    checkpoint = toy(tmp_path / "checkpoint", layers=4)
    compiler(f"if layers > 2: open({str(tmp_path / 'refusals')!r}, 'a').write('x'); sys.exit({TOO_LARGE!r})")
    for _ in range(2):
        exported = export(checkpoint, tmp_path / "out", skip_compile=False, cache_dir=tmp_path / "cache")
        assert [chunk.layers for chunk in exported.manifest.chunks] == [(0, 2), (2, 4)]
    assert (len(quantized), (tmp_path / "refusals").read_text()) == (6, "x")
    assert closeness(checkpoint, exported.folder) > CLOSE_DB


def test_a_binary_over_the_limit_leads_to_a_new_cut(checkpoint, tmp_path, monkeypatch):
    whole = export(checkpoint, tmp_path / "whole", skip_compile=False).manifest.targets[0].binaries[0].bytes
    monkeypatch.setattr(job, "CHUNK_LIMIT_BYTES", whole - 1)
    binaries = export(checkpoint, tmp_path / "cut", skip_compile=False, cache_dir=tmp_path).manifest.targets[0].binaries
    assert len(binaries) > 1
    assert all(binary.bytes < whole for binary in binaries)


def test_chunks_compile_side_by_side_and_during_quantizing(checkpoint, tmp_path, compiler, monkeypatch):
    from zoo.common.llm.quantize import blocks

    # Each compiler, and the head's quantizing, goes on only once the one that it should overlap has started.
    wait = "next(None for _ in range(3000) if time.sleep(0.01) or len(os.listdir({folder!r})) >= {count})"
    (started := tmp_path / "started").mkdir()
    mark = f"import time; open(os.path.join({str(started)!r}, str(os.getpid())), 'w')"
    compiler(f"{mark}; {wait.format(folder=str(started), count=2)}")
    real = blocks.quantize_block

    def quantize_block(job, name, *paths):
        if name == "lm_head":
            exec(f"import os, time; {wait.format(folder=str(started), count=1)}", {})
        return real(job, name, *paths)

    monkeypatch.setattr(blocks, "quantize_block", quantize_block)
    exported = export(checkpoint, tmp_path / "out", skip_compile=False, chunks=2, jobs=2, cache_dir=tmp_path / "cache")
    assert len(exported.manifest.targets[0].binaries) == len(list(started.iterdir())) == 2


def test_without_the_compiler_all_else_works_and_says_so(checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr(local, "find_spec", lambda name: None)
    exported = export(checkpoint, tmp_path, skip_compile=False, skip_validate=False)
    assert (exported.manifest.status, exported.manifest.targets) == ("passed", ())
    assert "not installed" in exported.manifest.skipped["compile"]
    assert "No binaries will be made" in exported.plan.notes[-1]
    with pytest.raises(zoo.Refused, match="--backend cpu"):
        zoo.load(tmp_path, "htp")


def test_a_graphs_parameters_reach_the_compiler(checkpoint, tmp_path, compiling_anew):
    def binary(**parameters):
        folder = Path(mkdtemp(dir=tmp_path))  # another each time, which must not change a byte
        recipe = Recipe("toy", "nobody/toy", LLAMA, 48, (Graph(8, **parameters),))
        export(checkpoint, folder / "out", recipe, skip_compile=False, cache_dir=folder / "cache")
        return (folder / "out/sm8650/part_1_of_1.bin").read_bytes()

    usual = binary()
    assert binary() == usual
    assert usual not in (binary(optimization=0), binary(vtcm_mb=2))
