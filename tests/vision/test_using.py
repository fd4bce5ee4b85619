"""One model that reads pictures: its gate, its plan, the commands, the server and Genie's pipeline."""

import base64
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from peft import LoraConfig, get_peft_model
from PIL import Image
from starlette.testclient import TestClient
from transformers import AutoModelForImageTextToText

import zoo
from tests.support import CLOSE_DB, command, edited_json, edited_weights, needs_compiler, sqnr_db, tokens
from tests.vision.support import CAT, COFFEE, asking, export_toy, feed_of, float_logits, processed, seeing_toy
from zoo.common.llm.gather import Inputs
from zoo.common.llm.run.sampling import Sampling
from zoo.common.llm.serve.endpoints import served
from zoo.common.llm.serve.requests import Defaults
from zoo.common.llm.vision import network
from zoo.common.module.run import pictures
from zoo.common.serve.admission import Admission
from zoo.common.serve.app import Service

QUESTION = [asking(CAT, "What is it?")]


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    return seeing_toy(tmp_path_factory.mktemp("seeing"), "idefics3")


@pytest.fixture(scope="module")
def bundle(checkpoint, tmp_path_factory):
    options = {"skip_compile": False, "skip_validate": False, "weight_sharing": False}
    return export_toy(checkpoint, tmp_path_factory.mktemp("bundle"), **options).folder


@pytest.fixture(scope="module")
def model(bundle):
    return zoo.load(bundle)


def answer(model, messages):
    return "".join(model.generate(messages, max_new_tokens=6))


def test_a_tower_with_a_planted_fault_fails_the_gate(checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr(network, "_learnt_positions", lambda tower: torch.arange(tower.patches).roll(1))
    with pytest.raises(zoo.GateFailed, match="tower's rows reach the decoder") as failure:
        export_toy(checkpoint, tmp_path / "b", skip_validate=False, skip_diagnosis=True, cache_dir=tmp_path / "cache")
    assert failure.value.exported.verdict.kl < 0.01  # text alone would have passed it


def test_a_decoder_that_was_calibrated_without_pictures_fails_the_gate(checkpoint, bundle, tmp_path, monkeypatch):
    monkeypatch.setattr(Inputs, "with_windows", lambda inputs, _: inputs)
    with pytest.raises(zoo.GateFailed, match="tower's rows reach the decoder"):
        export_toy(checkpoint, tmp_path, skip_validate=False, skip_diagnosis=True)


def test_an_adapter_of_the_tower_is_merged(checkpoint, model, tmp_path):
    torch.manual_seed(0)
    config = LoraConfig(target_modules=r".*vision_model.*\.v_proj", init_lora_weights=False, lora_alpha=32)
    tuned = get_peft_model(AutoModelForImageTextToText.from_pretrained(checkpoint), config)
    tuned.save_pretrained(tmp_path / "lora")
    expected = tuned(**processed(checkpoint, QUESTION)).logits[0].detach().numpy()
    merged = zoo.load(export_toy(checkpoint, tmp_path / "b", adapter=tmp_path / "lora").folder)
    found = [one.engine.start().extend(feed_of(one, QUESTION), len(expected)) for one in (merged, model)]
    assert sqnr_db(expected, found[0]) > CLOSE_DB > sqnr_db(expected, found[1]) + 10
    with pytest.raises(zoo.Refused, match="changes only the image encoder"):
        export_toy(checkpoint, tmp_path / "c", adapter=tmp_path / "lora", text_only=True)


def test_text_only_leaves_the_tower_out_and_keeps_the_text_of_a_template_that_takes_only_parts(checkpoint, tmp_path):
    exported = export_toy(checkpoint, tmp_path, text_only=True, skip_validate=False)
    model, ids = zoo.load(exported.folder), tokens(30)
    assert not [name for name in exported.manifest.files if "vision" in name]
    assert sqnr_db(float_logits(checkpoint, {"input_ids": torch.tensor([ids])}), model.logits(ids)) > CLOSE_DB
    assert "Where is it?" in model.tokenizer.decode(model.generate("Where is it?").prompt_tokens)
    with pytest.raises(zoo.Refused, match="reads only text"):
        model.generate(QUESTION)


def test_the_plan_says_what_a_picture_costs_and_leaves_room_for_an_answer():
    usual, short = (zoo.plan("smolvlm_256m", context_length=length) for length in (None, 1024))
    assert (usual.as_json()["picture"]["calls"], short.as_json()["picture"]["calls"]) == (17, 10)
    assert re.search(r"A picture takes up to 1127 of .* ms .* MiB", " ".join(map(str, usual.describe(False))))
    assert "so that a context of 1024 has room for an answer" in " ".join(short.notes)
    assert usual.device_bytes - zoo.plan("smolvlm_256m", text_only=True).device_bytes > 93_000_000
    assert zoo.plan("qwen2_vl_2b", picture_tokens=100).as_json()["picture"]["tokens"] == 100


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"picture_tokens": 20}, "smallest picture takes 68"),
        ({"context_length": 100}, "--context-length 256"),
        ({"context_length": 1024, "picture_tokens": 2000}, "--context-length 2048"),
        ({"embedding": "npu"}, "16-bit table"),
        ({"text_only": True, "picture_tokens": 100}, "reads only text"),
    ],
)
def test_the_plan_refuses(options, cause):
    with pytest.raises(zoo.Refused, match=cause):
        zoo.plan("smolvlm_256m", **options)


def test_a_damaged_checkpoint_is_refused_before_any_work(tmp_path):
    checkpoint = seeing_toy(tmp_path / "model", "idefics3")
    with edited_json(checkpoint / "config.json") as config:
        config["image_token_id"] = 7
    with pytest.raises(zoo.Refused, match="does not give a picture the token 7"):
        export_toy(checkpoint, tmp_path / "b")
    with edited_weights(checkpoint) as tensors:
        del tensors["model.vision_model.post_layernorm.bias"]
    with pytest.raises(zoo.Refused, match=r"lacks the tensor tower\.post_layernorm\.bias"):
        export_toy(checkpoint, tmp_path / "b")
    with edited_json(checkpoint / "preprocessor_config.json") as steps:
        steps["do_normalize"] = False
    with pytest.raises(zoo.Refused, match=r"do_normalize.*--text-only"):
        export_toy(checkpoint, tmp_path / "b")
    (checkpoint / "preprocessor_config.json").unlink()
    assert "copy in the preprocessor_config.json" in " ".join(zoo.plan(checkpoint).notes)


def test_pictures_as_people_have_them_give_the_rows_of_a_clean_one(model, tmp_path):
    def rows(path):
        return np.concatenate([span.rows for span in feed_of(model, [asking(path, "?")]).spans])

    clean, exif = Image.open(COFFEE), Image.Exif()
    exif[0x0112] = 6
    clean.rotate(90, expand=True).save(tmp_path / "turned.jpg", exif=exif, quality=100, subsampling=0)
    clean.convert("CMYK").save(tmp_path / "print.jpg", quality=100)
    clean.save(tmp_path / "web.webp", quality=100)
    for name in ("turned.jpg", "print.jpg", "web.webp"):
        assert sqnr_db(rows(COFFEE), rows(tmp_path / name)) > 25 > sqnr_db(rows(COFFEE), rows(CAT))
    Image.new("RGBA", (90, 60), (0, 0, 0, 0)).save(tmp_path / "clear.png")
    Image.new("L", (90, 60), 255).save(tmp_path / "white.png")
    assert np.array_equal(rows(tmp_path / "clear.png"), rows(tmp_path / "white.png"))


def test_bad_pictures_are_refused_and_a_spelt_out_placeholder_stays_text(model, tmp_path, monkeypatch):
    (tmp_path / "cut.jpg").write_bytes(CAT.read_bytes()[:3000])
    for file, cause in (
        (tmp_path / "none.jpg", "Check the path"),
        (tmp_path / "cut.jpg", "Save it again"),
        (Path(__file__), "not a picture"),
    ):
        with pytest.raises(zoo.Refused, match=cause):
            model.generate([asking(file, "?")])
    with pytest.raises(zoo.Refused, match="9 pictures of up to 93 tokens"):
        model.generate([asking(*[CAT] * 9)])
    assert len(feed_of(model, [asking(CAT, "<image><image>")]).spans) == 5
    monkeypatch.setattr(pictures, "MOST_PIXELS", 100_000)
    with pytest.raises(zoo.Refused, match="million pixels"):
        model.generate(QUESTION)


def test_run_and_chat_take_pictures(bundle, model):
    options, first = ("--max-new-tokens", 6, "--json"), answer(model, QUESTION)
    assert (
        json.loads(command("run", bundle, "--image", CAT, "--prompt", "What is it?", *options).stdout)["text"] == first
    )
    lines = f"What is it?\n/image nowhere.jpg\n/image '{COFFEE}'\nAnd?\n/image {CAT}\nNow?\n"
    turns = json.loads(command("chat", bundle, "--image", CAT, *options, input=lines).stdout)["turns"]
    second = answer(model, [*QUESTION, {"role": "assistant", "content": first}, asking(COFFEE, "And?")])
    assert [turns[0]["text"], turns[2]["text"]] == [first, second] and "Check the path" in turns[1]["error"]
    assert turns[3]["dropped_turns"]  # three pictures do not fit


def test_the_server_takes_data_urls_and_nothing_else(bundle, model):
    def ask(part):
        messages = [{"role": "user", "content": [part, {"type": "text", "text": "What is it?"}]}]
        return client.post("/v1/chat/completions", json={"messages": messages, "max_tokens": 6})

    Image.open(CAT).save(content := io.BytesIO(), "PNG")
    url = "data:image/png;base64," + base64.b64encode(content.getvalue()).decode()
    with TestClient(Service(served(zoo.load(bundle), Defaults(Sampling())), Admission(), 1).app) as client:
        reply = ask({"type": "image_url", "image_url": {"url": url}}).json()
        assert reply["choices"][0]["message"]["content"] == answer(model, QUESTION)
        for other in ({"image_url": {"url": CAT.as_uri()}}, {"image_url": str(CAT)}, {"path": str(CAT)}):
            refused = ask({"type": "image", **other})
            assert refused.status_code == 400 and "not a data URL" in refused.text
        assert ask({"type": "image_url", "image_url": url[:2001]}).status_code == 400


@needs_compiler
def test_genies_own_pipeline_gives_zoos_tokens_for_text_a_picture_and_text(checkpoint, bundle, tmp_path):
    messages = [asking("Look: ", CAT, " What is it?")]
    inputs = processed(checkpoint, messages)
    with zoo.load(bundle, "htp") as model:
        "".join(reply := model.generate(messages, max_new_tokens=8))
        first = model.engine.start().next_logits(feed_of(model, messages))
    text = model.tokenizer.backend.decode(inputs["input_ids"][0].tolist(), skip_special_tokens=False)
    parts = []
    for number, (before, tile) in enumerate(
        zip(pieces := re.split("(?:<image>)+", text), inputs["pixel_values"][0], strict=False)
    ):
        np.save(tmp_path / f"{number}.npy", tile.numpy())
        parts += [before, tmp_path / f"{number}.npy"]
    driver = [sys.executable, Path(__file__).with_name("genie_pipeline.py"), "8", tmp_path / "logits.npy"]
    subprocess.run([*driver, *parts, pieces[-1]], cwd=bundle / "sm8650", check=True)
    logits = np.load(tmp_path / "logits.npy")
    assert logits.argmax(1).tolist()[: len(reply.tokens)] == reply.tokens and len(reply.tokens) == 8
    assert sqnr_db(first, logits[0]) > 35


@needs_compiler
def test_the_estimate_has_the_tower(bundle):
    (call,) = (graph for graph in zoo.estimate(bundle).as_json()["graphs"] if graph.get("part") == "vision")
    assert call["microseconds"] > 0
