"""Running a float graph, and keeping the lowest and highest value of each activation."""

import math
from pathlib import Path

import numpy as np
import onnx_ir as ir
import onnxruntime as ort

from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused
from zoo.common.module.graph.edit import activations
from zoo.common.module.graph.session import open_session, plain_options
from zoo.common.module.graph.store import save

Ranges = dict[str, tuple[float, float]]


class WatchedGraph:
    """The extremes are taken inside the graph, so that its activations need not all be held at once."""

    def __init__(self, model: ir.Model, file: Path, ranges: Ranges) -> None:
        """`ranges` grows with each call."""
        watched, self._ranges = model.clone(), ranges
        graph = watched.graph
        self._outputs = [str(value.name) for value in graph.outputs]
        self._names = [str(value.name) for value in activations(graph)]
        for value in activations(graph):
            for op in ("ReduceMin", "ReduceMax"):
                result = ir.val(f"{value.name}.{op}", ir.DataType.FLOAT, ())
                node = ir.node(op, [value], {"keepdims": 0}, outputs=[result])
                graph.insert_after(maker, node) if (maker := value.producer()) else graph.insert_before(graph[0], node)
                graph.outputs.append(result)
        save({file: watched}, file.with_suffix(".data"))
        options = plain_options()
        options.execution_order, options.enable_cpu_mem_arena = ort.ExecutionOrder.PRIORITY_BASED, False
        self._session = open_session(file, options)

    def run(self, inputs: Arrays) -> Arrays:
        results = self._session.run(None, dict(inputs))
        extremes = np.reshape(results[len(self._outputs) :], (-1, 2)).tolist()
        for name, (low, high) in zip(self._names, extremes, strict=True):
            if not math.isfinite(high - low):
                raise Refused(
                    f"The tensor {name} holds NaN or infinity on the calibration samples, which no integer can stand "
                    "for. Check the samples and the weights; a mask should be about -100, and not minus infinity."
                )
            earlier = self._ranges.get(name, (low, high))
            self._ranges[name] = min(low, earlier[0]), max(high, earlier[1])
        return dict(zip(self._outputs, results, strict=False))
