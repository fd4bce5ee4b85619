"""HiFi-GAN as transformers has it."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import SpeechT5HifiGan, SpeechT5HifiGanConfig

from zoo.common.recipe import HifiGan
from zoo.common.vocoder.checkpoint import Weights
from zoo.common.vocoder.manifest import SYNTHETIC
from zoo.common.vocoder.model import synthetic_mel


class _UnpairedBlock(torch.nn.Module):
    """V3's residual block, which transformers lacks."""

    def __init__(self, paired: Any) -> None:
        super().__init__()
        self.convs, self.slope = paired.convs1, paired.leaky_relu_slope

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        for convolution in self.convs:
            x = x + convolution(torch.nn.functional.leaky_relu(x, self.slope))
        return x


def float_model(dims: HifiGan) -> Any:
    config = SpeechT5HifiGanConfig(
        model_in_dim=dims.mel_bins,
        sampling_rate=dims.sampling_rate,
        upsample_initial_channel=dims.channels,
        upsample_rates=list(dims.upsample_rates),
        upsample_kernel_sizes=list(dims.upsample_kernels),
        resblock_kernel_sizes=list(dims.resblock_kernels),
        resblock_dilation_sizes=list(map(list, dims.resblock_dilations)),
        leaky_relu_slope=dims.slope,
        normalize_before=dims.normalize,
    )
    model = SpeechT5HifiGan(config).eval().requires_grad_(False)
    if not dims.paired:
        model.resblocks = torch.nn.ModuleList(map(_UnpairedBlock, model.resblocks))
    return model


class TorchReference:
    sample_name = SYNTHETIC

    def __init__(self, dims: HifiGan, weights: Weights) -> None:
        self._dims, self._weights, self._model = dims, weights, float_model(dims)
        tensors = {name: torch.from_numpy(array) for name, array in weights.items()}
        self._model.load_state_dict(self._model.state_dict() | tensors)

    def sample(self, frames: int) -> NDArray[np.float32]:
        mel = synthetic_mel(frames, self._dims.mel_bins)
        return np.asarray(mel * self._weights["scale"] + self._weights["mean"] if self._dims.normalize else mel * 2 - 5)

    def audio(self, mel: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.asarray(self._model(torch.from_numpy(mel)).numpy())
