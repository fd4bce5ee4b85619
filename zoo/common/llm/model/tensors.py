"""The decoder's weights in a checkpoint, by the decoder's names for them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.base.keys import digest
from zoo.common.checkpoint.adapter import Adapter, BiasUpdate, Update, open_adapter
from zoo.common.checkpoint.formats import why_not_a_generator
from zoo.common.checkpoint.packed import with_float_matrices
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import Header, check_tensor, fingerprint, read_headers, read_tensor, unwrapped
from zoo.common.llm.model.adapter_fit import fitted
from zoo.common.llm.model.config import packing_of, read_dimensions
from zoo.common.llm.model.families.table import find_family
from zoo.common.llm.model.mixers.state import sizes
from zoo.common.llm.model.rope import query_gain, turning_pairs
from zoo.common.llm.model.stored import (
    STORED_EMBEDDING,
    STORED_HEAD,
    VISION,
    is_unused,
    locate,
    stored_shapes,
    text_key,
)
from zoo.common.llm.model.weights import EMBEDDING, HEAD, dims_at, vocabulary_slices
from zoo.common.recipe import Dimensions

if TYPE_CHECKING:
    import torch

_BODY = re.compile(r"^(?=(embed_tokens|layers|norm)\.)")  # of a model that was saved without its head
_DECODER = re.compile(r"(model\.(embed_tokens|layers|norm)|lm_head)\.(?!.*inv_freq)")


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

    def read_rows(self, name: str, rows: "torch.Tensor") -> "torch.Tensor":
        """Some rows of a large table, by the checkpoint's name for it. They must be in order."""
        import torch

        slices = vocabulary_slices(self.dims, self.headers[name].shape[1])
        wanted = (rows[(rows >= part.start) & (rows < part.stop)] for part in slices)
        return torch.cat(
            [self.read_stored(name, slice(int(own[0]), int(own[-1]) + 1))[own - own[0]] for own in wanted if len(own)]
        )

    def read(self, name: str, rows: slice | None = None) -> "torch.Tensor":
        """A tensor by the decoder's name for it. `rows` is for the embedding and the head, which are never fused."""
        import torch

        stored, own_rows, _ = locate(self.dims, name)
        if self.dims.headless and stored == STORED_HEAD:
            return torch.eye(self.dims.hidden)[rows or own_rows]
        return as_the_decoder_takes(self.dims, name, self.read_stored(stored, rows or own_rows))

    def fingerprint(self, cache: Cache) -> str:
        own = fingerprint(
            {file for header in self.headers.values() for file in header.files} - set(self.adapter_files), cache
        )
        return digest(own, fingerprint(self.adapter_files, cache)) if self.adapter_files else own


def as_the_decoder_takes(dims: Dimensions, name: str, tensor: "torch.Tensor") -> "torch.Tensor":
    """With the multipliers folded in, and the channels that turn where whole RoPE has them."""
    module, multipliers = name.split(".")[-2], dims.multipliers
    if module.endswith("norm") and (offset := find_family(dims.family).norm_offset):
        tensor += offset
    factors = {EMBEDDING: multipliers.embedding, HEAD: multipliers.logits / (dims.logit_cap or 1)}
    factors |= dict.fromkeys(("o_proj", "down_proj"), multipliers.residual)
    if factors.get(module, 1) != 1:
        tensor *= factors[module]
    if not name.startswith("layers."):
        return tensor
    dims = dims_at(dims, name)
    if dims.layer(0).mixer != "attention":
        return _of_a_state_layer(dims, name, tensor)
    if dims.gated_attention and module in ("q_proj", "z_proj"):
        tensor = tensor.unflatten(0, (dims.heads, 2, -1))[:, int(module == "z_proj")].flatten(0, 1).contiguous()
    return _for_rope(dims, module, tensor) if module.startswith(("q_", "k_")) else tensor


def _of_a_state_layer(dims: Dimensions, name: str, tensor: "torch.Tensor") -> "torch.Tensor":
    if name.endswith("decay.weight"):
        return -tensor.exp()
    if name.endswith("skip.weight"):
        return tensor.repeat_interleave(sizes(dims).value_dim)
    return tensor[:, 0] if name.endswith("conv.weight") else tensor


def _for_rope(dims: Dimensions, module: str, tensor: "torch.Tensor") -> "torch.Tensor":
    rope, half, multipliers = dims.layer(0).rope, dims.head_dim // 2, dims.multipliers
    pairs, by_head = turning_pairs(rope, dims.head_dim) if rope else 0, tensor.unflatten(0, (-1, dims.head_dim))
    if module == ("q_norm" if dims.qk_norm else "q_proj"):
        scores = multipliers.scores * dims.head_dim**0.5 if multipliers.scores else 1
        by_head *= scores / (dims.attention_cap or 1)
        by_head[:, : 2 * pairs] *= query_gain(rope) if rope else 1
    interleaved = find_family(dims.family).interleaved
    if not rope or rope.kind == "proportional" or (pairs == half and not interleaved):
        return tensor
    still = range(2 * pairs, dims.head_dim)
    order = [*range(pairs), *still[: half - pairs], *range(pairs, 2 * pairs), *still[half - pairs :]]
    if interleaved:
        order = [*range(0, dims.head_dim, 2), *range(1, dims.head_dim, 2)]
    reordered: torch.Tensor = by_head[:, order].flatten(0, 1)
    return reordered


def dimensions_of(source: Source) -> Dimensions:
    """Refuses an adapter that does not fit them. One that was trained with more tokens brings its own embedding."""
    if source.headless:
        return replace(read_dimensions(source.config_file, headless=True), headless=True, tied=False, logit_cap=None)
    for part in filter(None, (source, source.adapter)):
        if reason := why_not_a_generator(part.name, part.listing):
            raise Refused(reason)
    dims = read_dimensions(source.config_file)
    if source.adapter is None:
        return dims
    adapter = open_adapter(source.adapter, text_key)
    if (embedding := adapter.saved.get(STORED_EMBEDDING)) and len(embedding.shape) == 2:
        dims = replace(dims, vocab=embedding.shape[0])
    fitted(adapter, dims)
    return dims


def open_tensors(source: Source, dims: Dimensions) -> Tensors:
    files = source.weight_files()
    source.fetch(files)
    headers = _by_name(source, (header for name in files for header in read_headers(source.folder / name)))
    if packing := packing_of(source.config_file):
        headers = with_float_matrices(headers, packing)
    if dims.tied and (either := headers.get(STORED_EMBEDDING) or headers.get(STORED_HEAD)):
        headers = {STORED_EMBEDDING: either, STORED_HEAD: either} | headers
    adapter = open_adapter(source.adapter, text_key) if source.adapter else None
    if adapter:
        adapter = exported_part(adapter, dims, headers)
        headers |= adapter.saved
    if packed := next((key for key in headers if re.search(r"qweight|weight_packed|weight_scale|\.absmax", key)), None):
        raise Refused(
            f"{source.name} is already quantized: it holds {packed}, which its config.json does not explain. "
            "Export the float checkpoint instead."
        )

    expected = stored_shapes(dims)
    if packing:  # AutoGPTQ gives every matrix a bias, of zeros if it had none
        spare = (name for name in headers.keys() - expected.keys() if name.endswith("_proj.bias"))
        for name in [name for name in spare if not read_tensor(headers[name], slice(None)).any()]:
            del headers[name]
    if STORED_EMBEDDING not in headers:
        _refuse_other_prefix(source, headers)
    for name, shape in expected.items():
        check_tensor(source, name, shape, headers.get(name))
    others = filter(_DECODER.match, headers.keys() - expected.keys() - {STORED_HEAD})
    if unread := [name for name in others if not is_unused(dims, name)]:
        raise Refused(
            f"{source.name} holds the tensor {min(unread)}, for which its config.json has no place. Dropping it would "
            "change the model: correct the config's layer count or bias settings, or merge any adapter first."
        )
    kept = [*expected, *(name for name in headers if dims.tower and name.startswith(VISION))]
    tensors = Tensors(dims, {name: headers[name] for name in kept})
    return replace(tensors, updates=adapter.updates, adapter_files=adapter.files) if adapter else tensors


def exported_part(adapter: Adapter, dims: Dimensions, headers: Mapping[str, Header]) -> Adapter:
    of_text = fitted(adapter, dims)
    if dims.tower is None:
        if not of_text.saved and not of_text.updates:
            raise Refused(
                f"The adapter {adapter.name} changes only the image encoder, which is not exported. Leave it out."
            )
        return of_text
    for name, part in (*adapter.saved.items(), *adapter.updates.items()):
        if name.startswith(VISION) and (name not in headers or headers[name].shape != part.shape):
            raise Refused(
                f"The adapter {adapter.name} changes {name} as {list(part.shape)}, and the base has no such tensor. "
                "Give the model that it was trained on with --checkpoint."
            )
    return replace(adapter, saved={**adapter.saved, **of_text.saved}, updates={**adapter.updates, **of_text.updates})


def stored_name(key: str) -> str:
    """A tensor's name as save_pretrained writes it for a plain model of text."""
    return _BODY.sub("model.", text_key(unwrapped(key)))


def _by_name(source: Source, headers: Iterable[Header]) -> dict[str, Header]:
    named: dict[str, Header] = {}
    for header in headers:
        first = named.setdefault(name := stored_name(header.key), header)
        if first.key != header.key and _DECODER.match(name):
            raise Refused(
                f"{source.name} holds one tensor as both {first.key} and {header.key}. Save the model again with "
                "save_pretrained, to an empty folder."
            )
        named[name] = header
    return named


def _refuse_other_prefix(source: Source, headers: Mapping[str, Header]) -> None:
    end = STORED_EMBEDDING.removeprefix("model")
    if key := min((header.key for name, header in headers.items() if name.endswith(end)), default=None):
        raise Refused(
            f"The names of the tensors in {source.name} start with {key.removesuffix(end)!r}, where transformers' "
            "start with 'model'. Save the language model itself with save_pretrained, and not what wraps it. If that "
            "is a PEFT model, save the adapter and give it with --adapter."
        )
