"""Embedders, rerankers and classifiers, against transformers."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from PIL import Image

import zoo
from tests.module.support import exported, written
from tests.support import command, edited_json, edited_weights, needs_compiler
from zoo.common.module.samples.choosing import PICTURES, split
from zoo.common.module.tasks import measures
from zoo.common.module.tasks.table import TASKS

TEXTS = ["A cat.", "", "the 北 sea is here, 42 times"]
CAT = PICTURES.validation / "chelsea.jpg"


def in_transformers(checkpoint, auto_class, *texts):
    tokens = transformers.AutoTokenizer.from_pretrained(checkpoint)(*texts, return_tensors="pt")
    with torch.no_grad():
        return getattr(transformers, auto_class).from_pretrained(checkpoint)(**tokens)[0][0].numpy()


def in_genie(bundle, text, folder):
    line = [sys.executable, Path(__file__).with_name("genie_embedding.py"), text, folder / "row.npy"]
    done = subprocess.run(line, cwd=bundle / "sm8650", capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return np.load(folder / "row.npy").ravel()


def cosine(a, b):
    return float(a.ravel() @ b.ravel() / np.linalg.norm(a) / np.linalg.norm(b))


@pytest.fixture(scope="module")
def embedder(tmp_path_factory):
    return written("all_minilm_l6_v2", tmp_path_factory.mktemp("embedder"))


@pytest.fixture(scope="module")
def embedding(embedder, tmp_path_factory):
    return exported(embedder, tmp_path_factory.mktemp("bundle"), context_length="12,32", skip_compile=False).folder


def test_an_embedder_pools_and_normalizes_at_each_length(embedder, embedding):
    with zoo.load(embedding) as model:
        rows = model.embed(TEXTS)
        with pytest.raises(zoo.Refused, match="Text 2 makes 42 tokens, and this bundle takes 32"):
            model.embed(["short", "a " * 40])
        with pytest.raises(zoo.Refused, match="not valid Unicode"):
            model.embed(["\ud800"])
        assert model.embed([]).shape == (0, 32)
    assert (rows.dtype, np.linalg.norm(rows, axis=1).round(4).tolist()) == (np.float32, [1, 1, 1])
    expected = [in_transformers(embedder, "AutoModel", text).mean(0) for text in TEXTS]
    assert min(map(cosine, rows, expected)) > 0.9995 > 0.99 > cosine(expected[0], expected[2])
    assert zoo.verify(embedding) == []


@needs_compiler
def test_genie_gives_the_same_embedding(embedder, embedding, tmp_path):
    assert (
        cosine(in_genie(embedding, "A cat.", tmp_path), in_transformers(embedder, "AutoModel", "A cat.").mean(0))
        > 0.9995
    )


@needs_compiler
@pytest.mark.parametrize(("family", "pooling"), [("roberta", "cls"), ("mpnet", "max")])
def test_the_kin_of_bert_get_their_own_positions_pooling_and_prompt(tmp_path, family, pooling):
    checkpoint = written("all_minilm_l6_v2", tmp_path / "in", model_type=family)
    (checkpoint / "modules.json").unlink()
    (checkpoint / "1_Pooling/config.json").write_text(json.dumps({"pooling_mode": pooling}))
    prompts = {"prompts": {"query": "q: "}, "default_prompt_name": "query"}
    (checkpoint / "config_sentence_transformers.json").write_text(json.dumps(prompts))
    folder = exported(checkpoint, tmp_path / "out", context_length=16, skip_compile=False).folder
    rows = in_transformers(checkpoint, "AutoModel", "q: A cat.")
    for row in (zoo.load(folder).embed("A cat.")[0], in_genie(folder, "A cat.", tmp_path)):
        assert row == pytest.approx(rows[0] if pooling == "cls" else rows.max(0), abs=0.08)


def test_a_reranker_reads_the_query_and_the_passage_as_a_pair(tmp_path):
    checkpoint = written("ms_marco_minilm_l6_v2", tmp_path / "in")
    folder = exported(checkpoint, tmp_path / "out", context_length=32).folder
    expected = [in_transformers(checkpoint, "AutoModelForSequenceClassification", ["why?"], [one])[0] for one in TEXTS]
    passages = (word for text in TEXTS for word in ("--passage", text))
    logits = json.loads(command("run", folder, "--prompt", "why?", *passages, "--json").stdout)["logits"]
    assert logits == pytest.approx(expected, abs=0.02) and np.ptp(expected) > 0.1
    assert "Give --prompt and --passage" in command("run", folder, "--prompt", "why?").stderr


def test_labels_that_can_hold_together_get_a_sigmoid_each(tmp_path):
    labels = {"num_labels": 3, "id2label": dict(enumerate("aba")), "problem_type": "multi_label_classification"}
    checkpoint = written("ms_marco_minilm_l6_v2", tmp_path / "in", **labels)
    found = zoo.load(exported(checkpoint, tmp_path / "out", context_length=16).folder).classify("A cat.")
    logits = in_transformers(checkpoint, "AutoModelForSequenceClassification", "A cat.")
    assert found == pytest.approx(dict(zip(("a", "b", "a (2)"), 1 / (1 + np.exp(-logits)), strict=True)), abs=0.01)


def test_a_label_that_no_sample_has_can_still_be_certain(tmp_path):
    checkpoint = written("resnet_50", tmp_path / "in")
    with edited_weights(checkpoint) as tensors:
        tensors["classifier.1.bias"] -= 20  # so calibration sees no logit over 0
    (logits,) = exported(checkpoint, tmp_path / "out").manifest.chunks[0].graphs[0].outputs
    assert logits.real(logits.codes(np.float32([15]))) == pytest.approx(15, abs=0.01)


def test_a_picture_gives_the_same_labels_however_it_was_saved(tmp_path):
    checkpoint = written("resnet_50", tmp_path / "in")
    model, cat = zoo.load(exported(checkpoint, tmp_path / "out").folder), Image.open(CAT)
    pixels = transformers.AutoImageProcessor.from_pretrained(checkpoint)(cat, return_tensors="pt")
    with torch.no_grad():
        shares = transformers.AutoModelForImageClassification.from_pretrained(checkpoint)(**pixels).logits[0].softmax(0)
    expected = {f"LABEL_{at}": share for at, share in enumerate(shares.tolist())}
    (exif := Image.Exif())[0x0112] = 6  # as a phone marks a picture that was taken upright
    cat.rotate(90, expand=True).save(tmp_path / "turned.png", exif=exif)
    cat.convert("RGBA").save(tmp_path / "alpha.webp", lossless=True)
    cat.convert("CMYK").save(tmp_path / "print.tif")
    for path in (CAT, str(tmp_path / "turned.png"), tmp_path / "alpha.webp", tmp_path / "print.tif"):
        assert model.classify(path) == pytest.approx(expected, abs=0.003)
    cat.convert("L").save(tmp_path / "grey.png")
    Image.fromarray(np.asarray(cat.convert("L")).astype(np.uint16) * 257).save(tmp_path / "deep.png")
    assert model.classify(tmp_path / "deep.png") == model.classify(tmp_path / "grey.png") != model.classify(CAT)
    (tmp_path / "cut.jpg").write_bytes(CAT.read_bytes()[:3000])
    for path, cause in ((tmp_path / "cut.jpg", "truncated"), (checkpoint / "config.json", "not a picture")):
        with pytest.raises(zoo.Refused, match=cause):
            model.classify(path)


def test_the_gate_fails_a_bundle_that_is_wrong_and_keeps_the_users_text_out(embedder, embedding, tmp_path):
    (text := tmp_path / "secret.txt").write_text("One secret.\nAnother secret thing.\n")
    folder = shutil.copytree(embedding, tmp_path / "copy")
    assert zoo.validate(folder, text=text, cache_dir=tmp_path, checkpoint=embedder).passed
    assert "secret" not in (folder / "manifest.json").read_text() + (folder / "report.html").read_text()
    with edited_json(folder / "manifest.json") as manifest:
        manifest["processing"]["pooling"] = "cls"
    assert "the mean cosine is" in zoo.validate(folder, cache_dir=tmp_path, checkpoint=embedder).failures[0]
    with pytest.raises(zoo.Refused, match="failed the quality gate"):
        zoo.load(folder)


@needs_compiler
@pytest.mark.parametrize(
    ("recipe", "options"),
    [
        ("resnet_50", {"precision": "w8a8"}),
        ("all_minilm_l6_v2", {"precision": "fp16", "context_length": 8}),
        ("all_minilm_l6_v2", {"kv_bits": 16, "context_length": 8}),
        ("all_minilm_l6_v2", {"soc": "8gen1", "context_length": 8}),
    ],
)
def test_other_widths_and_an_older_chip_pass_on_the_emulator(tmp_path, recipe, options):
    result = exported(
        written(recipe, tmp_path / "in"), tmp_path / "out", skip_compile=False, skip_validate=False, **options
    )
    assert [(one.backend, one.passed) for one in result.manifest.validations] == [("cpu", True), ("htp", True)]


def test_an_export_that_fails_its_gate_widens_by_itself(tmp_path, monkeypatch):
    monkeypatch.setitem(TASKS["classifier"].thresholds, "kl", 1e-9)  # which only floats can meet
    result = exported(written("resnet_50", tmp_path / "in"), tmp_path / "out", skip_validate=False)
    assert (result.manifest.status, result.manifest.options["precision"]) == ("passed", "fp16")
    assert "this export took 16-bit floats" in result.advice[0]


def test_a_second_export_makes_nothing_again(embedder, embedding, tmp_path, monkeypatch):
    monkeypatch.setattr("zoo.common.module.graphs.make_graphs", None)
    again = exported(embedder, tmp_path, context_length="12,32", skip_compile=False)
    assert again.manifest.chunks == zoo.load(embedding).manifest.chunks


def lacking_a_tensor(checkpoint):
    with edited_weights(checkpoint) as tensors:
        del tensors["encoder.layer.1.output.dense.weight"]


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        (lambda at: shutil.rmtree(at / "1_Pooling"), {}, "does not say how its tokens become one embedding"),
        (lambda at: (at / "modules.json").write_text('[{"type": "m.Dense", "path": "2"}]'), {}, "a Dense module"),
        (lacking_a_tensor, {}, "lacks the tensor encoder.layer.1.output.dense.weight"),
        (lambda at: None, {"context_length": 513}, "lengths from 8 to 512"),
        (lambda at: None, {"precision": "fp16", "soc": "sm8635"}, "cannot compute in fp16"),
        (lambda at: None, {"effort": "fast"}, "--effort does not apply to an embedder"),
    ],
)
def test_what_cannot_be_exported_is_refused_with_the_cause(embedder, tmp_path, change, options, cause):
    change(checkpoint := shutil.copytree(embedder, tmp_path / "in"))
    with pytest.raises(zoo.Refused, match=cause):
        exported(checkpoint, tmp_path / "out", **options)


@pytest.mark.parametrize("count", range(2, 10))
def test_no_sample_both_calibrates_and_judges(count):
    calibrating, judging = split(range(count), "")
    assert calibrating and judging and sorted(calibrating + judging) == list(range(count))


def test_the_measures_see_what_a_user_would():
    assert measures.of_scores([(1, 2), (2, 1), (3, 3)]) == {"ranking": 2 / 3, "logit_error": 1}
    assert measures.of_choices([((0, 5), (5, 0)), ((0, 0.01), (0.01, 0))])["top1"] == 0.5
    assert measures.of_transcripts([("He was not ill.", "he is not, ill too")]) == {"word_error_rate": 0.5}
    on_a_plateau = {"y": np.linspace(100, 101, 20)}
    assert measures.of_arrays([(on_a_plateau, {"y": np.full(20, 100.5)})])["sqnr_db"] == pytest.approx(0)
