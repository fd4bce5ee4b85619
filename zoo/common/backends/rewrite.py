"""Changes that make a QDQ graph quicker on the CPU and leave every number as it was, to the bit."""

from collections.abc import Collection

import onnx

# They only move data, and have the same encoding on both sides. Each with its number of data inputs.
_MOVING = {"Gather": 1, "Split": 1, "Slice": 1, "Reshape": 1, "Transpose": 1, "Concat": None}


def simplify(graph: onnx.GraphProto, watched: Collection[str]) -> None:
    """Moves codes as they are, not as floats, and dequantizes a tensor once for all its readers."""
    producers = {name: node for node in graph.node for name in node.output}
    quantizers = {node.input[0]: node for node in graph.node if node.op_type == "QuantizeLinear"}
    for node in graph.node:
        if node.op_type in _MOVING and all(name in quantizers for name in node.output):
            sources = [producers.get(name) for name in node.input[: _MOVING[node.op_type]]]
            if all(source and source.op_type == "DequantizeLinear" for source in sources):
                node.input[: len(sources)] = [source.input[0] for source in sources if source]
                for index, name in enumerate(node.output):
                    node.output[index], quantizers[name].output[0] = quantizers[name].output[0], ""

    first: dict[tuple[str, ...], str] = {}
    same: dict[str, str] = {}
    for node in graph.node:
        node.input[:] = [same.get(name, name) for name in node.input]
        if node.op_type == "DequantizeLinear":
            same[node.output[0]] = first.setdefault(tuple(node.input), node.output[0])

    graph.output.extend(_float(name) for name in producers if name in watched)
    needed = {output.name for output in graph.output}
    for index in reversed(range(len(graph.node))):
        if needed.isdisjoint(graph.node[index].output):
            del graph.node[index]
        else:
            needed.update(graph.node[index].input)


def hoist_matrices(model: onnx.ModelProto) -> onnx.ModelProto:
    """Makes the float matrices inputs of `model`, and returns a model that computes them."""
    graph = model.graph

    def dequantizes_matrix(node: onnx.NodeProto) -> bool:
        return node.op_type == "DequantizeLinear" and bool(node.attribute)  # only theirs have an axis

    moved = [node for node in graph.node if dequantizes_matrix(node)]
    read = {name for node in moved for name in node.input}
    floats = [_float(node.output[0]) for node in moved if node.output[0] not in read]
    weights = [tensor for tensor in graph.initializer if tensor.name in read]
    hoisted = onnx.helper.make_graph(moved, "matrices", [], floats, weights)
    rest = onnx.helper.make_graph(
        [node for node in graph.node if not dequantizes_matrix(node)],
        graph.name,
        [*graph.input, *floats],
        graph.output,
        [tensor for tensor in graph.initializer if tensor.name not in read],
    )
    graph.CopyFrom(rest)
    return onnx.helper.make_model(hoisted, opset_imports=model.opset_import, ir_version=model.ir_version)


def _float(name: str) -> onnx.ValueInfoProto:
    return onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)
