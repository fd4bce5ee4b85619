"""`zoo verify`, the report, and `zoo bench` on this host."""

import json
import os
import shutil
import time
from html.parser import HTMLParser

import numpy as np
import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import zoo
from tests.support import AWKWARD, CLOSE_DB, ROOT, command, edited_json, float_logits, hashes, needs_compiler, sqnr_db
from zoo.common.backends.cpu import CpuBackend


@pytest.fixture
def copy(bundle, tmp_path):
    return shutil.copytree(bundle, tmp_path / "copy")


def test_every_damaged_file_is_named(copy):
    assert command("verify", copy).returncode == 0
    (copy / "onnx/part_1_of_2.data").unlink()
    (copy / "onnx/part_2_of_2.data").write_bytes(b"x")
    (copy / "tokenizer/tokenizer.json").write_bytes((copy / "tokenizer/tokenizer.json").read_bytes()[::-1])
    done = command("verify", copy, "--json")
    assert done.returncode == 1
    assert [problem.split(":")[0] for problem in json.loads(done.stdout)["problems"]] == [
        "onnx/part_1_of_2.data is missing",
        "onnx/part_2_of_2.data is cut short",
        "tokenizer/tokenizer.json has changed since it was exported",
    ]


@needs_compiler
@pytest.mark.parametrize(
    ("file", "old", "new", "key"),
    [
        ("genie_config.json", '"kv-dim": 16', '"kv-dim": 64', "kv-dim to 64, and the graphs need 16"),
        ("genie_config.json", '"n-vocab": 320', '"n-vocab": 300', "n-vocab"),
        ("genie_config.json", '"size": 48', '"size": 4096', "size"),
        ("genie_config.json", '"rope-theta": 10000.0', '"rope-theta": 1', "positional-encoding"),
        ("genie_config.json", '"bos-token": -1', '"bos-token": 0', "bos-token"),
        ("genie_config.json", "part_2_of_2", "part_1_of_2", "ctx-bins"),
        ("htp_backend_ext_config.json", "v75", "v73", "dsp_arch"),
        ("htp_backend_ext_config.json", "57", "43", "soc_model"),
    ],
    ids=range(8),
)
def test_a_config_that_contradicts_the_graphs(copy, file, old, new, key):
    path = copy / "sm8650" / file
    path.write_text(path.read_text().replace(old, new))
    changed, contradiction = zoo.verify(copy)
    assert (file in changed, key in contradiction) == (True, True)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("hidden_state_1", lambda tensor: tensor.update(name="hidden"), "lacks hidden_state_1"),
        (
            "position_ids_sin",
            lambda tensor: tensor["encoding"].update(scale=1),
            "cos and position_ids_sin must have one",
        ),
        ("attention_mask", lambda tensor: tensor["encoding"].update(zero_point=43690), "zero point 65535"),
        ("past_key_1_in", lambda tensor: tensor["encoding"].update(scale=1), "past_key_1 must have one encoding"),
    ],
)
def test_mistakes_that_genie_does_not_report(copy, name, change, message):
    with edited_json(copy / "manifest.json") as manifest:
        change(next(tensor for tensor in manifest["chunks"][1]["graphs"][0]["inputs"] if tensor["name"] == name))
    problems = "\n".join(zoo.verify(copy))
    assert (message in problems, f"disagree about {name}" in problems) == (True, True)


def test_a_link_that_leads_outside_is_not_followed(copy, tmp_path):
    (copy / "onnx").rename(tmp_path / "elsewhere")
    (copy / "onnx").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(zoo.ZooError, match="leads outside the bundle"):
        zoo.load(copy).logits([5])


def as_in_the_hubs_cache(bundle, tmp_path):
    repository = tmp_path / "models--someone--toy"
    (repository / "blobs").mkdir(parents=True)
    for name, sha256 in hashes(bundle).items():
        shutil.copyfile(bundle / name, blob := repository / "blobs" / sha256)
        (link := repository / "snapshots/abc123" / name).parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(os.path.relpath(blob, link.parent))
    return repository / "snapshots/abc123"


@pytest.mark.parametrize("backend", ["cpu", pytest.param("htp", marks=needs_compiler)])
def test_a_vocoder_in_the_hubs_cache_loads(tmp_path, backend):
    expected = np.load(ROOT / "tests/bundles/format_1_vocoder_float_audio.npz")
    with zoo.load(as_in_the_hubs_cache(ROOT / "tests/bundles/format_1_vocoder", tmp_path), backend) as vocoder:
        assert sqnr_db(expected["audio"], vocoder.synthesize(expected["mel"])) > 35


@pytest.mark.parametrize("backend", ["cpu", pytest.param("htp", marks=needs_compiler)])
def test_a_language_model_in_the_hubs_cache_loads(checkpoint, bundle, tmp_path, backend):
    snapshot = as_in_the_hubs_cache(bundle, tmp_path)
    assert zoo.verify(snapshot) == []
    with zoo.load(snapshot, backend, cache_dir=tmp_path / "cache") as model:
        assert sqnr_db(float_logits(checkpoint, [5]), model.logits([5])) > CLOSE_DB
    (graph := snapshot / "onnx/part_1_of_2.data").unlink()
    graph.symlink_to(bundle / "onnx/part_1_of_2.data")
    assert "leads outside the bundle" in zoo.verify(snapshot)[0]


@needs_compiler
@pytest.mark.parametrize(("key", "value"), [("temp", 0.25), ("top-k", 7), ("new", True)])
def test_an_edit_of_a_config_is_named(copy, key, value):
    with edited_json(copy / "sm8650/genie_config.json") as config:
        config["dialog"]["sampler"][key] = value
    shown = command("verify", copy).stdout
    assert f"sm8650/genie_config.json was edited: dialog.sampler.{key} is {json.dumps(value)}, and was" in shown
    assert "Copy the bundle" not in shown


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= set(dict(attrs))

    def handle_data(self, data):
        self.texts.append(data)


def test_the_report_stands_alone_and_a_name_stays_text(checkpoint, copy):
    with edited_json(copy / "manifest.json") as manifest:
        manifest["name"] = AWKWARD
    verdict = zoo.validate(copy, prompts=[AWKWARD], windows=1)
    page = Page(copy / "report.html")
    assert AWKWARD in page.texts
    assert "polyline" in page.tags
    assert not page.tags & {"script", "link", "img"} and not page.attributes & {"src", "href"}
    assert any("not a device" in text for text in page.texts)
    assert (zoo.verify(copy), len(verdict.layer_sqnr_db)) == ([], 2)

    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    prompt = tokenizer.apply_chat_template([{"role": "user", "content": AWKWARD}], add_generation_prompt=True)[
        "input_ids"
    ]
    answer = AutoModelForCausalLM.from_pretrained(checkpoint).generate(
        torch.tensor([prompt]), max_length=48, do_sample=False
    )
    assert verdict.samples[0].float_answer == tokenizer.decode(answer[0, len(prompt) :], skip_special_tokens=True)


def test_bench_gives_its_figures_with_their_conditions(bundle):
    figures = json.loads(command("bench", bundle, "--prompt-tokens", 9, "--new-tokens", 3, "--json").stdout)
    matrices, cache = 2 * 64 * (64 + 32 + 32 + 64 + 3 * 128) + 320 * 64, 2 * 2 * 2 * 16 * 47
    assert (figures["read_per_token_bytes"], figures["prompt_tokens"], figures["new_tokens"]) == (
        matrices + cache,
        9,
        3,
    )
    with pytest.raises(zoo.Refused, match="--backend adb"):
        zoo.bench(bundle, power=True)


def test_bench_finds_the_rates_of_a_backend_whose_times_are_known(bundle, monkeypatch):
    clock, real = [0.0], CpuBackend.run

    def run(backend, chunk, graph, inputs):
        clock[0] += {8: 0.25, 1: 0.05}[graph.batch_size]
        return real(backend, chunk, graph, inputs)

    monkeypatch.setattr(CpuBackend, "run", run)
    monkeypatch.setattr(time, "perf_counter", lambda: clock[0])
    figures = zoo.bench(bundle, prompt_tokens=16, new_tokens=4)  # through two chunks
    rates = [figures[f"{part}_tokens_per_second"] for part in ("prompt", "decode")]
    assert [figures["time_to_first_token_seconds"], *rates] == pytest.approx([1, 16, 10])
