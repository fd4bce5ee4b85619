"""A float graph in opset 17, the last that the converters of older SDKs read."""

import math

import numpy as np
import onnx_ir as ir

from zoo.common.base.errors import Refused
from zoo.common.module.graph.edit import array_of, constant, operands

OPSET, IR_VERSION = 17, 8
_ADDED_SINCE = ("num_outputs", "saturate", "noop_with_empty_axes", "antialias", "keep_aspect_ratio_policy")


def in_older_opset(model: ir.Model) -> ir.Model:
    older = model.clone()
    for node in older.graph:
        if node.op_type == "RMSNormalization" or node.attributes.get_int("antialias"):
            raise Refused(
                f"The SDK's converter may not read {node.op_type}, as it is in {node.name}. Use --toolchain local."
            )
        if node.op_type == "Gelu":
            _expand_gelu(node)
        elif node.op_type.startswith("Reduce") and node.op_type != "ReduceSum" and len(node.inputs) > 1:
            if (axes := array_of(node.inputs[1])) is not None:
                node.attributes["axes"] = ir.AttrInt64s("axes", axes.tolist())
            node.resize_inputs(1)
        for name in (*_ADDED_SINCE, *(["dilations"] if node.op_type == "AveragePool" else ())):
            node.attributes.pop(name, None)
    older.graph.opset_imports[""], older.ir_version = OPSET, IR_VERSION
    return older


def _expand_gelu(node: ir.Node) -> None:
    """Into the pattern that converters fuse again. The tanh form is within 0.001 of it."""
    (x,), result = operands(node), operands(node)[0]
    for step, (op, number) in enumerate((("Div", math.sqrt(2)), ("Erf", None), ("Add", 1), ("Mul", None))):
        others = [constant(node, op, np.array(number, np.float32))] if number else [x] if op == "Mul" else []
        made = ir.val(f"{node.outputs[0].name}.{step}", x.dtype, x.shape)
        node.prepend(ir.node(op, [result, *others], outputs=[made]))
        result = made
    node.op_type = "Mul"
    node.attributes.clear()
    node.resize_inputs(2)
    node.replace_input_with(0, result)
    node.replace_input_with(1, constant(node, "half", np.array(0.5, np.float32)))
