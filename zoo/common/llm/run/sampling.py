"""Choosing the next token."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from zoo.common.text.sampling import SamplingSettings, refuse_unless_whole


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


def penalized(logits: NDArray[np.float32], history: Sequence[int], sampling: Sampling) -> NDArray[np.float32]:
    """Moves the logit of each token in the history down by the repetition penalty, as transformers does."""
    if (penalty := sampling.repetition_penalty) == 1:
        return logits
    seen, result = np.unique(history), logits.copy()
    result[seen] = np.where(logits[seen] < 0, logits[seen] * penalty, logits[seen] / penalty)
    return result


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
