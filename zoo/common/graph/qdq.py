"""The decoder's operations as ONNX nodes, each between DequantizeLinear and QuantizeLinear."""

import math
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from zoo.common.base.encoding import PROBABILITY, Encoding, StoredTensor, span, summed
from zoo.common.graph.nodes import DTYPES, Nodes
from zoo.common.graph.ops import Port, encoding_name, first_rows_name, lora_names, uncapped_name

Shape = tuple[int, ...]

BELOW_LOWEST = 20.0  # how far under its row's lowest score a masked one is put
# A stream with this many times an update's step leaves it under 7 bits. A sum apart must stay this many times finer.
COARSE_STREAM, FINER_SUM = 512, 4
SUDDEN_GROWTH = 128  # where one update coarsens the stream this much, the stream so far starts the sum apart
SHRINKING = 16  # of the largest token, before a norm reads such a stream

LOG1P_TERMS = -0.0720, 0.2490, -0.4834, 0.9992  # of u^4 down to u. From 0 to 1 they are within 0.1% of log(1 + u)
LEAST_POWER = -18.0  # of e. It is 0 in fp16
TANH = Encoding(2.0**-15, 2**15)


@dataclass(frozen=True)
class Codes:
    """A tensor of the graph. It holds integers, unless it comes from a matrix in fp16."""

    value: ir.Value
    shape: tuple[int, ...]
    encoding: Encoding
    fp16: bool = False


class QdqOps(Nodes):
    """Collects the nodes and initializers of one graph. Weights stay in `weight_file`, and are never read."""

    opset = 23, 11  # and the IR version that goes with it

    def __init__(self, encodings: Mapping[str, Encoding], stored: Mapping[str, StoredTensor], weight_file: str) -> None:
        super().__init__(stored, weight_file)
        self._encodings = encodings
        self.adapter: dict[str, Codes] = {}  # the inputs that hold its matrices
        self._signed: dict[ir.Value, ir.Value] = {}
        self._visible: dict[ir.Value, ir.Value] = {}
        self._summands: dict[ir.Value, tuple[Codes, Codes]] = {}  # a stream, as an earlier one and the updates since
        self._shrunk: dict[ir.Value, tuple[Codes, Codes]] = {}  # that earlier one, and each token's factor
        self._bounds: Encoding | None = None

    def declare(self, value: ir.Value, port: Port) -> ir.Value:
        value.name, value.shape, value.type = port.name, ir.Shape(port.shape), ir.TensorType(DTYPES[port.dtype])
        return value

    def from_float(self, value: ir.Value, port: Port, encoding: Encoding) -> Codes:
        """The codes of an input that is fp32 or fp16."""
        if port.dtype == "float16":
            return self._integer(Codes(value, port.shape, encoding, fp16=True))
        return self._quantize(port.name, value, port.shape, encoding)

    def to_float(self, x: Codes, port: Port) -> ir.Value:
        return self.declare(self._operand(x, fp16=port.dtype == "float16"), port)

    def in_fp16(self, matrix: str) -> bool:
        return self._stored[f"{matrix}.weight"].dtype == "float16"

    def lookup(self, name: str, ids: Codes) -> Codes:
        table = self.vector(f"{name}.weight")
        rows = self._node("Gather", name, [self._real(table), ids.value])
        shape, encoding = (*ids.shape, table.shape[1]), self._encodings[name]
        if table.encoding != encoding:  # the HTP's Gather cannot widen
            rows = self._real(self._quantize(f"{name}.rows", rows, shape, table.encoding))
        return self._quantize(name, rows, shape, encoding)

    def linear(self, name: str, x: Codes) -> Codes:
        result, (a, b) = self._linear(name, x), map(self.adapter.get, lora_names(name))
        if a and b:  # with zeros in those, the result keeps its codes
            return self.add(name, result, self.matmul(f"{name}/lora", self.matmul(f"{name}.lora", x, a), b))
        return result

    def _linear(self, name: str, x: Codes) -> Codes:
        if f"{name}.bias" in self._stored:
            return self.add(name, self._product(f"{name}.product", name, x), self.vector(f"{name}.bias"))
        if f"{first_rows_name(name)}.weight" in self._stored:
            parts = self._product(f"{name}/first", first_rows_name(name), x), self._product(f"{name}/rest", name, x)
            return self.concat(parts, axis=2)
        return self._product(name, name, x)

    def rotate_blocks(self, name: str, x: Codes) -> Codes:
        """A MatMul for each block costs next to nothing. One MatMul after a Reshape slows a prompt by a fifth."""
        if (matrix := self._stored.get(f"{name}.weight")) is None:
            return x
        blocks = self.split(x, x.shape[-1] // matrix.shape[0], axis=2)
        return self.concat([self._product(f"{name}/{index}", name, block) for index, block in enumerate(blocks)], 2)

    def rms_norm(self, name: str, x: Codes, eps: float, gain: float | None = None) -> Codes:
        if gain is None:
            weight = self.vector(f"{name}.weight")
        else:
            weight = self.constant(f"{name}.gain", np.full(x.shape[-1], 65535, np.uint16), span(0, gain))
        return self._compute("RMSNormalization", name, [self._finer(x), weight], x.shape, axis=-1, epsilon=eps)

    def softplus(self, name: str, x: Codes) -> Codes:
        """In fp16, as max(x, 0) + log(1 + exp(-|x|)). The HTP's own is off by 0.01, where results can be 0.001."""
        positive = self._compute("Relu", name, [x := self.half(x)], x.shape)
        small = self.exp(name, self.sub(name, self.sub(name, x, positive), positive))
        first, *terms = (self._halves(np.array([term]), x) for term in LOG1P_TERMS)
        series = self.mul(name, small, first)
        for term in terms:
            series = self.mul(name, self.add(name, series, term), small)
        return self.add(name, positive, series)

    def exp(self, name: str, x: Codes) -> Codes:
        """In fp16, where the HTP gives NaN for a power far below zero."""
        raised = self._compute("Clip", name, [x, self._halves(np.array(LEAST_POWER), x)], x.shape)
        return self._compute("Exp", name, [raised], x.shape)

    def depthwise(self, name: str, x: Codes) -> Codes:
        """ONNX has the channels first. The compiler has them last, and drops both transposes."""
        (_, tokens, channels), taps = x.shape, f"{name}.weight"
        kept = tokens + 1 - self._stored[taps].shape[-1]
        parts = [self._external(taps + ending) for ending in ("", ".scale", ".zero_point")]
        weight = self._node("DequantizeLinear", f"{taps}.dq", parts, axis=0)
        image = self.transpose(self.reshape(x, (1, 1, tokens, channels)), (0, 3, 1, 2))
        result = self._node("Conv", name, [self._real(image), weight], group=channels)
        codes = self._quantize(name, result, (1, channels, 1, kept), self._encoding(name))
        return self.reshape(self.transpose(codes, (0, 2, 3, 1)), (1, kept, channels))

    def pattern(self, values: NDArray[Any], like: Codes) -> Codes:
        """The HTP drops a product's lowest bits, so a 1 has the highest code."""
        if like.fp16:
            return self._halves(values, like)
        encoding = Encoding(1 / 127, 128, 8)
        return self.constant("pattern", encoding.quantize(values.astype(np.float32)), encoding)

    def half(self, x: Codes) -> Codes:
        return replace(x, value=self._operand(x, fp16=True), fp16=True)

    def integer(self, name: str, x: Codes) -> Codes:
        return self._quantize(name, self._real(x), x.shape, self._encoding(name))

    def bounded(self, low: float, high: float) -> "QdqOps":
        own = copy(self)  # which adds to the same graph
        own._bounds = span(low, high)
        return own

    def shape(self, x: Codes) -> Sequence[int]:
        return x.shape

    def real_rows(self, mask: Codes) -> Codes:
        """Returns 1 for each token and 0 for each row of padding, which sees nothing, as [1, batch, 1]."""
        highest = self._node("ReduceMax", "real", [self._real(mask), self._integers((3,))], keepdims=1)
        rows = self._quantize("real", highest, (*mask.shape[:3], 1), mask.encoding)
        return self.reshape(self.bounded(0, 1).add("real", rows, self._full_scale("one", span(0, 1))), (1, -1, 1))

    def add(self, name: str, a: Codes, b: Codes) -> Codes:
        return self._compute("Add", name, [a, b], np.broadcast_shapes(a.shape, b.shape))

    def residual(self, name: str, stream: Codes, update: Codes) -> Codes:
        """Where the first token makes the stream's steps coarse, updates are summed apart and so rounded only once."""
        update, step = self._integer(update), self._encodings[name].scale
        start, earlier = self._summands.get(stream.value, (stream, None))
        if earlier and (fine := summed(earlier.encoding, update.encoding)).scale * FINER_SUM < step:
            both = self._node("Add", "updates", [self._real(earlier), self._real(update)])
            update = self._quantize("updates", both, update.shape, fine)
        elif update.encoding.scale * COARSE_STREAM < step:
            start = stream
        elif stream.encoding.scale * SUDDEN_GROWTH < step:
            start, update = update, stream
        else:
            return self.add(name, stream, update)
        total = self.add(name, start, update)
        self._summands[total.value] = start, update
        return total

    def sub(self, name: str, a: Codes, b: Codes) -> Codes:
        return self._compute("Sub", name, [a, b], np.broadcast_shapes(a.shape, b.shape))

    def mul(self, name: str, a: Codes, b: Codes) -> Codes:
        return self._compute("Mul", name, [a, b], np.broadcast_shapes(a.shape, b.shape))

    def matmul(self, name: str, a: Codes, b: Codes) -> Codes:
        second = self._operand(b, fp16=True) if a.fp16 else self._second_operand(b)
        product = self._node("MatMul", name, [self._operand(a, a.fp16), second])
        shape = (*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1])
        return self._result(name, product, shape, self._encoding(name), a.fp16)

    def sigmoid(self, name: str, x: Codes) -> Codes:
        return self._unary("Sigmoid", name, x, x.shape, PROBABILITY)

    def gelu(self, name: str, x: Codes) -> Codes:
        return self._compute("Gelu", name, [x], x.shape, approximate="tanh")

    def soft_cap(self, name: str, x: Codes, cap: float) -> Codes:
        bounded = self._unary("Tanh", f"{name}/tanh", x, x.shape, TANH)
        return self.mul(name, bounded, self._full_scale(f"{name}.cap", span(0, cap)))

    def to_cache(self, name: str, x: Codes) -> Codes:
        return self._quantize(name, self._real(x), x.shape, self._encodings[name])

    def deepen_mask(self, name: str, mask: Codes) -> Codes:
        return self.mul(name, mask, self._full_scale(f"{name}.depth", Encoding(self._encodings[name].scale, 0)))

    def attention_weights(self, name: str, query: Codes, keys: Codes, mask: Codes, cap: float | None) -> Codes:
        masked = self.add(f"{name}/masked", self._scores(name, query, keys, cap), mask)
        return self._unary("Softmax", f"{name}/softmax", masked, masked.shape, PROBABILITY, axis=-1)

    def masked_weights(self, name: str, query: Codes, keys: Codes, mask: Codes, cap: float | None) -> Codes:
        """The compiler makes one fast operation of exactly this pattern. A plain Where is ten times slower."""
        scores = self._scores(name, query, keys, cap)
        if mask.value not in self._visible:
            zero = self._real(self._full_scale("unmasked", mask.encoding))
            self._visible[mask.value] = self._node("Equal", "visible", [self._real(mask), zero])
        lowest = self._node("ReduceMin", f"{name}/lowest", [self._real(scores), self._integers((3,))], keepdims=1)
        floor = self._quantize(f"{name}/lowest", lowest, (*scores.shape[:3], 1), scores.encoding)
        below = Codes(self._constant("below_lowest", np.array([0], np.uint16)), (1,), span(-BELOW_LOWEST, 0))
        choices = [self._real(scores), self._real(self.add(f"{name}/buried", floor, below))]
        chosen = self._node("Where", f"{name}/masked", [self._visible[mask.value], *choices])
        masked = self._quantize(f"{name}/masked", chosen, scores.shape, scores.encoding)
        return self._unary("Softmax", f"{name}/softmax", masked, masked.shape, PROBABILITY, axis=-1)

    def block_diagonal(self, x: Codes, blocks: int) -> Codes:
        if blocks == 1:
            return x
        ones = np.ones((1, 1, x.shape[2] // blocks, x.shape[3]), np.uint16)
        pattern = np.kron(np.eye(blocks, dtype=np.uint16), ones)
        kept = Codes(self._constant("diagonal", pattern), pattern.shape, Encoding(1.0, 0))
        product = self._node("Mul", "diagonal.product", [self._real(self.concat([x] * blocks, 3)), self._real(kept)])
        return self._quantize("diagonal", product, pattern.shape, x.encoding)

    def row_sums(self, name: str, x: Codes, encoding: Encoding) -> Codes:
        sums = self._node("ReduceSum", name, [self._real(x), self._integers((len(x.shape) - 1,))], keepdims=1)
        return self._quantize(name, sums, (*x.shape[:-1], 1), encoding)

    def scaled(self, name: str, x: Codes, factor: float) -> Codes:
        """The same codes, standing for that much more."""
        operands = [self._real(x), self._real(self._full_scale(self._fresh(name), span(0, factor)))]
        encoding = replace(x.encoding, scale=x.encoding.scale * factor)
        return self._quantize(name, self._node("Mul", name, operands), x.shape, encoding)

    def clipped(self, op: str, name: str, a: Codes, b: Codes, like: Codes) -> Codes:
        """An elementwise result with the shape and the range of another tensor."""
        return self._quantize(name, self._node(op, name, [self._real(a), self._real(b)]), like.shape, like.encoding)

    def part(self, x: Codes, axis: int, start: int, end: int) -> Codes:
        if (start, end) == (0, x.shape[axis]):
            return x
        edges = [self._integers((one,)) for one in (start, end, axis)]
        cut = self._node("Slice", "slice", [self._operand(x, x.fp16), *edges])
        return self._result("slice", cut, _resized(x.shape, axis, end - start), x.encoding, x.fp16)

    def barrier(self, x: Codes) -> Codes:
        """Another zero point is an operation to the compiler, and rounds nothing."""
        shifted = replace(x.encoding, zero_point=abs(x.encoding.zero_point - 1))
        return self._quantize("barrier", self._real(x), x.shape, shifted)

    def split(self, x: Codes, parts: int, axis: int) -> Sequence[Codes]:
        if parts == 1:
            return [x]
        shape = _resized(x.shape, axis, x.shape[axis] // parts)
        sizes = self._integers((shape[axis],) * parts)
        pieces = self._multi_node("Split", "split", [self._operand(x, x.fp16), sizes], parts, axis=axis)
        return [self._result("split", piece, shape, x.encoding, x.fp16) for piece in pieces]

    def concat(self, parts: Sequence[Codes], axis: int) -> Codes:
        if len(parts) == 1:
            return parts[0]
        encoding, fp16 = parts[0].encoding, parts[0].fp16
        assert all(part.fp16 if fp16 else part.encoding == encoding for part in parts)
        shape = _resized(parts[0].shape, axis, sum(part.shape[axis] for part in parts))
        joined = self._node("Concat", "concat", [self._operand(part, fp16) for part in parts], axis=axis)
        return self._result("concat", joined, shape, encoding, fp16)

    def reshape(self, x: Codes, shape: Sequence[int]) -> Codes:
        static = tuple(math.prod(x.shape) // -math.prod(shape) if size == -1 else size for size in shape)
        reshaped = self._node("Reshape", "reshape", [self._operand(x, x.fp16), self._integers(static)])
        return self._result("reshape", reshaped, static, x.encoding, x.fp16)

    def transpose(self, x: Codes, order: Sequence[int]) -> Codes:
        shape = tuple(x.shape[axis] for axis in order)
        return self._unary("Transpose", "transpose", x, shape, x.encoding, perm=list(order))

    def _halves(self, values: NDArray[Any], like: Codes) -> Codes:
        return Codes(
            self._constant(self._fresh("halves"), values.astype(np.float16)), values.shape, like.encoding, True
        )

    def _encoding(self, name: str) -> Encoding:
        return self._bounds or self._encodings[encoding_name(name)]

    def _product(self, result: str, matrix: str, x: Codes) -> Codes:
        fp16, shape = self.in_fp16(matrix), (*x.shape[:-1], self._stored[f"{matrix}.weight"].shape[1])
        operand = self._operand(x if fp16 else self._integer(x), fp16)
        product = self._node("MatMul", result, [operand, self._matrix(f"{matrix}.weight")])
        return self._result(result, product, shape, self._encoding(result), fp16)

    def _finer(self, stream: Codes) -> Codes:
        """For a norm, which ignores a token's size: a stream that is summed apart, with its huge tokens shrunk."""
        if stream.value not in self._summands:
            return stream
        start, updates = self._summands[stream.value]
        if start.value not in self._shrunk:
            narrow = replace(start.encoding, scale=start.encoding.scale / SHRINKING)
            sizes = self._unary("Abs", "updates.sizes", start, start.shape, start.encoding)
            peaks = self._node("ReduceMax", "updates.peaks", [self._real(sizes), self._integers((2,))], keepdims=1)
            peak = self._quantize("updates.peaks", peaks, (*start.shape[:-1], 1), start.encoding)
            limit = self.constant("updates.limit", np.array([65535], np.uint16), span(0, 30_000 * narrow.scale))
            factor = self.clipped("Div", "updates.factor", limit, peak, like=replace(peak, encoding=span(0, 1)))
            shrunk = self.clipped("Mul", "updates.start", start, factor, like=replace(start, encoding=narrow))
            self._shrunk[start.value] = shrunk, factor
        shrunk, factor = self._shrunk[start.value]
        updates = self.clipped("Mul", "updates.shrunk", updates, factor, like=updates)
        both = replace(stream, encoding=summed(shrunk.encoding, updates.encoding))
        return self.clipped("Add", "updates.read", shrunk, updates, like=both)

    def _scores(self, name: str, query: Codes, keys: Codes, cap: float | None) -> Codes:
        if cap is None:
            return self.matmul(name, query, keys)
        return self.soft_cap(name, self.matmul(f"{uncapped_name(name)}/scores", query, keys), cap)

    def _unary(self, op: str, name: str, x: Codes, shape: Shape, encoding: Encoding, **attributes: Any) -> Codes:
        result = self._node(op, name, [self._operand(x, x.fp16)], **attributes)
        return self._result(name, result, shape, encoding, x.fp16)

    def _compute(self, op: str, name: str, inputs: list[Codes], shape: Shape, **attributes: Any) -> Codes:
        fp16 = any(x.fp16 for x in inputs)
        result = self._node(op, name, [self._operand(x, fp16) for x in inputs], **attributes)
        return self._result(name, result, shape, self._encoding(name), fp16)

    def _result(self, name: str, value: ir.Value, shape: Shape, encoding: Encoding, fp16: bool) -> Codes:
        return Codes(value, shape, encoding, fp16=True) if fp16 else self._quantize(name, value, shape, encoding)

    def _quantize(self, name: str, real: ir.Value, shape: Shape, encoding: Encoding) -> Codes:
        codes = self._node("QuantizeLinear", f"{name}.q", [real, *self._scale_and_zero(encoding)])
        return Codes(codes, shape, encoding)

    def _integer(self, x: Codes) -> Codes:
        return self._quantize("integer", self._real(x), x.shape, x.encoding) if x.fp16 else x

    def _operand(self, x: Codes, fp16: bool) -> ir.Value:
        if not fp16:
            return self._real(x)
        return x.value if x.fp16 else self._node("Cast", "half", [self._real(x)], to=ir.DataType.FLOAT16)

    def _full_scale(self, name: str, encoding: Encoding) -> Codes:
        return Codes(self._constant(name, np.array([65535], np.uint16)), (1,), encoding)

    def _real(self, x: Codes) -> ir.Value:
        if x.fp16:
            return self._node("Cast", "single", [x.value], to=ir.DataType.FLOAT)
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
        if self._stored[name].dtype == "float16":
            return self._external(name)
        codes, scale = self._external(name), self._external(f"{name}.scale")
        # Zero is the default, yet it must be spelt out: without it the compiler stores int4 in a byte and refuses LPBQ.
        zero = self._external(f"{name}.zero_point")
        if f"{name}.block_scale" not in self._stored:
            return self._node("DequantizeLinear", f"{name}.dq", [codes, scale, zero], axis=1)
        steps = [self._external(f"{name}.block_scale"), scale, self._external(f"{name}.block_scale.zero_point")]
        block_size = self._stored[name].shape[0] // self._stored[f"{name}.block_scale"].shape[0]
        scale = self._node("DequantizeLinear", f"{name}.scale.dq", steps, axis=1)
        return self._node("DequantizeLinear", f"{name}.dq", [codes, scale, zero], axis=0, block_size=block_size)

    def constant(self, name: str, codes: NDArray[Any], encoding: Encoding) -> Codes:
        return Codes(self._constant(self._fresh(name), codes), codes.shape, encoding)

    def vector(self, name: str) -> Codes:
        return Codes(self._external(name), self._stored[name].shape, self._encodings[name])


def _resized(shape: tuple[int, ...], axis: int, size: int) -> tuple[int, ...]:
    return (*shape[:axis], size, *shape[axis + 1 :])
