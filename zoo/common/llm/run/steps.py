"""Which graph takes which tokens."""

from collections.abc import Sequence
from dataclasses import dataclass

from zoo.common.recipe.schema import Size


@dataclass(frozen=True)
class Step:
    """One call of a graph on tokens [start, end), of which those before `fresh` were already computed."""

    size: Size
    start: int
    fresh: int
    end: int


def schedule(sizes: Sequence[Size], done: int, end: int) -> list[Step]:
    """Tokens [done, end) in the largest batches, and the rest in the smallest graph that holds it."""
    steps = []
    while done < end:
        size = min((size for size in sizes if size.batch >= end - done), default=max(sizes))
        # A graph holds only context - batch earlier tokens. Near the end it takes some of them again as new ones.
        start = min(done, size.context - size.batch)
        steps.append(Step(size, start, done, min(end, start + size.batch)))
        done = steps[-1].end
    return steps


def schedule_every_graph(sizes: Sequence[Size], end: int) -> list[Step]:
    """Tokens [0, end), with a share for each graph, so that validation tries them all and the edges between them."""
    largest, *others = sorted(sizes, reverse=True)
    share = max(1, end // (2 * len(sizes)))
    shares = [(size, min(max(size.batch, 2), share)) for size in others]
    steps: list[Step] = []
    done = 0
    for size, tokens in [(largest, max(1, end - sum(tokens for _, tokens in shares))), *shares]:
        steps += schedule([size], done, min(done + tokens, end))
        done = steps[-1].end
    return steps
