"""The real onnxruntime-genai runs a bundle from its own genai_config.json, on the emulator."""

import json
import re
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
    edited_json,
    export,
    float_logits,
    needs_compiler,
    sqnr_db,
    tokens,
    toy,
    with_sentencepiece,
)
from zoo.common.llm.runtimes.genai.stages import pointed_at
from zoo.common.recipe import Graph, Layer, Layout, Recipe, Rope

pytestmark = needs_compiler

# An app, which knows nothing of zoo. Each turn is a prompt and three greedy tokens.
APP = """
import json, os, sys
import numpy as np, onnxruntime_genai as og, onnxruntime_qnn
og.register_execution_provider_library("QNNExecutionProvider", onnxruntime_qnn.get_library_path())
model = og.Model(".")
generator, history, ends, rows = og.Generator(model, og.GeneratorParams(model)), [], [], []
for prompt in json.loads(sys.argv[1]):
    generator.append_tokens(prompt)
    history += prompt
    for step in range(4):
        if step:
            generator.generate_next_token()
            history.append(int(generator.get_next_tokens()[0]))
        ends.append(len(history) - 1)
        rows.append(np.array(generator.get_logits()[0, -1]))
np.savez(sys.argv[2], history=history, ends=ends, rows=rows)
os._exit(0)
"""


@pytest.fixture(scope="module")
def shipped(checkpoint, tmp_path_factory):
    """The emulator cannot load shared weights."""
    options = {"runtime": "genai", "chunks": 2, "skip_compile": False, "weight_sharing": False}
    return export(checkpoint, tmp_path_factory.mktemp("genai"), **options).folder


def test_an_app_gets_transformers_logits_over_two_turns(checkpoint, shipped, tmp_path):
    turns = json.dumps([tokens(13), tokens(11, seed=1)])
    subprocess.run([sys.executable, "-c", APP, turns, tmp_path / "out.npz"], cwd=shipped / "sm8650", check=True)
    ran = np.load(tmp_path / "out.npz")
    history = ran["history"].tolist()
    assert len(history) == 30
    assert sqnr_db(float_logits(checkpoint, history)[ran["ends"]], ran["rows"]) > CLOSE_DB
    with zoo.load(shipped, "htp") as model:
        assert np.array_equal(model.logits(history)[ran["ends"]], ran["rows"])


def test_the_readmes_program_runs_and_only_this_runtimes_files_are_there(shipped):
    readme = (shipped / "sm8650/README.md").read_text()
    program = re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1].replace("What is the capital of France?", "Hi")
    # A toy spells no valid text, so its tokens are printed.
    program = program.replace("stream.decode(", "(").replace('end=""', 'end=" "') + "import os; os._exit(0)"
    said = subprocess.check_output([sys.executable, "-c", program], cwd=shipped / "sm8650", text=True)
    with zoo.load(shipped, "htp") as model:
        list(reply := model.generate("Hi", max_new_tokens=5))
    assert said.splitlines()[-1].split()[:5] == list(map(str, reply.tokens))
    assert "QAIRT 2.51" in readme
    assert "Genie" not in readme
    assert not list(shipped.glob("sm8650/genie*"))
    assert zoo.verify(shipped) == []


def test_the_backend_fills_the_context_past_stop_tokens_and_refuses_padding(shipped):
    ids = tokens(48)
    ids[5] = ids[20] = ids[21] = 1
    with zoo.load(shipped, "htp") as ours, zoo.load(shipped, "genai") as theirs:
        assert np.array_equal(theirs.logits(ids), ours.logits(ids))
        chats = [model.chat(max_new_tokens=2) for model in (ours, theirs)]
        for text in ("a", "b"):
            first, second = (chat.say(text) for chat in chats)
            assert (list(first), first.tokens) == (list(second), second.tokens)
        pad = json.loads((shipped / "sm8650/genai_config.json").read_text())["model"]["pad_token_id"]
        with pytest.raises(zoo.Refused, match="takes for padding"):
            theirs.logits([pad])
        with pytest.raises(zoo.Refused, match="49 tokens"):
            theirs.logits(tokens(49))


def test_it_judges_a_shared_bundle_with_a_table_two_ropes_a_window_and_sentencepiece(tmp_path):
    pattern = (Layer(7, Rope(100.0)), Layer(None, Rope(1e4)))
    dims = replace(LLAMA, family="gemma3_text", rope=Rope(1e4), pattern=pattern, sliding_window=7)
    checkpoint = toy(tmp_path / "checkpoint", dims)
    with_sentencepiece(checkpoint)
    recipe = Recipe("toy", "nobody/toy", dims, 52, (Graph(8), Graph(1)), layout=Layout((2,), head_alone=True))
    options = {"runtime": "genai,genie", "embedding": "table", "kv_bits": 16, "skip_compile": False}
    exported = export(checkpoint, tmp_path / "bundle", recipe, **options)
    assert any("holds 48 tokens" in note for note in exported.plan.notes)
    verdict = zoo.validate(exported.folder, "genai")
    assert (verdict.outcome, verdict.failures, verdict.window_length) == ("passed", (), 48)
    assert "onnxruntime-genai" not in verdict.caveat
    assert "onnxruntime-genai on Qualcomm's HTP emulator" in verdict.ran_on


def test_every_graph_of_a_shared_binary_has_a_stage_and_the_idle_ones_change_nothing(checkpoint, tmp_path):
    """ONNX Runtime fails a second load in one process if the first left a graph of a binary untaken."""
    options = {"runtime": "genai", "batch_sizes": "8,4,1", "skip_compile": False}
    shared = export(checkpoint, tmp_path / "shared", **options)
    stages = json.loads((shared.folder / "sm8650/genai_config.json").read_text())["model"]["decoder"]["pipeline"][0]
    (binary,) = shared.manifest.targets[0].binaries
    assert (len(binary.graphs), binary.graphs.keys() - stages.keys(), zoo.verify(shared.folder)) == (3, set(), [])

    # The emulator cannot load that binary, so each stage is pointed at its graph compiled alone.
    twin = export(checkpoint, tmp_path / "twin", weight_sharing=False, **options)
    for alone in twin.manifest.targets[0].binaries:
        ((name, inner),) = alone.graphs.items()
        stage, copy = shared.folder / "sm8650" / stages[name]["filename"], shared.folder / alone.file
        shutil.copy(twin.folder / alone.file, copy)
        stage.write_bytes(pointed_at(stage.read_bytes(), copy.name, inner))
    arguments = json.dumps([tokens(13)]), tmp_path / "out.npz"
    subprocess.run([sys.executable, "-c", APP, *arguments], cwd=shared.folder / "sm8650", check=True)
    ran = np.load(tmp_path / "out.npz")
    assert sqnr_db(float_logits(checkpoint, ran["history"].tolist())[ran["ends"]], ran["rows"]) > CLOSE_DB


@pytest.mark.parametrize(
    ("section", "key", "value"),
    [("model", "pad_token_id", 1), ("search", "max_length", 47), ("search", "past_present_share_buffer", False)],
)
def test_an_edit_that_springs_a_trap_is_named_and_not_run(shipped, tmp_path, section, key, value):
    with edited_json(shutil.copytree(shipped, tmp_path / "copy") / "sm8650/genai_config.json") as config:
        config[section][key] = value
    assert any(f"{section}.{key}" in problem for problem in zoo.verify(tmp_path / "copy"))
    with pytest.raises(zoo.Refused, match=key):
        zoo.load(tmp_path / "copy", "genai")
