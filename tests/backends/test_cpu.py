"""The CPU backend's rewriting of a graph, against ONNX Runtime on the graph as it was written."""

import numpy as np
import onnx
import onnxruntime as ort
import pytest
from onnx.helper import make_graph, make_model, make_node, make_opsetid, make_tensor_value_info
from onnx.numpy_helper import from_array

from zoo.common.backends.cpu import hoist_matrices, simplify

CODES = np.array([[10, 20], [30, 41]], np.uint16)
CONSTANTS = {
    "tenth": np.float32(0.1),
    "fifth": np.float32(0.2),
    "zero": np.uint16(0),
    "five": np.uint16(5),
    "narrow_zero": np.uint8(0),
    "scales": np.array([0.1, 0.2], np.float32),
    "zeros": np.zeros(2, np.uint16),
    "first": np.array([0]),
    "second": np.array([1]),
    "flat": np.array([1, 4]),
}
MOVES = {
    "Transpose": (["real"], {}),
    "Reshape": (["real", "flat"], {}),
    "Slice": (["real", "first", "second"], {}),
    "Gather": (["real", "second"], {}),
    "Split": (["real"], {"num_outputs": 1}),
    "Concat": (["real", "other"], {"axis": 0}),
}
USUAL = ["tenth", "zero"]


def moving(op, before=USUAL, after=USUAL, other=USUAL, more=(), **axis):
    inputs, attributes = MOVES[op]
    nodes = [
        make_node("DequantizeLinear", ["codes", *before], ["real"], **axis),
        make_node("DequantizeLinear", ["codes", *other], ["other"]),
        make_node(op, inputs, ["moved"], **attributes),
        make_node("QuantizeLinear", ["moved", *after], ["moved_codes"], **axis),
        make_node("DequantizeLinear", ["moved_codes", *after], ["result"], **axis),
        *more,
    ]
    names = ["result", *(node.output[0] for node in more)]
    outputs = [make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in names]
    given = make_tensor_value_info("codes", onnx.TensorProto.UINT16, CODES.shape)
    constants = [from_array(np.asarray(value), name) for name, value in CONSTANTS.items()]
    graph = make_graph(nodes, "moving", [given], outputs, constants)
    return make_model(graph, opset_imports=[make_opsetid("", 23)], ir_version=11)


def results(model):
    options = ort.SessionOptions()
    options.graph_optimization_level, options.log_severity_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL, 3
    session = ort.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])
    return [result.tolist() for result in session.run(None, {"codes": CODES})]


def assert_rewriting_changes_no_result(model):
    expected = results(model)
    simplify(model.graph, ())
    hoist_matrices(model)
    assert results(model) == expected


@pytest.mark.parametrize("op", MOVES)
@pytest.mark.parametrize("after", [USUAL, ["fifth", "zero"], ["tenth", "five"], ["tenth", "narrow_zero"]])
def test_moving_data_between_two_encodings_keeps_the_graphs_arithmetic(op, after):
    model = moving(op, after=after)
    assert_rewriting_changes_no_result(model)
    assert ("QuantizeLinear" in {node.op_type for node in model.graph.node}) == (after != USUAL)


@pytest.mark.parametrize(
    "model",
    [
        moving("Concat", other=["fifth", "zero"]),
        moving("Transpose", before=["scales", "zeros"], after=["scales", "zeros"], axis=1),
        moving("Transpose", more=[make_node("Neg", ["moved"], ["negated"])]),
        moving(
            "Reshape",
            more=[make_node("DequantizeLinear", ["codes", "scales", "zeros"], [f"by_{n}"], axis=n) for n in (0, 1)],
        ),
    ],
    ids=["inputs_that_differ", "a_scale_for_each_column", "a_second_reader", "two_axes"],
)
def test_other_graphs_keep_their_arithmetic(model):
    assert_rewriting_changes_no_result(model)
