"""Changes to a layer's float weights that keep its function and make it easier to quantize."""

import math
from collections.abc import Iterable

import torch

from zoo.common.decoder.layers import project_heads
from zoo.common.quantize.eager import EagerOps, Weights
from zoo.common.quantize.rotation import rotate
from zoo.common.quantize.threads import in_parallel, in_place
from zoo.common.recipe import Dimensions

_READERS = {"attention_norm": ("q_proj", "k_proj", "v_proj"), "ffn_norm": ("gate_proj", "up_proj")}
_WRITERS = ("o_proj", "down_proj")


def rotate_layer(weights: Weights, dims: Dimensions, at: str) -> None:
    """Moves the layer into the rotated residual stream, and rotates each head of values."""
    for norm, readers in _READERS.items():
        gain = weights[f"{at}.{norm}.weight"]
        for reader in readers:
            in_place(rotate, weights[f"{at}.{reader}.weight"].mul_(gain))
        weights[f"{at}.{norm}.weight"] = torch.ones_like(gain)
    for name in _parameters(weights, at, *_WRITERS):
        in_place(rotate, _by_input(weights[name]))

    def rotate_heads(rows: torch.Tensor) -> torch.Tensor:
        return rotate(rows.reshape(-1, dims.head_dim)).reshape(rows.shape)

    for name in _parameters(weights, at, "v_proj"):
        in_place(rotate_heads, _by_input(weights[name]))
    in_place(rotate_heads, weights[f"{at}.o_proj.weight"])


def balance_keys(weights: Weights, dims: Dimensions, at: str, samples: Iterable[torch.Tensor], kv_bits: int) -> None:
    """Shrinks outlying key channels and grows the queries' to match; also folds in the scale of the scores.

    RoPE turns channels i and i + head_dim / 2 together, so a pair shares a factor and is measured by its length,
    which is the same at every position.
    """
    ops = EagerOps(weights)
    normed = [ops.rms_norm(f"{at}.attention_norm", hidden, dims.eps) for hidden in samples]

    def peaks(role: str) -> torch.Tensor:
        def longest(x: torch.Tensor) -> torch.Tensor:
            return torch.hypot(*project_heads(ops, dims, at, role, x).chunk(2, dim=-1)).amax((1, 2))

        lengths = list(in_parallel(longest, normed))
        # One gain serves every head of a QK norm; otherwise the queries of a group share their keys' factor.
        peak = (
            torch.stack(lengths).amax(0).reshape(1 if dims.qk_norm else dims.kv_heads, -1, dims.head_dim // 2).amax(1)
        )
        return peak.clamp(min=max(float(peak.max()) * 1e-3, 1e-12))

    # An 8-bit cache is so much coarser than the queries that every channel should fill it. Equal widths share the load.
    factors = (peaks("k") if kv_bits == 8 else (peaks("k") / peaks("q")).sqrt()).repeat(1, 2)
    per_query = factors if dims.qk_norm else factors.repeat_interleave(dims.heads // dims.kv_heads, dim=0)
    last = "norm" if dims.qk_norm else "proj"
    _scale_outputs(weights, at, f"k_{last}", 1 / factors.flatten())
    _scale_outputs(weights, at, f"q_{last}", per_query.flatten() / math.sqrt(dims.head_dim))


def _parameters(weights: Weights, at: str, *modules: str) -> list[str]:
    return [name for module in modules for kind in ("weight", "bias") if (name := f"{at}.{module}.{kind}") in weights]


def _by_input(parameter: torch.Tensor) -> torch.Tensor:
    """A view of a matrix or a bias with its outputs along the last axis."""
    return parameter.view(len(parameter), -1).T


def _scale_outputs(weights: Weights, at: str, module: str, factors: torch.Tensor) -> None:
    for name in _parameters(weights, at, module):
        weights[name].mul_(factors if weights[name].ndim == 1 else factors[:, None])
