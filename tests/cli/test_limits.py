"""Past a limit comes a refusal, under a cap on memory and on processor time that a runaway would hit."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import asdict

import pytest

import zoo
from tests.support import command, edited_json
from zoo.common.bundle.edits import file_entry
from zoo.common.commands.entries import read_catalogue

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

DEEP = "[" * 100_000 + "]" * 100_000
THREADS = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"), "1")


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def refusal(*arguments, **options):
    done = command(*arguments, preexec_fn=capped, env=os.environ | THREADS, **options)
    assert done.returncode == 2, done.stderr
    return done.stderr


@pytest.fixture
def copy(checkpoint, tmp_path):
    return shutil.copytree(checkpoint, tmp_path / "checkpoint")


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "more than 5 s or 512 MiB"),
        ("{{ 'x' * 2**31 }}", "more than 5 s or 512 MiB"),
        ("{{ 'x' | center(20000000) }}", "writes 20000000 characters"),
        ("{{ 1/0 }}", "division by zero"),
        ("{% macro a() %}{{ a() }}{% endmacro %}{{ a() }}", "recursion"),
    ],
    ids=range(5),
)
def test_a_template_that_runs_away(bundle, tmp_path, template, message):
    folder, name = shutil.copytree(bundle, tmp_path / "bundle"), "tokenizer/tokenizer_config.json"
    with edited_json(folder / name) as settings:
        settings["chat_template"] = template
    with edited_json(folder / "manifest.json") as manifest:
        manifest["files"][name] = asdict(file_entry(folder / name))
    assert message in refusal("run", folder, "--prompt", "a")


def test_a_line_that_no_context_holds(bundle):
    done = command("chat", bundle, input="a b " * 2_500_000, preexec_fn=capped, env=os.environ | THREADS)
    assert "has 9999999 characters" in done.stderr
    assert "A line of the input has over" in refusal("chat", bundle, input="a" * 21_000_000)


def test_only_what_is_needed_of_a_text_is_read(bundle, tmp_path):
    with (tmp_path / "long.txt").open("w") as file:
        file.writelines(["Some words, over and over again. " * 300] * 30_000)
    (tmp_path / "one.jsonl").write_text(json.dumps({"messages": [{"role": "user", "content": "a b " * 3_750_000}]}))
    script = (
        "import sys, zoo; from zoo.common.text.corpus import *; tokenizer = zoo.load(sys.argv[1]).tokenizer;"
        "print(*(len(cut_windows(read_corpus(name), tokenizer, 512, 64)) for name in sys.argv[2:]))"
    )
    line = [sys.executable, "-c", script, bundle, tmp_path / "long.txt", tmp_path / "one.jsonl"]
    assert subprocess.check_output(line, preexec_fn=capped, env=os.environ | THREADS).split() == [b"64", b"64"]
    (tmp_path / "long.txt").unlink()


@pytest.mark.parametrize("nested", [DEEP, "[" * 500 + "]" * 500], ids=["past the stack", "within it"])
def test_json_that_is_nested_too_deeply(copy, tmp_path, nested):
    (tmp_path / "deep").write_text(f'{{"version": "1.0.0", "a": {nested}}}')
    assert "nested more than 64 deep" in refusal("export", copy, "--plan", "--encodings", tmp_path / "deep")
    shutil.copy(tmp_path / "deep", copy / "config.json")
    assert "nested more than 64 deep" in refusal("export", copy, "--plan")


def test_other_files_that_are_nested_too_deeply(bundle, tmp_path):
    (tmp_path / "deep.json").write_text(DEEP)
    assert "nested too deeply" in refusal("validate", bundle, "--text", tmp_path / "deep.json")
    with pytest.raises(zoo.Refused, match="nested too deeply"):
        read_catalogue(tmp_path / "deep.json")
    shutil.copy(tmp_path / "deep.json", tmp_path / "manifest.json")
    with pytest.raises(zoo.ZooError, match="nested more than 64 deep"):
        zoo.load(tmp_path)


def test_files_that_are_too_large(copy):
    os.truncate(copy / "config.json", 1 << 32)
    assert "is over 256 MiB" in refusal("export", copy, "--plan")
    assert "larger than 256 MiB" in refusal("explain", "/dev/zero")


@pytest.mark.parametrize("option", ["checkpoint", "output", "cache_dir", "calibration_data"])
def test_a_path_that_is_not_utf_8(copy, tmp_path, option):
    path = shutil.copytree(copy, tmp_path / os.fsdecode(b"caf\xe9"))
    with pytest.raises(zoo.Refused, match=r"caf\\udce9' is not UTF-8"):
        zoo.export("smollm2_135m", **{"checkpoint": copy, "output": tmp_path / "out", option: path})
