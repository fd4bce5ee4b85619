"""A user's own ONNX file as a static graph."""

import logging
import re
from collections.abc import Mapping
from pathlib import Path

import onnx_ir as ir
from google.protobuf.message import DecodeError

from zoo.common.base.errors import Refused

OPSET = 21  # the first in which QuantizeLinear has 16 bits


def read_graph(file: Path) -> ir.Model:
    """Its weights stay on disk, if they are in files of their own."""
    try:
        model = ir.load(file)
    except DecodeError as error:
        raise Refused(f"{file} is cut short, or is a Git LFS pointer and no ONNX file. Copy it again.") from error
    if not model.graph.outputs:
        raise Refused(f"{file} holds no graph. Give the .onnx file that your framework exported.")
    for weights in weight_files(model):
        if Path(weights).is_absolute() or ".." in Path(weights).parts or not (file.parent / weights).is_file():
            raise Refused(f"{file} keeps its weights in {weights!r}, which is not beside it. Copy that there.")
    for value in [value for value in model.graph.inputs if value.is_initializer()]:  # as old exporters list weights
        model.graph.inputs.remove(value)
    return model


def weight_files(model: ir.Model) -> list[str]:
    tensors = (value.const_value for value in model.graph.initializers.values())
    return sorted({str(tensor.location) for tensor in tensors if isinstance(tensor, ir.ExternalTensor)})


def port_names(model: ir.Model) -> dict[str, str]:
    """The model's own name of each port, by one that can also be a file's name and a word of a command."""
    names: dict[str, str] = {}
    for value in (*model.graph.inputs, *model.graph.outputs):
        name = re.sub(r"^[.-]|[^A-Za-z0-9_.-]", "_", str(value.name))
        while name in names:
            name += "_"
        names[name] = str(value.name)
    return names


def with_shapes(file: Path, shapes: Mapping[str, tuple[int, ...]]) -> ir.Model:
    """`shapes` has the inputs', by the names that `port_names` gives."""
    from onnxscript import version_converter

    model = read_graph(file)
    graph = model.graph
    for value, name in zip((*graph.inputs, *graph.outputs), port_names(model), strict=True):
        value.name, value.shape = name, ir.Shape(shapes[name]) if name in shapes else None
    for value in (one for node in graph for one in node.outputs):
        value.shape = None
    if graph.opset_imports.get("", OPSET) < OPSET:
        logging.getLogger("onnxscript").setLevel(logging.ERROR)
        version_converter.convert_version(model, OPSET, fallback=True)
    if (opset := model.graph.opset_imports.get("", OPSET)) < OPSET:
        raise Refused(f"{file} has the opset {opset}, and onnx cannot convert it. Export it with opset {OPSET}.")
    model.ir_version = max(model.ir_version, 10)
    return model
