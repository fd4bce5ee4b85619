"""The decoder's operations, run in torch. They note the range of every result."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor

from zoo.common.graph.ops import encoding_name, lora_names, uncapped_name
from zoo.common.quantize.threads import roughly_times_transposed, times_transposed

Weights = dict[str, Tensor]

_MASKED = 1e30


@dataclass(frozen=True)
class Seen:
    """What one pass came across, by encoding name. Only the caches are kept whole; of the rest, the extremes."""

    results: list[tuple[str, Tensor]] = field(default_factory=list)
    caches: list[tuple[str, Tensor]] = field(default_factory=list)
    row_peaks: list[tuple[str, Tensor]] = field(default_factory=list)  # the largest score that each query may see


class EagerOps:
    def __init__(self, weights: Weights, rough: bool = False) -> None:
        self._weights, self._product = weights, roughly_times_transposed if rough else times_transposed
        self.seen = Seen()
        self._bounds: tuple[float, float] | None = None

    def lookup(self, name: str, ids: Tensor) -> Tensor:
        return self._weights[f"{name}.weight"][ids]

    def linear(self, name: str, x: Tensor) -> Tensor:
        product = self._product(x, self._weights[f"{name}.weight"])
        if f"{name}.bias" in self._weights:
            product = self.note(f"{name}.product", product) + self._weights[f"{name}.bias"]
        a, b = map(self._weights.get, lora_names(name))
        if a is not None and b is not None:
            product = self.note(name, product) + self.note(name, self.note(f"{name}.lora", x @ a) @ b)
        return self.note(name, product)

    def rotate_blocks(self, name: str, x: Tensor) -> Tensor:
        if (matrix := self._weights.get(f"{name}.weight")) is None:
            return x
        return self.note(name, self._product(x.unflatten(-1, (-1, len(matrix))), matrix).flatten(-2))

    def rms_norm(self, name: str, x: Tensor, eps: float, gain: float | None = None) -> Tensor:
        weight = self._weights[f"{name}.weight"] if gain is None else x.new_full(x.shape[-1:], gain)
        return self.note(name, torch.nn.functional.rms_norm(x, x.shape[-1:], weight, eps))

    def softplus(self, name: str, x: Tensor) -> Tensor:
        return self.note(name, torch.nn.functional.softplus(x))

    def exp(self, name: str, x: Tensor) -> Tensor:
        return self.note(name, x.exp())

    def depthwise(self, name: str, x: Tensor) -> Tensor:
        taps = self._weights[f"{name}.weight"]
        return self.note(name, torch.nn.functional.conv1d(x.mT, taps[:, None], groups=len(taps)).mT)

    def vector(self, name: str) -> Tensor:
        return self._weights[name]

    def pattern(self, values: NDArray[Any], like: Tensor) -> Tensor:
        return torch.tensor(values).to(like)

    def half(self, x: Tensor) -> Tensor:
        return x

    def integer(self, name: str, x: Tensor) -> Tensor:
        return self.note(name, x)

    def bounded(self, low: float, high: float) -> "EagerOps":
        own = copy(self)
        own._bounds = low, high
        return own

    def shape(self, x: Tensor) -> Sequence[int]:
        return x.shape

    def part(self, x: Tensor, axis: int, start: int, end: int) -> Tensor:
        return x.narrow(axis, start, end - start)

    def add(self, name: str, a: Tensor, b: Tensor) -> Tensor:
        return self.note(name, a + b)

    residual = add

    def sub(self, name: str, a: Tensor, b: Tensor) -> Tensor:
        return self.note(name, a - b)

    def mul(self, name: str, a: Tensor, b: Tensor) -> Tensor:
        return self.note(name, a * b)

    def matmul(self, name: str, a: Tensor, b: Tensor) -> Tensor:
        return self.note(name, a @ b)

    def sigmoid(self, name: str, x: Tensor) -> Tensor:
        return torch.sigmoid(x)

    def gelu(self, name: str, x: Tensor) -> Tensor:
        return self.note(name, torch.nn.functional.gelu(x, approximate="tanh"))

    def soft_cap(self, name: str, x: Tensor, cap: float) -> Tensor:
        return self.note(name, cap * torch.tanh(x))

    def to_cache(self, name: str, x: Tensor) -> Tensor:
        self.seen.caches.append((name, x.detach()))
        return x

    def deepen_mask(self, name: str, mask: Tensor) -> Tensor:
        return mask * _MASKED

    def attention_weights(self, name: str, query: Tensor, keys: Tensor, mask: Tensor, cap: float | None) -> Tensor:
        scores = (cap * self.matmul(uncapped_name(name), query, keys).tanh() if cap else query @ keys).add_(mask)
        self.seen.row_peaks.append((name, scores.detach().amax(-1)))
        return torch.softmax(scores, -1)

    def masked_weights(self, name: str, query: Tensor, keys: Tensor, mask: Tensor, cap: float | None) -> Tensor:
        return self.attention_weights(name, query, keys, self.deepen_mask(name, mask), cap)

    def block_diagonal(self, x: Tensor, blocks: int) -> Tensor:
        return x if blocks == 1 else torch.block_diag(*x[0, 0].chunk(blocks))[None, None]

    def barrier(self, x: Tensor) -> Tensor:
        return x

    def split(self, x: Tensor, parts: int, axis: int) -> Sequence[Tensor]:
        return x.chunk(parts, axis) if parts > 1 else [x]

    def concat(self, parts: Sequence[Tensor], axis: int) -> Tensor:
        return torch.cat(list(parts), axis) if len(parts) > 1 else parts[0]

    def reshape(self, x: Tensor, shape: Sequence[int]) -> Tensor:
        return x.reshape(tuple(shape))

    def transpose(self, x: Tensor, order: Sequence[int]) -> Tensor:
        return x.permute(tuple(order))

    def note(self, name: str, x: Tensor) -> Tensor:
        if self._bounds:
            return x.clamp(*self._bounds)
        self.seen.results.append((encoding_name(name), torch.stack(x.detach().aminmax())))
        return x


class TracedOps(EagerOps):
    """Keeps every result, so that gradients can be taken there."""

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        self.linears: dict[str, tuple[Tensor, Tensor]] = {}
        self.results: list[tuple[str, Tensor]] = []

    def linear(self, name: str, x: Tensor) -> Tensor:
        self.linears[f"{name}.weight"] = x, super().linear(name, x)
        return self.linears[f"{name}.weight"][1]

    def to_cache(self, name: str, x: Tensor) -> Tensor:
        self.results.append((name, x))
        return super().to_cache(name, x)

    def note(self, name: str, x: Tensor) -> Tensor:
        if not self._bounds:
            self.results.append((encoding_name(name), x))
        return super().note(name, x)
