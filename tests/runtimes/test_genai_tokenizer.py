"""onnxruntime-genai's own tokenizer, on the files that zoo writes for it."""

import json
import subprocess
import sys

import pytest
import tokenizers

import zoo
from tests.support import LLAMA, export, needs_compiler, toy, with_sentencepiece
from zoo.common.base.cache import Cache
from zoo.common.checkpoint.source import find_source
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.llm.runtimes.genai.tokenizer import files_for_genai, refuse_unreadable
from zoo.common.text.message import Message

TEXT = "The capital of France is Paris."
AFTER_BOS = "{{ bos_token }}{% for m in messages %}{{ m.content }}{{ eos_token }}{% endfor %}"
AROUND_EOS = "{% for m in messages %}{{ m.content }}{{ eos_token }}{% endfor %}hello"
ENCODE = "import sys, onnxruntime_genai as og; print(og.Tokenizer('.').encode(sys.argv[1]).tolist())"


def pieces_checkpoint(folder, template=None, legacy=True, byte_fallback=True, **training):
    with_sentencepiece(toy(folder), **training)
    settings = {"tokenizer_class": "LlamaTokenizer", "legacy": legacy, "chat_template": template}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    if not byte_fallback:
        content = json.loads(opened(folder).files["tokenizer.json"].replace(b"<0x", b"<spare"))
        content["model"]["byte_fallback"] = False
        (folder / "tokenizer.json").write_text(json.dumps(content))
        (folder / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": "PreTrainedTokenizerFast"}))
        (folder / "tokenizer.model").unlink()
    return folder


def opened(checkpoint):
    return open_tokenizer(find_source(checkpoint), LLAMA.vocab, Cache.at())


@needs_compiler
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"template": AFTER_BOS},
        {"template": AFTER_BOS, "legacy": False},
        {"template": AROUND_EOS},
        {"add_dummy_prefix": False},
    ],
    ids=["a text", "after BOS", "no space after BOS", "around EOS", "no space at all"],
)
def test_it_puts_a_space_where_sentencepiece_does(tmp_path, options):
    tokenizer = opened(pieces_checkpoint(tmp_path / "checkpoint", **options))
    refuse_unreadable(tokenizer)
    for name, content in files_for_genai(tokenizer).items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "genai_config.json").write_text('{"model": {"context_length": 48}}')
    prompt = tokenizer.chat_prompt([Message("user", TEXT)], reply=True).text
    found = subprocess.check_output([sys.executable, "-c", ENCODE, prompt], cwd=tmp_path)
    assert json.loads(found) == tokenizer.encode(prompt)
    # Genie has the same file, and decodes a token at a time.
    shipped = tokenizers.Tokenizer.from_file(str(tmp_path / "tokenizer.json"))
    assert "".join(shipped.decode([token]) for token in tokenizer.encode(TEXT)).strip() == TEXT


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"byte_fallback": False}, "no byte fallback"),
        ({"model_type": "unigram"}, "only BPE"),
        ({"template": AROUND_EOS, "legacy": False}, "need some of each"),
    ],
)
def test_one_that_it_would_misread_is_refused_before_quantizing(tmp_path, quantized, options, cause):
    with pytest.raises(zoo.Refused, match=f"tokenizer of onnxruntime-genai .*{cause}"):
        export(pieces_checkpoint(tmp_path / "checkpoint", **options), tmp_path / "bundle", runtime="genai")
    assert quantized == []


@needs_compiler
def test_a_tokenizer_with_no_byte_fallback_fails_the_bundle_by_name(tmp_path):
    checkpoint = pieces_checkpoint(tmp_path / "checkpoint", byte_fallback=False)
    folder = export(checkpoint, tmp_path / "bundle", skip_compile=False, weight_sharing=False).folder
    verdict = zoo.validate(folder, "genai", windows=1)
    assert "onnxruntime-genai's tokenizer" in verdict.failures[0]
    assert json.loads((folder / "manifest.json").read_text())["status"] == "failed"
