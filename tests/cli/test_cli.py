"""What scripts rely on: JSON keys, exit statuses, and which stream holds what."""

import json
import shutil
import subprocess
import sys
from unittest.mock import MagicMock

import pytest

import zoo
from tests.support import command, needs_compiler
from zoo.cli import running, show
from zoo.cli.terminal import console, visible
from zoo.common.base.display import Table


@pytest.mark.parametrize("module", ["zoo", "zoo.models.llama_v2_7b.export"])
def test_help_loads_nothing_heavy(module):
    line = [sys.executable, "-X", "importtime", "-m", module, "--help"]
    done = subprocess.run(line, capture_output=True, text=True, check=True)
    assert not {"numpy", "torch", "pydantic", "onnx"} & set(done.stderr.split())


def test_plan_is_offline_and_has_its_keys():
    plan = json.loads(command("--plan", "--json", module="zoo.models.llama_v2_7b.export").stdout)
    assert {"chunk_limit_bytes", "device_bytes", "host_peak_bytes", "disk_bytes"} < plan.keys()
    assert plan["socs"][0] | {"name": "sm8650", "soc_model": 57, "arch": "v75"} == plan["socs"][0]
    assert {"layers", "weight_bytes", "estimated_bytes"} < plan["chunks"][0].keys()
    assert "[32, 1, 128, 896]" in command("export", "llama_v2_7b", "--plan").stdout


@needs_compiler
def test_an_export_shows_the_plan_first_and_ends_with_what_to_do(checkpoint, tmp_path):
    done = command("export", checkpoint, "--output", "my [bold]bundle", "--effort", "fast", cwd=tmp_path)
    assert done.stderr.startswith("Plan for")
    assert done.stdout.startswith("Passed the quality gate on this host's CPU")
    assert "part_1_of_1.bin" in done.stdout
    assert "Next: zoo run 'my [bold]bundle' --prompt" in done.stdout


def test_run_and_validate_have_their_keys(bundle, tmp_path):
    answer = json.loads(command("run", bundle, "--prompt", "Hi", "--max-new-tokens", 3, "--json").stdout)
    assert (len(answer["tokens"]), answer["stop_reason"], answer["backend"]) == (3, "max_new_tokens", "cpu")
    plain = subprocess.check_output(
        [sys.executable, "-m", "zoo", "run", bundle, "--prompt", "Hi", "--max-new-tokens=3"]
    )
    assert plain.decode() == visible(answer["text"]) + "\n"
    verdict = json.loads(command("validate", shutil.copytree(bundle, tmp_path / "copy"), "--json").stdout)
    assert {"backend", "perplexity", "float_perplexity", "kl", "top1"} < verdict.keys()
    assert (verdict["passed"], ["sqnr_db" in chunk for chunk in verdict["chunks"]]) == (True, [True, True])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["export", "lama_v2_7b"], "nearest recipes: llama_v2_7b"),
        (["export", "smollm2_135m", "--plan", "--soc", "8 gen 9"], "No chip is called"),
        (
            ["export", "smollm2_135m", "--plan", "--adapter", "a", "--adapter", "b"],
            "--adapter is given twice, as a and as b",
        ),
        (["export", "smollm2_135m", "--plan", "--soc=8550", "--tune", "--soc", "8650"], "--soc is given twice"),
        (["estimate", "smollm2_135m", "--tune", "--no-tune"], "--tune/--no-tune is given twice"),
        (["export", "smollm2_135m", "--plan", "--temperature", "-1"], "--temperature is -1"),
        (["run", ".", "--prompt", "a", "--prompt", "b"], "--prompt is given twice"),
        (["validate", ".", "--prompt", "a", "--prompt", "b", "--windows", "1", "--windows=1"], "is not a bundle"),
        (["run", ".", "--prompt", "a"], "is not a bundle"),
        (["check", "nothing"], "There is no recipe"),
        (["new", "x", "--checkpoint", "."], "top of a checkout"),
    ],
)
def test_refusals_exit_2_with_one_json_object_and_no_traceback(tmp_path, arguments, message):
    done = command(*arguments, "--json", cwd=tmp_path)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert message in done.stderr
    assert message in json.loads(done.stdout)["error"]


@pytest.mark.parametrize(
    ("given", "message"),
    [({"soc": "8gen2"}, "not sm8550"), ({"sdk": "."}, "for a phone"), ({"serial": "a"}, "for a phone")],
)
def test_an_option_that_the_backend_would_ignore_is_refused(bundle, given, message):
    with pytest.raises(zoo.Refused, match=message):
        zoo.load(bundle, **given)


def test_terminal_escapes_are_shown_as_text(tmp_path, capsys):
    escapes, shown = "a\x1b]0;title\x07\x9b2J\u202e", r"a\x1b]0;title\x07\x9b2J\u202e"
    (tmp_path / "log").write_text(f"ERROR {escapes}")
    assert shown in command("explain", tmp_path / "log").stdout
    assert command("verify", escapes, "--verbose").stderr.count(shown) == 2
    show.parts(console(), [Table(["Answer"], [[escapes]])])
    running._read(MagicMock(__iter__=lambda _: iter(escapes)), as_json=False)
    assert capsys.readouterr().out.count(shown) == 2
