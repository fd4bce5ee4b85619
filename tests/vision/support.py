"""Toys that read pictures, and what transformers makes of a conversation with them."""

import json
from dataclasses import replace

import numpy as np
import torch
import transformers
from PIL import Image

from tests.support import export
from zoo.common.llm.toy import write_random_checkpoint
from zoo.common.llm.vision.toy import small_tower
from zoo.common.module.samples.choosing import PICTURES
from zoo.common.recipe import Dimensions, Graph, Layer, Multipliers, Recipe, Rope, State, Tower

CAT, COFFEE, CELL = (PICTURES.validation / f"{name}.jpg" for name in ("chelsea", "coffee", "cell"))
_TEXT = Dimensions("llama", 2, 64, 4, 2, 16, 128, 320, 512, eps=1e-6)
_QWEN_2 = replace(_TEXT, family="qwen2", biases=("q_proj", "k_proj", "v_proj"))
# Its window is shorter than a conversation, and longer than a picture.
_GEMMA = replace(
    _TEXT,
    family="gemma3_text",
    norms="around",
    activation="gelu",
    qk_norm=True,
    multipliers=Multipliers(8, 0.25),
    sliding_window=20,
    pattern=(Layer(20, Rope(500.0)), Layer(None, Rope())),
)
_QWEN_3_5 = replace(
    _TEXT,
    family="qwen3_5_text",
    qk_norm=True,
    gated_attention=True,
    state=State(4, 4, 2, 16, 16),
    pattern=(Layer(mixer="delta_net"), Layer(rope=Rope())),
)
_DESIGNS = {
    "idefics3": (_TEXT, {"side": 1, "longest_edge": 1, "splits": True}),
    "gemma3": (_GEMMA, {"side": 1}),
    "qwen2_vl": (_QWEN_2, {}),
    "qwen2_5_vl": (_QWEN_2, {"window": 1, "full_layers": (1,)}),
    "qwen3_vl": (replace(_TEXT, family="qwen3", qk_norm=True), {"position_side": 1, "deepstack": (0,)}),
    "qwen3_5": (_QWEN_3_5, {"position_side": 1}),
}
DESIGNS = list(_DESIGNS)


def seeing_toy(folder, design):
    text, traits = _DESIGNS[design]
    tower = small_tower(Tower(design, *[1] * 7, **traits), text.head_dim)
    return write_random_checkpoint(folder, replace(text, tower=tower))


def export_toy(checkpoint, output, **options):
    recipe = Recipe("toy", "nobody/toy", _TEXT, context_length=320, graphs=(Graph(24), Graph(1)))
    return export(checkpoint, output, recipe, **options)


def asking(*parts):
    content = [{"type": "text", "text": p} if isinstance(p, str) else {"type": "image", "path": p} for p in parts]
    return {"role": "user", "content": content}


def processed(checkpoint, messages):
    """By the checkpoint's processor, as its user would load it."""
    config = json.loads((checkpoint / "config.json").read_text())
    sizes = {"idefics3": {"image_seq_len": 16}, "gemma3": {"image_seq_length": 16}}.get(config["model_type"], {})
    processor = transformers.AutoProcessor.from_pretrained(checkpoint, **sizes)
    processor.image_processor = transformers.AutoImageProcessor.from_pretrained(checkpoint, backend="pil")
    text = processor.tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
    files = [part["path"] for message in messages for part in message["content"] if "path" in part]
    pictures = [Image.open(file).convert("RGB") for file in files]
    return processor(text=[text], images=[pictures], add_special_tokens=False, return_tensors="pt")


def float_logits(checkpoint, inputs):
    model = transformers.AutoModelForImageTextToText.from_pretrained(checkpoint, dtype=torch.float32)
    with torch.no_grad():
        return np.asarray(model(**inputs).logits[0])


def feed_of(model, messages):
    return model.feed_of(model.prompter.chat_prompt(model.prompter.read_messages(messages), None, None))
