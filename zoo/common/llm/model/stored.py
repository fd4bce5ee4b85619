"""The names and shapes that the decoder's weights have in a checkpoint."""

import re

from zoo.common.llm.model.families.table import find_family
from zoo.common.llm.model.mixers.mixer import Shapes
from zoo.common.llm.model.mixers.state import sizes
from zoo.common.llm.model.weights import EMBEDDING, FINAL_NORM, HEAD, all_shapes, dims_at, projection_shapes
from zoo.common.recipe import Dimensions

STORED_EMBEDDING, STORED_HEAD = "model.embed_tokens.weight", "lm_head.weight"
# A table, a projection of the usual embedding, and that projection's norm.
LAYER_EMBEDDING_PARTS = tuple(
    f"model.{name}.weight"
    for name in ("embed_tokens_per_layer", "per_layer_model_projection", "per_layer_projection_norm")
)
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
    rows, total, family, own = slice(None), None, find_family(dims.family), dims_at(dims, name) if layer else dims
    attends = not layer or own.layer(0).mixer == "attention"
    modules = {**_MODULES, **family.modules, **({} if attends else family.state_modules)}
    if whole := modules.get(f"{module}.{kind}"):
        return ".".join(["model", *layer, whole]), rows, total
    if layer and attends and dims.gated_attention and module in ("q_proj", "z_proj"):  # they take turns, head by head
        module, total = "q_proj", 2 * own.heads * own.head_dim
    elif module == "v_proj" and dims.keys_as_values and not own.layer(0).window:
        module = "k_proj"
    for fused, parts in family.fused.items():
        if module in parts:
            heights = [projection_shapes(own)[part][0] for part in parts]
            start = sum(heights[: parts.index(module)])
            module, rows, total = fused, slice(start, start + heights[parts.index(module)]), sum(heights)
    usual = f"{'mlp' if module.startswith(('gate', 'up', 'down')) else 'self_attn'}.{module}"
    return ".".join((["model", *layer] if layer else []) + [modules.get(module, usual), kind]), rows, total


def text_key(key: str) -> str:
    """A tensor's name as a model of text alone has it."""
    key = _PROJECTOR.sub(VISION[1], _TOWER.sub(VISION[0], key))
    return _TEXT_MODEL.sub("" if "lm_head" in key else "model.", key)


def stored_shapes(dims: Dimensions) -> Shapes:
    shapes = {}
    for name, shape in all_shapes(dims).items():
        stored, _, total_rows = locate(dims, name)
        if name.endswith(("decay.weight", "skip.weight")):
            shape = (sizes(dims).heads,)
        elif name.endswith("conv.weight"):
            shape = shape[0], 1, shape[1]
        if not (dims.headless and stored == STORED_HEAD):
            shapes[stored] = (total_rows or shape[0], *shape[1:])
    if width := dims.layers * dims.layer_embedding:
        own = (dims.vocab, width), (width, dims.hidden), (dims.layer_embedding,)
        shapes |= dict(zip(LAYER_EMBEDDING_PARTS, own, strict=True))
    return shapes


def is_unused(dims: Dimensions, stored: str) -> bool:
    """A layer that shares a cache may still have been saved with the weights for one of its own."""
    found = re.match(r"model\.layers\.(\d+)\.self_attn\.[kv]_", stored)
    return found is not None and int(found[1]) < dims.layers and dims.layer(int(found[1])).shares is not None
