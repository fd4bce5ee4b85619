"""A Piper voice's text encoder and flow, cut out as static graphs for the NPU.

The durations between them stay on the CPU: their splines, their noise and their result's size all depend on the data.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import onnx
from onnx.utils import Extractor

from zoo.common.bundle.manifest import ChunkEntry, GraphEntry, TensorEntry
from zoo.common.vocoder.manifest import ENCODED_TEXT, LATENT, PRESENT, PRIOR
from zoo.common.vocoder.piper import PROJECTION, Voice

PARTS = ("text_encoder", "flow")
TEXT_IDS = 384  # a sentence of 190 phonemes, each with its pad. A longer one runs on the CPU


@dataclass(frozen=True)
class Front:
    ports: dict[str, str]  # by their names in the voice's graph
    width: int  # of the encoded text
    reach: int  # of the flow, in frames on each side


def graph_files(part: str) -> tuple[str, str]:
    return f"onnx/{part}.onnx", f"onnx/{part}.data"


def find_front(voice: Voice) -> Front | None:
    """By the names of the weights, since older voices number their tensors. None leaves it all on the CPU."""
    nodes = voice.model.graph.node
    makers = {name: node for node in nodes for name in node.output}
    flows, projections = (
        [node for node in nodes if node.op_type == "Conv" and node.input[-1].startswith(start)]
        for start in ("flow.", PROJECTION)
    )
    if not (flows and projections):
        return None
    # The flow starts by reversing and halving the channels, and masks its first convolution's result.
    split = makers.get(flows[0].input[0])
    reversing = makers.get(split.input[0]) if split and split.op_type == "Split" else None
    masking = next((node for node in nodes if node.op_type == "Mul" and node.input[0] == flows[0].output[0]), None)
    last = makers[voice.convolutions["conv_pre"].input[0]]
    while last.op_type in ("Slice", "Mul") and last.input[0] in makers:
        last = makers[last.input[0]]
    if not (reversing and reversing.op_type == "Slice" and masking and last.op_type == "Concat"):
        return None
    encoded, weight = projections[0].input[:2]
    ports = {encoded: ENCODED_TEXT, reversing.input[0]: PRIOR, masking.input[1]: PRESENT, last.output[0]: LATENT}
    reach = sum(one.ints[0] for node in flows for one in node.attribute if one.name == "pads")
    return Front(ports, voice.tensors[weight].dims[1], reach)


def write_front(voice: Voice, front: Front, window: int, folder: Path) -> tuple[list[ChunkEntry], bytes]:
    """Writes the two graphs and their weights. Also returns the graph of what lies between them."""
    whole = onnx.ModelProto()
    whole.CopyFrom(voice.model)
    for names in (names for node in whole.graph.node for names in (node.input, node.output)):
        names[:] = [front.ports.get(name, name) for name in names]
    for name in front.ports.values():
        whole.graph.value_info.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, (1, None, None)))
    given, cutter = [port.name for port in whole.graph.input if port.name not in voice.tensors], Extractor(whole)

    def port(name: str, *shape: int, dtype: str = "float32") -> TensorEntry:
        return TensorEntry(name, shape, dtype, None)

    def written(part: str, inputs: Sequence[TensorEntry], output: TensorEntry) -> ChunkEntry:
        from zoo.common.module.graph.load import with_shapes
        from zoo.common.module.graph.simplify import simplified
        from zoo.common.module.graph.store import save

        onnx.save(cutter.extract_model([one.name for one in inputs], [output.name]), cut := folder / f"{part}.onnx")
        model = simplified(with_shapes(cut, {one.name: one.shape for one in inputs}), folder / part)
        file, weights = graph_files(part)
        save({folder / file: model}, folder / weights)
        graph = GraphEntry(part, file, window, tuple(inputs), (output,), output.shape[-1])
        return ChunkEntry(part, weights, (graph,), (folder / weights).stat().st_size // 2, 0)

    channels, frames = voice.shape("conv_pre")[1], window + 2 * front.reach
    ids = port("input", 1, TEXT_IDS, dtype="int64"), port("input_lengths", 1, dtype="int64")
    flowing = port(PRIOR, 1, channels, frames), port(PRESENT, 1, 1, frames)
    speaker = [port("sid", 1, dtype="int64")] if "sid" in given else []
    chunks = [
        written("text_encoder", ids, port(ENCODED_TEXT, 1, front.width, TEXT_IDS)),
        written("flow", [*flowing, *speaker], port(LATENT, 1, channels, frames)),
    ]
    return chunks, cutter.extract_model([*given, ENCODED_TEXT], [PRIOR]).SerializeToString()
