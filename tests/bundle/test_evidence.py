"""Which verdicts stand."""

import errno
import json
import shutil
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

import zoo
from tests.support import LLAMA, command, edited_json, export, hashes, needs_compiler
from zoo.cli import show
from zoo.cli.terminal import console
from zoo.common.backends.htp import HtpBackend
from zoo.common.llm.gate import verdict as verdicts
from zoo.common.llm.gate.coverage import runtime_queries, sparse_steps
from zoo.common.llm.plan.sample import validation_windows
from zoo.common.llm.run.schedule import schedule, schedule_every_graph
from zoo.common.pipeline import validate as revalidate
from zoo.common.quantize import ranges
from zoo.common.recipe.schema import Size
from zoo.common.text.corpus import VALIDATION, read_corpus


def status(folder):
    return zoo.load(folder, allow_failed=True).manifest.status


@pytest.fixture
def marked_as_failed(checkpoint, tmp_path, monkeypatch):
    """It would pass a new trial, as a bad bundle may pass a weak one. So it has a cache of its own."""
    monkeypatch.setenv("ZOO_CACHE", str(tmp_path / "cache"))
    folder = export(checkpoint, tmp_path / "bundle", skip_validate=False).folder
    with edited_json(folder / "manifest.json") as manifest:
        manifest["status"] = "failed"
        manifest["validations"][0] |= {"passed": False, "failures": ["KL 9 is over 0.08"]}
    return folder


def test_a_failure_stands_until_the_same_trial_is_taken_as_far(marked_as_failed, tmp_path):
    (tmp_path / "validation.jsonl").write_text('{"text": "Other words under the same name. "}\n' * 200)
    for weaker in ({"windows": 1}, {"windows": 200, "window_length": 12}, {"text": tmp_path / "validation.jsonl"}):
        verdict = zoo.validate(marked_as_failed, **weaker)
        assert (verdict.passed, "KL 9" in verdict.caveat, status(marked_as_failed)) == (True, True, "failed")
    zoo.validate(marked_as_failed)
    assert (status(marked_as_failed), zoo.verify(marked_as_failed)) == ("passed", [])


def test_an_export_of_the_same_files_keeps_their_failure(checkpoint, marked_as_failed):
    with pytest.raises(zoo.GateFailed, match="KL 9"):
        export(checkpoint, marked_as_failed, skip_compile=False)
    assert export(checkpoint, marked_as_failed, kv_bits=16, overwrite=True).manifest.status == "unvalidated"
    for folder in (marked_as_failed, marked_as_failed.with_name("another folder")):
        with pytest.raises(zoo.GateFailed, match="KL 9"):
            export(checkpoint, folder)
    assert export(checkpoint, marked_as_failed, skip_validate=False).manifest.status == "passed"  # the same trial
    assert export(checkpoint, marked_as_failed.with_name("a third")).manifest.status == "unvalidated"


@needs_compiler
def test_a_failure_on_the_emulator_outlives_an_export_for_another_chip(checkpoint, tmp_path, monkeypatch):
    same = {"skip_compile": False, "skip_validate": False, "batch_sizes": "4", "cache_dir": tmp_path / "cache"}
    folder, real = export(checkpoint, tmp_path / "bundle", **same).folder, HtpBackend.run

    def wrong(*arguments):
        return {name: codes // 2 for name, codes in real(*arguments).items()}

    monkeypatch.setattr(HtpBackend, "run", wrong)
    assert not zoo.validate(folder, "htp", windows=1, cache_dir=tmp_path / "cache").passed
    assert export(checkpoint, folder, soc="8gen2", overwrite=True, **same).manifest.status == "passed"
    with pytest.raises(zoo.GateFailed, match="wrong on htp"):
        export(checkpoint, folder, overwrite=True, skip_diagnosis=True, **same)


@needs_compiler
def test_a_failed_bundle_says_so_everywhere(bundle, checkpoint, tmp_path, monkeypatch):
    folder, own = shutil.copytree(bundle, tmp_path / "bundle"), ["--cache-dir", tmp_path / "cache"]
    assert "fail" not in (folder / "sm8650/README.md").read_text().lower()
    with monkeypatch.context() as patch:
        patch.setattr(verdicts, "_missed", lambda *_: ["KL 9 is over 0.08"])
        zoo.validate(folder, checkpoint=checkpoint, cache_dir=own[1])
    assert "fail" in (folder / "sm8650/README.md").read_text().lower()
    found = json.loads((done := command("verify", folder, "--json")).stdout)
    assert (done.returncode, found["passed"], found["status"], len(found["problems"])) == (1, False, "failed", 1)
    with pytest.raises(zoo.Refused, match=r"KL 9.*--allow-failed"):
        zoo.load(folder)
    inputs = ["inputs", "--prompt", "a", "--backend", "cpu", "--output", tmp_path / "inputs"]
    for name, *more in (["bench", "--prompt-tokens", 2, "--new-tokens", 2], inputs):
        assert command(name, folder, *more, *own).returncode == 2
        assert json.loads(command(name, folder, *more, *own, "--allow-failed", "--json").stdout)["status"] == "failed"


def test_a_failure_in_staging_is_not_published_by_skipping_the_gate(checkpoint, bundle, tmp_path, monkeypatch):
    output = shutil.copytree(bundle, tmp_path / "bundle")
    monkeypatch.setattr(ranges, "HEADROOM", 0.05)
    for skip in (False, True):
        with pytest.raises(zoo.GateFailed):
            export(
                checkpoint,
                output,
                skip_validate=skip,
                skip_diagnosis=True,
                overwrite=True,
                cache_dir=tmp_path / "cache",
            )
    assert hashes(bundle).items() <= hashes(output).items()


def test_too_little_gives_no_verdict(checkpoint, tmp_path, capsys):
    folder = export(checkpoint, tmp_path).folder
    with pytest.raises(zoo.Refused, match="too few for a verdict"):
        zoo.validate(folder, windows=1, window_length=2)
    show.verdict(console(), zoo.validate(folder, window_length=40), with_details=False)
    assert (capsys.readouterr().out.startswith("No verdict"), status(folder)) == (True, "unvalidated")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda manifest: manifest.update(chunks=[]), "lists no chunks"),
        (lambda manifest: manifest["chunks"].pop(), "are not the embedding, each layer and the head"),
        (lambda manifest: manifest["chunks"][0]["graphs"].pop(), "lacks one graph for each batch size"),
        (lambda manifest: manifest.update(validations=[]), "its verdicts make it unvalidated"),
    ],
)
def test_a_manifest_with_gaps_fails_verify(bundle, tmp_path, change, message):
    with edited_json(shutil.copytree(bundle, tmp_path / "copy") / "manifest.json") as manifest:
        change(manifest)
    assert message in "".join(zoo.verify(tmp_path / "copy"))


def test_our_text_fills_a_context_that_is_longer_than_it(bundle):
    windows = validation_windows(read_corpus(VALIDATION), zoo.load(bundle).tokenizer, LLAMA, 50_000, None, None)
    assert list(map(len, windows)) == [50_000]


def test_a_disk_that_fills_while_a_verdict_is_recorded_changes_nothing(bundle, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(revalidate, "serialize", full)
    assert zoo.validate(shutil.copytree(bundle, tmp_path / "copy"), windows=1).passed
    assert hashes(tmp_path / "copy") == hashes(bundle)


def test_a_disk_that_fills_during_the_gate_is_explained(bundle, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("zoo.common.backends.cpu.CpuBackend.run", full)
    for work in (zoo.validate, partial(zoo.bench, prompt_tokens=2, new_tokens=2)):
        with pytest.raises(zoo.ZooError, match="The disk is full"):
            work(bundle)


@given(st.data(), st.integers(16, 5000))
def test_a_slow_backend_still_gets_every_graph_and_both_ends(data, context):
    sizes = data.draw(st.lists(st.integers(1, context // 2), min_size=1, max_size=4, unique=True))
    graphs = [Size(size, context) for size in sizes]
    steps = sparse_steps(schedule_every_graph(graphs, context))
    assert ({step.size.batch for step in steps}, steps[0].fresh, steps[-1].end) == (set(sizes), 0, context)

    queries = runtime_queries(graphs, context - min(sizes), sparse=True)
    assert {schedule(graphs, 0, seen[0] + 1)[-1].size.batch for seen in queries} == set(sizes)
    assert context - 2 * max(sizes) <= queries[-1][0] < context - max(sizes)
    assert len(rows := [row for seen in queries for row in seen]) == len(set(rows)) <= 32
