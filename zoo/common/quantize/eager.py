"""The decoder's operations, run in torch. Each result is shown to an observer under its encoding's name."""

from collections.abc import Sequence

import torch
from torch import Tensor

from zoo.common.decoder.ops import encoding_name

Weights = dict[str, Tensor]

_MASKED = 1e30


class Observer:
    """Looks at nothing; subclasses choose what to gather."""

    def result(self, name: str, x: Tensor) -> None:
        pass

    def cached(self, name: str, x: Tensor) -> None:
        pass

    def scores(self, name: str, row_peaks: Tensor) -> None:
        """The largest score that each query may see."""


class EagerOps:
    def __init__(self, weights: Weights, observer: Observer | None = None) -> None:
        self._weights, self._observer = weights, observer or Observer()

    def lookup(self, name: str, ids: Tensor) -> Tensor:
        return self._weights[f"{name}.weight"][ids]

    def linear(self, name: str, x: Tensor) -> Tensor:
        product = torch.nn.functional.linear(x, self._weights[f"{name}.weight"])
        if f"{name}.bias" in self._weights:
            product = self._seen(f"{name}.product", product) + self._weights[f"{name}.bias"]
        return self._seen(name, product)

    def rms_norm(self, name: str, x: Tensor, eps: float) -> Tensor:
        return self._seen(name, torch.nn.functional.rms_norm(x, x.shape[-1:], self._weights[f"{name}.weight"], eps))

    def add(self, name: str, a: Tensor, b: Tensor) -> Tensor:
        return self._seen(name, a + b)

    def sub(self, name: str, a: Tensor, b: Tensor) -> Tensor:
        return self._seen(name, a - b)

    def mul(self, name: str, a: Tensor, b: Tensor) -> Tensor:
        return self._seen(name, a * b)

    def matmul(self, name: str, a: Tensor, b: Tensor) -> Tensor:
        return self._seen(name, a @ b)

    def sigmoid(self, name: str, x: Tensor) -> Tensor:
        return torch.sigmoid(x)

    def to_cache(self, name: str, x: Tensor) -> Tensor:
        self._observer.cached(name, x)
        return x

    def deepen_mask(self, name: str, mask: Tensor) -> Tensor:
        return mask * _MASKED

    def attention_weights(self, name: str, query: Tensor, keys: Tensor, mask: Tensor) -> Tensor:
        scores = (query @ keys).add_(mask)
        self._observer.scores(name, scores.amax(-1))
        return torch.softmax(scores, -1)

    def split(self, x: Tensor, parts: int, axis: int) -> Sequence[Tensor]:
        return x.chunk(parts, axis)

    def concat(self, parts: Sequence[Tensor], axis: int) -> Tensor:
        return torch.cat(list(parts), axis)

    def reshape(self, x: Tensor, shape: Sequence[int]) -> Tensor:
        return x.reshape(tuple(shape))

    def transpose(self, x: Tensor, order: Sequence[int]) -> Tensor:
        return x.permute(tuple(order))

    def _seen(self, name: str, x: Tensor) -> Tensor:
        self._observer.result(encoding_name(name), x)
        return x
