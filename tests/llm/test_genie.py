"""Qualcomm's Genie runs a bundle from its own genie_config.json, on the emulator."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import zoo
from tests.support import (
    CLOSE_DB,
    LLAMA,
    ROOT,
    edited_json,
    export,
    float_logits,
    needs_compiler,
    sqnr_db,
    tokens,
    toy,
    with_sentencepiece,
)
from zoo.common.llm.building.products import file_names, products_of
from zoo.common.llm.model.families.family import QKV
from zoo.common.llm.model.feed import Feed
from zoo.common.recipe import Graph, Layout, Quantization, Recipe, Rope

MODELS = {
    "llama3": (LLAMA, 8, {}),
    "tuned": (LLAMA, 8, {"rope": "by_head", "heads_per_softmax": 4, "masked_softmax": True, "fold_logits": True}),
    "qwen2_wide_cache": (replace(LLAMA, family="qwen2", rope=Rope(1e6), biases=QKV), 16, {}),
    "longrope": (replace(LLAMA, family="phi3", rope=Rope(1e4, "longrope", 8.0, 16)), 8, {}),
    "linear": (replace(LLAMA, rope=Rope(1e4, "linear", 4.0)), 8, {}),
}


@needs_compiler
@pytest.mark.parametrize(("dims", "kv_bits", "form"), MODELS.values(), ids=MODELS)
def test_genie_gives_the_logits_of_our_loop(tmp_path, dims, kv_bits, form):
    checkpoint, prompt, steps = toy(tmp_path / "checkpoint", dims), tokens(21), 4
    layout = Layout((1, 1), embedding_alone=True, head_alone=True)
    recipe = Recipe(
        "toy", "nobody/toy", dims, 48, (Graph(8, **form), Graph(1, **form)), Quantization(kv_bits=kv_bits), layout
    )
    # The emulator cannot load shared weights.
    options = {"context_length": 48, "skip_compile": False, "weight_sharing": False}
    folder = export(checkpoint, tmp_path / "bundle", recipe, **options).folder
    assert len(list(folder.glob("sm8650/*.bin"))) == 8

    driver = [sys.executable, ROOT / "tests/genie_driver.py", json.dumps(prompt), str(steps), tmp_path / "logits.npy"]
    subprocess.run(driver, cwd=folder / "sm8650", check=True)
    from_genie = np.load(tmp_path / "logits.npy")
    assert len(from_genie) == steps
    history = prompt + from_genie.argmax(1).tolist()
    with zoo.load(folder, "htp") as model:
        state = model.engine.start()
        ours = [state.next_logits(Feed(history[: 21 + i])) for i in range(steps)]
    assert np.array_equal(from_genie, ours)
    assert sqnr_db(float_logits(checkpoint, history[:-1])[20:], from_genie) > CLOSE_DB


@needs_compiler
def test_configs_come_from_the_chip_table_and_the_checkpoint(checkpoint, tmp_path):
    export(checkpoint, tmp_path, soc="8gen2,8295,X Elite,888", skip_compile=False)
    found = {}
    for path in tmp_path.glob("*/htp_backend_ext_config.json"):
        extensions, dialog = json.loads(path.read_text()), json.loads(path.with_name("genie_config.json").read_text())
        engine, device = dialog["dialog"]["engine"], extensions["devices"][0]
        binaries = engine["model"]["binary"]["ctx-bins"]
        assert sorted(binaries) == sorted(binary.name for binary in path.parent.glob("*.bin"))
        sharing, mmap = extensions["context"]["weight_sharing_enabled"], engine["backend"]["QnnHtp"]["use-mmap"]
        found[path.parent.name] = device["soc_model"], device["dsp_arch"], sharing, len(binaries), mmap
        assert (
            dialog["dialog"]["context"] | {"n-vocab": 320, "size": 48, "eos-token": [1]} == dialog["dialog"]["context"]
        )
    assert found == {
        "sm8550": (43, "v73", True, 1, True),
        "sa8295": (39, "v68", True, 1, True),
        "sc8380xp": (60, "v73", True, 1, False),
        "sm8350": (30, "v68", False, 2, True),
    }


@needs_compiler
@pytest.mark.parametrize("decoder", [None, {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always"}])
def test_a_sentencepiece_model_keeps_its_spaces_in_genies_text(tmp_path, decoder):
    pieces, sentence = with_sentencepiece(checkpoint := toy(tmp_path / "checkpoint")), "The capital of France is Paris."
    if decoder:
        shutil.copytree(export(checkpoint, tmp_path / "first").folder / "tokenizer", checkpoint, dirs_exist_ok=True)
        with edited_json(checkpoint / "tokenizer.json") as tokenizer:
            tokenizer["decoder"] = decoder
    folder = export(checkpoint, tmp_path / "bundle", skip_compile=False, weight_sharing=False).folder
    driver = [ROOT / "tests/genie_driver.py", '"hello"', json.dumps(pieces.encode(sentence)), tmp_path / "said"]
    subprocess.run([sys.executable, *driver], cwd=folder / "sm8650", check=True)
    assert (tmp_path / "said").read_text().strip() == sentence
    assert zoo.validate(folder, "genie").failures == ()

    shutil.copy(folder / "tokenizer/tokenizer.json", folder / "sm8650")
    (failure,) = zoo.validate(folder, "genie").failures
    assert failure.startswith("Genie writes") and "ishere" in failure


@needs_compiler
def test_graphs_that_ask_for_unequal_vtcm_run_together(checkpoint, tmp_path):
    recipe = Recipe("toy", "nobody/toy", LLAMA, 48, (Graph(8, vtcm_mb=4), Graph(1)))
    exported = export(checkpoint, tmp_path, recipe, skip_compile=False, weight_sharing=False)
    assert ("All get 4" in "".join(exported.plan.notes), zoo.validate(tmp_path, "genie").passed) == (True, True)


def test_ten_parts_are_in_order_by_name_and_their_binaries_keep_theirs():
    plan = zoo.plan("llama_v2_7b", weight_sharing=False)
    names = [chunk.graphs[0].name for chunk in products_of(plan, "")]
    assert (names == sorted(names), names[0]) == (True, "prompt_ar128_cl1024_01_of_10")
    assert "compile" in plan.settings.skipped or "sm8650/prompt_ar128_cl1024_1_of_10.bin" in file_names(plan)
