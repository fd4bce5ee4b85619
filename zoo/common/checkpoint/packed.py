"""Checkpoints that are already quantized: FP8, compressed-tensors, AWQ and GPTQ. A matrix is read as its float values.

Their own libraries restore a whole model at once, and a matrix here is read some rows at a time.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from zoo.common.base.errors import Refused
from zoo.common.checkpoint.tensors import Header, read_raw

if TYPE_CHECKING:
    from torch import Tensor

_COMPRESSED = ("float-quantized", "int-quantized", "naive-quantized", "pack-quantized", "dense")
_AWQ_ORDER = [0, 4, 1, 5, 2, 6, 3, 7]  # where in a word each of its eight codes lies
# The roles of a matrix's tensors, by the last part of their names.
_ROLES = dict.fromkeys(("weight", "weight_packed", "qweight"), "codes")
_ROLES |= dict.fromkeys(("weight_scale", "weight_scale_inv", "scales"), "scales")
_ROLES |= dict.fromkeys(("weight_zero_point", "qzeros"), "zeros") | dict.fromkeys(("weight_g_idx", "g_idx"), "groups")
# zoo quantizes activations itself.
_UNUSED = (
    "weight_shape",
    "input_scale",
    "input_zero_point",
    "input_scale_ub",
    "activation_scale",
    "k_scale",
    "v_scale",
)


@dataclass(frozen=True)
class Packing:
    method: str
    bits: int
    block: tuple[int, ...] = ()  # rows and columns that share a scale, where a matrix need not be whole blocks
    zero_offset: int = 0  # GPTQ's first format stores each zero point less one


def read_packing(settings: Any, name: object) -> Packing:
    """From a config's `quantization_config`."""
    settings = settings if isinstance(settings, dict) else {}
    method, form = settings.get("quant_method"), str(settings.get("checkpoint_format") or settings.get("format"))
    if method in ("fp8", "fbgemm_fp8"):
        return Packing(method, 8, tuple(settings.get("weight_block_size") or ()))
    if method == "awq" and settings.get("bits", 4) == 4 and str(settings.get("version", "gemm")).lower() == "gemm":
        return Packing(method, 4)
    if method == "gptq" and settings.get("bits") in (2, 4, 8) and form in ("None", "gptq", "gptq_v2"):
        return Packing(method, settings["bits"], zero_offset=int(form != "gptq_v2"))
    if method == "compressed-tensors" and form in _COMPRESSED and not settings.get("transform_config"):
        weights = [group.get("weights") or {} for group in (settings.get("config_groups") or {}).values()]
        kinds = {(own.get("num_bits", 8), *(own.get("block_structure") or ())) for own in weights}
        if len(kinds) == 1 and (kind := kinds.pop())[0] in (4, 8):
            return Packing(method, kind[0], kind[1:])
    raise Refused(
        f"{name} is already quantized ({method or 'see its config.json'!s:.60}), in a form that zoo does not read. "
        "It reads FP8, 4-bit AWQ, GPTQ, and compressed-tensors of one width. Export the float checkpoint instead."
    )


@dataclass(frozen=True)
class Packed(Header):
    packing: Packing
    parts: tuple[tuple[str, Header], ...]  # by role

    @property
    def files(self) -> set[Any]:
        return {part.file for _, part in self.parts}

    def read(self, rows: slice) -> "Tensor":
        import torch

        parts, packing, (height, width) = {role: read_raw(part) for role, part in self.parts}, self.packing, self.shape
        codes, scales, zeros = parts["codes"], parts["scales"].float(), parts.get("zeros")
        if packing.method in ("awq", "gptq"):  # which have the outputs along their last axis
            awq = packing.method == "awq"
            codes = _unpacked(codes, packing).T[rows] if awq else _unpacked(codes.T[rows], packing)
            scales, zeros = scales.T, (_unpacked(parts["zeros"], packing).T + packing.zero_offset) % 2**packing.bits
        elif codes.dtype == torch.int32:
            codes = _unpacked(codes[rows], packing) - 2 ** (packing.bits - 1)
            zeros = None if zeros is None else _unpacked(zeros.T, packing).T[:height] - 2 ** (packing.bits - 1)
        else:
            codes = codes[rows]
        scales = scales.reshape(len(scales) if scales.ndim else 1, -1)
        tall, wide = packing.block or (math.ceil(height / len(scales)), math.ceil(width / scales.shape[1]))
        groups = parts["groups"].long() if "groups" in parts else torch.arange(width) // wide
        places = torch.arange(height)[rows, None] // tall, groups
        values = codes[:, :width].float()
        return (values if zeros is None else values - zeros.float().reshape(scales.shape)[places]) * scales[places]


def _unpacked(words: "Tensor", packing: Packing) -> "Tensor":
    """Each 32-bit word along the last axis holds several codes, the first in its lowest bits."""
    places = _AWQ_ORDER if packing.method == "awq" else range(32 // packing.bits)
    shifts = words.new_tensor([place * packing.bits for place in places])
    return (words[..., None] >> shifts).bitwise_and_(2**packing.bits - 1).flatten(-2)


def with_float_matrices(headers: Mapping[str, Header], packing: Packing) -> dict[str, Header]:
    """Puts one header in place of the several tensors of each quantized matrix."""
    found = {name: header for name, header in headers.items() if name.rpartition(".")[2] not in _UNUSED}
    for module in {name.rpartition(".")[0] for name in headers if _ROLES.get(name.rpartition(".")[2]) == "scales"}:
        parts = {role: found.pop(f"{module}.{end}") for end, role in _ROLES.items() if f"{module}.{end}" in found}
        if (codes := parts.get("codes")) is None or len(codes.shape) != 2:
            continue  # it is then reported as missing
        (rows, columns), each = codes.shape, 32 // packing.bits if codes.dtype in ("I32", "torch.int32") else 1
        shapes = {"awq": (columns * each, rows), "gptq": (columns, rows * each)}
        shape = shapes.get(packing.method, (rows, columns * each))
        found[f"{module}.weight"] = packed = Packed(codes.file, codes.key, shape, "F32", packing, tuple(parts.items()))
        if packing.method in shapes and "zeros" not in parts:
            raise Refused(f"{packed.file} lacks the zero points of {module}. Download the checkpoint again.")
    return found
