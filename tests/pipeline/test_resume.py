"""No work is lost, and no file is harmed."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import nullcontext
from itertools import count

import pytest

import zoo
from tests import warm
from tests.support import ROOT, command, edited_weights, export, hashes, needs_compiler
from zoo.common.base.cache import Cache
from zoo.common.progress import Progress
from zoo.common.toolchains import local

BLOCKS = ["embedding", "layers.0", "layers.1", "lm_head"]


@pytest.fixture
def again(checkpoint, tmp_path):
    """The export that made `bundle`, with a cache and an output of its own."""

    def run(source=checkpoint, **options):
        same = {"chunks": 2, "skip_compile": False, "skip_validate": False, "cache_dir": tmp_path / "cache"}
        return export(source, tmp_path / "out", overwrite=True, **same | options)

    return run


@pytest.fixture
def compiled(monkeypatch):
    names, real = [], local.compile_binary

    def recording(job, stop):
        names.append(f"{job.chip.name}/{job.binary.name}")
        return real(job, stop)

    monkeypatch.setattr(local, "compile_binary", recording)
    return names


def assert_whole(folder, graphs_like):
    listed = json.loads((folder / "manifest.json").read_text())["files"]
    found = hashes(folder)
    assert found.keys() - listed.keys() <= {"manifest.json", ".zoo-lock"}
    assert all(found[name] == entry["sha256"] for name, entry in listed.items())
    assert hashes(folder / "onnx") == hashes(graphs_like / "onnx")


@needs_compiler
@pytest.mark.parametrize(
    ("before", "number", "blocks_left", "most_binaries_left"),
    [
        pytest.param("*/layers.1.json", signal.SIGKILL, BLOCKS[2:], 2, id="quantizing"),
        pytest.param("*/layers.1.bin", signal.SIGINT, BLOCKS[2:], 2, id="ctrl-c"),
        pytest.param("*/token_ar1_cl48_1_of_2.onnx", signal.SIGKILL, BLOCKS[2:], 2, id="emitting"),
        pytest.param("*/part_2_of_2.bin", signal.SIGKILL, [], 2, id="compiling"),
        pytest.param("*/verdicts/*", signal.SIGKILL, [], 0, id="validating"),
        pytest.param("*/out/sm8650/part_1_of_2.bin", signal.SIGKILL, [], 0, id="publishing"),
    ],
)
def test_after_a_kill_the_same_export_goes_on_to_the_same_graphs(
    checkpoint, bundle, tmp_path, again, quantized, compiled, before, number, blocks_left, most_binaries_left
):
    arguments = [checkpoint, tmp_path / "out", tmp_path / "cache", before, str(number.value)]
    killed = subprocess.run([*warm.python("zoo"), "-m", "tests.pipeline.interrupted", *arguments], cwd=ROOT)
    assert killed.returncode == -number
    assert not (tmp_path / "out/manifest.json").exists()
    assert_whole(again().folder, bundle)
    assert quantized == blocks_left
    assert len(compiled) <= most_binaries_left
    assert not list(tmp_path.rglob("*.partial"))


def test_a_disk_that_fills_at_any_write(checkpoint, bundle, tmp_path, again, quantized, monkeypatch):
    earlier = hashes(again(precision="w4a16", skip_compile=True, skip_validate=True).folder)
    quantized.clear()
    real = os.replace
    # Each try has room for one more file than the last, so the failure visits every stage.
    for room in count():
        writes = count()

        def replace(source, target, room=room, writes=writes):
            if str(source).endswith(".partial") and next(writes) >= room:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            real(source, target)

        monkeypatch.setattr(os, "replace", replace)
        try:
            again(skip_compile=True)
            break
        except zoo.ZooError as error:
            assert "disk is full" in str(error)
            assert earlier.items() <= hashes(tmp_path / "out").items()
    assert room > 5
    assert quantized == sorted(quantized, key=BLOCKS.index)
    assert_whole(tmp_path / "out", bundle)


def test_too_little_disk_is_refused_at_the_start(again, quantized, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: shutil._ntuple_diskusage(1 << 30, 0, 100_000))
    with pytest.raises(zoo.Refused, match=r"needs .*iB of disk .* 98 KiB is free"):
        again()
    assert not quantized


def test_a_second_export_into_the_same_folder_is_refused(checkpoint, bundle, tmp_path, again):
    second = []

    class Meanwhile(Progress):
        def advance(self, stage, amount=1):
            if not second:
                second.append(command("export", checkpoint, "--output", tmp_path / "out", "--precision", "w4a16"))

    assert_whole(again(progress=Meanwhile()).folder, bundle)
    assert second[0].returncode == 2
    assert "Another export is writing" in second[0].stderr


@needs_compiler
def test_only_what_depends_on_a_change_is_redone(checkpoint, tmp_path, again, quantized, compiled):
    def redone(**options):
        quantized.clear()
        compiled.clear()
        again(skip_validate=True, **options)
        return len(quantized), sorted(compiled)

    both = ["sm8650/part_1_of_2.bin", "sm8650/part_2_of_2.bin"]
    assert redone() == (4, both)
    assert redone() == (0, [])
    assert redone(soc="8650,8gen2") == (0, ["sm8550/part_1_of_2.bin", "sm8550/part_2_of_2.bin"])
    (tmp_path / "out" / both[1]).write_bytes(b"damaged")
    assert redone() == (0, both[1:])
    assert not (tmp_path / "out/sm8550").exists()
    assert redone(chunks=1, weight_sharing=False, batch_sizes="1") == (0, ["sm8650/part_1_of_1.bin"])
    assert redone(chunks=1, weight_sharing=False, batch_sizes="4,1", context_length=32)[0] == 0
    changed = redone(chunks=1, weight_sharing=False, batch_sizes="5,1", context_length=32)
    assert changed == (0, ["sm8650/prompt_ar5_cl32_1_of_1.bin"])

    (tmp_path / "text.txt").write_text("Other text to calibrate on, long enough for a window.")
    assert redone(calibration_data=tmp_path / "text.txt", skip_compile=True) == (4, [])
    copy = shutil.copytree(checkpoint, tmp_path / "copy")
    assert redone(source=copy, skip_compile=True) == (0, [])
    times = (copy / "model.safetensors").stat()
    with edited_weights(copy) as tensors:
        tensors["model.norm.weight"][0] += 1
    os.utime(copy / "model.safetensors", ns=(times.st_atime_ns, times.st_mtime_ns))
    assert redone(source=copy) == (4, both)


def test_a_rerun_loads_no_torch(checkpoint, tmp_path):
    call = f"zoo.export({str(checkpoint)!r}, output={str(tmp_path)!r}, effort='fast')"
    exec(call)
    script = f"import sys, zoo; {call}; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_damaged_cache_is_not_trusted(bundle, tmp_path, again):
    again(skip_compile=True, skip_validate=True)
    shutil.rmtree(tmp_path / "out")
    (block,) = tmp_path.glob("cache/quantized/*/layers.1.bin")
    block.write_bytes(block.read_bytes()[::-1])
    assert_whole(again(skip_compile=True, skip_validate=True).folder, bundle)


@needs_compiler
def test_files_that_are_not_ours_are_never_touched(tmp_path, again):
    theirs = [tmp_path / "out" / name for name in ("notes.txt", "onnx/mine.onnx", "sm8650/app.bin")]
    for path in theirs:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
    again()
    (tmp_path / "out/sm8650/genie_config.json").write_text("mine")
    again(chunks=1, soc="8gen2")
    (edited,) = tmp_path.glob("out/sm8650/genie_config.json.edited-*")
    assert [path.read_text() for path in [*theirs, edited]] == ["mine"] * 4


@pytest.mark.parametrize("name", ["manifest.json", "tokenizer/tokenizer.json", "onnx"])
def test_a_file_in_the_way_is_refused(tmp_path, again, quantized, name):
    (tmp_path / "out" / name).parent.mkdir(parents=True)
    (tmp_path / "out" / name).write_text("{}")
    with pytest.raises(zoo.Refused, match=f"{name} is in the way"):
        again()
    assert (list(hashes(tmp_path / "out")), quantized) == ([name], [])


@pytest.mark.parametrize("name", [".zoo-staging", ".zoo-lock", "onnx", ".zoo-staging/onnx"])
def test_a_link_in_the_output_is_never_followed(tmp_path, again, name):
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs/notes.txt").write_text("mine")
    (tmp_path / "out" / name).parent.mkdir(parents=True)
    (tmp_path / "out" / name).symlink_to(tmp_path / "theirs")
    with nullcontext() if "/" in name else pytest.raises(zoo.Refused, match="is a link"):
        again(skip_compile=True, skip_validate=True)
    assert list(hashes(tmp_path / "theirs")) == ["notes.txt"]


DAMAGE = {"empty": lambda _: b"", "cut": lambda old: old[: len(old) // 2], "zeroed": lambda old: bytes(len(old))}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_rerun_mends_a_damaged_manifest(bundle, tmp_path, again, damage):
    manifest = again(skip_compile=True, skip_validate=True).folder / "manifest.json"
    manifest.write_bytes(damage(manifest.read_bytes()))
    assert_whole(again(skip_compile=True, skip_validate=True).folder, bundle)


@needs_compiler
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_any_damaged_file_of_the_cache_is_made_again(bundle, tmp_path, again, damage):
    class Stop(Progress):
        def advance(self, stage, amount=1):
            raise KeyboardInterrupt

    def spoil(*patterns):
        for pattern in patterns:
            for path in filter(os.path.isfile, found := list(tmp_path.glob(f"cache/{pattern}"))):
                path.write_bytes(damage(path.read_bytes()))
            assert found

    def logits():
        with zoo.load(bundle, "htp", cache_dir=tmp_path / "cache") as model:
            return model.logits([5]).tolist()

    with pytest.raises(KeyboardInterrupt):
        again(progress=Stop())
    expected = logits()
    spoil("quantized/*/activations_1/*.raw", "tokenizers/*/tokenizer*", "unshared/*/graph.bin")
    assert_whole(again(skip_compile=True).folder, bundle)
    assert logits() == expected
    spoil("**/*")
    assert (again(skip_compile=True).manifest.status, bool(Cache.at(tmp_path / "cache").entries())) == ("passed", True)


def test_the_cache_can_be_seen_and_cleared(checkpoint, tmp_path, again):
    again(skip_compile=True)
    mine = [tmp_path / "cache" / name for name in ("mine.txt", f"logs/{'a' * 32}.log", "trials/run/label")]
    for path in mine:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
    listed = json.loads(command("cache", "--cache-dir", tmp_path / "cache", "--json").stdout)
    assert {entry["kind"] for entry in listed["entries"]} == {"quantized", "tokenizers"}
    with Cache.at(tmp_path / "cache").folder("quantized", "b" * 32, "in use"):
        cleared = json.loads(command("cache", "--cache-dir", tmp_path / "cache", "--clear", "--json").stdout)
    assert ([entry["label"] for entry in cleared["entries"]], cleared["freed_bytes"]) == (["in use"], listed["bytes"])
    assert all(path.exists() for path in mine)
    assert zoo.validate(tmp_path / "out", cache_dir=tmp_path / "cache").passed
