"""The nodes and constants of one ONNX graph as it is written, each with a name of its own."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from zoo.common.base.encoding import Encoding, StoredTensor

DTYPES = {name.lower(): dtype for name, dtype in ir.DataType.__members__.items()} | {"float32": ir.DataType.FLOAT}


class Nodes:
    def __init__(self, stored: Mapping[str, StoredTensor], weight_file: str) -> None:
        self.nodes: list[ir.Node] = []
        self.initializers: dict[str, ir.Value] = {}
        self._stored, self._weight_file = stored, weight_file
        self._parameters: dict[Encoding, list[ir.Value]] = {}
        self._uses: Counter[str] = Counter()

    def _external(self, name: str) -> ir.Value:
        return self._external_tensor(name, self._stored[name])

    def _external_tensor(self, name: str, stored: StoredTensor) -> ir.Value:
        dtype, shape = DTYPES[stored.dtype], ir.Shape(stored.shape)
        tensor = ir.ExternalTensor(self._weight_file, stored.offset, stored.length, dtype, shape=shape, name=name)
        return self.initializers.setdefault(name, ir.Value(name=name, const_value=tensor))

    def _constant(self, name: str, array: NDArray[Any]) -> ir.Value:
        return self.initializers.setdefault(name, ir.Value(name=name, const_value=ir.tensor(array, name=name)))

    def _integers(self, values: tuple[int, ...]) -> ir.Value:
        return self._constant(self._fresh("sizes"), np.array(values, np.int64))

    def _scale_and_zero(self, encoding: Encoding) -> list[ir.Value]:
        if encoding not in self._parameters:
            self._parameters[encoding] = [
                self._constant(self._fresh("scale"), np.array(encoding.scale, np.float32)),
                self._constant(self._fresh("zero"), np.array(encoding.zero_point, encoding.dtype)),
            ]
        return self._parameters[encoding]

    def _node(self, op: str, name: str, inputs: list[ir.Value], **attributes: Any) -> ir.Value:
        return self._multi_node(op, name, inputs, 1, **attributes)[0]

    def _multi_node(self, op: str, name: str, inputs: list[ir.Value], count: int, **attributes: Any) -> list[ir.Value]:
        outputs = [ir.Value(name=self._fresh(name)) for _ in range(count)]
        self.nodes.append(ir.node(op, inputs, attributes, outputs=outputs, name=f"{outputs[0].name}.node"))
        return outputs

    def _fresh(self, name: str) -> str:
        self._uses[name] += 1
        return name if self._uses[name] == 1 else f"{name}_{self._uses[name]}"
