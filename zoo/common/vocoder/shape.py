"""HiFi-GAN's weights, its ports and its receptive field, from its dimensions."""

import math
from collections.abc import Iterator

from zoo.common.bundle.manifest import TensorEntry
from zoo.common.recipe.schema import HifiGan, PortShapes
from zoo.common.vocoder.manifest import AUDIO, MEL, PRESENT, SPEAKER

EDGE_KERNEL = 7  # of the first and the last convolution
SPEAKERS = "speakers"  # what each adds to the first convolution's result


def residual_steps(dims: HifiGan, stage: int, block: int) -> Iterator[list[tuple[str, int]]]:
    """The convolutions of each step of a residual block, with their dilations. Names are transformers'."""
    at = f"resblocks.{stage * len(dims.resblock_kernels) + block}"
    for step, dilation in enumerate(dims.resblock_dilations[block]):
        pair = [(f"{at}.convs1.{step}", dilation), (f"{at}.convs2.{step}", 1)]
        yield pair if dims.paired else [(f"{at}.convs.{step}", dilation)]


def weight_shapes(dims: HifiGan) -> dict[str, tuple[int, ...]]:
    shapes: dict[str, tuple[int, ...]] = dict.fromkeys(("mean", "scale") if dims.normalize else (), (dims.mel_bins,))

    def convolution(name: str, shape: tuple[int, int, int], outputs: int) -> None:
        shapes[f"{name}.weight"], shapes[f"{name}.bias"] = shape, (outputs,)

    convolution("conv_pre", (dims.channels, dims.mel_bins, EDGE_KERNEL), dims.channels)
    for stage, kernel in enumerate(dims.upsample_kernels):
        width = dims.channels >> stage + 1
        convolution(f"upsampler.{stage}", (dims.channels >> stage, width, kernel), width)
        for block, size in enumerate(dims.resblock_kernels):
            for name, _ in (one for step in residual_steps(dims, stage, block) for one in step):
                convolution(name, (width, width, size), width)
    convolution("conv_post", (1, dims.channels >> len(dims.upsample_rates), EDGE_KERNEL), 1)
    return shapes | ({SPEAKERS: (dims.speakers, dims.channels)} if dims.speakers else {})


def weight_bytes(dims: HifiGan) -> int:
    return 4 * sum(map(math.prod, weight_shapes(dims).values()))


def margins(dims: HifiGan) -> list[int]:
    """How far past each side of the window the input of each stage, and then of the last convolution, must be right."""
    reach = max(
        sum(kernel // 2 * dilation for step in residual_steps(dims, 0, block) for _, dilation in step)
        for block, kernel in enumerate(dims.resblock_kernels)
    )
    needed = [EDGE_KERNEL // 2]
    for rate, kernel in zip(dims.upsample_rates[::-1], dims.upsample_kernels[::-1], strict=True):
        needed.insert(0, -(-(needed[0] + reach + (kernel - rate) // 2) // rate))
    return needed


def overlap(dims: HifiGan) -> int:
    """Frames on each side of a window that its audio depends on."""
    return margins(dims)[0] + EDGE_KERNEL // 2


def stage_sizes(dims: HifiGan, window: int) -> list[tuple[int, int, int]]:
    """Each stage's channels, the steps that it computes, and those of them that lie within the window."""
    sizes, kept = [], window
    for stage, (rate, margin) in enumerate(zip(dims.upsample_rates, margins(dims), strict=False)):
        sizes.append((dims.channels >> stage + 1, (kept + 2 * margin) * rate, kept * rate))
        kept *= rate
    return sizes


def rows_for(window: int) -> int:
    """The HTP computes tiles that are 8 rows high, so a window in one row would leave most of each tile empty."""
    return max(rows for rows in range(1, 9) if window % rows == 0 and (rows == 1 or window // rows >= 4))


def ports(dims: HifiGan, window: int) -> tuple[tuple[TensorEntry, ...], tuple[TensorEntry, ...]]:
    frames = window + 2 * overlap(dims)
    inputs = (
        TensorEntry(MEL, (1, frames, dims.mel_bins), "float32", None),
        TensorEntry(PRESENT, (1, frames, 1), "float32", None),
        *([TensorEntry(SPEAKER, (1, dims.speakers), "float32", None)] if dims.speakers else []),
    )
    return inputs, (TensorEntry(AUDIO, (1, window * dims.hop), "float32", None),)


def port_shapes(dims: HifiGan) -> PortShapes:
    frames = f"W+{2 * overlap(dims)}"
    speaker: PortShapes = {SPEAKER: (1, dims.speakers)} if dims.speakers else {}
    return {MEL: (1, frames, dims.mel_bins), PRESENT: (1, frames, 1), **speaker, AUDIO: (1, f"W*{dims.hop}")}
