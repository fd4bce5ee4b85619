"""Speculative decoding, as in Leviathan, Kalman and Matias (2023), which keeps the model's distribution.

Lookahead needs no second model: it proposes what followed the last time that the text ended as it does now.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from zoo.common.llm.manifest import DecoderPart
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.run.engine import DecodeState
from zoo.common.llm.run.graphs import context_at
from zoo.common.llm.run.sampling import Chances, Logits, Sampler, candidates

SHORTEST_MATCH, LONGEST_MATCH = 2, 8  # tokens. After a single one, a guess is too seldom right to pay for its check

# Gives up to so many tokens in one round, after a history of which the state holds all but the last token. It gives
# none if it has no guess.
Speculator = Callable[[list[int], int, Sampler, DecodeState], list[int]]


@dataclass(frozen=True)
class Proposal:
    token: int
    chances: Chances  # that every token had of being proposed


def looking_ahead(model: DecoderPart) -> Speculator:
    def one_round(history: list[int], most: int, sampler: Sampler, state: DecodeState) -> list[int]:
        guessed = guess(history, room(model, history, most))
        proposals = [Proposal(token, np.eye(1, model.dimensions.vocab, token)[0]) for token in guessed]
        return checked(sampler, history, proposals, state) if proposals else []

    return one_round


def guess(history: Sequence[int], count: int) -> list[int]:
    """Returns what came after the longest earlier match of the text's end, and of those after the latest."""
    tokens, ends, length = np.array(history), np.arange(1, len(history)), 0
    while length < LONGEST_MATCH and length < len(tokens):
        longer = ends[(ends > length) & (tokens[np.maximum(ends - length - 1, 0)] == tokens[-length - 1])]
        if not len(longer):
            break
        ends, length = longer, length + 1
    return np.resize(tokens[ends[-1] :], count).tolist() if length >= SHORTEST_MATCH else []


def room(model: DecoderPart, history: Sequence[int], most: int) -> int:
    """How many tokens can be proposed now."""
    length = model.speculation.length if model.speculation else 0
    return max(0, min(length, most - 1, context_at(model, len(history) - 1) - len(history)))


def checked(sampler: Sampler, history: list[int], proposals: list[Proposal], state: DecodeState) -> list[int]:
    rows = state.verify(Feed(history[state.rewind(len(history) - 1) :] + [proposal.token for proposal in proposals]))
    return settle(sampler, history, proposals, rows)


def propose(sampler: Sampler, draft: Callable[[list[int]], Logits], history: list[int], count: int) -> list[Proposal]:
    proposals: list[Proposal] = []
    while len(proposals) < count and not (proposals and proposals[-1].token in sampler.stop_tokens):
        tokens = history + [proposal.token for proposal in proposals]
        chances = _chances(sampler, draft(tokens), tokens)
        proposals.append(Proposal(_draw(sampler, chances), chances))
    return proposals


def settle(sampler: Sampler, history: list[int], proposals: list[Proposal], rows: Iterable[Logits]) -> list[int]:
    """Returns the proposals that stand, and one token more. `rows` has the logits before each, and after all."""
    sampler.proposed += len(proposals)
    tokens: list[int] = []
    wanted = (_chances(sampler, logits, history + tokens) for logits in rows)
    for proposal in proposals:
        chances = next(wanted)
        if sampler.random.random() * proposal.chances[proposal.token] >= chances[proposal.token]:
            # What the draft proposes too seldom makes up for what it proposes too often.
            return [*tokens, _draw(sampler, np.maximum(chances - proposal.chances, 0))]
        tokens.append(proposal.token)
        sampler.accepted += 1
    return [*tokens, _draw(sampler, next(wanted))]


def _draw(sampler: Sampler, weights: Chances) -> int:
    return int(sampler.random.choice(len(weights), p=weights / weights.sum()))


def _chances(sampler: Sampler, logits: Logits, history: list[int]) -> Chances:
    return np.bincount(*candidates(logits, history, sampler.sampling, sampler.prompt_length), len(logits)).astype(
        np.float64
    )
