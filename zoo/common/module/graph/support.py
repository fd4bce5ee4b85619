"""What the HTP cannot run, named before anything is quantized or compiled."""

from collections import defaultdict
from collections.abc import Iterator

import onnx_ir as ir

from zoo.common.base.errors import Refused
from zoo.common.module.graph.edit import shape_of

# From the manual of ONNX Runtime's QNN provider, less those whose result is random or has no fixed shape.
_SUPPORTED = frozenset(
    """Abs Add And ArgMax ArgMin Asin Atan AveragePool BatchNormalization Cast Ceil Clip Concat Conv ConvTranspose Cos
    CumSum DepthToSpace Div Einsum Elu Equal Erf Exp Expand Flatten Floor GRU Gather GatherElements GatherND Gelu Gemm
    GlobalAveragePool GlobalMaxPool Greater GreaterOrEqual GridSample GroupNormalization HardSigmoid HardSwish Identity
    InstanceNormalization IsInf IsNaN LRN LSTM LayerNormalization LeakyRelu Less LessOrEqual Log LogSoftmax
    LpNormalization LpPool MatMul Max MaxPool Mean Min Mod Mul Neg Not OneHot Or PRelu Pad Pow RMSNormalization
    Reciprocal ReduceL2 ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum Relu Reshape Resize RoiAlign
    Round STFT ScatterElements ScatterND Selu Sigmoid Sign Sin Slice Softmax Softplus SpaceToDepth Split Sqrt Squeeze
    Sub Sum Tan Tanh ThresholdedRelu Tile TopK Transpose Unsqueeze Where Xor""".split()  # noqa: SIM905
)
_REMEDIES = {
    ("NonZero", "NonMaxSuppression", "Unique", "Compress"): (
        "Its result's size depends on the data. End the graph before it, and do it in the app"
    ),
    ("If", "Loop", "Scan"): "Unroll it, or make a graph of its body and let the app decide when to call that",
    ("RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike", "Bernoulli", "Multinomial"): (
        "Draw the noise in the app, and make it an input"
    ),
    ("QuantizeLinear", "DequantizeLinear", "DynamicQuantizeLinear", "MatMulInteger", "ConvInteger", "MatMulNBits"): (
        "The graph is quantized already. Give the float32 graph that it was made from"
    ),
}
_OTHERWISE = "Write it with other operations, or end the graph before it and do it in the app"


def refuse_unsupported(name: str, graph: ir.Graph) -> None:
    if faults := list(_unknown_operations(graph)) or list(_unusable_tensors(graph))[:1]:
        raise Refused(f"The HTP cannot run {name}. {' '.join(faults[:4])}")


def _unknown_operations(graph: ir.Graph) -> Iterator[str]:
    places: dict[str, list[str]] = defaultdict(list)
    for node in graph:
        if node.domain or node.op_type not in _SUPPORTED:
            places[node.op_type].append(str(node.outputs[0].name))
    known = {op: remedy for ops, remedy in _REMEDIES.items() for op in ops}
    for op in sorted(places, key=lambda op: op not in known):  # the others often only follow from these
        more = f" and {len(places[op]) - 1} more" if places[op][1:] else ""
        yield f"It has the operation {op}, at {places[op][0]}{more}. {known.get(op, _OTHERWISE)}."


def _unusable_tensors(graph: ir.Graph) -> Iterator[str]:
    for value in (*graph.inputs, *(one for node in graph for one in node.outputs if one.name)):
        if value.dtype and value.dtype.is_floating_point() and value.dtype != ir.DataType.FLOAT:
            yield f"The tensor {value.name} is {value.dtype.name.lower()}. Give the model in float32."
        elif None in shape_of(value):
            yield f"The shape of {value.name} depends on the data. Pad it to a fixed size, or end the graph before it."
