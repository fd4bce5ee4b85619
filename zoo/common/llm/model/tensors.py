"""The decoder's weights in a checkpoint, by the decoder's names for them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.base.keys import digest
from zoo.common.checkpoint.adapter import Adapter, BiasUpdate, Update, open_adapter
from zoo.common.checkpoint.source import ADAPTER_WEIGHTS, Source
from zoo.common.checkpoint.tensors import Header, check_tensor, fingerprint, read_headers, read_tensor
from zoo.common.llm.model.config import read_dimensions
from zoo.common.llm.model.families.table import find_family
from zoo.common.llm.model.rope import query_gain, turning_pairs
from zoo.common.llm.model.weights import (
    EMBEDDING,
    FINAL_NORM,
    HEAD,
    block_names,
    block_shapes,
    layer_at,
    projection_shapes,
)
from zoo.common.recipe import Dimensions

if TYPE_CHECKING:
    import torch

STORED_EMBEDDING, STORED_HEAD = "model.embed_tokens.weight", "lm_head.weight"
_MODULES = {
    EMBEDDING: "model.embed_tokens",
    FINAL_NORM: "model.norm",
    HEAD: "lm_head",
    "attention_norm": "input_layernorm",
    "ffn_norm": "post_attention_layernorm",
}
_TEXT_MODEL = re.compile(r"^(model\.)?language_model\.(model\.)?(?!lm_head)|^language_model\.")  # in a multimodal one
_IMAGE_MODEL = re.compile(r"(model\.)?(vision_tower|multi_modal_projector)\.")


@dataclass(frozen=True)
class Tensors:
    dims: Dimensions
    headers: Mapping[str, Header]
    updates: Mapping[str, Update | BiasUpdate] = field(default_factory=dict)  # an adapter's
    adapter_files: tuple[Path, ...] = ()

    def read_stored(self, name: str, rows: slice = slice(None)) -> "torch.Tensor":
        """A tensor by the checkpoint's name for it, as float32."""
        tensor = read_tensor(self.headers[name], rows)
        return self.updates[name].merged(tensor, rows) if name in self.updates else tensor

    def read(self, name: str, rows: slice | None = None) -> "torch.Tensor":
        """A tensor by the decoder's name for it. `rows` is for the embedding and the head, which are never fused."""
        stored, own_rows, _ = locate(self.dims, name)
        return _as_the_decoder_takes(self.dims, name, self.read_stored(stored, rows or own_rows))

    def fingerprint(self, cache: Cache) -> str:
        own = fingerprint({header.file for header in self.headers.values()} - set(self.adapter_files), cache)
        return digest(own, fingerprint(self.adapter_files, cache)) if self.adapter_files else own


def _as_the_decoder_takes(dims: Dimensions, name: str, tensor: "torch.Tensor") -> "torch.Tensor":
    """With the multipliers folded in, and the channels that turn where whole RoPE has them."""
    module, multipliers = name.split(".")[-2], dims.multipliers
    if module.endswith("norm") and (offset := find_family(dims.family).norm_offset):
        tensor += offset
    factors = {EMBEDDING: multipliers.embedding, HEAD: multipliers.logits / (dims.logit_cap or 1)}
    factors |= dict.fromkeys(("o_proj", "down_proj"), multipliers.residual)
    if factors.get(module, 1) != 1:
        tensor *= factors[module]
    if not module.startswith(("q_", "k_")):
        return tensor
    rope, half = layer_at(dims, name).rope, dims.head_dim // 2
    pairs, by_head = turning_pairs(rope, dims.head_dim) if rope else 0, tensor.unflatten(0, (-1, dims.head_dim))
    if module == ("q_norm" if dims.qk_norm else "q_proj"):
        scores = multipliers.scores * dims.head_dim**0.5 if multipliers.scores else 1
        by_head *= scores / (dims.attention_cap or 1)
        by_head[:, : 2 * pairs] *= query_gain(rope) if rope else 1
    if pairs in (0, half):
        return tensor
    still = range(2 * pairs, dims.head_dim)
    order = [*range(pairs), *still[: half - pairs], *range(pairs, 2 * pairs), *still[half - pairs :]]
    reordered: torch.Tensor = by_head[:, order].flatten(0, 1)
    return reordered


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
    return _TEXT_MODEL.sub("" if "lm_head" in key else "model.", key)


def dimensions_of(source: Source) -> Dimensions:
    """An adapter that was trained with more tokens brings its own embedding."""
    dims = read_dimensions(source.config_file)
    saved = open_adapter(source.adapter, text_key).saved if source.adapter else {}
    return replace(dims, vocab=saved[STORED_EMBEDDING].shape[0]) if STORED_EMBEDDING in saved else dims


def open_tensors(source: Source, dims: Dimensions) -> Tensors:
    files = source.weight_files()
    source.fetch(files)
    headers = {text_key(header.key): header for name in files for header in read_headers(source.folder / name)}
    if dims.tied and (either := headers.get(STORED_EMBEDDING) or headers.get(STORED_HEAD)):
        headers = {STORED_EMBEDDING: either, STORED_HEAD: either} | headers
    adapter = open_adapter(source.adapter, text_key) if source.adapter else None
    if adapter:
        headers |= _saved_by(adapter, dims)
    if packed := next((key for key in headers if re.search(r"qweight|weight_packed|weight_scale|\.absmax", key)), None):
        raise Refused(f"{source.name} is already quantized: it holds {packed}. Export the float checkpoint instead.")

    expected = {}
    for block in block_names(dims):
        for name, shape in block_shapes(dims, block).items():
            stored, _, total_rows = locate(dims, name)
            expected[stored] = (total_rows or shape[0], *shape[1:])
    for name, shape in expected.items():
        check_tensor(source, name, shape, headers.get(name))
    if unread := [
        key for key in headers.keys() - expected.keys() if re.match(r"(model\.layers|lm_head)\.(?!.*inv_freq)", key)
    ]:
        raise Refused(
            f"{source.name} holds the tensor {min(unread)}, for which its config.json has no place. Dropping it would "
            "change the model: correct the config's layer count or bias settings, or merge any adapter first."
        )
    tensors = Tensors(dims, {name: headers[name] for name in expected})
    return _with_updates(tensors, source.adapter, adapter) if source.adapter and adapter else tensors


def _saved_by(adapter: Adapter, dims: Dimensions) -> dict[str, Header]:
    ends = STORED_EMBEDDING, STORED_HEAD
    if dims.tied and (updated := adapter.updates.keys() & ends):
        raise Refused(
            f"The adapter's target_modules has {min(updated).split('.')[-2]}, and the base ties its embedding to its "
            "head. PEFT's merge then changes both, where training changed one. Merge it yourself, and export that."
        )
    either = next((adapter.saved[name] for name in ends if name in adapter.saved), None)
    tied = dict.fromkeys(ends, either) if either and dims.tied and adapter.settings.ensure_weight_tying else {}
    return {**tied, **adapter.saved}


def _with_updates(tensors: Tensors, source: Source, adapter: Adapter) -> Tensors:
    for name, part in (*adapter.saved.items(), *adapter.updates.items()):
        base = tensors.headers.get(name)
        if not _IMAGE_MODEL.match(name) and (base and base.shape) != part.shape:
            has = f"has it as {list(base.shape)}" if base else "has no such tensor"
            raise Refused(
                f"The adapter {source.name} changes {name} as {list(part.shape)}, and the base {has}. "
                "Give the model that it was trained on with --checkpoint."
            )
    weights = next(source.folder / name for name in ADAPTER_WEIGHTS if name in source.listing)
    return replace(tensors, updates=adapter.updates, adapter_files=(source.config_file, weights))
