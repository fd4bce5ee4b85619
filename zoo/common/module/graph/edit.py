"""Small questions about an ONNX graph, and small changes to it."""

from typing import Any

import onnx_ir as ir
from numpy.typing import NDArray


def operands(node: ir.Node) -> list[ir.Value]:
    return [value for value in node.inputs if value is not None]


def shape_of(value: ir.Value) -> tuple[int | None, ...]:
    """None stands for a size that is not known."""
    return (None,) if value.shape is None else tuple(size if isinstance(size, int) else None for size in value.shape)


def array_of(value: ir.Value | None) -> NDArray[Any] | None:
    return None if value is None or value.const_value is None else value.const_value.numpy()


def is_activation(value: ir.Value | None) -> bool:
    return value is not None and value.const_value is None and value.dtype == ir.DataType.FLOAT


def activations(graph: ir.Graph) -> list[ir.Value]:
    return [
        value for value in (*graph.inputs, *(one for node in graph for one in node.outputs)) if is_activation(value)
    ]


def weight_axis(node: ir.Node) -> int | None:
    """The axis of output channels, if the node's second input is a matrix of weights."""
    if len(node.inputs) < 2 or (weight := array_of(node.inputs[1])) is None:
        return None
    if node.op_type == "Gemm":
        return 0 if node.attributes.get_int("transB") else 1
    if node.op_type == "ConvTranspose" and node.attributes.get_int("group", 1) == 1:
        return 1
    return 0 if node.op_type == "Conv" else 1 if node.op_type == "MatMul" and weight.ndim == 2 else None


def sole_reader(value: ir.Value) -> ir.Node | None:
    return value.consumers()[0] if len(value.uses()) == 1 and not value.is_graph_output() else None


def constant(reader: ir.Node, role: str, array: NDArray[Any]) -> ir.Value:
    """Adds a constant to the graph, named after the node that will read it."""
    assert reader.graph is not None
    name = f"{reader.outputs[0].name}.{role}"
    while name in reader.graph.initializers:
        name += "_"
    value = ir.val(name, const_value=ir.tensor(array, name=name))
    reader.graph.register_initializer(value)
    return value
