"""Toy checkpoints, and the outside judges that bundles are compared with."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import sentencepiece
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM

import zoo
from tests import warm
from zoo.common.base.files import sha256
from zoo.common.llm.toy import write_random_checkpoint
from zoo.common.progress import Progress
from zoo.common.recipe import Dimensions, Graph, Recipe, Rope
from zoo.common.toolchains import local

ROOT = Path(__file__).parent.parent
LLAMA = Dimensions("llama", 2, 64, 4, 2, 16, 128, 320, 256, Rope(10_000.0, "llama3", 8.0, 32))
# 8-bit weights give over 30 dB on these toys, and even a slightly wrong RoPE factor under 23.
CLOSE_DB = 26

needs_compiler = pytest.mark.skipif(local.why_unavailable() is not None, reason="onnxruntime-qnn is not installed")


def toy(folder, dims=LLAMA, seed=0, **changes):
    return write_random_checkpoint(folder, replace(dims, **changes), seed)


def export(checkpoint, output, recipe=None, **options):
    """A quick export: nothing is compiled, validated or estimated unless asked."""
    recipe = recipe or Recipe("toy", "nobody/toy", LLAMA, context_length=48, graphs=(Graph(8), Graph(1)))
    defaults = {"effort": "fast", "skip_compile": True, "skip_validate": True, "skip_estimate": True}
    return zoo.export(recipe, checkpoint=checkpoint, output=output, **(defaults | options))


class Notes(Progress):
    text = ""

    def note(self, message):
        self.text += message + "\n"


def tokens(count, seed=0):
    return np.random.default_rng(seed).integers(2, 258, count).tolist()


def text_of_any_bytes(folder):
    """To calibrate a toy for `tokens`. English has few of the bytes, and the others' keys may then be clipped."""
    random = np.random.default_rng(1)
    ranges = [(32, 127), (32, 127), (0x80, 0x800), (0x800, 0xD800)]
    text = "".join(chr(random.integers(*ranges[kind])) for kind in random.integers(0, 4, 3000))
    (path := folder / "any bytes.txt").write_text(text, encoding="utf-8")
    return path


def float_logits(checkpoint, ids):
    model = AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.float32)
    with torch.no_grad():
        return model(torch.tensor([ids])).logits[0].numpy()


def sqnr_db(expected, actual):
    assert actual.shape == expected.shape
    return 10 * np.log10(np.square(expected).sum() / np.square(expected - actual).sum())


def closeness(checkpoint, bundle, backend="cpu", count=40):
    with zoo.load(bundle, backend) as model:
        return sqnr_db(float_logits(checkpoint, tokens(count)), model.logits(tokens(count)))


@contextmanager
def edited_json(path):
    content = json.loads(path.read_text())
    yield content
    path.write_text(json.dumps(content))


@contextmanager
def edited_weights(checkpoint):
    tensors = {name: tensor.clone() for name, tensor in load_file(checkpoint / "model.safetensors").items()}
    yield tensors
    save_file(tensors, checkpoint / "model.safetensors", metadata={"format": "pt"})


SENTENCES = ["The capital of France is Paris.", "if x\n    return y", "hello        there, the sea is here"]


def with_sentencepiece(checkpoint, **options):
    """Leaves the checkpoint only a tokenizer.model, trained as Llama 2's was. Returns SentencePiece's reading."""
    for name in ("tokenizer.json", "tokenizer_config.json"):
        (checkpoint / name).unlink()
    usual = {"model_type": "bpe", "normalization_rule_name": "identity", "remove_extra_whitespaces": False}
    with (checkpoint / "tokenizer.model").open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(SENTENCES * 3),
            model_writer=file,
            vocab_size=320,
            byte_fallback=True,
            hard_vocab_limit=False,
            allow_whitespace_only_pieces=True,
            minloglevel=2,
            **usual | options,
        )
    return sentencepiece.SentencePieceProcessor(model_file=str(checkpoint / "tokenizer.model"))


def hashes(folder):
    return {path.relative_to(folder).as_posix(): sha256(path) for path in folder.rglob("*") if path.is_file()}


def command(*arguments, module="zoo", cold=False, **options):
    """`python -m`. It starts anew if `cold`, or with an environment or limits, which libraries read as they load."""
    alone = "PYTEST_XDIST_WORKER" not in os.environ  # a few tests would not repay the loading of a warm zoo
    cold = cold or alone or "env" in options or "preexec_fn" in options
    line = [*([sys.executable] if cold else warm.python("zoo")), "-m", module, *map(str, arguments)]
    return subprocess.run(line, capture_output=True, encoding="utf-8", check=False, **options)


AWKWARD = "'\"$(id)`x`\n<script>"
