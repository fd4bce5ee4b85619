"""Choosing the next token."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from zoo.common.text.sampling import SamplingSettings, refuse_unless_whole

Logits = NDArray[np.float32]
Chances = NDArray[np.float64]


@dataclass(frozen=True, kw_only=True)
class Sampling(SamplingSettings):
    """The settings of one reply."""

    max_new_tokens: int = 256
    seed: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        refuse_unless_whole("--max-new-tokens", self.max_new_tokens, least=1)
        if self.seed is not None:
            refuse_unless_whole("--seed", self.seed, least=0)


@dataclass
class Sampler:
    """Chooses one reply's tokens, and counts how many of those proposed to it stood."""

    sampling: Sampling
    random: np.random.Generator
    stop_tokens: Collection[int]
    watch: Callable[[Logits, int], None] | None = None  # sees each token with its logits; then none is proposed
    proposed: int = 0
    accepted: int = 0
    calls: int = 0  # passes through the model, of which the prompt counts as one

    @property
    def acceptance(self) -> float | None:
        return self.accepted / self.proposed if self.proposed else None

    def choose(self, logits: Logits, history: Sequence[int]) -> int:
        tokens, chances = candidates(logits, history, self.sampling)
        token = int(self.random.choice(tokens, p=chances))
        if self.watch:
            self.watch(logits, token)
        return token


def candidates(logits: Logits, history: Sequence[int], sampling: Sampling) -> tuple[NDArray[np.int64], Chances]:
    """Returns the tokens that may come next, likeliest first, and their chances. All sampling goes through here.

    The order is that of transformers: the repetition penalty, temperature, top-k and then top-p.
    """
    logits = penalized(logits, history, sampling)
    if not sampling.temperature:
        return np.array([logits.argmax()]), np.ones(1)
    tokens = np.argsort(-logits, kind="stable")[: sampling.top_k or None]
    weights = np.exp((logits[tokens].astype(np.float64) - logits.max()) / sampling.temperature)
    kept = int(np.searchsorted(weights.cumsum(), sampling.top_p * weights.sum())) + 1
    return tokens[:kept], weights[:kept] / weights[:kept].sum()


def penalized(logits: Logits, history: Sequence[int], sampling: Sampling) -> Logits:
    """Moves the logit of each token in the history down by the repetition penalty."""
    if (penalty := sampling.repetition_penalty) == 1:
        return logits
    seen, result = np.unique(history), logits.copy()
    result[seen] = np.where(logits[seen] < 0, logits[seen] * penalty, logits[seen] / penalty)
    return result
