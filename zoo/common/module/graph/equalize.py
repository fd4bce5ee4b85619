"""Cross-layer equalization: a channel's size moves between the convolution that makes it and those that read it.

Folding batch norms leaves some channels nearly silent, with huge weights on them in the next convolution. Those weights
would set the step of all the others. A ReLU and a max pool pass a positive factor on, so no result changes.
"""

from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from zoo.common.module.graph.edit import array_of, constant

_PASSING = ("Relu", "LeakyRelu", "MaxPool")
MOST_FACTOR = 1e4
ROUNDS = 2


def equalize(graph: ir.Graph) -> None:
    for maker in [node for node in graph if _is_plain_convolution(node)] * ROUNDS:
        if not (readers := _readers(maker.outputs[0])):
            continue
        made = np.abs(_weight(maker)).reshape(len(_weight(maker)), -1).max(1)
        if len(maker.inputs) > 2 and maker.inputs[2]:  # a channel can be all bias
            made = np.maximum(made, np.abs(_weight(maker, 2)) / _weight(maker)[0].size ** 0.5)
        read = np.max([_column_peaks(_weight(reader)) for reader in readers], axis=0)
        factors = np.sqrt(np.maximum(read, 1e-20) / np.maximum(made, 1e-20))
        factors = (factors / np.median(factors)).clip(1 / MOST_FACTOR, MOST_FACTOR)
        for index in (index for index, value in enumerate(maker.inputs) if index and value):
            _scale(maker, index, factors, axis=0)
        for reader in readers:
            _scale(reader, 1, 1 / factors, axis=1)


def _is_plain_convolution(node: ir.Node) -> bool:
    constants = all(value.const_value for value in node.inputs[1:] if value)
    return node.op_type == "Conv" and node.attributes.get_int("group", 1) == 1 and constants


def _readers(value: ir.Value) -> list[ir.Node]:
    """The convolutions that this value reaches, or none if anything else would see it change."""
    found = []
    for reader in value.consumers():
        further = _readers(reader.outputs[0]) if reader.op_type in _PASSING else []
        if not (further or _is_plain_convolution(reader)):
            return []
        found += further or [reader]
    return [] if value.is_graph_output() else found


def _weight(node: ir.Node, index: int = 1) -> NDArray[Any]:
    return np.asarray(array_of(node.inputs[index]))


def _column_peaks(weight: NDArray[Any]) -> NDArray[Any]:
    """Each output channel has a step of its own, so only a weight's size within its channel counts."""
    sizes = np.abs(weight).reshape(*weight.shape[:2], -1).max(2)
    return np.asarray((sizes / np.maximum(sizes.max(1, keepdims=True), 1e-20)).max(0))


def _scale(node: ir.Node, index: int, factors: NDArray[Any], axis: int) -> None:
    weight = _weight(node, index)
    spread = np.expand_dims(factors, [other for other in range(weight.ndim) if other != axis])
    node.replace_input_with(index, constant(node, f"equalized_{index}", (weight * spread).astype(np.float32)))
