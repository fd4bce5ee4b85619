"""A Piper voice's flow, cut out as a static graph. It is a stack of convolutions, so a window of it can slide."""

import re
from dataclasses import dataclass
from pathlib import Path

import onnx
from onnx.utils import Extractor

from zoo.common.bundle.manifest import ChunkEntry, GraphEntry, TensorEntry
from zoo.common.vocoder.manifest import LATENT, PRESENT, PRIOR
from zoo.common.vocoder.piper import Voice

GRAPH_FILE, WEIGHT_FILE = "onnx/flow.onnx", "onnx/flow.data"


@dataclass(frozen=True)
class Flow:
    """Its tensors in the voice's graph."""

    entering: str
    mask: str
    leaving: str
    reach: int  # frames on each side


def find_flow(voice: Voice) -> Flow | None:
    """By the names of its weights, since older voices number their tensors. None leaves it on the CPU."""
    nodes = voice.model.graph.node
    makers = {name: node for node in nodes for name in node.output}
    convolutions = [node for node in nodes if node.op_type == "Conv" and re.match(r"flow\.", node.input[-1])]
    if not convolutions:
        return None
    # It starts by reversing and halving the channels, and masks its first convolution's result.
    split = makers.get(convolutions[0].input[0])
    reversing = makers.get(split.input[0]) if split and split.op_type == "Split" else None
    masking = next(
        (node for node in nodes if node.op_type == "Mul" and node.input[0] == convolutions[0].output[0]), None
    )
    last = makers[voice.convolutions["conv_pre"].input[0]]
    while last.op_type in ("Slice", "Mul") and last.input[0] in makers:
        last = makers[last.input[0]]
    if not (reversing and reversing.op_type == "Slice" and masking and last.op_type == "Concat"):
        return None
    settings = [{one.name: one.ints[0] for one in node.attribute if one.ints} for node in convolutions]
    reach = sum(one.get("pads", 0) for one in settings)
    return Flow(reversing.input[0], masking.input[1], last.output[0], reach)


def write_flow(voice: Voice, flow: Flow, window: int, scratch: Path) -> tuple[ChunkEntry, bytes]:
    """Writes the flow's graph and weights into the folder. Also returns the graph of all that comes before it."""
    from zoo.common.module.graph.load import with_shapes
    from zoo.common.module.graph.simplify import simplified
    from zoo.common.module.graph.store import save

    whole, ports = onnx.ModelProto(), {flow.entering: PRIOR, flow.mask: PRESENT, flow.leaving: LATENT}
    whole.CopyFrom(voice.model)
    for names in (names for node in whole.graph.node for names in (node.input, node.output)):
        names[:] = [ports.get(name, name) for name in names]
    whole.graph.value_info.extend(
        onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, (1, None, None)) for name in ports.values()
    )
    given, cutter = [port.name for port in whole.graph.input if port.name not in voice.tensors], Extractor(whole)
    frames, speaker = (
        (1, voice.shape("conv_pre")[1], window + 2 * flow.reach),
        [name for name in given if name == "sid"],
    )
    inputs = (
        TensorEntry(PRIOR, frames, "float32", None),
        TensorEntry(PRESENT, (1, 1, frames[2]), "float32", None),
        *(TensorEntry(name, (1,), "int64", None) for name in speaker),
    )
    onnx.save(cutter.extract_model([port.name for port in inputs], [LATENT]), cut := scratch / "flow.onnx")
    model = simplified(with_shapes(cut, {port.name: port.shape for port in inputs}), scratch / "flow")
    save({scratch / GRAPH_FILE: model}, scratch / WEIGHT_FILE)
    graph = GraphEntry("flow", GRAPH_FILE, window, inputs, (TensorEntry(LATENT, frames, "float32", None),))
    chunk = ChunkEntry("flow", WEIGHT_FILE, (graph,), (scratch / WEIGHT_FILE).stat().st_size, 0)
    return chunk, cutter.extract_model(given, [PRIOR]).SerializeToString()
