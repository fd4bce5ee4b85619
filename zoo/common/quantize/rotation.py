"""A fixed orthogonal transform that spreads each channel over all the others.

A few channels of the residual stream are thousands of times larger than the rest, and would take the whole range of a
16-bit encoding. RMSNorm does not notice a rotation, so one can be folded into the weights at no cost to the graph.
"""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch

from zoo.common.recipe.schema import BasisName


def rotate(x: torch.Tensor) -> torch.Tensor:
    """x @ R, along the last axis."""
    signs, left, right = (factor.to(x) for factor in _factors(x.shape[-1]))
    return _mix(x * signs, left, right)


def unrotate(x: torch.Tensor) -> torch.Tensor:
    signs, left, right = (factor.to(x) for factor in _factors(x.shape[-1]))
    return _mix(x, left, right) * signs  # each factor is its own inverse


@dataclass(frozen=True)
class Basis:
    """Of the residual stream."""

    rotate: Callable[[torch.Tensor], torch.Tensor]
    unrotate: Callable[[torch.Tensor], torch.Tensor]


BASES: dict[BasisName, Basis] = {"hadamard": Basis(rotate, unrotate), "identity": Basis(lambda x: x, lambda x: x)}


def _mix(x: torch.Tensor, left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    # A Kronecker product of two small matrices costs a thirtieth of a dense one at Llama's width.
    return (left @ (x.reshape(-1, len(left), len(right)) @ right)).reshape(x.shape)


@cache
def _factors(size: int) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    # The signs come from a hash, not a generator: validation must rebuild them under any later numpy.
    bits = np.frombuffer(hashlib.shake_128(f"zoo rotation {size}".encode()).digest(size), np.uint8) & 1
    inner = math.gcd(size, 64)
    return torch.from_numpy(1 - 2 * bits.astype(np.float32)), flat_orthogonal(size // inner), flat_orthogonal(inner)


def flat_orthogonal(size: int) -> torch.Tensor:
    """Hadamard's matrix for a power of two; else Hartley's, whose entries are nearly as even."""
    if size & (size - 1):
        angles = 2 * np.pi * np.outer(np.arange(size), np.arange(size)) / size
        matrix = np.cos(angles) + np.sin(angles)
    else:
        matrix = np.ones((1, 1))
        while len(matrix) < size:
            matrix = np.kron(matrix, [[1, 1], [1, -1]])
    return torch.from_numpy(matrix / math.sqrt(size)).float()
