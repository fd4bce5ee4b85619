"""The decoder's operations as ONNX nodes, each between DequantizeLinear and QuantizeLinear."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from zoo.common.decoder.ops import encoding_name
from zoo.common.encoding import PROBABILITY, Encoding, StoredTensor

DTYPES = {
    "int4": ir.DataType.INT4,
    "int8": ir.DataType.INT8,
    "int32": ir.DataType.INT32,
    "uint8": ir.DataType.UINT8,
    "uint16": ir.DataType.UINT16,
    "float32": ir.DataType.FLOAT,
}


@dataclass(frozen=True)
class Codes:
    """An integer tensor of the graph."""

    value: ir.Value
    shape: tuple[int, ...]
    encoding: Encoding


class QdqOps:
    """Collects the nodes and initializers of one graph. Weights stay in `weight_file`, and are never read."""

    def __init__(self, encodings: Mapping[str, Encoding], stored: Mapping[str, StoredTensor], weight_file: str) -> None:
        self.nodes: list[ir.Node] = []
        self.initializers: dict[str, ir.Value] = {}
        self._encodings, self._stored, self._weight_file = encodings, stored, weight_file
        self._parameters: dict[Encoding, list[ir.Value]] = {}
        self._signed: dict[ir.Value, ir.Value] = {}
        self._uses: Counter[str] = Counter()

    def lookup(self, name: str, ids: Codes) -> Codes:
        table = self._stored_codes(f"{name}.weight")
        rows = self._node("Gather", name, [self._real(table), ids.value])
        return self._quantize(name, rows, (*ids.shape, table.shape[1]), table.encoding)

    def linear(self, name: str, x: Codes) -> Codes:
        shape = (*x.shape[:-1], self._stored[f"{name}.weight"].shape[1])
        product = self._node("MatMul", name, [self._real(x), self._matrix(f"{name}.weight")])
        if f"{name}.bias" not in self._stored:
            return self._quantize(name, product, shape, self._encodings[name])
        unbiased = self._quantize(f"{name}.product", product, shape, self._encodings[f"{name}.product"])
        return self.add(name, unbiased, self._stored_codes(f"{name}.bias"))

    def rms_norm(self, name: str, x: Codes, eps: float) -> Codes:
        gain = self._stored_codes(f"{name}.weight")
        return self._compute("RMSNormalization", name, [x, gain], x.shape, axis=-1, epsilon=eps)

    def add(self, name: str, a: Codes, b: Codes) -> Codes:
        return self._compute("Add", name, [a, b], np.broadcast_shapes(a.shape, b.shape))

    def sub(self, name: str, a: Codes, b: Codes) -> Codes:
        return self._compute("Sub", name, [a, b], np.broadcast_shapes(a.shape, b.shape))

    def mul(self, name: str, a: Codes, b: Codes) -> Codes:
        return self._compute("Mul", name, [a, b], np.broadcast_shapes(a.shape, b.shape))

    def matmul(self, name: str, a: Codes, b: Codes) -> Codes:
        product = self._node("MatMul", name, [self._real(a), self._second_operand(b)])
        return self._quantize(name, product, (*a.shape[:-1], b.shape[-1]), self._encodings[encoding_name(name)])

    def sigmoid(self, name: str, x: Codes) -> Codes:
        return self._quantize(name, self._node("Sigmoid", name, [self._real(x)]), x.shape, PROBABILITY)

    def to_cache(self, name: str, x: Codes) -> Codes:
        return self._quantize(name, self._real(x), x.shape, self._encodings[name])

    def deepen_mask(self, name: str, mask: Codes) -> Codes:
        full_scale = self._constant(f"{name}.depth", np.array([65535], np.uint16))
        return self.mul(name, mask, Codes(full_scale, (1,), Encoding(self._encodings[name].scale, 0)))

    def attention_weights(self, name: str, query: Codes, keys: Codes, mask: Codes) -> Codes:
        masked = self.add(f"{name}/masked", self.matmul(name, query, keys), mask)
        weights = self._node("Softmax", f"{name}/softmax", [self._real(masked)], axis=-1)
        return self._quantize(f"{name}/softmax", weights, masked.shape, PROBABILITY)

    def split(self, x: Codes, parts: int, axis: int) -> Sequence[Codes]:
        if parts == 1:
            return [x]
        shape = _resized(x.shape, axis, x.shape[axis] // parts)
        sizes = self._integers((shape[axis],) * parts)
        pieces = self._multi_node("Split", "split", [self._real(x), sizes], parts, axis=axis)
        return [self._quantize("split", piece, shape, x.encoding) for piece in pieces]

    def concat(self, parts: Sequence[Codes], axis: int) -> Codes:
        if len(parts) == 1:
            return parts[0]
        (encoding,) = {part.encoding for part in parts}
        shape = _resized(parts[0].shape, axis, sum(part.shape[axis] for part in parts))
        joined = self._node("Concat", "concat", [self._real(part) for part in parts], axis=axis)
        return self._quantize("concat", joined, shape, encoding)

    def reshape(self, x: Codes, shape: Sequence[int]) -> Codes:
        static = tuple(math.prod(x.shape) // -math.prod(shape) if size == -1 else size for size in shape)
        reshaped = self._node("Reshape", "reshape", [self._real(x), self._integers(static)])
        return self._quantize("reshape", reshaped, static, x.encoding)

    def transpose(self, x: Codes, order: Sequence[int]) -> Codes:
        moved = self._node("Transpose", "transpose", [self._real(x)], perm=list(order))
        return self._quantize("transpose", moved, tuple(x.shape[axis] for axis in order), x.encoding)

    def _compute(self, op: str, name: str, inputs: list[Codes], shape: tuple[int, ...], **attributes: Any) -> Codes:
        result = self._node(op, name, [self._real(x) for x in inputs], **attributes)
        return self._quantize(name, result, shape, self._encodings[encoding_name(name)])

    def _quantize(self, name: str, real: ir.Value, shape: tuple[int, ...], encoding: Encoding) -> Codes:
        codes = self._node("QuantizeLinear", f"{name}.q", [real, *self._scale_and_zero(encoding)])
        return Codes(codes, shape, encoding)

    def _real(self, x: Codes) -> ir.Value:
        # A new node for each reader: the compiler fuses an operation only with DequantizeLinears that are its own.
        return self._node("DequantizeLinear", "dq", [x.value, *self._scale_and_zero(x.encoding)])

    def _second_operand(self, x: Codes) -> ir.Value:
        """Given two uint16 operands, the compiler silently cuts the second to 8 bits. An int16 one it keeps whole."""
        if x.encoding.bits == 8:
            return self._real(x)
        parameters = [self._scale_and_zero(x.encoding)[0], self._constant("zero_int16", np.array(0, np.int16))]
        if x.value not in self._signed:
            self._signed[x.value] = self._node("QuantizeLinear", "signed", [self._real(x), *parameters])
        return self._node("DequantizeLinear", "dq", [self._signed[x.value], *parameters])

    def _matrix(self, name: str) -> ir.Value:
        codes, scale = self._external(name), self._external(f"{name}.scale")
        # Zero is the default, yet it must be spelt out: without it the compiler stores int4 in a byte and refuses LPBQ.
        zero = self._external(f"{name}.zero_point")
        if f"{name}.block_scale" not in self._stored:
            return self._node("DequantizeLinear", f"{name}.dq", [codes, scale, zero], axis=1)
        steps = [self._external(f"{name}.block_scale"), scale, self._external(f"{name}.block_scale.zero_point")]
        block_size = self._stored[name].shape[0] // self._stored[f"{name}.block_scale"].shape[0]
        scale = self._node("DequantizeLinear", f"{name}.scale.dq", steps, axis=1)
        return self._node("DequantizeLinear", f"{name}.dq", [codes, scale, zero], axis=0, block_size=block_size)

    def _stored_codes(self, name: str) -> Codes:
        return Codes(self._external(name), self._stored[name].shape, self._encodings[name])

    def _external(self, name: str) -> ir.Value:
        stored = self._stored[name]
        dtype, shape = DTYPES[stored.dtype], ir.Shape(stored.shape)
        tensor = ir.ExternalTensor(self._weight_file, stored.offset, stored.length, dtype, shape=shape, name=name)
        return self.initializers.setdefault(name, ir.Value(name=name, const_value=tensor))

    def _constant(self, name: str, array: NDArray[Any]) -> ir.Value:
        return self.initializers.setdefault(name, ir.Value(name=name, const_value=ir.tensor(array, name=name)))

    def _integers(self, values: tuple[int, ...]) -> ir.Value:
        return self._constant(self._fresh("sizes"), np.array(values, np.int64))

    def _scale_and_zero(self, encoding: Encoding) -> list[ir.Value]:
        if encoding not in self._parameters:
            self._parameters[encoding] = [
                self._constant(self._fresh("scale"), np.array(encoding.scale, np.float32)),
                self._constant(self._fresh("zero"), np.array(encoding.zero_point, encoding.dtype)),
            ]
        return self._parameters[encoding]

    def _node(self, op: str, name: str, inputs: list[ir.Value], **attributes: Any) -> ir.Value:
        return self._multi_node(op, name, inputs, 1, **attributes)[0]

    def _multi_node(self, op: str, name: str, inputs: list[ir.Value], count: int, **attributes: Any) -> list[ir.Value]:
        outputs = [ir.Value(name=self._fresh(name)) for _ in range(count)]
        self.nodes.append(ir.node(op, inputs, attributes, outputs=outputs, name=f"{outputs[0].name}.node"))
        return outputs

    def _fresh(self, name: str) -> str:
        self._uses[name] += 1
        return name if self._uses[name] == 1 else f"{name}_{self._uses[name]}"


def _resized(shape: tuple[int, ...], axis: int, size: int) -> tuple[int, ...]:
    return (*shape[:axis], size, *shape[axis + 1 :])
