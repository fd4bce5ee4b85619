"""One round of speculative decoding, as in Leviathan, Kalman and Matias (2023). It keeps the model's distribution."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from zoo.common.llm.run.sampling import Sampling, candidates

Logits = NDArray[np.float32]
Chances = NDArray[np.float64]  # of every token


@dataclass(frozen=True)
class Proposal:
    token: int
    chances: Chances  # that it was drawn from


@dataclass
class Sampler:
    """How one reply's tokens are chosen, and how its draft has fared."""

    sampling: Sampling
    random: np.random.Generator
    stop_tokens: Collection[int]
    proposed: int = 0
    accepted: int = 0
    watch: Callable[[Logits, int], None] | None = None  # sees each token with its logits; then there is no drafting

    @property
    def acceptance(self) -> float | None:
        return self.accepted / self.proposed if self.proposed else None

    def propose(self, draft: Callable[[list[int]], Logits], history: list[int], count: int) -> list[Proposal]:
        proposals: list[Proposal] = []
        while len(proposals) < count and not (proposals and proposals[-1].token in self.stop_tokens):
            chances = _chances(draft(history + [proposal.token for proposal in proposals]), self.sampling)
            proposals.append(Proposal(self._draw(chances), chances))
        return proposals

    def settle(self, proposals: list[Proposal], rows: Iterable[Logits]) -> list[int]:
        """The proposals that stand, and one token more. `rows` has the model's logits before each, and after all."""
        self.proposed += len(proposals)
        tokens: list[int] = []
        wanted = (_chances(logits, self.sampling) for logits in rows)
        for proposal in proposals:
            chances = next(wanted)
            if self.random.random() * proposal.chances[proposal.token] >= chances[proposal.token]:
                # What the draft proposes too seldom makes up for what it proposes too often.
                return [*tokens, self._draw(np.maximum(chances - proposal.chances, 0))]
            tokens.append(proposal.token)
            self.accepted += 1
        return [*tokens, self._draw(next(wanted))]

    def _draw(self, weights: Chances) -> int:
        return int(self.random.choice(len(weights), p=weights / weights.sum()))


def _chances(logits: Logits, sampling: Sampling) -> Chances:
    tokens, shares = candidates(logits, sampling) if sampling.temperature else (logits.argmax(), 1.0)
    chances = np.zeros(len(logits))
    chances[tokens] = shares
    return chances
