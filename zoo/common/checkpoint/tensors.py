"""A checkpoint's tensors: checked from their headers before any work, then read one at a time."""

import math
import pickle
import re
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safetensors import SafetensorError, safe_open

from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.base.files import sha256
from zoo.common.base.keys import digest
from zoo.common.checkpoint.source import Source

if TYPE_CHECKING:
    import torch

FLOAT_TYPES = {"F64", "F32", "F16", "BF16", "torch.float64", "torch.float32", "torch.float16", "torch.bfloat16"}
# What torch.compile, DistributedDataParallel, FSDP and activation checkpointing put into the names of a state dict.
_WRAPPERS = re.compile(r"(?<![^.])(_orig_mod|module|_fsdp_wrapped_module|_checkpoint_wrapped_module)\.")


@dataclass(frozen=True)
class Header:
    file: Path
    key: str
    shape: tuple[int, ...]
    dtype: str

    @property
    def files(self) -> set[Path]:
        return {self.file}

    def read(self, rows: slice) -> "torch.Tensor":
        import torch

        return read_raw(self, rows).to(torch.float32, copy=True)


def unwrapped(key: str) -> str:
    return _WRAPPERS.sub("", key)


def read_raw(header: Header, rows: slice | None = None) -> "torch.Tensor":
    # Opened for each read: pages of a mapped file count as this process's memory for as long as it is open.
    if header.file.suffix != ".safetensors":
        tensor: torch.Tensor = load_state(header.file)[header.key][rows or ...].detach()
        return tensor
    with safe_open(header.file, "pt") as file:
        tensor = file.get_slice(header.key)[rows] if rows else file.get_tensor(header.key)
        return tensor


def read_tensor(header: Header, rows: slice) -> "torch.Tensor":
    low, high = map(float, (tensor := header.read(rows)).aminmax())
    refuse_unless_finite(low, high, header.key, header.file)
    return tensor.contiguous()


def fingerprint(files: Iterable[Path], cache: Cache) -> str:
    """A hash of weight files. Each is read only when it has changed since it was last hashed."""
    hashes = []
    for file in sorted(files):
        if (known := cache.recall("hashes", stamp := file_stamp(file), str)) is None:
            cache.remember("hashes", stamp, known := sha256(file))
        hashes.append(known)
    return digest(hashes)


def file_stamp(file: Path) -> str:
    """Returns a value that changes whenever the file does."""
    status = file.stat()
    return digest(str(file), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def refuse_unless_finite(low: float, high: float, name: str, file: Path) -> None:
    if not (math.isfinite(low) and math.isfinite(high)):
        raise Refused(
            f"The tensor {name} in {file.name} holds NaN or infinity. The checkpoint is damaged or its training "
            "diverged: download it again, or use an earlier one."
        )


def check_tensor(source: Source, name: str, shape: tuple[int, ...], header: Header | None) -> None:
    if header is None:
        raise Refused(
            f"{source.name} lacks the tensor {name}, which its config.json calls for. "
            "Check that the config and the weights belong together, and that any adapter was merged."
        )
    if header.dtype not in FLOAT_TYPES:
        raise Refused(
            f"{source.name} is already quantized: {name} is {header.dtype}, and it has no scales that config.json "
            "explains. Use fp32, fp16 or bf16 weights."
        )
    if header.shape != shape:
        tokens_added = name.endswith(("embed_tokens.weight", "lm_head.weight")) and header.shape[1:] == shape[1:]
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
