"""A round of speculative decoding, as in Leviathan, Kalman and Matias (2023). It keeps the model's distribution."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from zoo.common.llm.model.feed import Feed
from zoo.common.llm.run.engine import DecodeState
from zoo.common.llm.run.graphs import GraphEngine, context_at
from zoo.common.llm.run.model import Model, Speculator
from zoo.common.llm.run.sampling import Chances, Logits, Sampler, candidates


@dataclass(frozen=True)
class Proposal:
    token: int
    chances: Chances  # of every token, in the draft


def with_draft(model: Model) -> Model:
    """Lets a model use its bundle's draft, if it has one and runs in zoo's own loop."""
    if model.manifest.speculation and model.graphs and not model.text_engine:
        model.speculator = _drafting(model, model.graphs, model.manifest.speculation.length)
    return model


def _drafting(model: Model, engine: GraphEngine, length: int) -> Speculator:
    main, draft = model.manifest.models
    drafts = WeakKeyDictionary[DecodeState, DecodeState]()  # each conversation has a cache in both models

    def one_round(history: list[int], most: int, sampler: Sampler, state: DecodeState) -> list[int]:
        own, done = drafts.setdefault(state, engine.start(draft)), state.rewind(len(history) - 1)
        count = min(length, most - 1, context_at(main, done) - len(history))
        proposals = propose(sampler, lambda tokens: own.next_logits(Feed(tokens)), history, count)
        rows = state.verify(Feed(history[done:] + [proposal.token for proposal in proposals]))
        return settle(sampler, history, proposals, rows)

    return one_round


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
    return np.bincount(*candidates(logits, history, sampler.sampling), len(logits)).astype(np.float64)
