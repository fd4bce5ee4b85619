"""What `--runtime` refuses in the plan, and the files for ChatApp and GenieX."""

import json
import shutil
from dataclasses import replace

import pytest
from gguf import GGUFReader, TokenType
from transformers import AutoTokenizer, Qwen2Tokenizer

import zoo
from tests.support import LLAMA, ROOT, edited_json, export, needs_compiler, toy, with_sentencepiece
from zoo.common.base.cache import Cache
from zoo.common.bundle.reading import open_bundle
from zoo.common.checkpoint.source import find_source
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.llm.building.products import file_names
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.runtimes.genie.metadata import metadata, prompt_parts, why_not_chat_app, why_not_geniex
from zoo.common.llm.runtimes.powerserve.gguf_files import write_vocabulary
from zoo.common.recipe import Graph, Rope


@pytest.mark.parametrize(
    ("recipe", "options", "cause"),
    [
        ("smollm2_135m", {"runtime": "ollama"}, "genie, genai, powerserve"),
        ("smollm2_135m", {"runtime": ""}, "genie, genai, powerserve"),
        ("smollm2_135m", {"runtime": "genie", "batch_sizes": "64,1", "context_length": 128}, "Genie.*half"),
        ("smollm2_135m", {"runtime": "genai", "batch_sizes": "128"}, "genai needs batch size 1"),
        ("smollm2_1_7b", {"runtime": "genai", "draft": "auto"}, "genai cannot run a draft"),
        ("smollm2_1_7b", {"runtime": "powerserve", "draft": "auto"}, "PowerServe takes a draft as a model"),
        ("llama_v3_2_1b", {"runtime": "genie,powerserve"}, "PowerServe.*llama3 scaling"),
        ("smollm3_3b", {"runtime": "powerserve"}, "PowerServe computes only plain RoPE"),
        ("smollm2_135m", {"runtime": "powerserve", "context_length": "512,1024"}, "PowerServe has one context"),
        ("smollm2_135m", {"runtime": "powerserve", "weight_sharing": False}, "PowerServe.*one binary"),
        ("smollm2_135m", {"runtime": "powerserve", "soc": "sm8635"}, "no fp16, which PowerServe"),
        ("smollm2_135m", {"runtime": "powerserve", "toolchain": "hub"}, "PowerServe.*--toolchain local"),
        ("hifigan", {"runtime": "genai"}, "--runtime does not apply"),
    ],
)
def test_the_plan_refuses_by_name(recipe, options, cause):
    with pytest.raises(zoo.Refused, match=cause):
        zoo.plan(recipe, **options)


@pytest.mark.parametrize(
    ("batches", "contexts", "cause"),
    [("128,1", 256, "half"), ("128,64,1", "128,512", "no room"), ("256,1", "512,1024", "half")],
)
def test_sizes_that_genie_cannot_run_stay_and_its_files_are_left_out(batches, contexts, cause):
    plan = zoo.plan("smollm2_135m", batch_sizes=batches, context_length=contexts)
    assert (",".join(map(str, plan.settings.batch_sizes)), plan.settings.runtimes) == (batches, ())
    assert [name for name in file_names(plan) if "genie" in name or "metadata" in name] == []
    assert any("Genie's files are left out" in note and cause in note for note in plan.notes)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"graph_parameters": (Graph(8), Graph(4), Graph(1))}, "two batch sizes"),
        ({"dimensions": replace(LLAMA, rope=Rope(1e4, "linear", 4.0))}, "RoPE"),
    ],
)
def test_geniex_is_given_no_graphs_that_it_would_run_wrongly(changes, cause):
    released = open_bundle(ROOT / "tests/bundles/format_1_compiled", LlmManifest)
    manifest = replace(released.manifest, **changes)
    assert cause in why_not_geniex(manifest, manifest.targets[0])
    assert metadata(manifest, released.tokenizer())["model_files"] == {}


def test_chatapp_is_not_offered_a_table():
    tabled = open_bundle(ROOT / "tests/bundles/format_3", LlmManifest)
    assert "--embedding npu" in why_not_chat_app(tabled.manifest, prompt_parts(tabled.tokenizer()))


def test_a_tokenizer_that_powerserve_lacks_is_refused_before_quantizing(tmp_path, quantized):
    checkpoint = toy(tmp_path / "checkpoint", rope=Rope())
    with edited_json(checkpoint / "tokenizer.json") as tokenizer:
        tokenizer["pre_tokenizer"] = {"type": "Whitespace"}
    with pytest.raises(zoo.Refused, match="PowerServe has a tokenizer of its own"):
        export(checkpoint, tmp_path / "bundle", runtime="powerserve")
    assert quantized == []


def opened(checkpoint):
    return open_tokenizer(find_source(checkpoint), 320, Cache.at())


def test_sentencepieces_vocabulary_keeps_its_pieces_and_their_order_of_joining(tmp_path):
    pieces = with_sentencepiece(checkpoint := toy(tmp_path / "checkpoint"))
    write_vocabulary("llama", opened(checkpoint), 320, tmp_path / "vocab.gguf")
    fields = GGUFReader(tmp_path / "vocab.gguf").fields
    names, kinds, scores = (fields[f"tokenizer.ggml.{key}"].contents() for key in ("tokens", "token_type", "scores"))
    own = range(pieces.vocab_size())
    assert (len(set(names)), names[: len(own)]) == (320, [pieces.id_to_piece(index) for index in own])
    assert [index for index in own if kinds[index] == TokenType.BYTE] == list(filter(pieces.is_byte, own))
    joined = [index for index in own if kinds[index] == TokenType.NORMAL and len(names[index]) > 1]
    assert sorted(joined, key=scores.__getitem__) == sorted(joined, key=pieces.get_score)


def test_qwens_rule_for_splitting_gets_its_name(checkpoint, tmp_path):
    vocabulary = json.loads((checkpoint / "tokenizer.json").read_text())["model"]["vocab"]
    Qwen2Tokenizer(vocab=vocabulary, merges=[]).save_pretrained(shutil.copytree(checkpoint, tmp_path / "copy"))
    write_vocabulary("qwen2", opened(tmp_path / "copy"), 320, tmp_path / "vocab.gguf")
    assert GGUFReader(tmp_path / "vocab.gguf").fields["tokenizer.ggml.pre"].contents() == "qwen2"


def turns(opening, role, closing, asking):
    body = f"{{% for m in messages %}}{opening}{role}{{{{ m.content }}}}{closing}{{% endfor %}}"
    return f"{body}{{% if add_generation_prompt %}}{asking}{{% endif %}}"


CHATML = turns("<|im_start|>", "{{ m.role }}\n", "<|im_end|>{{ '\n' }}", "<|im_start|>assistant{{ '\n' }}")
OWN_SYSTEM = "{% if messages[0].role != 'system' %}<|im_start|>system\nBe brief.<|im_end|>{{ '\n' }}{% endif %}"
NO_SYSTEM = "{% if messages[0].role == 'system' %}{{ raise_exception('No system turn') }}{% endif %}{{ bos_token }}"
TEMPLATES = {
    "its own system prompt": (OWN_SYSTEM + CHATML, "Be brief."),
    "an optional one": ("{{ bos_token }}" + CHATML, "You are a helpful assistant."),
    "none allowed": (NO_SYSTEM + CHATML, ""),
    "one more EOS": (
        CHATML + "{% if not add_generation_prompt %}{{ eos_token }}{% endif %}",
        "You are a helpful assistant.",
    ),
}


def with_template(checkpoint, folder, template):
    with edited_json(shutil.copytree(checkpoint, folder / "copy") / "tokenizer_config.json") as settings:
        settings["chat_template"] = template
    return folder / "copy"


@pytest.mark.parametrize(("template", "system"), TEMPLATES.values(), ids=TEMPLATES)
def test_chatapps_parts_make_what_transformers_makes(checkpoint, tmp_path, template, system):
    parts = prompt_parts(opened(copy := with_template(checkpoint, tmp_path, template)))
    said = [("system", system)] * bool(system) + [("user", "Hi"), ("assistant", "Yes?"), ("user", "Bye")]
    messages = [{"role": role, "content": content} for role, content in said]
    expected = AutoTokenizer.from_pretrained(copy).apply_chat_template(
        messages, tokenize=False, add_generation_prompt=True
    )
    assert parts.opening() + parts.turn("Hi") + "Yes?<|im_end|>\n" + parts.turn("Bye") == expected
    assert (parts.user_prefix, parts.assistant_prefix) == ("<|im_start|>user\n", "<|im_start|>assistant\n")


@pytest.mark.parametrize(
    "template", [None, turns("{{ loop.index }}. ", "", "\n", ""), CHATML.replace("content", "content|upper")]
)
def test_a_template_with_no_fixed_parts_gives_none(checkpoint, tmp_path, template):
    assert prompt_parts(opened(with_template(checkpoint, tmp_path, template))) is None


@needs_compiler
def test_the_default_folder_has_genies_files_metadata_and_a_readme(bundle, tmp_path):
    own = {"genie_config.json", "htp_backend_ext_config.json", "tokenizer.json", "tokenizer_config.json"}
    own |= {"part_1_of_2.bin", "part_2_of_2.bin", "metadata.json"}
    assert {path.name for path in (bundle / "sm8650").iterdir()} == {*own, "README.md"}
    readme = (bundle / "sm8650/README.md").read_text()
    assert all(word in readme for word in (*own, "genie-t2t-run", "QAIRT 2.51", "--toolchain sdk"))
    written = json.loads((bundle / "sm8650/metadata.json").read_text())
    assert written["model_name"] == "toy"
    assert written["model_files"]["token_ar1_cl48_2_of_2"]["inputs"]["past_key_1_in"]["shape"] == [2, 1, 16, 47]
    assert written["genie"]["chat_template"]["user_prefix"] == "user: "

    manifest = zoo.load(bundle).manifest
    named = [replace(one, graphs={name: name for name in one.graphs}) for one in manifest.targets[0].binaries]
    assert why_not_geniex(manifest, replace(manifest.targets[0], binaries=named)) is None

    with edited_json(shutil.copytree(bundle, tmp_path / "copy") / "sm8650/metadata.json") as edited:
        edited["genie"]["chat_template"]["user_prefix"] = "me: "
    assert any("user_prefix" in problem for problem in zoo.verify(tmp_path / "copy"))
