"""Changes to a layer's float weights that keep its function and make it easier to quantize."""

import math
from collections.abc import Iterable

import torch

from zoo.common.llm.model.layers import inner, read_stream, write_back
from zoo.common.llm.model.mixers.attention import project_heads
from zoo.common.llm.model.mixers.mixer import LayerInputs
from zoo.common.llm.model.weights import FEED_FORWARD, HADAMARD, MIXING, sublayers
from zoo.common.quantize.eager import EagerOps, Weights
from zoo.common.quantize.ranges import HEADROOM
from zoo.common.quantize.rotation import Basis, flat_orthogonal, rotate
from zoo.common.quantize.threads import in_parallel, in_place
from zoo.common.recipe import Dimensions

OUTLIER_CHANNELS = 32
GAUSSIAN_REACH = 2.7  # of the best 4-bit grid, in standard deviations


def rotate_layer(weights: Weights, dims: Dimensions, at: str, basis: Basis) -> None:
    """Moves the layer into the residual stream's basis, and rotates each head of values."""
    for sublayer in sublayers(dims).values():
        if sublayer.norm:
            gain = weights[f"{at}.{sublayer.norm}.weight"]
            for reader in sublayer.readers:
                in_place(basis.rotate, weights[f"{at}.{reader}.weight"].mul_(gain))
            weights[f"{at}.{sublayer.norm}.weight"] = torch.ones_like(gain)
        for name in _parameters(weights, at, sublayer.writer):
            in_place(basis.rotate, _by_input(weights[name]))
    if dims.layer(0).mixer != "attention" or dims.gated_attention:  # a gate on each channel would notice
        return

    def rotate_heads(rows: torch.Tensor) -> torch.Tensor:
        return rotate(rows.reshape(-1, dims.head_dim)).reshape(rows.shape)

    for name in _parameters(weights, at, "v_proj"):
        in_place(rotate_heads, _by_input(weights[name]))
    in_place(rotate_heads, weights[f"{at}.o_proj.weight"])


def scale_scores(weights: Weights, dims: Dimensions, at: str) -> None:
    """Folds 1 / sqrt(head_dim) into the queries, for a layer whose keys are not balanced."""
    for name in _parameters(weights, at, "q_norm" if dims.qk_norm else "q_proj"):
        weights[name].mul_(dims.head_dim**-0.5)


def balance_keys(weights: Weights, dims: Dimensions, at: str, samples: Iterable[torch.Tensor], kv_bits: int) -> None:
    """Shrinks outlying key channels and grows the queries' to match; also folds in the scale of the scores.

    RoPE turns channels i and i + head_dim / 2 together, so a pair shares a factor and is measured by its length,
    which is the same at every position.
    """
    ops, one_gain = EagerOps(weights), dims.qk_norm and not dims.qk_norm_across_heads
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
    _scale_outputs(weights, at, f"k_{last}", 1 / factors.flatten())
    _scale_outputs(weights, at, f"q_{last}", per_query.flatten() / math.sqrt(dims.head_dim))


def balance_values(weights: Weights, dims: Dimensions, at: str, samples: Iterable[torch.Tensor]) -> None:
    """The heads of values share one encoding in the cache, so the quiet ones are brought up towards the loud."""
    ops = EagerOps(weights)

    def size(hidden: torch.Tensor) -> torch.Tensor:
        normed = read_stream(ops, dims, at, MIXING, hidden)
        return project_heads(ops, dims, at, "v", normed).flatten(1).abs().amax(1)

    peaks = torch.stack(list(in_parallel(size, samples))).amax(0) + 1e-20
    factors = (peaks / peaks.max()).clamp(min=1 / 8) ** 0.5
    _scale_outputs(weights, at, "v_proj", 1 / factors.repeat_interleave(dims.head_dim))
    weights[f"{at}.o_proj.weight"].mul_(factors.repeat_interleave(dims.heads // dims.kv_heads * dims.head_dim))


def smooth_feed_forward(
    weights: Weights,
    dims: Dimensions,
    at: str,
    samples: Iterable[tuple[torch.Tensor, LayerInputs[torch.Tensor]]],
    bits: int,
    hadamard: int,
) -> None:
    """Shrinks the few inputs of the down projection that are huge, as some are on the first token.

    Their columns grow to match, which coarsens the weights' steps. So the peaks are capped where the noise of the
    16-bit input and that of the weights add up to the least. With a `hadamard` size, the inputs are then rotated in
    blocks of that size, which spreads each large column over many.
    """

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
    _scale_outputs(weights, at, "up_proj", 1 / factors)
    down.mul_(factors)
    if hadamard:
        matrix = weights[f"{at}.{HADAMARD}.weight"] = flat_orthogonal(hadamard).to(down)
        in_place(lambda rows: (rows.reshape(-1, hadamard) @ matrix).view_as(rows), down)


def _parameters(weights: Weights, at: str, *modules: str) -> list[str]:
    return [name for module in modules for kind in ("weight", "bias") if (name := f"{at}.{module}.{kind}") in weights]


def _by_input(parameter: torch.Tensor) -> torch.Tensor:
    """A view of a matrix or a bias with its outputs along the last axis."""
    return parameter.view(len(parameter), -1).T


def _scale_outputs(weights: Weights, at: str, module: str, factors: torch.Tensor) -> None:
    for name in _parameters(weights, at, module):
        weights[name].mul_(factors if weights[name].ndim == 1 else factors[:, None])
