"""What a draft adds to the estimate of a model's speed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zoo.common.bundle.speed import DraftedSpeed, DraftSpeed, Speed
from zoo.common.llm.draft.payoff import ASSUMED_AGREEMENT, Calls, best_length
from zoo.common.llm.search.estimate import ModelSpec, estimate
from zoo.common.llm.search.probe import Prober
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import Chip, simulated


@dataclass(frozen=True)
class Drafting:
    name: str
    model: ModelSpec
    graphs: Sequence[Graph]
    verify_batch: int
    length: int | None  # None is the best
    agreement: float | None  # None is assumed


def with_drafting(speeds: Sequence[Speed], draft: Drafting, chips: Sequence[Chip], prober: Prober) -> tuple[Speed, ...]:
    smallest = min(graph.batch_size for graph in draft.graphs)
    tokens = [graph for graph in draft.graphs if graph.batch_size == smallest]
    drafts = estimate(draft.model, tokens, [simulated(chip) for chip in chips], prober)
    share = ASSUMED_AGREEMENT if draft.agreement is None else draft.agreement
    longest, length, results = draft.verify_batch - 1, draft.length, []
    for speed, proposing in zip(speeds, drafts, strict=True):
        own = {(graph.batch_size, graph.context_length): graph.microseconds for graph in speed.graphs}
        calls = {
            context: Calls(own[smallest, context], own[draft.verify_batch, context], microseconds)
            for context, microseconds in ((graph.context_length, graph.microseconds) for graph in proposing.graphs)
        }
        best = best_length(list(calls.values()), share, longest)
        length = length or best  # a bundle has one, and the first chip decides
        gains = ((context, one, one.speedup(share, length)) for context, one in calls.items())
        contexts = tuple(
            DraftedSpeed(
                context, int(one.draft), round(gain * 1e6 / one.token, 2), round(gain, 3), one.pays_from(longest)
            )
            for context, one, gain in gains
        )
        results.append(
            replace(speed, draft=DraftSpeed(draft.name, share, draft.agreement is not None, length, best, contexts))
        )
    return tuple(results)
