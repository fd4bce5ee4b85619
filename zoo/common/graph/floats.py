"""The form that AI Hub and qnn-onnx-converter take: a float model, its weights, and every tensor's encoding."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from zoo.common.base.encoding import Encoding, Grid, StoredBlock, StoredTensor
from zoo.common.graph.aimet import Entry
from zoo.common.graph.ops import Port
from zoo.common.graph.qdq import Codes, QdqOps, Shape

PIECE_WEIGHTS = 1 << 22


class FloatOps(QdqOps):
    """The same nodes with no QuantizeLinear or DequantizeLinear between them. Encodings are noted instead."""

    def __init__(self, encodings: Mapping[str, Encoding], stored: Mapping[str, StoredTensor], weight_file: str) -> None:
        super().__init__(encodings, stored, weight_file)
        self.entries: dict[ir.Value, Entry] = {}

    def declare(self, value: ir.Value, port: Port) -> ir.Value:
        if port.encoding:
            self.entries[value], port = self._encodings[port.encoding], replace(port, dtype="float32")
        return super().declare(value, port)

    def _result(self, name: str, value: ir.Value, shape: Shape, encoding: Encoding, fp16: bool) -> Codes:
        self.entries[value] = None if fp16 else encoding
        return Codes(value, shape, encoding, fp16)

    def _quantize(self, name: str, real: ir.Value, shape: Shape, encoding: Encoding) -> Codes:
        return self._result(name, real, shape, encoding, fp16=False)

    def _integer(self, x: Codes) -> Codes:
        return replace(x, fp16=False)

    def _real(self, x: Codes) -> ir.Value:
        return x.value

    _second_operand = _real

    def _operand(self, x: Codes, fp16: bool) -> ir.Value:
        return x.value

    def _full_scale(self, name: str, encoding: Encoding) -> Codes:
        return self._quantize(name, self._constant(name, encoding.dequantize(np.array([65535]))), (1,), encoding)

    def constant(self, name: str, codes: NDArray[Any], encoding: Encoding) -> Codes:
        return self._quantize(
            name, self._constant(self._fresh(name), encoding.dequantize(codes)), codes.shape, encoding
        )

    def _matrix(self, name: str) -> ir.Value:
        return self._external(name)

    def _external(self, name: str) -> ir.Value:
        # AIMET would fuse a flat bias into its MatMul, and then refuse the encoding of the product between them.
        shape = (1, 1, *self._stored[name].shape) if name.endswith(".bias") else self._stored[name].shape
        # The stored type still says which matrices are fp16, but the file holds them as float32.
        return self._external_tensor(name, replace(self._stored[name], dtype="float32", shape=shape))


class OlderOps(FloatOps):
    """For converters from before opset 23. They know GELU and RMSNorm by these patterns, and drop the inner tensors."""

    opset = 17, 8

    def gelu(self, name: str, x: Codes) -> Codes:
        """Writes GELU with erf, which is within 0.0005 of the tanh form."""
        step, (root, one, half) = partial(self._step, name), self._numbers(root_two=2**0.5, one=1, half=0.5)
        doubled = step("Mul", x.value, step("Add", step("Erf", step("Div", x.value, root)), one))
        return self._result(name, self._node("Mul", name, [doubled, half]), x.shape, self._encodings[name], x.fp16)

    def _step(self, name: str, op: str, *inputs: ir.Value, **attributes: Any) -> ir.Value:
        return self._node(op, f"{name}/{op.lower()}", list(inputs), **attributes)

    def _numbers(self, **named: float) -> list[ir.Value]:
        return [self._constant(name, np.array(value, np.float32)) for name, value in named.items()]

    def rms_norm(self, name: str, x: Codes, eps: float, gain: float | None = None) -> Codes:
        assert gain is None, "the plan refuses such layers for a converter"
        step, (two, small) = partial(self._step, name), self._numbers(two=2, epsilon=eps)
        size = step("Sqrt", step("Add", step("ReduceMean", step("Pow", x.value, two), axes=[-1]), small))
        result = self._node("Mul", name, [step("Div", x.value, size), self._external(f"{name}.weight")])
        return self._result(name, result, x.shape, self._encodings[name], x.fp16)


def write_float(file: BinaryIO, block: StoredBlock, name: str) -> tuple[Entry, StoredTensor]:
    tensors, start = block.index.tensors, file.tell()
    tensor = tensors[name]
    entry: Entry = block.index.encodings.get(name)
    if f"{name}.scale" in tensors:
        blocks = tensors.get(f"{name}.block_scale")
        scale = np.concatenate([piece for _, piece in _pieces(block.file, tensors[f"{name}.scale"])])
        block_scale = None if blocks is None else np.concatenate([piece for _, piece in _pieces(block.file, blocks)]).T
        block_size = tensor.shape[0] // blocks.shape[0] if blocks else None
        entry = Grid(int(tensor.dtype.removeprefix("int")), scale, block_scale, block_size)
    for rows, codes in _pieces(block.file, tensor):
        values = entry.dequantize(codes) if isinstance(entry, Encoding) else codes.astype(np.float32)
        if isinstance(entry, Grid) and entry.block_scale is not None:
            values *= entry.block_scale.T[rows // (entry.block_size or 1)] * entry.scale
        elif isinstance(entry, Grid):
            values *= entry.scale
        file.write(values.data)
    return entry, replace(tensor, offset=start, length=file.tell() - start)


def _pieces(path: Path, tensor: StoredTensor) -> Iterator[tuple[NDArray[np.int64], NDArray[Any]]]:
    """Some rows at a time, with their indices."""
    width = math.prod(tensor.shape[1:])
    height = 2 * max(1, PIECE_WEIGHTS // (2 * width))  # even, so that int4 pieces start on a byte
    with path.open("rb") as file:
        file.seek(tensor.offset)
        for start in range(0, tensor.shape[0], height):
            rows = np.arange(start, min(start + height, tensor.shape[0]))
            count = len(rows) * width
            if tensor.dtype == "int4":
                packed = np.frombuffer(file.read((count + 1) // 2), np.int8)
                codes = np.stack([packed << 4 >> 4, packed >> 4], axis=1).ravel()[:count]
            else:
                codes = np.frombuffer(file.read(count * np.dtype(tensor.dtype).itemsize), tensor.dtype)
            yield rows, codes.reshape(len(rows), *tensor.shape[1:])
