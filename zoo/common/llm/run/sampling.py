"""Choosing the next token."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from zoo.common.base.errors import Refused
from zoo.common.text.sampling import SamplingSettings, refuse_unless_whole

Logits = NDArray[np.float32]
Chances = NDArray[np.float64]


@dataclass(frozen=True, kw_only=True)
class Sampling(SamplingSettings):
    """The settings of one reply."""

    max_new_tokens: int = 256
    seed: int | None = None
    min_p: float = 0.0  # leaves out tokens with less than this share of the likeliest one's chance
    presence_penalty: float = 0.0  # comes off the logit of a token that the reply already has
    frequency_penalty: float = 0.0  # and this comes off once for each time

    def __post_init__(self) -> None:
        super().__post_init__()
        refuse_unless_whole("--max-new-tokens", self.max_new_tokens, least=1)
        if self.seed is not None:
            refuse_unless_whole("--seed", self.seed, least=0)
        for name, low, high in (("min_p", 0, 1), ("presence_penalty", -2, 2), ("frequency_penalty", -2, 2)):
            if not (isinstance(value := getattr(self, name), Real) and low <= float(value) <= high):
                raise Refused(f"{name} is {value!r}. It must be a number from {low} to {high}.")


class Constraint(Protocol):
    def allowed(self) -> NDArray[np.bool_] | None:
        """Which tokens may come next. None is all."""

    def take(self, token: int) -> None: ...


@dataclass
class Sampler:
    """Chooses one reply's tokens, and counts how many of those proposed to it stood."""

    sampling: Sampling
    random: np.random.Generator
    stop_tokens: Collection[int]
    watch: Callable[[Logits, int], None] | None = None  # sees each token with its logits; then none is proposed
    constraint: Constraint | None = None  # with one, none is proposed either
    prompt_length: int = 0
    proposed: int = 0
    accepted: int = 0
    calls: int = 0  # passes through the model, of which the prompt counts as one

    @property
    def acceptance(self) -> float | None:
        return self.accepted / self.proposed if self.proposed else None

    def choose(self, logits: Logits, history: Sequence[int]) -> int:
        allowed = self.constraint.allowed() if self.constraint else None
        open_logits = logits if allowed is None else np.where(allowed, logits, -np.inf)
        tokens, chances = candidates(open_logits, history, self.sampling, self.prompt_length)
        token = int(self.random.choice(tokens, p=chances))
        if self.watch:
            self.watch(logits, token)
        if self.constraint:
            self.constraint.take(token)
        return token


def candidates(
    logits: Logits, history: Sequence[int], sampling: Sampling, prompt_length: int = 0
) -> tuple[NDArray[np.int64], Chances]:
    """Returns the tokens that may come next, likeliest first, and their chances. All sampling goes through here.

    The order is that of transformers: the penalties, temperature, top-k, top-p and then min-p.
    """
    logits = penalized(logits, history, sampling)
    if sampling.presence_penalty or sampling.frequency_penalty:
        counts = np.bincount(np.array(history[prompt_length:], np.int64), minlength=len(logits))
        logits = logits - sampling.presence_penalty * (counts > 0) - sampling.frequency_penalty * counts
    if not sampling.temperature:
        return np.array([logits.argmax()]), np.ones(1)
    tokens = np.argsort(-logits, kind="stable")[: sampling.top_k or None]
    weights = np.exp((logits[tokens].astype(np.float64) - logits.max()) / sampling.temperature)
    kept = int(np.searchsorted(weights.cumsum(), sampling.top_p * weights.sum())) + 1
    kept = min(kept, int(np.count_nonzero(weights >= sampling.min_p)))
    return tokens[:kept], weights[:kept] / weights[:kept].sum()


def penalized(logits: Logits, history: Sequence[int], sampling: Sampling) -> Logits:
    """Moves the logit of each token in the history down by the repetition penalty."""
    if (penalty := sampling.repetition_penalty) == 1:
        return logits
    seen, result = np.unique(history), logits.copy()
    result[seen] = np.where(logits[seen] < 0, logits[seen] * penalty, logits[seen] / penalty)
    return result
