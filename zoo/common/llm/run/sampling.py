"""Choosing the next token."""

import math
from dataclasses import dataclass
from numbers import Integral, Real

import numpy as np
from numpy.typing import NDArray

from zoo.common.base.errors import Refused


@dataclass(frozen=True, kw_only=True)
class Sampling:
    max_new_tokens: int = 256
    temperature: float = 0.0
    top_k: int = 0  # 0 keeps every token
    top_p: float = 1.0
    seed: int | None = None

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            whole = name not in ("temperature", "top_p")
            if not isinstance(value, Integral if whole else Real) and (name, value) != ("seed", None):
                raise Refused(f"--{name.replace('_', '-')} is {value!r}. It must be a {'whole ' * whole}number.")
        if self.max_new_tokens < 1:
            raise Refused(f"--max-new-tokens is {self.max_new_tokens}. It must be at least 1.")
        if not (math.isfinite(self.temperature) and self.temperature >= 0):
            raise Refused(f"--temperature is {self.temperature}. It must be 0 (always the likeliest token) or more.")
        if self.top_k < 0:
            raise Refused(f"--top-k is {self.top_k}. It must be 0 (every token) or more.")
        if not 0 < self.top_p <= 1:
            raise Refused(f"--top-p is {self.top_p}. It must be over 0 and at most 1.")
        if self.seed is not None and self.seed < 0:
            raise Refused(f"--seed is {self.seed}. It must be 0 or more.")


def choose(logits: NDArray[np.float32], sampling: Sampling, random: np.random.Generator) -> int:
    if not sampling.temperature:
        return int(logits.argmax())
    tokens, chances = candidates(logits, sampling)
    return int(random.choice(tokens, p=chances))


def candidates(logits: NDArray[np.float32], sampling: Sampling) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Temperature, then top-k, then top-p, as in transformers. Likeliest first."""
    tokens = np.argsort(-logits, kind="stable")[: sampling.top_k or None]
    weights = np.exp((logits[tokens].astype(np.float64) - logits.max()) / sampling.temperature)
    kept = int(np.searchsorted(weights.cumsum(), sampling.top_p * weights.sum())) + 1
    return tokens[:kept], weights[:kept] / weights[:kept].sum()
