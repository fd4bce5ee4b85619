"""A block's integer tensors, written in the layout that the graphs point into."""

import math
from collections.abc import Iterable
from typing import BinaryIO

import torch
from torch import Tensor

from zoo.common.base.encoding import ALIGNMENT, Encoding, QuantizedBlock, StoredTensor
from zoo.common.quantize.rounding import Matrix, round_table, table_encoding
from zoo.common.recipe.schema import FP16


class BlockWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._tensors: dict[str, StoredTensor] = {}
        self.encodings: dict[str, Encoding] = {}

    def matrix(self, name: str, matrix: Matrix) -> None:
        if matrix.bits == FP16:
            self._put(name, "float16", matrix.codes.T.shape, [matrix.codes.T])
            return
        dtype, outputs = f"int{matrix.bits}", len(matrix.codes)
        codes = matrix.codes.T.contiguous()
        self._put(name, dtype, codes.shape, [_pack_nibbles(codes) if matrix.bits == 4 else codes])
        self._put(f"{name}.scale", "float32", (outputs,), [matrix.scale])
        scales_shape: tuple[int, ...] = (outputs,)
        if matrix.block_scale is not None:
            scales_shape = tuple(matrix.block_scale.T.shape)
            self._put(f"{name}.block_scale", "uint8", scales_shape, [matrix.block_scale.T])
            self._zeros(f"{name}.block_scale.zero_point", "uint8", (outputs,), 8)
        self._zeros(f"{name}.zero_point", dtype, scales_shape, matrix.bits)

    def taps(self, name: str, weight: Tensor) -> None:
        """Of a depthwise convolution, in 8 bits with a scale for each channel. The weight takes the rounded values."""
        scale = weight.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
        codes = (weight / scale).round()
        weight.copy_(codes * scale)
        self._put(name, "int8", (len(weight), 1, 1, weight.shape[1]), [codes.to(torch.int8)])
        self._put(f"{name}.scale", "float32", (len(weight),), [scale])
        self._zeros(f"{name}.zero_point", "int8", (len(weight),), 8)

    def vector(self, name: str, vector: Tensor, given: Encoding | None) -> None:
        self.table(name, vector.shape, given or table_encoding(float(vector.min()), float(vector.max())), [vector])

    def table(self, name: str, shape: tuple[int, ...], encoding: Encoding, slices: Iterable[Tensor]) -> None:
        self.encodings[name] = encoding
        self._put(name, encoding.dtype, shape, (round_table(rows, encoding) for rows in slices))

    def record(self, name: str, tensor: Tensor) -> None:
        """Keeps a tensor that no graph reads."""
        self._put(name, "float32", tensor.shape, [tensor.float()])

    def finish(self) -> QuantizedBlock:
        return QuantizedBlock(self._tensors, self.encodings, self._file.tell())

    def _zeros(self, name: str, dtype: str, shape: tuple[int, ...], bits: int) -> None:
        self._put(name, dtype, shape, [torch.zeros(math.ceil(math.prod(shape) * bits / 8), dtype=torch.uint8)])

    def _put(self, name: str, dtype: str, shape: tuple[int, ...], parts: Iterable[Tensor]) -> None:
        offset = self._file.tell()
        for part in parts:
            self._file.write(part.contiguous().cpu().numpy().data)
        self._tensors[name] = StoredTensor(dtype, tuple(shape), offset, self._file.tell() - offset)
        self._file.write(bytes(-self._file.tell() % ALIGNMENT))


def _pack_nibbles(codes: Tensor) -> Tensor:
    nibbles = torch.nn.functional.pad(codes.flatten(), (0, codes.numel() % 2)).view(torch.uint8) & 15
    return nibbles[0::2] | nibbles[1::2] << 4
