"""Which graph takes which tokens."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from zoo.common.recipe.schema import Size, contexts_of

STATE_TOKENS = 256  # that the gate has a model with a state read one by one, since each of them rounds the state


@dataclass(frozen=True)
class Step:
    """One call of a graph on tokens [start, end), of which those before `fresh` were already computed."""

    size: Size
    start: int
    fresh: int
    end: int


def schedule(
    sizes: Sequence[Size], done: int, end: int, last_seen: NDArray[np.int64] | None = None, has_state: bool = False
) -> list[Step]:
    """Tokens [done, end) in the largest batches, and the rest in the smallest; each in the shortest context it can.

    With `last_seen`, no call ends between a token and the last that it attends to.
    """
    steps = []
    while done < end:
        if has_state:  # which cannot read a token again, so the end of a context is left to smaller batches
            sizes = [size for size in sizes if done + size.batch <= size.context]
        batch = min((size.batch for size in sizes if size.batch >= end - done), default=max(sizes).batch)
        contexts = contexts_of(size for size in sizes if size.batch == batch)
        size = Size(batch, next((context for context in contexts if done + batch <= context), contexts[-1]))
        # A graph holds only context - batch earlier tokens. Near the end it takes some of them again as new ones.
        start = min(done, size.context - size.batch)
        stop = min(end, start + size.batch)
        if last_seen is not None:
            stop = int(np.searchsorted(last_seen, stop))
            assert stop > done, "the plan gives a picture a batch that holds it"
        steps.append(Step(size, start, done, stop))
        done = stop
    return steps


def schedule_every_graph(sizes: Sequence[Size], end: int, has_state: bool = False) -> list[Step]:
    """Tokens [0, end), with a share for each graph, so that validation tries them all and the edges between them.

    The smallest batch ends each context and starts the next, as it does when an answer crosses the switch.
    """
    steps: list[Step] = []
    done = 0
    for context in contexts_of(sizes):
        largest, *others = sorted((size for size in sizes if size.context == context), reverse=True)
        opening, stop = others[-1:] if steps else [], min(context, end)
        share = max(1, (stop - done) // (2 * (1 + len(others) + len(opening))))
        tokens = {size: min(max(size.batch, 2), share) for size in others}
        if has_state and others and context >= end:
            tokens[others[-1]] = min(STATE_TOKENS, share)
        tokens[largest] = max(1, stop - done - sum(tokens[size] for size in (*opening, *others)))
        for size in (*opening, largest, *others):
            usable = [size, *others[-1:]] if has_state else [size]
            steps += schedule(usable, done, min(done + tokens[size], stop), has_state=has_state)
            done = steps[-1].end
    return steps
