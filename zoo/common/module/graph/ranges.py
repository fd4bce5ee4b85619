"""Running a float graph, and keeping each activation's extremes and the mean of what each matrix reads."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import onnx_ir as ir
import onnxruntime as ort
from numpy.typing import NDArray

from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused
from zoo.common.module.graph.edit import activations, constant, is_activation, operands, shape_of, weight_axis
from zoo.common.module.graph.session import open_session, options_for
from zoo.common.module.graph.store import save

Ranges = dict[str, tuple[float, float]]


@dataclass
class Seen:
    """In all the calls of one part's graphs."""

    ranges: Ranges = field(default_factory=dict)
    sums: dict[str, NDArray[Any]] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)

    @property
    def means(self) -> Arrays:
        return {name: total / self.counts[name] for name, total in self.sums.items()}


class WatchedGraph:
    """The figures are taken inside the graph, so that its activations need not all be held at once."""

    def __init__(self, model: ir.Model, file: Path, seen: Seen) -> None:
        watched, self._seen = model.clone(), seen
        graph = watched.graph
        self._outputs = [str(value.name) for value in graph.outputs]
        self._names, self._matrices = [str(value.name) for value in activations(graph)], list[str]()
        matrices = list(filter(_reads_channels, graph))
        for value in activations(graph):
            for op in ("ReduceMin", "ReduceMax"):
                _watch(graph, op, f"{value.name}.{op}", value)
        for node in matrices:
            self._matrices.append(name := str(node.outputs[0].name))
            others = [axis for axis in range(len(shape_of(operands(node)[0]))) if axis != 1]
            _watch(graph, "ReduceMean", f"{name}.mean", operands(node)[0], constant(node, "axes", np.array(others)))
        save({file: watched}, file.with_suffix(".data"))
        options = options_for()
        options.execution_order, options.enable_cpu_mem_arena = ort.ExecutionOrder.PRIORITY_BASED, False
        self._session = open_session(file, options)

    def run(self, inputs: Arrays) -> Arrays:
        results, seen = iter(self._session.run(None, dict(inputs))), self._seen
        outputs = dict(zip(self._outputs, results, strict=False))
        for name in self._names:
            low, high = float(next(results)), float(next(results))
            if not math.isfinite(high - low):
                raise Refused(
                    f"The tensor {name} holds NaN or infinity on the calibration samples, which no integer can stand "
                    "for. Check the samples and the weights; a mask should be about -100, and not minus infinity."
                )
            earlier = seen.ranges.get(name, (low, high))
            seen.ranges[name] = min(low, earlier[0]), max(high, earlier[1])
        for name, mean in zip(self._matrices, results, strict=True):
            seen.sums[name], seen.counts[name] = seen.sums.get(name, 0) + mean, seen.counts.get(name, 0) + 1
        return outputs


def _reads_channels(node: ir.Node) -> bool:
    plain = not node.attributes.get_int("transA") and node.attributes.get_float("alpha", 1) == 1
    return (
        node.op_type in ("Conv", "Gemm") and plain and weight_axis(node) is not None and is_activation(node.inputs[0])
    )


def _watch(graph: ir.Graph, op: str, name: str, value: ir.Value, *axes: ir.Value) -> None:
    node = ir.node(op, [value, *axes], {"keepdims": 0}, outputs=[ir.val(name, ir.DataType.FLOAT)])
    graph.insert_after(maker, node) if (maker := value.producer()) else graph.insert_before(graph[0], node)
    graph.outputs.append(node.outputs[0])
