"""A float graph as integers: each operation between DequantizeLinear and QuantizeLinear, with 8-bit weights."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from zoo.common.base.encoding import Arrays, Encoding, Grid, span
from zoo.common.module.graph.edit import activations, array_of, is_activation, operands, weight_axis
from zoo.common.module.graph.encodings import MOVING, Encodings, clipped_by_relu

_SETTINGS = {"Clip": (1, 2), "Dropout": (1,), "Pad": (2,), "Resize": (1, 2)}  # float inputs that are not data
_NORMS = ("LayerNormalization", "RMSNormalization", "InstanceNormalization", "GroupNormalization", "BatchNormalization")
_MOST_BIAS = 2**30  # leaves the accumulator room for the sum


@dataclass(frozen=True)
class Quantized:
    model: ir.Model
    parameters: dict[str, Encoding | Grid]  # by their names in the float graph
    activations: frozenset[str]


def quantize(model: ir.Model, encodings: Encodings, means: Arrays) -> Quantized:
    """`means` has the mean of each channel that a matrix reads, by the name of the matrix's result."""
    source, writer = model.graph, _Writer(encodings, means)
    inputs = [writer.port(value) for value in source.inputs]
    for node in source:
        writer.operation(node)
    outputs = [writer.results[value] for value in source.outputs]
    for value, output in zip(source.outputs, outputs, strict=True):
        output.name, output.shape, output.type = value.name, value.shape, writer.type_of(value)
    graph = ir.Graph(
        inputs,
        outputs,
        nodes=writer.nodes,
        initializers=writer.constants,
        opset_imports=dict(source.opset_imports),
        name=source.name,
    )
    names = frozenset(str(value.name) for value in activations(source))
    return Quantized(ir.Model(graph, ir_version=model.ir_version, producer_name="zoo"), writer.parameters, names)


def _shift(error: NDArray[Any], mean: NDArray[Any]) -> NDArray[Any]:
    """What rounding adds to each output channel on average. Inputs are seldom centred, so it is much of the error."""
    by_input = error.reshape(*error.shape[:2], -1).sum(2)
    groups = mean.reshape(-1, 1, by_input.shape[1])
    return np.asarray((by_input.reshape(len(groups), -1, by_input.shape[1]) * groups).sum(2).ravel())


@dataclass
class _Writer:
    encodings: Encodings
    means: Arrays
    nodes: list[ir.Node] = field(default_factory=list)
    constants: list[ir.Value] = field(default_factory=list)
    parameters: dict[str, Encoding | Grid] = field(default_factory=dict)
    results: dict[ir.Value, ir.Value] = field(default_factory=dict)  # for each float value, its codes
    _converted: dict[tuple[ir.Value, str], ir.Value] = field(default_factory=dict)
    _scales: dict[tuple[Encoding, bool], list[ir.Value]] = field(default_factory=dict)

    def type_of(self, value: ir.Value) -> ir.TypeProtocol | None:
        if not is_activation(value):
            return value.type
        return ir.TensorType(ir.DataType.from_numpy(np.dtype(self.encodings.stored[str(value.name)].dtype)))

    def port(self, value: ir.Value) -> ir.Value:
        self.results[value] = ir.Value(name=value.name, shape=value.shape, type=self.type_of(value))
        return self.results[value]

    def operation(self, node: ir.Node) -> None:
        if node.op_type == "Relu" and clipped_by_relu(operands(node)[0]):
            self.results[node.outputs[0]] = self.results[operands(node)[0]]
            return
        name = str(node.outputs[0].name)
        read = [self.encodings.stored[str(value.name)].bits for value in operands(node) if is_activation(value)]
        bits = self.encodings.computing_bits.get(name, max(read, default=16))
        inputs = self._weighted(node, bits) or [self._operand(node, index, bits) for index in range(len(node.inputs))]
        made = ir.node(node.op_type, inputs, node.attributes, num_outputs=len(node.outputs), name=f"{name}.node")
        self.nodes.append(made)
        for value, result in zip(node.outputs, made.outputs, strict=True):
            result.name = f"{value.name}.real" if value.is_graph_output() else value.name
            if is_activation(value):
                computed, stored = self.encodings.at(str(value.name), bits), self.encodings.stored[str(value.name)]
                result = self._node("QuantizeLinear", [result, *self._scale(computed)])
                result = result if computed == stored else self._requantized(result, computed, self._scale(stored))
            self.results[value] = result

    def _operand(self, node: ir.Node, index: int, bits: int) -> ir.Value | None:
        if (value := node.inputs[index]) is None:
            return None
        name, second = str(value.name), node.op_type == "MatMul" and index == 1
        if (array := array_of(value)) is not None:
            if array.dtype != np.float32 or index in _SETTINGS.get(node.op_type, ()):
                return self._constant(f"{node.outputs[0].name}.{index}", array)
            if second:
                return self._symmetric(node, index, 8 if self.encodings.older_chip else bits)[0]
            shared = self.encodings.stored.get(str(node.outputs[0].name)) if node.op_type in MOVING else None
            low, high = float(array.min(initial=0)), float(array.max(initial=0))
            self.parameters[name] = encoding = shared or span(low, max(high, low + 1e-9), bits)
            return self._real(self._constant(f"{node.outputs[0].name}.{index}", encoding.quantize(array)), encoding)
        if not is_activation(value):
            return self.results[value]
        stored = self.encodings.stored[name]
        narrow = second and (stored.bits == 8 or self.encodings.older_chip)
        wanted = self.encodings.at(name, 8 if narrow else bits)
        # Given two uint16 operands, the compiler silently cuts the second to 8 bits. An int16 one it keeps whole.
        signed = second and wanted.bits == 16
        if wanted == stored and not signed:
            return self._real(self.results[value], stored)
        scale, form = self._scale(wanted, signed), (value, "int16" if signed else wanted.dtype)
        if form not in self._converted:
            self._converted[form] = self._requantized(self.results[value], stored, scale)
        return self._node("DequantizeLinear", [self._converted[form], *scale])

    def _weighted(self, node: ir.Node, bits: int) -> list[ir.Value | None] | None:
        """The inputs of a matrix or a norm. Its bias is int32, in steps of the input's times the weight's."""
        axis, weight = weight_axis(node), array_of(node.inputs[1]) if len(node.inputs) > 1 else None
        if weight is None or not is_activation(node.inputs[0]) or (axis is None and node.op_type not in _NORMS):
            return None
        name, step = str(node.outputs[0].name), self.encodings.at(str(operands(node)[0].name), bits).scale
        bias = array_of(node.inputs[2]) if len(node.inputs) > 2 else None
        least = np.abs(bias) / (step * _MOST_BIAS) if bias is not None else np.zeros(1)
        if axis is None and node.op_type == "LayerNormalization" and bits == 16 and not self.encodings.older_chip:
            matrix, scale = self._symmetric(node, 1, bits, float(least.max()))
        elif axis is None:  # the other norms, and older chips, take only uint8
            reach = 255 * max(float(least.max()), 1e-12)
            gain = self.parameters[str(operands(node)[1].name)] = span(
                weight.min(initial=0), weight.max(initial=reach), 8
            )
            matrix, scale = (
                self._real(self._constant(f"{name}.1", gain.quantize(weight)), gain),
                np.array(gain.scale, np.float32),
            )
        else:
            peaks = np.abs(np.moveaxis(weight, axis, 0).reshape(weight.shape[axis], -1)).max(1)
            scale = np.maximum(np.maximum(peaks / 127, least.ravel()), 1e-12).astype(np.float32)
            steps = np.expand_dims(scale, [other for other in range(weight.ndim) if other != axis])
            rounded = np.rint(weight / steps).astype(np.int8)
            matrix = self._stored(f"{name}.weight", rounded, scale, axis)
            if bias is not None and name in self.means:
                bias = bias.ravel() - _shift(np.moveaxis(rounded * steps - weight, axis, 0), self.means[name])
            self.parameters[str(operands(node)[1].name)] = Grid(8, scale)
        rest = [self._operand(node, index, bits) for index in range(2 if bias is None else 3, len(node.inputs))]
        if bias is not None:
            steps = np.asarray(scale * np.float32(step))
            codes = np.rint(bias.ravel().astype(np.float64) / steps).astype(np.int32)
            rest.insert(0, self._stored(f"{name}.bias", codes, steps, None if axis is None else 0))
        return [self._operand(node, 0, bits), matrix, *rest]

    def _symmetric(self, node: ir.Node, index: int, bits: int, least: float = 0) -> tuple[ir.Value, NDArray[Any]]:
        """A constant with one scale, in signed codes. The HTP refuses a layer norm's gain in uint16."""
        value, half = operands(node)[index], 2 ** (bits - 1)
        array = np.asarray(array_of(value))
        scale = np.array(max(float(np.abs(array).max()) / (half - 1), least, 1e-12), np.float32)
        self.parameters[str(value.name)] = Encoding(float(scale), half, bits)
        codes = np.rint(array / scale).astype(f"int{bits}")
        return self._stored(f"{node.outputs[0].name}.{index}", codes, scale, None), scale

    def _stored(self, name: str, codes: NDArray[Any], scale: NDArray[Any], axis: int | None) -> ir.Value:
        arrays = {"": codes, ".scale": scale, ".zero_point": np.zeros(scale.shape, codes.dtype)}
        inputs = [self._constant(name + ending, array) for ending, array in arrays.items()]
        return self._node("DequantizeLinear", inputs, **({} if axis is None else {"axis": axis}))

    def _requantized(self, codes: ir.Value, encoding: Encoding, scale: Sequence[ir.Value]) -> ir.Value:
        return self._node("QuantizeLinear", [self._real(codes, encoding), *scale])

    def _real(self, codes: ir.Value, encoding: Encoding) -> ir.Value:
        return self._node("DequantizeLinear", [codes, *self._scale(encoding)])

    def _scale(self, encoding: Encoding, signed: bool = False) -> list[ir.Value]:
        if (encoding, signed) not in self._scales:
            zero = np.array(0, np.int16) if signed else np.array(encoding.zero_point, encoding.dtype)
            number = len(self._scales)
            scale = self._constant(f"scale/{number}", np.array(encoding.scale, np.float32))
            self._scales[encoding, signed] = [scale, self._constant(f"zero_point/{number}", zero)]
        return self._scales[encoding, signed]

    def _constant(self, name: str, array: NDArray[Any]) -> ir.Value:
        self.constants.append(ir.val(name, const_value=ir.tensor(array, name=name)))
        return self.constants[-1]

    def _node(self, op: str, inputs: Sequence[ir.Value], **attributes: int) -> ir.Value:
        name = f"{'q' if op == 'QuantizeLinear' else 'dq'}/{len(self.nodes)}"
        self.nodes.append(ir.node(op, inputs, attributes, outputs=[ir.Value(name=name)], name=f"{name}.node"))
        return self.nodes[-1].outputs[0]
