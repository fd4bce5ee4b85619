"""A torch module as a static ONNX graph."""

import logging
import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import onnx_ir as ir
import torch

from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused
from zoo.common.module.graph.load import OPSET

_SCOPES = "pkg.torch.onnx.name_scopes"


class _ByName(torch.nn.Module):
    """Gives a module its inputs as keywords, and takes its outputs by name or else in order."""

    def __init__(self, inner: torch.nn.Module, inputs: Sequence[str], outputs: Sequence[str]) -> None:
        super().__init__()
        self.inner, self._inputs, self._outputs = inner, inputs, outputs

    def forward(self, *tensors: torch.Tensor) -> tuple[torch.Tensor, ...]:
        results: Any = self.inner(**dict(zip(self._inputs, tensors, strict=True)))
        if isinstance(results, Mapping):
            return tuple(results[name] for name in self._outputs)
        return (results,) if isinstance(results, torch.Tensor) else tuple(results)


@torch.no_grad()
def call(module: torch.nn.Module, inputs: Arrays, outputs: Sequence[str]) -> Arrays:
    results = _ByName(module, list(inputs), outputs).eval()(*map(torch.tensor, inputs.values()))
    return {name: result.numpy() for name, result in zip(outputs, results, strict=True)}


def trace(name: str, module: torch.nn.Module, inputs: Arrays, outputs: Sequence[str]) -> ir.Model:
    wrapped, tensors = _ByName(module, list(inputs), outputs).eval(), tuple(map(torch.tensor, inputs.values()))
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"), torch.no_grad():
            program = torch.onnx.export(wrapped, tensors, opset_version=OPSET, verbose=False)
    except torch.onnx.OnnxExporterError as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise Refused(
            f"torch cannot make a static graph of {name}: {cause:.300} "
            "Its shapes and branches must not depend on the values of its inputs."
        ) from error
    assert program is not None
    graph = program.model.graph
    _name_after_modules(graph)
    for value, port in zip([*graph.inputs, *graph.outputs], [*inputs, *outputs], strict=True):
        value.name = port
    return program.model


def _name_after_modules(graph: ir.Graph) -> None:
    """Overrides match these names, such as encoder.layer.0.output.dense/matmul_0. They are the same at every size."""
    counts: Counter[str] = Counter()
    for node in graph:
        scopes = node.metadata_props.get(_SCOPES, "").split("'")[1::2]
        module = scopes[-2].removeprefix("inner").removeprefix(".") if len(scopes) > 1 else ""
        for value in node.outputs:
            value.name = f"{(stem := f'{module}/{node.op_type.lower()}')}_{counts[stem]}"
            counts[stem] += 1
        node.name = f"{node.outputs[0].name}.node"
