"""Rewrites that keep a float graph's results, and leave what the HTP runs best: constants folded, few reshapes."""

import math
from pathlib import Path
from typing import Any

import numpy as np
import onnx_ir as ir
import onnxruntime as ort
from onnx_ir.passes import common as passes

from zoo.common.module.graph.edit import array_of, constant, operands, shape_of, sole_reader
from zoo.common.module.graph.equalize import equalize
from zoo.common.module.graph.session import open_session, options_for
from zoo.common.module.graph.store import save

# Deep enough to hide a token, and shallow enough to leave the scores their steps. float32's lowest leaves them none.
MASK_DEPTH = 100
_RESHAPES = ("Reshape", "Squeeze", "Unsqueeze", "Flatten")
_ELEMENTWISE = ("Add", "Sub", "Mul", "Div", "Gelu", "Relu", "Sigmoid", "Tanh", "Erf", "LayerNormalization")
# These make a Gemm whose bias is attention's mask, or whose first operand is the weights. The HTP refuses both.
_LEFT_UNFUSED = ["MatMulAddFusion", "GemmTransposeFusion", "GemmSumFusion"]


def simplified(model: ir.Model, folder: Path) -> ir.Model:
    """The result's weights lie in `folder`, which must outlast it."""
    folder.mkdir(parents=True)
    for node in model.graph:
        _as_instance_norm(node)
    model = folded_by_onnxruntime(model, folder)
    if any(node.op_type == "Shape" for node in model.graph):  # some shapes are known only once others are folded
        (again := folder / "again").mkdir()
        model = folded_by_onnxruntime(model, again)
    for rewrite in (
        _shallow_mask,
        _whole_piece,
        _as_gemm,
        _cancel_transposes,
        _one_reshape,
        _fold_factor,
        _before_reshape,
        _one_reshape,
    ):
        for node in model.graph:
            rewrite(node)
        passes.RemoveUnusedNodesPass()(model)
    equalize(model.graph)
    passes.RemoveUnusedNodesPass()(model)
    return passes.NameFixPass()(model).model


def folded_by_onnxruntime(model: ir.Model, folder: Path) -> ir.Model:
    """It folds constants and batch norms."""
    given, folded = folder / "given.onnx", folder / "folded.onnx"
    save({given: model}, given.with_suffix(".data"))
    options = options_for(ort.GraphOptimizationLevel.ORT_ENABLE_BASIC)
    options.optimized_model_filepath = str(folded)
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "folded.data")
    options.add_session_config_entry("session.disable_prepacking", "1")
    open_session(given, options, disabled_optimizers=_LEFT_UNFUSED)
    model = ir.load(folded)
    for value in model.graph.initializers.values():  # else some could still lie in the file that is deleted
        if isinstance(tensor := value.const_value, ir.ExternalTensor) and tensor.location != "folded.data":
            value.const_value = ir.tensor(tensor.numpy().copy(), name=value.name)
    given.with_suffix(".data").unlink()
    passes.RemoveUnusedOpsetsPass()(model)
    return passes.ShapeInferencePass(strict_mode=False)(model).model


def _as_instance_norm(node: ir.Node) -> None:
    """ONNX Runtime would take a group norm apart into squares and sums, which 16 bits cannot hold."""
    if node.op_type != "GroupNormalization" or None in (shape := shape_of(node.outputs[0])):
        return
    (x, gain, bias), groups = operands(node), node.attributes.get_int("num_groups", 1)

    def added(op: str, *inputs: ir.Value, **attributes: float) -> ir.Value:
        made = ir.node(op, inputs, attributes, outputs=[ir.Value(name=f"{inputs[0].name}.{op.lower()}")])
        node.prepend(made)
        return made.outputs[0]

    def reshaped(value: ir.Value, *sizes: int | None) -> ir.Value:
        return added("Reshape", value, constant(node, "shape", np.array(sizes, np.int64)))

    plain = (constant(node, "plain", np.full(groups, number, np.float32)) for number in (1, 0))
    epsilon, by_channel = node.attributes.get_float("epsilon", 1e-5), (-1, *[1] * (len(shape) - 2))
    normed = added("InstanceNormalization", reshaped(x, shape[0], groups, -1), *plain, epsilon=epsilon)
    scaled = added("Mul", reshaped(normed, *shape), reshaped(gain, *by_channel))
    node.op_type = "Add"
    node.attributes.clear()
    node.resize_inputs(2)
    node.replace_input_with(0, scaled)
    node.replace_input_with(1, reshaped(bias, *by_channel))


def _shallow_mask(node: ir.Node) -> None:
    for index, array in enumerate(map(array_of, node.inputs)):
        if array is None or array.dtype != np.float32 or array.min(initial=0) > -1e4:
            continue
        if node.op_type in ("Mul", "Add", "Where") and _only_softmax_reads(node.outputs[0]):
            node.replace_input_with(index, constant(node, "depth", np.asarray(np.maximum(array, -MASK_DEPTH))))


def _only_softmax_reads(value: ir.Value, steps: int = 5) -> bool:
    def passes_on(reader: ir.Node) -> bool:
        moving = reader.op_type in (*_RESHAPES, "Add", "Where", "Expand", "Slice", "Cast")
        return moving and steps > 0 and _only_softmax_reads(reader.outputs[0], steps - 1)

    return not value.is_graph_output() and all(one.op_type == "Softmax" or passes_on(one) for one in value.consumers())


def _as_gemm(node: ir.Node) -> None:
    """A matrix and its bias become one operation, which takes its rows on one axis."""
    if node.op_type != "MatMul" or (weight := array_of(node.inputs[1])) is None or weight.ndim != 2:
        return
    rows, result, bias = operands(node)[0], node.outputs[0], []
    if (adding := sole_reader(result)) and adding.op_type == "Add":
        bias = [one for one in operands(adding) if one.const_value and shape_of(one) == weight.shape[1:]]
        result = adding.outputs[0] if bias else result
    if None not in shape_of(result):
        inputs = [_reshaped(node, rows, weight.shape[0]), operands(node)[1], *bias]
        _redo_in_rows(node, result, "Gemm", inputs, {})


def _before_reshape(node: ir.Node) -> None:
    """What works on each row alone is done while the rows are on one axis. Reshapes on both sides of it then cancel."""
    result, data = node.outputs[0], [value for value in operands(node) if value.const_value is None]
    if node.op_type not in _ELEMENTWISE or node.attributes.get_int("axis", -1) != -1 or len(shape_of(result)) < 3:
        return
    width = shape_of(result)[-1]
    from_rows = (one.op_type == "Reshape" and shape_of(operands(one)[0])[1:] == (width,) for one in node.predecessors())
    constants_fit = all(len(shape_of(value)) < 2 for value in operands(node) if value.const_value)
    if width and any(from_rows) and constants_fit and {*map(shape_of, data)} == {shape_of(result)}:
        inputs = [_reshaped(node, value, width) if value in data else value for value in operands(node)]
        _redo_in_rows(node, result, node.op_type, inputs, node.attributes)


def _reshaped(reader: ir.Node, value: ir.Value, width: int) -> ir.Value:
    shape = math.prod(size or 0 for size in shape_of(value)) // width, width
    rows = ir.val(f"{reader.outputs[0].name}.rows", value.dtype, shape)
    reader.prepend(ir.node("Reshape", [value, constant(reader, "rows", np.array(shape, np.int64))], outputs=[rows]))
    return rows


def _redo_in_rows(node: ir.Node, result: ir.Value, op: str, inputs: list[ir.Value], attributes: Any) -> None:
    """Gives the readers of `result` the same numbers from a new operation on rows, which takes over its name."""
    name, shape = str(result.name), shape_of(result)
    rows = ir.val(
        f"{name}.rows" if result.is_graph_output() else name,
        result.dtype,
        (math.prod(size or 0 for size in shape[:-1]), shape[-1]),
    )
    whole = ir.val(name if result.is_graph_output() else f"{name}.whole", result.dtype, shape)
    restoring = ir.node("Reshape", [rows, constant(node, "shape", np.array(shape, np.int64))], outputs=[whole])
    node.prepend([ir.node(op, inputs, attributes, outputs=[rows]), restoring])
    result.name = f"{name}.unread"
    result.replace_all_uses_with(whole, replace_graph_outputs=True)


def _whole_piece(node: ir.Node) -> None:
    """A split into one piece, or a join of one."""
    if node.op_type in ("Split", "Concat"):
        _bypass(node, operands(node)[0])


def _cancel_transposes(node: ir.Node) -> None:
    """transformers moves the heads forward for attention, and attention by head moves them back."""
    if node.op_type == "Transpose" and (earlier := operands(node)[0].producer()) and earlier.op_type == "Transpose":
        first, second = (one.attributes.get_ints("perm") for one in (earlier, node))
        if first and second and [first[axis] for axis in second] == sorted(first):
            _bypass(node, operands(earlier)[0])


def _one_reshape(node: ir.Node) -> None:
    """Of several in a row only the last is needed, and not even that if it restores the first shape."""
    if node.op_type == "Reshape" and None not in (shape := shape_of(node.outputs[0])):
        source = operands(node)[0]
        while (earlier := source.producer()) and earlier.op_type in _RESHAPES:
            source = operands(earlier)[0]
        node.replace_input_with(0, source)
        node.replace_input_with(1, constant(node, "shape", np.array(shape, np.int64)))
        if shape_of(source) == shape:
            _bypass(node, source)


def _fold_factor(node: ir.Node) -> None:
    """A constant factor after a matrix, such as attention's scale, goes into its weights."""
    if node.op_type != "Mul" or (factor := array_of(node.inputs[1])) is None or factor.size != 1:
        return
    value = operands(node)[0]
    while sole_reader(value) and (earlier := value.producer()) and earlier.op_type in (*_RESHAPES, "Transpose"):
        value = operands(earlier)[0]
    if not sole_reader(value) or (matrix := value.producer()) is None or matrix.op_type not in ("Gemm", "MatMul"):
        return
    weights = [array for array in map(array_of, matrix.inputs[1:]) if array is not None]
    if len(weights) == len(matrix.inputs) - 1 and _bypass(node, operands(node)[0]):
        for index, array in enumerate(weights, 1):
            matrix.replace_input_with(index, constant(matrix, f"scaled_{index}", array * factor.item()))


def _bypass(node: ir.Node, source: ir.Value) -> bool:
    """Leaves a node unread, unless its result is a port or has another shape."""
    if possible := not node.outputs[0].is_graph_output() and shape_of(source) == shape_of(node.outputs[0]):
        node.outputs[0].replace_all_uses_with(source)
    return possible
