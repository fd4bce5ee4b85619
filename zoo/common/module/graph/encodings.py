"""Choosing an encoding for each activation of a model's graphs, from the ranges that calibration saw."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

import numpy as np
import onnx_ir as ir
from networkx.utils import UnionFind

from zoo.common.base.encoding import Encoding, span
from zoo.common.module.graph.edit import activations, array_of, is_activation, operands, sole_reader
from zoo.common.module.graph.ranges import Ranges
from zoo.common.recipe import Override

# Calibration never sees the largest value that users will. At 16 bits, room for it costs less than one clipped value.
HEADROOM = 1.5
# No norm bounds what a ReLU network finds, and a feature that no sample excites can be several times as large later.
FEATURE_HEADROOM, _FEATURES = 4, ("Relu", "GlobalAveragePool", "AveragePool", "ReduceMean")
# They only move values, so what comes out keeps the encoding of what goes in.
MOVING = frozenset(
    "Concat DepthToSpace Expand Flatten Gather Identity MaxPool Reshape Slice SpaceToDepth Split Squeeze Tile "  # noqa: SIM905
    "Transpose Unsqueeze".split()
)
_BOUNDED = {"Softmax": 0.0, "Sigmoid": 0.0, "Tanh": -1.0}  # and 1 above. The HTP fixes their encodings

Tensor = tuple[str, str]  # its part, and its name


@dataclass(frozen=True)
class Widths:
    activation_bits: int = 16
    kv_bits: int = 8  # of the second operand of a product of activations, such as attention's keys and values
    overrides: Sequence[Override] = ()
    ports: Mapping[str, Encoding] = field(default_factory=dict)  # that a runtime dictates
    older_chip: bool = False  # before Hexagon v73, the second operand of a product has only 8 bits

    def bits_of(self, name: str) -> int:
        matching = [override.bits for override in self.overrides if fnmatchcase(name, override.pattern)]
        return matching[-1] if matching else self.activation_bits


@dataclass(frozen=True)
class Encodings:
    """Of one part's activations."""

    older_chip: bool
    stored: dict[str, Encoding] = field(default_factory=dict)
    # The same range at the other width, for an operation that computes in that.
    converted: dict[str, Encoding] = field(default_factory=dict)
    computing_bits: dict[str, int] = field(default_factory=dict)  # of the operation that makes each

    def at(self, name: str, bits: int) -> Encoding:
        return self.stored[name] if self.stored[name].bits == bits else self.converted[name]


def clipped_by_relu(value: ir.Value) -> ir.Node | None:
    """An encoding that starts at 0 does a ReLU's work, so a result that only a ReLU reads needs none of its own."""
    reader, maker = sole_reader(value), value.producer()
    fusible = maker is not None and maker.op_type in ("Conv", "Gemm", "Add")
    return reader if fusible and reader and reader.op_type == "Relu" else None


def choose_encodings(
    parts: Mapping[str, Sequence[ir.Graph]], ranges: Mapping[str, Ranges], widths: Widths
) -> dict[str, Encodings]:
    """A part's graphs of all sizes get the same encodings, so that they can share their weights."""
    values: dict[Tensor, list[ir.Value]] = defaultdict(list)
    for part, graphs in parts.items():
        for value in (value for graph in graphs for value in activations(graph)):
            values[part, str(value.name)].append(value)
    groups = UnionFind(values)
    for tied in _ties(values):
        groups.union(*tied)
    chosen = {part: Encodings(widths.older_chip) for part in parts}
    for group in groups.to_sets():
        members = [value for tensor in sorted(group) for value in values[tensor]]
        seen = [ranges[part][name] for part, name in group if not clipped_by_relu(values[part, name][0])]
        # A table that is looked up has its result's encoding, and calibration reads few of its rows.
        moving = (maker for value in members if (maker := value.producer()) and maker.op_type in MOVING)
        tables = (array for maker in moving for array in map(array_of, maker.inputs) if array is not None)
        seen += [(float(one.min()), float(one.max())) for one in tables if one.dtype == np.float32 and one.size]
        extent = min(0, *(low for low, _ in seen)), max(0, *(high for _, high in seen))
        stored, converted = _encodings_of(members, extent, widths)
        for part, name in group:
            chosen[part].stored[name], chosen[part].converted[name] = stored, converted
            maker = values[part, name][0].producer()
            moved = maker is None or maker.op_type in MOVING
            chosen[part].computing_bits[name] = stored.bits if moved else widths.bits_of(name)
    return chosen


def _ties(values: Mapping[Tensor, list[ir.Value]]) -> Iterator[list[Tensor]]:
    """Yields tensors that must share an encoding. An app can then copy codes from an output to an input."""
    ports: dict[str, list[Tensor]] = defaultdict(list)
    for (part, name), at_each_size in values.items():
        for value in at_each_size:
            if value.is_graph_input() or value.is_graph_output():
                ports[re.sub(r"_(in|out)$", "", name)].append((part, name))
            if (maker := value.producer()) and maker.op_type in MOVING:
                yield [(part, str(one.name)) for one in (value, *operands(maker)) if is_activation(one)]
            if relu := clipped_by_relu(value):
                yield [(part, name), (part, str(relu.outputs[0].name))]
    yield from ports.values()


def _encodings_of(group: Sequence[ir.Value], extent: tuple[float, float], widths: Widths) -> tuple[Encoding, Encoding]:
    """Returns the group's own encoding, and that of the other width."""
    makers = [maker for value in group if (maker := value.producer())]
    sources = [value for value in group if not (maker := value.producer()) or maker.op_type not in MOVING]
    bits = max((widths.bits_of(str(value.name)) for value in sources), default=widths.activation_bits)
    multiplied = any(use.node.op_type == "MatMul" and use.idx == 1 for value in group for use in value.uses())
    # Only what goes into a product and nowhere else is narrowed. A model's hidden states can be such an operand too.
    readers = {(use.node.op_type, use.idx) for value in group for use in value.uses() if use.node.op_type not in MOVING}
    if readers == {("MatMul", 1)} and all(maker.op_type in (*MOVING, "Gemm", "MatMul", "Conv") for maker in makers):
        bits = min(bits, widths.kv_bits)
    floors = {_BOUNDED.get(maker.op_type) for maker in makers if maker.op_type not in MOVING}
    floor = floors.pop() if len(floors) == 1 and len(sources) == 1 else None

    summed = {maker.op_type for maker in makers} == {"Conv"} and {op for op, _ in readers} == {"Add"}
    headroom = FEATURE_HEADROOM if summed or any(maker.op_type in _FEATURES for maker in makers) else HEADROOM

    def at(bits: int) -> Encoding:
        if floor is not None:
            return Encoding((1 - floor) / 2**bits, int(-floor) * 2 ** (bits - 1), bits)
        low, high = (end * (headroom if bits == 16 else 1) for end in extent)
        if multiplied:  # the HTP wants a symmetric second operand
            half = 2 ** (bits - 1)
            return Encoding(float(np.float32(max(-low, high, 1e-9) / (half - 1))), half, bits)
        return span(low, max(high, low + 1e-9), bits)

    dictated = next((widths.ports[str(value.name)] for value in group if value.name in widths.ports), None)
    own = dictated or at(bits)
    return own, at(24 - own.bits)
