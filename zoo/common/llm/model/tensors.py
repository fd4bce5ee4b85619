"""The decoder's weights in a checkpoint, by the decoder's names for them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import Header, check_tensor, fingerprint, read_headers, read_tensor
from zoo.common.llm.model.families.table import find_family
from zoo.common.llm.model.weights import EMBEDDING, FINAL_NORM, HEAD, block_names, block_shapes, projection_shapes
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


@dataclass(frozen=True)
class Tensors:
    dims: Dimensions
    headers: Mapping[str, Header]

    def read_stored(self, name: str, rows: slice = slice(None)) -> "torch.Tensor":
        """A tensor by the checkpoint's name for it, as float32."""
        return read_tensor(self.headers[name], rows)

    def read(self, name: str, rows: slice | None = None) -> "torch.Tensor":
        """A tensor by the decoder's name for it. `rows` is for the embedding and the head, which are never fused."""
        stored, own_rows, _ = locate(self.dims, name)
        return self.read_stored(stored, rows or own_rows)

    def fingerprint(self, cache: Cache) -> str:
        return fingerprint({header.file for header in self.headers.values()}, cache)


def locate(dims: Dimensions, name: str) -> tuple[str, slice, int | None]:
    """The checkpoint's name for a tensor of the decoder; and, in a fused matrix, its rows and the rows in all."""
    *layer, module, kind = name.split(".")
    rows, total = slice(None), None
    for fused, parts in find_family(dims.family).fused.items():
        if module in parts:
            heights = [projection_shapes(dims)[part][0] for part in parts]
            start = sum(heights[: parts.index(module)])
            module, rows, total = fused, slice(start, start + heights[parts.index(module)]), sum(heights)
    if module not in _MODULES:
        module = f"{'mlp' if module.startswith(('gate', 'up', 'down')) else 'self_attn'}.{module}"
    return ".".join((["model", *layer] if layer else []) + [_MODULES.get(module, module), kind]), rows, total


def open_tensors(source: Source, dims: Dimensions) -> Tensors:
    files = source.weight_files()
    source.fetch(files)
    headers = {header.key: header for name in files for header in read_headers(source.folder / name)}
    if dims.tied and (either := headers.get(STORED_EMBEDDING) or headers.get(STORED_HEAD)):
        headers = {STORED_EMBEDDING: either, STORED_HEAD: either} | headers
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
    return Tensors(dims, {name: headers[name] for name in expected})
