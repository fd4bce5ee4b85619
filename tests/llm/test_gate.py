"""The quality gate."""

import json
import shutil

import numpy as np
import pytest
from scipy.special import log_softmax
from transformers import AutoTokenizer

import zoo
from tests.support import command, export, float_logits, hashes, needs_compiler, toy
from zoo.common.quantize import ranges
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS, Thresholds

TEXT = "The gate reads this sentence, which calibration never saw, and then some more."


def test_its_figures_are_those_of_transformers_whole_model(checkpoint, tmp_path):
    folder = export(checkpoint, tmp_path / "bundle", precision="w4a16", chunks=2).folder
    (tmp_path / "text.txt").write_text(TEXT)
    verdict = zoo.validate(folder, text=tmp_path / "text.txt", windows=1)
    ids = AutoTokenizer.from_pretrained(checkpoint)(TEXT)["input_ids"][:48]
    expected, actual = (log_softmax(x, 1) for x in (float_logits(checkpoint, ids), zoo.load(folder).logits(ids)))
    assert verdict.float_perplexity == pytest.approx(np.exp(-expected[range(47), ids[1:]].mean()), rel=1e-4)
    assert verdict.perplexity == pytest.approx(np.exp(-actual[range(47), ids[1:]].mean()), rel=1e-2)
    assert verdict.kl == pytest.approx((np.exp(expected) * (expected - actual)).sum(1).mean(), rel=2e-2)
    assert verdict.top1 == pytest.approx((expected.argmax(1) == actual.argmax(1)).mean(), abs=0.03)
    assert "little better than chance" in verdict.caveat


@needs_compiler
def test_each_verdict_is_recorded_with_where_it_ran(bundle, tmp_path):
    copy = shutil.copytree(bundle, tmp_path / "copy")
    assert zoo.validate(copy, "htp").passed
    cpu, emulator = json.loads((copy / "manifest.json").read_text())["validations"]
    assert "CPU" in cpu["ran_on"]
    assert "emulator" in emulator["ran_on"]
    assert all(chunk["sqnr_db"] > 25 for chunk in cpu["chunks"] + emulator["chunks"])


def test_nonsense_fails_is_marked_and_exits_1(checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr(ranges, "HEADROOM", 0.05)  # nearly every activation clips
    with pytest.raises(zoo.GateFailed, match="KL"):
        export(checkpoint, tmp_path / "b", skip_validate=False, cache_dir=tmp_path / "cache")
    assert json.loads((tmp_path / "b/manifest.json").read_text())["status"] == "failed"

    # The same export from the command line finds that work in the cache.
    same = ["--effort", "fast", "--skip-compile", "--context-length", 48, "--batch-sizes", "8,1"]
    done = command("export", checkpoint, "--output", tmp_path / "b", "--cache-dir", tmp_path / "cache", *same)
    assert done.returncode == 1
    assert "FAILED" in done.stdout
    assert "Deploy" not in done.stdout
    assert "failed the quality gate" in command("run", tmp_path / "b", "--prompt", "a", "--max-new-tokens", 1).stderr


def test_a_failed_bundle_does_not_replace_a_good_one(checkpoint, bundle, tmp_path, monkeypatch):
    output = shutil.copytree(bundle, tmp_path / "bundle")
    monkeypatch.setattr(ranges, "HEADROOM", 0.05)
    with pytest.raises(zoo.GateFailed) as caught:
        export(checkpoint, output, skip_validate=False, cache_dir=tmp_path / "cache")
    assert hashes(bundle).items() <= hashes(output).items()
    assert zoo.load(caught.value.exported.folder).manifest.status == "failed"


def test_it_refuses_other_weights_and_the_calibration_text(checkpoint, tmp_path):
    (tmp_path / "text.txt").write_text(TEXT)
    folder = export(checkpoint, tmp_path / "bundle", calibration_data=tmp_path / "text.txt").folder
    with pytest.raises(zoo.Refused, match="calibrated this bundle"):
        zoo.validate(folder, text=tmp_path / "text.txt")
    with pytest.raises(zoo.Refused, match="does not hold the config and weights"):
        zoo.validate(folder, checkpoint=toy(tmp_path / "other", seed=1))
    with pytest.raises(zoo.Refused, match="--checkpoint DIR"):
        zoo.validate(folder, cache_dir=tmp_path / "another machine")


def test_a_pass_under_looser_thresholds_is_not_reused(checkpoint, tmp_path, monkeypatch):
    assert export(checkpoint, tmp_path / "before", skip_validate=False).manifest.status == "passed"
    monkeypatch.setitem(DEFAULT_THRESHOLDS, "w8a16", Thresholds(1e-9, 0, 9))
    with pytest.raises(zoo.GateFailed):
        export(checkpoint, tmp_path / "after", skip_validate=False, skip_diagnosis=True)
