"""A checkpoint's sampling and stop tokens, in each runtime's config. Genie and onnxruntime-genai really run theirs."""

import json
import shutil
import subprocess
import sys

import pytest
import torch
from gguf import GGUFReader
from tokenizers.processors import TemplateProcessing
from transformers import RepetitionPenaltyLogitsProcessor

import zoo
from tests.support import ROOT, export, needs_compiler, tokens, toy
from zoo.common.base.cache import Cache
from zoo.common.bundle.reading import open_bundle
from zoo.common.checkpoint.source import find_source
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.runtime import Folder
from zoo.common.llm.runtimes.powerserve.gguf_files import check_tokenizer, write_vocabulary
from zoo.common.llm.runtimes.table import folder_files

SETTINGS = {"temperature": 0.6, "top_k": 3, "top_p": 0.9, "repetition_penalty": 1.5}
STOPS, PROMPT, STEPS = [1, 300, 301, 302, 303], tokens(9), 30
GENAI_APP = """
import json, os, sys
import onnxruntime_genai as og, onnxruntime_qnn
og.register_execution_provider_library("QNNExecutionProvider", onnxruntime_qnn.get_library_path())
model = og.Model(".")
parameters = og.GeneratorParams(model)
parameters.set_search_options(random_seed=0)
generator, said = og.Generator(model, parameters), []
generator.append_tokens(json.loads(sys.argv[1]))
while len(said) < int(sys.argv[2]) and not generator.is_done():
    generator.generate_next_token()
    said.append(int(generator.get_next_tokens()[0]))
with open(sys.argv[3], "w") as file:
    json.dump(said, file)
os._exit(0)
"""
APPS = {"genie": [ROOT / "tests/genie_driver.py"], "genai": ["-c", GENAI_APP]}


@pytest.fixture(scope="module")
def sampled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sampled")
    generation = {"do_sample": True, "eos_token_id": STOPS, **SETTINGS}
    (toy(folder / "checkpoint") / "generation_config.json").write_text(json.dumps(generation))
    options = {"runtime": "genie,genai", "skip_compile": False, "weight_sharing": False}
    return export(folder / "checkpoint", folder / "bundle", **options).folder


def files_with(folder, **settings):
    bundle = open_bundle(folder, LlmManifest)
    return folder_files(Folder(bundle, "sm8650", bundle.tokenizer().with_sampling(**settings)))


@needs_compiler
def test_the_configs_have_the_checkpoints_settings_and_every_stop_token(sampled):
    dialog = json.loads((sampled / "sm8650/genie_config.json").read_text())["dialog"]
    sampler, genai = dialog["sampler"], json.loads((sampled / "sm8650/genai_config.json").read_text())
    in_genie = sampler["temp"], sampler["top-k"], sampler["top-p"], sampler["token-penalty"]["repetition-penalty"]
    assert in_genie == tuple(genai["search"][name] for name in SETTINGS) == tuple(SETTINGS.values())
    assert dialog["context"]["eos-token"] == genai["model"]["eos_token_id"] == STOPS


@needs_compiler
@pytest.mark.parametrize("runtime", APPS)
@pytest.mark.parametrize(
    ("changes", "ranks"),
    [
        ({}, range(1, 3)),
        ({"temperature": 0, "repetition_penalty": 1.5}, [0]),
        ({"temperature": 2, "top_k": 0}, range(3, 320)),
    ],
    ids=["the checkpoint's", "greedy with a penalty", "every token"],
)
def test_the_runtime_samples_as_its_config_says(sampled, tmp_path, runtime, changes, ranks):
    """`ranks` holds the worst place that a chosen token may have, after transformers' penalty."""
    folder = shutil.copytree(sampled / "sm8650", tmp_path / "copy")
    config = files_with(sampled, **changes)[f"{runtime}_config.json"]
    # Threads that spin only slow the emulator, and a stop token that is drawn by chance would end the trial.
    config = json.dumps(json.loads(config)).replace(str(STOPS), "-1" if runtime == "genie" else "[1]").encode()
    (folder / f"{runtime}_config.json").write_bytes(config.replace(b'"poll": true', b'"poll": false'))
    arguments = json.dumps(PROMPT), str(STEPS), tmp_path / "said.json"
    subprocess.run([sys.executable, *APPS[runtime], *arguments], cwd=folder, check=True)
    history = torch.tensor([PROMPT + json.loads((tmp_path / "said.json").read_text())])
    with zoo.load(sampled, "htp") as model:
        logits = torch.tensor(model.logits(history[0].tolist()))
    penalize, places = RepetitionPenaltyLogitsProcessor(float((SETTINGS | changes)["repetition_penalty"])), []
    for end in range(len(PROMPT), history.shape[1]):
        scores = penalize(history[:, :end], logits[None, end - 1])[0]
        places.append(int((scores > scores[history[0, end]]).sum()))
    assert len(places) > STEPS // 2
    assert max(places) in ranks


@pytest.mark.parametrize("penalty", [0.5, 5])
def test_a_penalty_that_genie_would_wrap_around_is_refused(checkpoint, tmp_path, penalty):
    with pytest.raises(zoo.Refused, match="Genie writes nonsense"):
        export(checkpoint, tmp_path, repetition_penalty=penalty)


@needs_compiler
@pytest.mark.parametrize("runtime", APPS)
def test_judging_in_a_runtime_does_not_sample(sampled, runtime):
    with zoo.load(sampled, "htp") as ours, zoo.load(sampled, runtime) as theirs:
        assert (theirs.logits(PROMPT) == ours.logits(PROMPT)).all()


@pytest.mark.parametrize(
    ("settings", "expected"),
    [(SETTINGS, (0.6, 3, 0.9, 1.5)), ({}, (1.0, 1, 1.0, 1.0)), ({"temperature": 0.7}, (0.7, 320, 1.0, 1.0))],
)
def test_powerserve_gets_them_with_no_zero_that_would_abort_it(settings, expected):
    sampler = json.loads(files_with(ROOT / "tests/bundles/format_4", **settings)["powerserve/hparams.json"])["sampler"]
    assert tuple(sampler[name] for name in ("temperature", "top_k", "top_p", "penalty_repeat")) == expected


@pytest.mark.parametrize(
    ("count", "opens", "fits"), [(2, True, True), (4, False, True), (4, True, False), (5, False, False)]
)
def test_powerserve_stops_at_every_stop_token_or_is_refused(checkpoint, tmp_path, count, opens, fits):
    copy = shutil.copytree(checkpoint, tmp_path / "copy")
    (copy / "generation_config.json").write_text(json.dumps({"eos_token_id": STOPS[:count]}))
    tokenizer = open_tokenizer(find_source(copy), 320, Cache.at())
    tokenizer.backend.post_processor = TemplateProcessing("<s> $A" if opens else "$A", special_tokens=[("<s>", 0)])
    if not fits:
        with pytest.raises(zoo.Refused, match="PowerServe stops at only 3 tokens beside BOS"):
            check_tokenizer(tokenizer, None)
        return
    write_vocabulary("llama", tokenizer, 320, tmp_path / "vocab.gguf")
    fields = GGUFReader(tmp_path / "vocab.gguf").fields
    stopping = {fields[f"tokenizer.ggml.{name}_token_id"].contents() for name in ("bos", "eos", "eot", "eom")}
    assert stopping - {0} == {*STOPS[:count]}
