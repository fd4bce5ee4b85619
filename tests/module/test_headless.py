"""Decoders that embed or rerank, against transformers."""

import json

import numpy as np
import pytest
import torch
from tokenizers import Tokenizer
from tokenizers.processors import TemplateProcessing
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

import zoo
from tests.module.support import exported
from tests.support import edited_json, edited_weights, toy

TEXTS = ["A cat.", "The sea is here, and it is rather wide."]
SMALL = {"effort": "fast", "context_length": 64, "batch_sizes": 16}


def headless(folder, architecture, **settings):
    checkpoint = toy(folder, family="qwen3", qk_norm=True)
    with edited_json(checkpoint / "config.json") as config:
        config |= {"architectures": [architecture], **settings}
    with edited_weights(checkpoint) as tensors:
        head = tensors.pop("lm_head.weight")
        tensors |= {"score.weight": head[:1].clone()} if settings else {}
    return checkpoint


def test_an_embedder_gives_the_hidden_state_of_its_closing_token(tmp_path):
    checkpoint = headless(tmp_path / "in", "Qwen3Model")
    backend = Tokenizer.from_file(file := str(checkpoint / "tokenizer.json"))
    closing = backend.id_to_token(1)
    backend.post_processor = TemplateProcessing(f"$A {closing}", special_tokens=[(closing, 1)])
    backend.save(file)
    (checkpoint / "1_Pooling").mkdir()
    (checkpoint / "1_Pooling/config.json").write_text('{"pooling_mode_lasttoken": true}')
    (checkpoint / "modules.json").write_text(json.dumps([{"type": "Normalize", "path": "2_Normalize"}]))
    result = exported(checkpoint, tmp_path / "out", **SMALL, skip_compile=False, skip_validate=False)
    assert (result.manifest.status, zoo.verify(result.folder)) == ("passed", [])
    model = zoo.load(result.folder)
    with torch.no_grad():
        rows = [
            AutoModel.from_pretrained(checkpoint)(torch.tensor([backend.encode(one).ids]))[0][0, -1] for one in TEXTS
        ]
    cosines = model.embed(TEXTS) @ torch.nn.functional.normalize(torch.stack(rows)).numpy().T
    assert cosines.diagonal().min() > 0.999 > 0.99 > cosines[0, 1]
    with pytest.raises(zoo.Refused, match="this bundle takes 64"):
        model.embed(["word " * 40])
    with pytest.raises(zoo.Refused, match="--draft does not apply"):
        zoo.plan(checkpoint, draft="smollm2_135m")


def test_a_reranker_gives_the_logit_of_its_own_head(tmp_path):
    checkpoint = headless(tmp_path / "in", "Qwen3ForSequenceClassification", id2label={"0": "relevant"})
    folder = exported(checkpoint, tmp_path / "out", **SMALL, skip_validate=False).folder
    tokenizer, model = (one.from_pretrained(checkpoint) for one in (AutoTokenizer, AutoModelForSequenceClassification))
    with torch.no_grad():
        expected = [model(torch.tensor([tokenizer("Why?", one).input_ids])).logits.item() for one in TEXTS]
    assert np.abs(zoo.load(folder).rerank("Why?", TEXTS) - expected).max() < 0.05 < np.ptp(expected) / 2
