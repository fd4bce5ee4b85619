"""The names and shapes that the decoder's weights have in a checkpoint."""

import re

from zoo.common.llm.model.families.table import find_family
from zoo.common.llm.model.weights import EMBEDDING, FINAL_NORM, HEAD, Shapes, all_shapes, projection_shapes
from zoo.common.recipe import Dimensions

STORED_EMBEDDING, STORED_HEAD = "model.embed_tokens.weight", "lm_head.weight"
_MODULES = {
    EMBEDDING: "model.embed_tokens",
    FINAL_NORM: "model.norm",
    HEAD: "lm_head",
    "attention_norm": "input_layernorm",
    "ffn_norm": "post_attention_layernorm",
}
# The parts of a multimodal model, whose names differ between its types and between transformers' versions.
_TEXT_MODEL = re.compile(r"^(model\.)?(language|text)_model\.(model\.)?(?!lm_head)|^language_model\.")
_TOWER = re.compile(r"^(model\.)?(vision_tower|vision_model|visual)\.(vision_model\.)?")
_PROJECTOR = re.compile(r"^(model\.)?(multi_modal_projector|connector)\.")
VISION = ("tower.", "projector.")  # start the names that `text_key` gives the last two


def locate(dims: Dimensions, name: str) -> tuple[str, slice, int | None]:
    """The checkpoint's name for a tensor of the decoder; and, in a fused matrix, its rows and the rows in all."""
    *layer, module, kind = name.split(".")
    rows, total, family = slice(None), None, find_family(dims.family)
    for fused, parts in family.fused.items():
        if module in parts:
            heights = [projection_shapes(dims)[part][0] for part in parts]
            start = sum(heights[: parts.index(module)])
            module, rows, total = fused, slice(start, start + heights[parts.index(module)]), sum(heights)
    usual = f"{'mlp' if module.startswith(('gate', 'up', 'down')) else 'self_attn'}.{module}"
    stored = {**_MODULES, **family.modules}.get(module, usual)
    return ".".join((["model", *layer] if layer else []) + [stored, kind]), rows, total


def text_key(key: str) -> str:
    """A tensor's name as a model of text alone has it."""
    key = _PROJECTOR.sub(VISION[1], _TOWER.sub(VISION[0], key))
    return _TEXT_MODEL.sub("" if "lm_head" in key else "model.", key)


def stored_shapes(dims: Dimensions) -> Shapes:
    shapes = {}
    for name, shape in all_shapes(dims).items():
        stored, _, total_rows = locate(dims, name)
        if not (dims.headless and stored == STORED_HEAD):
            shapes[stored] = (total_rows or shape[0], *shape[1:])
    return shapes
