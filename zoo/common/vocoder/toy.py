"""Random-weight vocoders: toys for checking, and full sizes for benchmarks."""

from pathlib import Path

import torch

from zoo.common.recipe import HifiGan
from zoo.common.vocoder.model import synthetic_mel
from zoo.common.vocoder.reference import float_model

LOUDNESS = 0.4  # the deviation before the last tanh: far from silence, and from clipping


def write_random_vocoder(folder: Path, dims: HifiGan, seed: int = 0) -> Path:
    """transformers' own initial weights give near silence, against which any error would look small."""
    model, random = float_model(dims), torch.Generator().manual_seed(seed)
    for name, tensor in model.state_dict().items():
        tensor.normal_(generator=random)
        if tensor.ndim == 1:
            tensor.mul_(0.1).add_(name == "scale")
        else:
            tensor.div_((2 * tensor.shape[0] if name.startswith("upsampler") else tensor[0].numel()) ** 0.5)
    mel = torch.from_numpy(synthetic_mel(32, dims.mel_bins))
    before_tanh: list[torch.Tensor] = []
    with model.conv_post.register_forward_hook(lambda _module, _inputs, output: before_tanh.append(output)):
        model(mel if dims.normalize else mel * 2 - 5)
    model.conv_post.bias.sub_(before_tanh[0].mean())
    for tensor in model.conv_post.parameters():
        tensor.mul_(LOUDNESS / before_tanh[0].std())
    model.config.resblock = "1" if dims.paired else "2"
    model.save_pretrained(folder)
    return folder
