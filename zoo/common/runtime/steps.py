"""Which graph takes which tokens."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    """One call of a graph on tokens [start, end), of which those before `fresh` were already computed."""

    batch_size: int
    start: int
    fresh: int
    end: int


def step(batch_size: int, done: int, end: int, context_length: int) -> Step:
    # A graph holds only context - batch earlier tokens. Near the end it takes some of them again as new ones.
    start = min(done, context_length - batch_size)
    return Step(batch_size, start, done, min(end, start + batch_size))


def schedule(batch_sizes: Sequence[int], context_length: int, done: int, end: int) -> list[Step]:
    """Tokens [done, end) in the largest batches, and the rest in the smallest graph that holds it."""
    steps = []
    while done < end:
        batch_size = min((size for size in batch_sizes if size >= end - done), default=max(batch_sizes))
        steps.append(step(batch_size, done, end, context_length))
        done = steps[-1].end
    return steps


def schedule_every_graph(batch_sizes: Sequence[int], context_length: int, end: int) -> list[Step]:
    """Tokens [0, end), with a share for each graph, so that validation tries them all and the edges between them."""
    largest, *others = sorted(batch_sizes, reverse=True)
    share = max(1, end // (2 * len(batch_sizes)))
    shares = [(size, min(max(size, 2), share)) for size in others]
    steps: list[Step] = []
    done = 0
    for size, tokens in [(largest, max(1, end - sum(tokens for _, tokens in shares))), *shares]:
        steps += schedule([size], context_length, done, min(done + tokens, end))
        done = steps[-1].end
    return steps
