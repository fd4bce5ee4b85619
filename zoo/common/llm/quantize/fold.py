"""Changes to a layer's float weights that keep its function and make it easier to quantize."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

import torch

from zoo.common.llm.model.layers import inner, read_stream, write_back
from zoo.common.llm.model.mixers.attention import project_heads
from zoo.common.llm.model.mixers.mixer import LayerInputs
from zoo.common.llm.model.weights import FEED_FORWARD, HADAMARD, MIXING, sublayers
from zoo.common.quantize.eager import EagerOps, Weights
from zoo.common.quantize.ranges import HEADROOM
from zoo.common.quantize.rotation import flat_orthogonal, rotate
from zoo.common.quantize.threads import in_parallel, in_place
from zoo.common.recipe import Dimensions
from zoo.common.recipe.schema import BasisName

OUTLIER_CHANNELS = 32
Side = Literal["inputs", "outputs"]
How = Literal["scale", "rotate", "mix"]  # by factors, or in blocks of a size
GAUSSIAN_REACH = 2.7  # of the best 4-bit grid, in standard deviations


@dataclass(frozen=True)
class Folding:
    """A layer's weights, and a record of each change to a matrix, by which an adapter's matrices can follow it."""

    weights: Weights
    at: str
    record: Weights = field(default_factory=dict)  # in order, by "MATRIX SIDE HOW NUMBER"

    def change(self, module: str, side: Side, how: How, by: torch.Tensor | int) -> None:
        self.record[f"{self.at}.{module} {side} {how} {len(self.record)}"] = by = torch.as_tensor(by)
        for kind in ("weight", "bias") if side == "outputs" else ("weight",):
            if (parameter := self.weights.get(f"{self.at}.{module}.{kind}")) is not None:
                _change(parameter.view(len(parameter), -1).T if side == "outputs" else parameter, how, by)


def follow(record: Weights, matrix: str, a: torch.Tensor, b: torch.Tensor) -> None:
    """Changes A and B in place, so that B @ A changes as that matrix did."""
    for key, by in record.items():
        changed, side, how, _ = key.split()
        if changed == matrix:
            _change(b.T if side == "outputs" else a, how, by.to(a))


def _change(rows: torch.Tensor, how: str, by: torch.Tensor) -> None:
    if how == "scale":
        rows.mul_(by)
    elif how == "rotate":
        in_place(lambda part: rotate(part.reshape(-1, int(by))).reshape(part.shape), rows)
    else:
        matrix = flat_orthogonal(int(by)).to(rows)
        in_place(lambda part: (part.reshape(-1, int(by)) @ matrix).view_as(part), rows)


def rotate_layer(layer: Folding, dims: Dimensions, basis: BasisName) -> None:
    """Moves the layer into the residual stream's basis, and rotates each head of values."""
    for sublayer in sublayers(dims).values():
        if sublayer.norm:
            gain = layer.weights[norm := f"{layer.at}.{sublayer.norm}.weight"]
            layer.weights[norm] = torch.ones_like(gain)
            for reader in sublayer.readers:
                layer.change(reader, "inputs", "scale", gain)
                if basis != "identity":
                    layer.change(reader, "inputs", "rotate", dims.hidden)
        if basis != "identity":
            layer.change(sublayer.writer, "outputs", "rotate", dims.hidden)
    if dims.layer(0).mixer == "attention" and not dims.gated_attention:  # a gate on each channel would notice
        layer.change("v_proj", "outputs", "rotate", dims.head_dim)
        layer.change("o_proj", "inputs", "rotate", dims.head_dim)


def scale_scores(layer: Folding, dims: Dimensions) -> None:
    """Folds 1 / sqrt(head_dim) into the queries, for a layer whose keys are not balanced."""
    layer.change("q_norm" if dims.qk_norm else "q_proj", "outputs", "scale", torch.tensor(dims.head_dim**-0.5))


def balance_keys(layer: Folding, dims: Dimensions, samples: Iterable[torch.Tensor], kv_bits: int) -> None:
    """Shrinks outlying key channels and grows the queries' to match; also folds in the scale of the scores.

    RoPE turns channels i and i + head_dim / 2 together, so a pair shares a factor and is measured by its length,
    which is the same at every position.
    """
    ops, at, one_gain = EagerOps(layer.weights), layer.at, dims.qk_norm and not dims.qk_norm_across_heads
    normed = [read_stream(ops, dims, at, MIXING, hidden) for hidden in samples]

    def peaks(role: str) -> torch.Tensor:
        def longest(x: torch.Tensor) -> torch.Tensor:
            return torch.hypot(*project_heads(ops, dims, at, role, x).chunk(2, dim=-1)).amax((1, 2))

        lengths = list(in_parallel(longest, normed))
        # One gain serves every head of a QK norm; otherwise the queries of a group share their keys' factor.
        factor_sets = 1 if one_gain else dims.kv_heads
        peak = torch.stack(lengths).amax(0).reshape(factor_sets, -1, dims.head_dim // 2).amax(1)
        return peak.clamp(min=max(float(peak.max()) * 1e-3, 1e-12))

    # An 8-bit cache is so much coarser than the queries that every channel should fill it. Equal widths share the load.
    factors = (peaks("k") if kv_bits == 8 else (peaks("k") / peaks("q")).sqrt()).repeat(1, 2)
    per_query = factors if one_gain else factors.repeat_interleave(dims.heads // dims.kv_heads, dim=0)
    last = "norm" if dims.qk_norm else "proj"
    layer.change(f"k_{last}", "outputs", "scale", 1 / factors.flatten())
    layer.change(f"q_{last}", "outputs", "scale", per_query.flatten() / math.sqrt(dims.head_dim))


def balance_values(layer: Folding, dims: Dimensions, samples: Iterable[torch.Tensor]) -> None:
    """The heads of values share one encoding in the cache, so the quiet ones are brought up towards the loud."""
    ops, at = EagerOps(layer.weights), layer.at

    def size(hidden: torch.Tensor) -> torch.Tensor:
        normed = read_stream(ops, dims, at, MIXING, hidden)
        return project_heads(ops, dims, at, "v", normed).flatten(1).abs().amax(1)

    peaks = torch.stack(list(in_parallel(size, samples))).amax(0) + 1e-20
    factors = (peaks / peaks.max()).clamp(min=1 / 8) ** 0.5
    layer.change("v_proj", "outputs", "scale", 1 / factors.repeat_interleave(dims.head_dim))
    layer.change("o_proj", "inputs", "scale", factors.repeat_interleave(dims.heads // dims.kv_heads * dims.head_dim))


def smooth_feed_forward(
    layer: Folding,
    dims: Dimensions,
    samples: Iterable[tuple[torch.Tensor, LayerInputs[torch.Tensor]]],
    bits: int,
    hadamard: int,
) -> None:
    """Shrinks the few inputs of the down projection that are huge, as some are on the first token.

    Their columns grow to match, which coarsens the weights' steps. So the peaks are capped where the noise of the
    16-bit input and that of the weights add up to the least. With a `hadamard` size, the inputs are then rotated in
    blocks of that size, which spreads each large column over many.
    """
    weights, at = layer.weights, layer.at

    def observe(sample: tuple[torch.Tensor, LayerInputs[torch.Tensor]]) -> torch.Tensor:
        ops, (hidden, inputs) = EagerOps(weights), sample
        mixed = write_back(ops, dims, at, MIXING, hidden, inner(ops, dims, at, MIXING, hidden, inputs)[0])
        x = inner(ops, dims, at, FEED_FORWARD, mixed, inputs)[0][0]
        return torch.stack([x.abs().amax(0), x[1:].square().mean(0)])

    seen, down = torch.stack(list(in_parallel(observe, samples))), weights[f"{at}.down_proj.weight"]
    peaks, energy = seen[:, 0].amax(0), seen[:, 1].mean(0)
    highest = peaks.topk(min(OUTLIER_CHANNELS + 1, len(peaks)))
    outliers, rows = highest.indices[:-1], down[:: max(1, len(down) // 256)]
    columns, widest = rows.square().mean(0), rows.abs().amax(1)

    def capped(cap: float) -> torch.Tensor:
        return (peaks / max(cap, float(highest.values[-1]), 1e-20)).clamp(min=1)

    def noise(factors: torch.Tensor) -> float:
        weight_steps = torch.maximum(widest, (rows[:, outliers] * factors[outliers]).abs().amax(1)) / 2 ** (bits - 1)
        if hadamard:
            weight_steps = (columns * factors.square()).mean().sqrt() * GAUSSIAN_REACH / 2 ** (bits - 1)
        input_step = (peaks / factors).max() * HEADROOM / 2**15
        of_weights = weight_steps.square().mean() * (energy / factors.square()).sum()
        return float(of_weights + input_step.square() * (columns * factors.square()).sum())

    factors = min((capped(float(highest.values[0]) / 2 ** (step / 2)) for step in range(20)), key=noise)
    layer.change("up_proj", "outputs", "scale", 1 / factors)
    layer.change("down_proj", "inputs", "scale", factors)
    if hadamard:
        weights[f"{at}.{HADAMARD}.weight"] = flat_orthogonal(hadamard).to(down)
        layer.change("down_proj", "inputs", "mix", hadamard)
