"""A checkpoint's tensors: checked from their headers before any work, then read one at a time."""

import math
import pickle
import re
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safetensors import SafetensorError, safe_open

from zoo.common.cache import Cache, digest
from zoo.common.checkpoint.source import Source
from zoo.common.decoder.families import find_family
from zoo.common.decoder.weights import EMBEDDING, FINAL_NORM, HEAD, block_names, block_shapes, projection_shapes
from zoo.common.errors import Refused
from zoo.common.files import sha256
from zoo.common.recipe import Dimensions

if TYPE_CHECKING:
    import torch

FLOAT_TYPES = {"F64", "F32", "F16", "BF16", "torch.float64", "torch.float32", "torch.float16", "torch.bfloat16"}
STORED_EMBEDDING, STORED_HEAD = "model.embed_tokens.weight", "lm_head.weight"
_MODULES = {
    EMBEDDING: "model.embed_tokens",
    FINAL_NORM: "model.norm",
    HEAD: "lm_head",
    "attention_norm": "input_layernorm",
    "ffn_norm": "post_attention_layernorm",
}


@dataclass(frozen=True)
class Header:
    file: Path
    key: str
    shape: tuple[int, ...]
    dtype: str


@dataclass(frozen=True)
class Tensors:
    dims: Dimensions
    headers: Mapping[str, Header]

    def read_stored(self, name: str, rows: slice = slice(None)) -> "torch.Tensor":
        """A tensor by the checkpoint's name for it, as float32."""
        import torch

        header = self.headers[name]
        # Opened for each read: pages of a mapped file count as this process's memory for as long as it is open.
        if header.file.suffix == ".safetensors":
            with safe_open(header.file, "pt") as file:
                tensor: torch.Tensor = file.get_slice(header.key)[rows].to(torch.float32, copy=True)
        else:
            tensor = load_state(header.file)[header.key][rows].detach().to(torch.float32, copy=True)
        low, high = map(float, tensor.aminmax())
        refuse_unless_finite(low, high, header.key, header.file)
        return tensor.contiguous()

    def read(self, name: str, rows: slice | None = None) -> "torch.Tensor":
        """A tensor by the decoder's name for it. `rows` is for the embedding and the head, which are never fused."""
        stored, own_rows, _ = locate(self.dims, name)
        return self.read_stored(stored, rows or own_rows)

    def fingerprint(self, cache: Cache) -> str:
        return fingerprint({header.file for header in self.headers.values()}, cache)


def fingerprint(files: Iterable[Path], cache: Cache) -> str:
    """A hash of weight files. Each is read only when it has changed since it was last hashed."""
    hashes = []
    for file in sorted(files):
        status = file.stat()
        stamp = digest(str(file), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        if (known := cache.recall("hashes", stamp, str)) is None:
            cache.remember("hashes", stamp, known := sha256(file))
        hashes.append(known)
    return digest(hashes)


def refuse_unless_finite(low: float, high: float, name: str, file: Path) -> None:
    if not (math.isfinite(low) and math.isfinite(high)):
        raise Refused(
            f"The tensor {name} in {file.name} holds NaN or infinity. The checkpoint is damaged or its training "
            "diverged: download it again, or use an earlier one."
        )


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


def check_tensor(source: Source, name: str, shape: tuple[int, ...], header: Header | None) -> None:
    if header is None:
        raise Refused(
            f"{source.name} lacks the tensor {name}, which its config.json calls for. "
            "Check that the config and the weights belong together, and that any adapter was merged."
        )
    if header.dtype not in FLOAT_TYPES:
        raise Refused(f"{source.name} is already quantized: {name} is {header.dtype}. Use fp32, fp16 or bf16 weights.")
    if header.shape != shape:
        tokens_added = name in (STORED_EMBEDDING, STORED_HEAD) and header.shape[1:] == shape[1:]
        remedy = f"Set vocab_size to {header.shape[0]}." if tokens_added else "Use the config saved with these weights."
        raise Refused(
            f"The tensor {name} has shape {list(header.shape)}, but config.json gives {list(shape)}. {remedy}"
        )


def read_headers(file: Path) -> list[Header]:
    try:
        if file.suffix != ".safetensors":
            return [Header(file, key, tuple(t.shape), str(t.dtype)) for key, t in load_state(file).items()]
        with safe_open(file, "np") as opened:
            slices = {key: opened.get_slice(key) for key in opened.keys()}  # noqa: SIM118
            return [Header(file, key, tuple(part.get_shape()), part.get_dtype()) for key, part in slices.items()]
    except (SafetensorError, RuntimeError, EOFError, OSError, pickle.UnpicklingError) as error:
        with file.open("rb") as opened_file:
            if opened_file.read(100).startswith(b"version https://git-lfs"):
                raise Refused(f"{file} is a Git LFS pointer, not the weights. Run `git lfs pull`.") from error
        if isinstance(error, pickle.UnpicklingError):
            raise Refused(
                f"{file} is damaged or holds more than weights, and code from a checkpoint is never run. "
                "Download it again, or save it as safetensors."
            ) from error
        raise Refused(f"{file} is cut short or damaged ({error}). Download or copy it again.") from error


def load_state(file: Path) -> dict[str, Any]:
    import torch
    from safetensors.torch import load_file

    if file.suffix == ".safetensors":
        return dict(load_file(file))
    # Only the zip form, which torch has written since 1.6, can be mapped.
    state = torch.load(file, map_location="cpu", weights_only=True, mmap=zipfile.is_zipfile(file))
    if not isinstance(state, dict):
        raise Refused(f"{file} does not hold a state dict. Save the model with save_pretrained.")
    if isinstance(state.get("generator"), dict):  # HiFi-GAN's training script wraps it
        state = state["generator"]
    return {key: value for key, value in state.items() if isinstance(value, torch.Tensor)}
