"""What users already hold: bundles, and the names that their programs use.

Nothing in tests/bundles/ is ever written again. A name leaves these lists only with a step in the changelog.
The expected numbers are transformers'.
"""

import inspect
import re
from dataclasses import MISSING, fields
from importlib import import_module

import numpy as np
import pytest

import zoo
from tests.support import ROOT, command, needs_compiler, sqnr_db
from zoo.common import recipe

BUNDLES = ROOT / "tests/bundles"
PROMPT = list(range(2, 11))


@pytest.mark.parametrize("name", ["format_1", "format_1_compiled", "format_1_vocoder"])
def test_a_released_bundle_is_whole(name):
    assert zoo.verify(BUNDLES / name) == []


@pytest.mark.parametrize(
    ("name", "backend", "soc"),
    [
        ("format_1", "cpu", None),
        ("format_1_compiled", "cpu", None),
        pytest.param("format_1_compiled", "htp", "sm8650", marks=needs_compiler),  # shares weights, so it gets a twin
        pytest.param("format_1_compiled", "htp", "sm8450", marks=needs_compiler),
        pytest.param("format_1_compiled", "genie", "sm8450", marks=needs_compiler),
    ],
)
def test_a_released_language_model_runs(name, backend, soc):
    expected = np.load(BUNDLES / f"{name}_float_logits.npy")
    with zoo.load(BUNDLES / name, backend, soc=soc) as model:
        assert np.abs(model.logits(PROMPT) - expected).max() < 0.2 < expected.std()
        assert ("own binaries" in model.backend.ran_on) == (soc == "sm8450")


@pytest.mark.parametrize(("backend", "least_db"), [("cpu", 90), pytest.param("htp", 35, marks=needs_compiler)])
def test_a_released_vocoder_runs(backend, least_db):
    expected = np.load(BUNDLES / "format_1_vocoder_float_audio.npz")
    with zoo.load(BUNDLES / "format_1_vocoder", backend) as vocoder:
        assert sqnr_db(expected["audio"], vocoder.synthesize(expected["mel"])) > least_db
        assert callable(vocoder.stream)


NAMES = {
    "zoo": "GateFailed Refused ZooError bench export load plan validate verify",
    "zoo.cli": "main run_recipe",
    "zoo.common.recipe": "AnyRecipe Dimensions Graph HifiGan Layout Override Quantization Recipe Rope VocoderRecipe",
    "zoo.common.progress": "Progress",
}
RECIPES = """hifigan llama_v2_7b llama_v3_1_8b llama_v3_2_1b llama_v3_2_3b mistral_7b phi_3_5_mini qwen2_5_0_5b
    qwen2_5_7b qwen3_0_6b qwen3_4b smallthinker_3b smollm2_135m smollm2_360m"""


def test_released_names_keep_their_paths():
    wanted = NAMES | {f"zoo.models.{name}.export": "RECIPE" for name in RECIPES.split()}
    assert [(m, n) for m, names in wanted.items() for n in names.split() if not hasattr(import_module(m), n)] == []


FIELDS = {
    "Rope": "theta kind factor original_context low_freq_factor high_freq_factor short_factors long_factors",
    "Dimensions": "family layers hidden heads kv_heads head_dim ffn vocab max_positions rope eps tied biases qk_norm "
    "sliding_window",
    "Graph": "batch_size optimization vtcm_mb",
    "Override": "pattern bits layers",
    "Quantization": "precision kv_bits block_size overrides size_budget",
    "Layout": "layers embedding_alone head_alone",
    "Recipe": "name source dimensions context_length graphs quantization layout revision",
    "HifiGan": "mel_bins sampling_rate channels upsample_rates upsample_kernels resblock_kernels resblock_dilations "
    "paired slope normalize",
    "VocoderRecipe": "name source dimensions window precision openvino_device revision",
}


@pytest.mark.parametrize("name", FIELDS)
def test_new_fields_come_last_and_have_defaults(name):
    released, found = FIELDS[name].split(), fields(getattr(recipe, name))
    assert [field.name for field in found[: len(released)]] == released
    assert all(field.default is not MISSING for field in found[len(released) :])


EXPORT_OPTIONS = """checkpoint revision output soc batch_sizes context_length precision kv_bits chunks weight_sharing
    window openvino_device calibration_data effort size_budget device aimet encodings max_host_memory device_ram
    toolchain sdk sdk_python qairt_version jobs scheduler skip_compile skip_validate skip_diagnosis cache_dir"""
GENERATING = "backend system max_new_tokens temperature top_k top_p seed low_memory staged soc serial sdk cache_dir"
FLAGS = {
    "export": f"{EXPORT_OPTIONS} no_weight_sharing dry_run plan",
    "run": f"{GENERATING} prompt mel wav raw",
    "chat": GENERATING,
    "validate": "backend text prompt mel checkpoint windows window_length soc serial sdk cache_dir",
    "verify": "",
    "inputs": "prompt output raw backend soc cache_dir",
    "bench": "backend prompt_tokens new_tokens mel runs power soc serial sdk cache_dir",
    "list": "markdown",
    "new": "checkpoint revision",
    "check": "real junit",
    "explain": "",
    "doctor": "serial sdk cache_dir",
    "cache": "clear cache_dir",
}


@pytest.mark.parametrize("name", FLAGS)
def test_commands_keep_their_flags(name, monkeypatch):
    monkeypatch.setenv("COLUMNS", "250")
    shown = {flag.replace("-", "_") for flag in re.findall(r"--([a-z-]+)", command(name, "--help").stdout)}
    assert {*FLAGS[name].split(), "json", "verbose"} - shown == set()


def test_functions_keep_their_keywords_and_results(bundle, tmp_path):
    unset = dict.fromkeys(EXPORT_OPTIONS.split()) | {"effort": "fast", "device": "cpu", "toolchain": "local"}
    unset |= {"aimet": False, "weight_sharing": True}
    plan = zoo.plan("smollm2_135m", **unset)
    assert (plan.as_json()["name"], len(plan.chunks), plan.settings.context_length) == ("smollm2_135m", 2, 1024)
    keywords = {zoo.export: "progress on_plan", zoo.validate: "backend checkpoint", zoo.bench: "backend runs power"}
    assert all(set(names.split()) <= inspect.signature(f).parameters.keys() for f, names in keywords.items())

    options = {"cache_dir": tmp_path, "progress": None, "soc": None, "serial": None, "sdk": None}
    sampling = {"max_new_tokens": 2, "temperature": 0.5, "top_k": 5, "top_p": 0.9, "seed": 1}
    with zoo.load(bundle, backend="cpu", low_memory=True, staged=True, kind="llm", **options) as model:
        for reply in (model.generate("Hi", raw=True, **sampling), model.chat(system="a", **sampling).say("Hi")):
            assert ("".join(reply), len(reply.tokens), reply.stop_reason) == (reply.text, 2, "max_new_tokens")
            assert reply.prompt_tokens
