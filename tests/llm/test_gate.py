"""The quality gate."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import log_softmax
from transformers import AutoTokenizer

import zoo
from tests.support import LLAMA, command, export, float_logits, hashes, needs_compiler, toy
from zoo.common.commands.registry import installed
from zoo.common.commands.thresholds import catalogued_thresholds
from zoo.common.llm.kind import KIND
from zoo.common.llm.options import LlmOptions
from zoo.common.pipeline import export as pipeline
from zoo.common.quantize import ranges
from zoo.common.recipe import Graph, Recipe
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS, Thresholds
from zoo.common.text.corpus import CALIBRATION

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
        export(checkpoint, output, skip_validate=False, overwrite=True, cache_dir=tmp_path / "cache")
    assert hashes(bundle).items() <= hashes(output).items()
    assert zoo.load(caught.value.exported.folder, allow_failed=True).manifest.status == "failed"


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


PROSE = (
    "A lighthouse keeper wrote down the weather twice a day for forty years, and his notebooks now help people who "
    "study the climate. Quiet weeks fill just a page; the great storm of his ninth winter takes up a dozen."
)


@pytest.fixture(scope="module")
def calibrated_on_prose(checkpoint, tmp_path_factory):
    (text := tmp_path_factory.mktemp("prose") / "acme_secrets.txt").write_text(PROSE)
    return export(checkpoint, text.with_name("bundle"), calibration_data=text, max_kl=1).folder


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("a " * 400, "repeats a few tokens"),
        ("The quick brown fox jumps over the lazy dog. " * 200, "repeats a few tokens"),
        (" ".join(str(number * 7919) for number in range(300)), "repeats a few tokens"),
        (PROSE[:-10], "calibrated this bundle"),
        (PROSE.upper().replace(" ", "\n"), "calibrated this bundle"),
        (f"Someone told me this. {PROSE[30:]}", "calibrated this bundle"),
    ],
    ids=range(6),
)
def test_a_weak_text_passes_no_bundle(calibrated_on_prose, tmp_path, text, why):
    (tmp_path / "text.txt").write_text(text)
    verdict = zoo.validate(copy := shutil.copytree(calibrated_on_prose, tmp_path / "copy"), text=tmp_path / "text.txt")
    assert (verdict.outcome, why in verdict.caveat, zoo.load(copy).manifest.status) == (
        "unvalidated",
        True,
        "unvalidated",
    )


def test_nor_does_most_of_zoos_own_calibration_text(checkpoint, tmp_path):
    (tmp_path / "rows.jsonl").write_bytes(b"".join(CALIBRATION.read_bytes().splitlines(keepends=True)[1:]))
    verdict = zoo.validate(export(checkpoint, tmp_path / "bundle").folder, text=tmp_path / "rows.jsonl", windows=2)
    assert (verdict.outcome, "calibrated this bundle" in verdict.caveat) == ("unvalidated", True)


def test_nothing_of_the_users_travels_with_the_bundle(calibrated_on_prose, tmp_path):
    (tmp_path / "customer_acme.txt").write_text(TEXT)
    copy = shutil.copytree(calibrated_on_prose, tmp_path / "copy")
    verdict = zoo.validate(copy, text=tmp_path / "customer_acme.txt", prompts=["SECRET"])
    assert (verdict.outcome, verdict.samples[0].prompt) == ("passed", "SECRET")
    shipped = b"".join(path.read_bytes() for path in copy.rglob("*") if path.is_file())
    assert [word for word in (b"acme", b"SECRET", b"lighthouse") if word in shipped] == []


@pytest.mark.parametrize(
    ("kl", "passes"),
    [pytest.param(0.33, False, id="Granite"), pytest.param(0.312, False, id="plain rounding"), (0.14, True)],
)
def test_the_default_limits_lie_between_measured_models(kl, passes):
    """The figures are those of docs/quality.md. The last is llama.cpp's Q4_0, which people commonly ship."""
    assert (kl <= DEFAULT_THRESHOLDS["w4a16"].max_kl) == passes
    entries = [entry for entry in installed().catalogue().values() if entry.task == KIND.task]
    others = [
        limits for entry in entries for by_effort in entry.other_thresholds.values() for limits in by_effort.values()
    ]
    assert max(limits.max_kl for limits in [*others, *(entry.thresholds for entry in entries)]) <= 0.2


@pytest.mark.parametrize("given", ["calibration_data", "adapter", "checkpoint", "encodings"])
@pytest.mark.parametrize(("precision", "max_kl"), [("w4a16", 0.1), (None, 0.012)])
def test_a_recipes_limits_hold_for_what_a_user_brings(given, precision, max_kl):
    options = LlmOptions(precision=precision, **{given: "mine"})
    assert catalogued_thresholds(installed(), installed().recipe("smollm2_135m"), options).max_kl == max_kl


@pytest.mark.parametrize(("layers", "max_kl"), [(2, 0.001), (3, 0.08)])
def test_but_not_for_a_model_of_another_size(checkpoint, tmp_path, layers, max_kl):
    recipe = Recipe("toy", "nobody/toy", replace(LLAMA, layers=layers), 48, (Graph(8), Graph(1)))
    options = LlmOptions(checkpoint=checkpoint, output=tmp_path, effort="fast", skip_compile=True, skip_validate=True)
    assert (
        pipeline.export(KIND, recipe, options, thresholds=Thresholds(0.001, 0.9, 1.1)).manifest.thresholds.max_kl
        == max_kl
    )


def test_a_users_own_limit_decides_and_is_shown(checkpoint, tmp_path, monkeypatch):
    with pytest.raises(zoo.GateFailed, match="is over 1e-07"):
        export(checkpoint, tmp_path / "strict", skip_validate=False, skip_diagnosis=True, max_kl=1e-7)
    for wrong in (0, -1, float("nan"), float("inf"), "high"):
        with pytest.raises(zoo.Refused, match="--max-kl is"):
            export(checkpoint, tmp_path / "wrong", max_kl=wrong)
    monkeypatch.setattr(ranges, "HEADROOM", 0.05)
    loose = export(checkpoint, tmp_path / "loose", skip_validate=False, max_kl=9, cache_dir=tmp_path / "cache")
    assert (loose.verdict.kl > 0.08, loose.manifest.status, loose.manifest.options["max_kl"]) == (True, "passed", 9)
    assert "at most 9 passes, by your own --max-kl" in (loose.folder / "report.html").read_text()
    assert all("passes" in line for line in loose.verdict.figures()[:3])
    # That pass says nothing of the default limits.
    assert (
        export(checkpoint, loose.folder, overwrite=True, cache_dir=tmp_path / "cache").manifest.status == "unvalidated"
    )
