"""What a checkpoint with random weights needs beside its text model, to have a tower."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch
from numpy.typing import NDArray
from PIL import Image

from zoo.common.llm.model.families.multimodal import MULTIMODAL
from zoo.common.llm.model.tensors import stored_name
from zoo.common.llm.run.tiles import placeholder, tiled, tower_inputs
from zoo.common.module.tasks.pretrained import skeleton
from zoo.common.recipe import Dimensions, Tower

_GRID = [f"<row_{row}_col_{column}>" for row in range(1, 7) for column in range(1, 7)]
# The first is the one in the place of each row.
_TOKENS = {
    "idefics3": ("<image>", "<fake_token_around_image>", "<global-img>", "<end_of_utterance>", *_GRID),
    "gemma3": ("<image_soft_token>", "<start_of_image>", "<end_of_image>"),
}
_QWEN_TOKENS = ("<|image_pad|>", "<|vision_start|>", "<|vision_end|>", "<|video_pad|>")
FIRST_TOKEN = 258  # after a toy's bytes


def small_tower(tower: Tower, head_dim: int) -> Tower:
    """The same design, at a size that exports in seconds."""
    small = replace(tower, layers=2, hidden=32, heads=2, ffn=64, patch=4, merge=2, rows=16)
    if tower.side:
        return replace(small, side=32, longest_edge=64 if tower.longest_edge else 0)
    third = head_dim // 6
    return replace(
        small,
        window=tower.window and 3,
        full_layers=tower.full_layers and (1,),
        position_side=tower.position_side and 6,
        deepstack=tower.deepstack and (0, 1),
        rope_sections=(head_dim // 2 - 2 * third, third, third),
    )


def special_tokens(tower: Tower) -> tuple[str, ...]:
    return _TOKENS.get(tower.design, _QWEN_TOKENS)


def tokenizer_settings(tower: Tower) -> dict[str, Any]:
    mark = placeholder(tower) if tower.side else f"<|vision_start|>{placeholder(tower)}<|vision_end|>"
    template = (
        "{{ bos_token }}{% for m in messages %}{{ m.role }}: {% for part in m.content %}"
        f"{{{{ '{mark}' if part.type == 'image' else part.text }}}}"
        "{% endfor %}{{ eos_token }}{% endfor %}{% if add_generation_prompt %}assistant: {% endif %}"
    )
    named = dict(zip(("image_token", "boi_token", "eoi_token"), _TOKENS["gemma3"], strict=True))
    return {"chat_template": template} | (named if tower.design == "gemma3" else {})


def whole_config(tower: Tower, text: dict[str, Any]) -> dict[str, Any]:
    whole: dict[str, Any] = {"model_type": tower.design, "architectures": [MULTIMODAL[tower.design].architecture]}
    whole |= {"tie_word_embeddings": text["tie_word_embeddings"]}
    vision: dict[str, Any] = {"hidden_size": tower.hidden, "intermediate_size": tower.ffn, "patch_size": tower.patch}
    if tower.side:
        vision |= {"num_hidden_layers": tower.layers, "num_attention_heads": tower.heads, "image_size": tower.side}
        own: dict[str, Any] = {"scale_factor": tower.merge, "image_token_id": FIRST_TOKEN}
        if tower.design == "gemma3":
            own, vision["vision_use_head"] = (
                {"mm_tokens_per_image": tower.rows, "image_token_index": FIRST_TOKEN},
                False,
            )
        return whole | own | {"text_config": text, "vision_config": vision}
    width, rope = text["hidden_size"], text["rope_parameters"] | {"mrope_section": tower.rope_sections}
    designs: dict[str, dict[str, Any]] = {
        "qwen2_vl": {"embed_dim": tower.hidden, "hidden_size": width, "mlp_ratio": tower.ffn // tower.hidden},
        "qwen2_5_vl": {
            "window_size": tower.window * tower.merge * tower.patch,
            "fullatt_block_indexes": tower.full_layers,
        },
        "qwen3_vl": {"num_position_embeddings": tower.position_side**2, "deepstack_visual_indexes": tower.deepstack},
        "qwen3_5": {"num_position_embeddings": tower.position_side**2},
    }
    vision |= {"depth": tower.layers, "num_heads": tower.heads, "spatial_merge_size": tower.merge}
    names = ("image_token_id", "vision_start_token_id", "vision_end_token_id", "video_token_id")
    return whole | {
        **{name: FIRST_TOKEN + index for index, name in enumerate(names)},
        "text_config": text | {"model_type": f"{tower.design}_text", "rope_parameters": rope},
        "vision_config": vision | {"out_hidden_size": width} | designs[tower.design],
    }


def processor_config(tower: Tower) -> dict[str, Any]:
    if tower.design == "idefics3":
        own = {"size": {"longest_edge": tower.longest_edge}, "max_image_size": {"longest_edge": tower.side}}
        return own | {"do_image_splitting": tower.splits}
    if tower.design == "gemma3":
        return {"size": {"height": tower.side, "width": tower.side}}
    cell = (tower.patch * tower.merge) ** 2
    size = {"shortest_edge": 4 * cell, "longest_edge": tower.rows * cell}
    return {"size": size, "patch_size": tower.patch, "merge_size": tower.merge}


def random_weights(dims: Dimensions) -> Callable[[str], torch.Tensor]:
    """Draws each of a tower's tensors when it is asked for."""
    assert dims.tower
    text: dict[str, Any] = {
        "hidden_size": dims.hidden,
        "num_hidden_layers": 1,
        "num_attention_heads": 1,
        "num_key_value_heads": 1,
    }
    text |= {"tie_word_embeddings": False, "rope_parameters": {"rope_type": "default", "rope_theta": 1e4}}
    model = skeleton(whole_config(dims.tower, text), "AutoModelForImageTextToText")
    shapes = {stored_name(name): parameter.shape for name, parameter in model.named_parameters()}
    random = torch.Generator().manual_seed(0)
    return lambda name: torch.randn(shapes[name], generator=random) / math.prod(shapes[name][1:]) ** 0.5


def random_call(tower: Tower) -> dict[str, NDArray[Any]]:
    return tower_inputs(tiled(Image.effect_noise((900, 600), 60).convert("RGB"), tower).tiles[0], tower)
