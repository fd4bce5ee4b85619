"""One window of HiFi-GAN as a static ONNX graph.

A whole pass pads every convolution with zeros at the utterance's two ends. Here the input `present` marks the frames
that exist, and every convolution's result is zeroed outside them, so the ends and short inputs come out the same.
Each stage drops as much of the overlap as the stages after it do not need.

The window is cut into rows, each with its own overlap, and tensors are [1, channels, rows, steps].
"""

from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from zoo.common.recipe import HifiGan
from zoo.common.vocoder import shape
from zoo.common.vocoder.checkpoint import Weights
from zoo.common.vocoder.manifest import AUDIO, MEL, PRESENT, SPEAKER

OPSET, IR_VERSION = 17, 8
LAST_SLOPE = 0.01  # the original code leaves this one at torch's default


def weight_data(weights: Weights) -> bytes:
    return b"".join(array.tobytes() for array in weights.values())


def emit_window(name: str, dims: HifiGan, window: int, rows: int, weights: Weights, weight_file: str) -> bytes:
    graph, margins, overlap = _Graph(dims, weights, window, rows), shape.margins(dims), shape.overlap(dims)
    x = graph.node("Div", graph.node("Sub", MEL, "mean"), "scale") if dims.normalize else MEL
    x = graph.node("Transpose", graph.in_rows(graph.node("Mul", x, PRESENT)), perm=[0, 3, 1, 2])
    x = graph.convolve("conv_pre", x)
    if dims.speakers:
        own = graph.node("MatMul", SPEAKER, shape.SPEAKERS)
        x = graph.node("Add", x, graph.node("Reshape", own, graph.constant(np.array([1, -1, 1, 1]))))
    x = graph.crop(graph.node("Mul", x, graph.present(1, 0)), overlap - margins[0])
    stretch = 1
    for stage, (rate, kernel) in enumerate(zip(dims.upsample_rates, dims.upsample_kernels, strict=True)):
        stretch *= rate
        present, at = graph.present(stretch, overlap * stretch - margins[stage] * rate), f"upsampler.{stage}"
        geometry = {"strides": [1, rate], "pads": [0, (kernel - rate) // 2] * 2}
        x = graph.node("ConvTranspose", graph.leaky(x), f"{at}.weight", f"{at}.bias", **geometry)
        x = graph.node("Mul", x, present)
        total, *others = (
            _residual_block(graph, dims, stage, block, x, present) for block in range(len(dims.resblock_kernels))
        )
        for other in others:
            total = graph.node("Add", total, other)
        x = graph.node("Mul", total, graph.constant(np.array(1 / len(dims.resblock_kernels), np.float32)))
        x = graph.crop(x, margins[stage] * rate - margins[stage + 1])
    x = graph.convolve("conv_post", graph.node("LeakyRelu", x, alpha=LAST_SLOPE))
    x = graph.node("Tanh", graph.crop(x, margins[-1]))
    graph.node("Reshape", x, graph.constant(np.array([1, window * dims.hop])))
    graph.nodes[-1].output[0] = AUDIO

    offset = 0
    for weight, array in weights.items():
        sizes = (*array.shape[:2], 1, array.shape[2]) if array.ndim == 3 else array.shape
        tensor = onnx.TensorProto(
            name=weight, dims=sizes, data_type=onnx.TensorProto.FLOAT, data_location=onnx.TensorProto.EXTERNAL
        )
        for key, value in {"location": weight_file, "offset": offset, "length": array.nbytes}.items():
            tensor.external_data.add(key=key, value=str(value))
        graph.constants.append(tensor)
        offset += array.nbytes
    inputs, outputs = (
        [onnx.helper.make_tensor_value_info(t.name, onnx.TensorProto.FLOAT, t.shape) for t in side]
        for side in shape.ports(dims, window)
    )
    made = onnx.helper.make_graph(graph.nodes, name, inputs, outputs, graph.constants)
    model = onnx.helper.make_model(
        made, opset_imports=[onnx.helper.make_opsetid("", OPSET)], ir_version=IR_VERSION, producer_name="zoo"
    )
    return bytes(model.SerializeToString(deterministic=True))


def _residual_block(graph: "_Graph", dims: HifiGan, stage: int, block: int, x: str, present: str) -> str:
    for *inner, last in shape.residual_steps(dims, stage, block):
        y = graph.leaky(x)
        for name, dilation in inner:
            y = graph.node("Mul", graph.leaky(graph.convolve(name, y, dilation)), present)
        x = graph.node("Mul", graph.node("Add", graph.convolve(last[0], y, last[1]), x), present)
    return x


class _Graph:
    def __init__(self, dims: HifiGan, weights: Weights, window: int, rows: int) -> None:
        self._slope, self._weights, self._rows = dims.slope, weights, rows
        self._starts, self._span = range(0, window, window // rows), window // rows + 2 * shape.overlap(dims)
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []
        self._present = self.in_rows(PRESENT)

    def node(self, op: str, *inputs: str, **attributes: Any) -> str:
        name = f"{op.lower()}_{len(self.nodes)}"
        self.nodes.append(onnx.helper.make_node(op, inputs, [name], f"{name}.node", **attributes))
        return name

    def constant(self, array: NDArray[Any]) -> str:
        self.constants.append(onnx.numpy_helper.from_array(array, f"constant_{len(self.constants)}"))
        return str(self.constants[-1].name)

    def leaky(self, x: str) -> str:
        return self.node("LeakyRelu", x, alpha=self._slope)

    def convolve(self, name: str, x: str, dilation: int = 1) -> str:
        padding = self._weights[f"{name}.weight"].shape[-1] // 2 * dilation
        return self.node("Conv", x, f"{name}.weight", f"{name}.bias", dilations=[1, dilation], pads=[0, padding] * 2)

    def slice(self, x: str, start: int, end: int, axis: int) -> str:
        return self.node("Slice", x, *(self.constant(np.array([value], np.int64)) for value in (start, end, axis)))

    def crop(self, x: str, each_side: int) -> str:
        return self.slice(x, each_side, -each_side, 3) if each_side else x

    def in_rows(self, x: str) -> str:
        """From [1, frames, channels] to [1, rows, frames, channels]."""
        whole = self.node("Unsqueeze", x, self.constant(np.array([1])))
        rows = [self.slice(whole, start, start + self._span, 2) for start in self._starts]
        return self.node("Concat", *rows, axis=1) if rows[1:] else whole

    def present(self, stretch: int, cropped: int) -> str:
        """[1, 1, rows, steps], at a stage that has `stretch` steps a frame."""
        tiled = self._present
        if stretch > 1:
            tiled = self.node("Tile", tiled, self.constant(np.array([1, 1, 1, stretch])))
        return self.crop(self.node("Reshape", tiled, self.constant(np.array([1, 1, self._rows, -1]))), cropped)
