"""One chunk of a vision tower in torch, written as the HTP runs it best: on rows, and attending a head at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from zoo.common.llm.model.tower import PIXELS, TowerChunk, deepstack_ports
from zoo.common.module.networks.attention import attend
from zoo.common.recipe import Tower

Read = Callable[[str], Tensor]  # a weight, by the name that `stored.text_key` gives it
Layer = Callable[[Tensor], Tensor]
Matrix = tuple[Tensor, Tensor | None]  # and its bias
_ACTIVATIONS: dict[str, Layer] = {
    "gelu": functional.gelu,
    "gelu_pytorch_tanh": partial(functional.gelu, approximate="tanh"),
    "quick_gelu": lambda x: x * torch.sigmoid(1.702 * x),
    "silu": lambda x: x * torch.sigmoid(x),
}
_QWEN_3 = ("qwen3_vl", "qwen3_5")
_FEED_FORWARD: dict[str, tuple[str, ...]] = dict.fromkeys(_QWEN_3, ("linear_fc1", "linear_fc2"))
_FEED_FORWARD["qwen2_5_vl"] = "gate_proj", "up_proj", "down_proj"


@dataclass(frozen=True)
class _Weights:
    """Makes each layer with its weights read, since tracing may read no file."""

    tower: Tower
    read: Read
    rotate: Layer  # into the decoder's basis

    def matrix(self, name: str) -> Matrix:
        return self.read(f"{name}.weight"), self.read(f"{name}.bias")

    def norm(self, name: str) -> Layer:
        gain, eps = self.read(f"{name}.weight"), self.tower.eps
        if self.tower.design == "qwen2_5_vl":
            return lambda x: functional.rms_norm(x, gain.shape, gain, eps)
        bias = self.read(f"{name}.bias")
        return lambda x: functional.layer_norm(x, gain.shape, gain, bias, eps)

    def into_decoder(self, weight: Tensor, bias: Tensor | None = None) -> Layer:
        return _linear((self.rotate(weight.T.contiguous()).T, None if bias is None else self.rotate(bias)))


class TowerNetwork(torch.nn.Module):
    def __init__(self, tower: Tower, chunk: TowerChunk, read: Read, rotate: Layer) -> None:
        super().__init__()
        weights, self._chunk = _Weights(tower, read, rotate), chunk
        self._embed = _embedding(weights) if PIXELS in chunk.inputs else lambda given: given[chunk.inputs[0]]
        self._layers = {index: _layer(weights, index) for index in chunk.layers}
        self._finish = _projector(weights) if chunk.layers.stop == tower.layers else lambda x: x
        self._taps = {
            layer: (port, _merger(weights, f"tower.deepstack_merger_list.{number}", norm_after_merging=True))
            for number, (port, layer) in enumerate(zip(deepstack_ports(tower), tower.deepstack, strict=True))
            if layer in chunk.layers
        }

    def forward(self, **given: Tensor) -> dict[str, Tensor]:
        x, results = self._embed(given), {}
        for index, layer in self._layers.items():
            x = layer(x, given)
            if index in self._taps:
                port, merger = self._taps[index]
                results[port] = merger(x)
        return results | {self._chunk.outputs[0]: self._finish(x)}


def _linear(matrix: Matrix) -> Layer:
    weight, bias = matrix[0].T.contiguous(), matrix[1]
    return lambda x: x @ weight if bias is None else torch.addmm(bias, x, weight)


def _embedding(weights: _Weights) -> Callable[[dict[str, Tensor]], Tensor]:
    tower = weights.tower
    if tower.side:
        kernel, bias = weights.matrix("tower.embeddings.patch_embedding")
        positions = weights.read("tower.embeddings.position_embedding.weight")[_learnt_positions(tower)]
        return lambda given: functional.conv2d(given[PIXELS], kernel, bias, tower.patch)[0].flatten(1).T + positions
    # A still picture is given as two equal frames.
    name, learnt = "tower.patch_embed.proj", bool(tower.position_side)
    project = _linear(
        (weights.read(f"{name}.weight").sum(2).flatten(1), weights.read(f"{name}.bias") if learnt else None)
    )
    if not learnt:
        return lambda given: project(given[PIXELS])
    table = weights.read("tower.pos_embed.weight")
    return lambda given: project(given[PIXELS]) + given["position_weights"] @ table


def _learnt_positions(tower: Tower) -> Tensor:
    """Idefics3 sorts fractions of a side into buckets, in float32. For some sides a patch then gets its neighbour's."""
    across = tower.side // tower.patch
    places = torch.arange(across)
    if tower.design == "idefics3":
        edges = torch.arange(1 / across, 1.0, 1 / across)
        places = torch.bucketize(places * (1.0 / torch.tensor(across)), edges, right=True)
    return (places[:, None] * across + places).flatten()


def _layer(weights: _Weights, index: int) -> Callable[[Tensor, dict[str, Tensor]], Tensor]:
    tower, head_dim = weights.tower, weights.tower.hidden // weights.tower.heads
    if tower.side:
        at, norms = f"tower.encoder.layers.{index}", ("layer_norm1", "layer_norm2")
        q, k, v, out = (weights.matrix(f"{at}.self_attn.{role}_proj") for role in ("q", "k", "v", "out"))
    else:
        at, norms = f"tower.blocks.{index}", ("norm1", "norm2")
        q, k, v = zip(*(weights.read(f"{at}.attn.qkv.{kind}").chunk(3) for kind in ("weight", "bias")), strict=True)
        out = weights.matrix(f"{at}.attn.proj")
    assert q[1] is not None
    query, key, value, mix = map(_linear, [(q[0] * head_dim**-0.5, q[1] * head_dim**-0.5), k, v, out])
    first_norm, second_norm = (weights.norm(f"{at}.{name}") for name in norms)
    names = _FEED_FORWARD.get(tower.design, ("fc1", "fc2"))
    gate, *up, down = (_linear(weights.matrix(f"{at}.mlp.{name}")) for name in names)
    mask = "window_mask" if tower.window and index not in tower.full_layers else "patch_mask"

    def turned(x: Tensor, given: dict[str, Tensor]) -> Tensor:
        if tower.side:
            return x
        first, second = x.view(-1, tower.heads, head_dim).chunk(2, -1)
        cos, sin = given["patch_cos"][:, None], given["patch_sin"][:, None]
        return torch.cat([first * cos - second * sin, second * cos + first * sin], -1).flatten(1)

    def run(x: Tensor, given: dict[str, Tensor]) -> Tensor:
        normed = first_norm(x)
        x = x + mix(
            attend(turned(query(normed), given), turned(key(normed), given).T, value(normed), head_dim, given.get(mask))
        )
        inner = _ACTIVATIONS[tower.activation](gate(normed := second_norm(x)))
        return x + down(inner * up[0](normed) if up else inner)

    return run


def _projector(weights: _Weights) -> Layer:
    tower = weights.tower
    if not tower.side:
        return _merger(weights, "tower.merger", norm_after_merging=False)
    norm, across, merge = weights.norm("tower.post_layernorm"), tower.side // tower.patch // tower.merge, tower.merge
    if tower.design == "idefics3":
        project = weights.into_decoder(weights.read("projector.modality_projection.proj.weight"))
        squares = across, merge, across, merge * tower.hidden
        return lambda x: project(norm(x).view(squares).transpose(1, 2).reshape(tower.rows, -1))[None]
    gain = 1 + weights.read("projector.mm_soft_emb_norm.weight")
    project = weights.into_decoder(weights.read("projector.mm_input_projection_weight").T)

    def pooled(x: Tensor) -> Tensor:
        means = norm(x).view(across, merge, across * merge, -1).mean(1).view(tower.rows, merge, -1).mean(1)
        return project(functional.rms_norm(means, gain.shape, gain, tower.eps))[None]

    return pooled


def _merger(weights: _Weights, at: str, norm_after_merging: bool) -> Layer:
    names = ("norm", "linear_fc1", "linear_fc2") if weights.tower.design in _QWEN_3 else ("ln_q", "mlp.0", "mlp.2")
    norm, first, rows = (
        weights.norm(f"{at}.{names[0]}"),
        _linear(weights.matrix(f"{at}.{names[1]}")),
        weights.tower.rows,
    )
    second = weights.into_decoder(*weights.matrix(f"{at}.{names[2]}"))
    return lambda x: second(functional.gelu(first(norm(x.view(rows, -1) if norm_after_merging else x).view(rows, -1))))[
        None
    ]
