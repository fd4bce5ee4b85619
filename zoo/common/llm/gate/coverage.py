"""Which tokens a slow backend computes, and which a runtime shows: few, but some of each graph and each switch."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from zoo.common.base.units import evenly
from zoo.common.llm.run.schedule import Step
from zoo.common.recipe.schema import Size, contexts_of

SPARSE_TOKENS, SPARSE_RUNTIME_TOKENS = 128, 32
SWITCH_TOKENS = 3  # on each side of the end of a context


def sparse_steps(steps: Sequence[Step]) -> list[Step]:
    """Of the largest batch's calls in each context: the first, the last, and a few between. And the others' last."""
    largest, kept = max(step.size.batch for step in steps), set[Step]()
    for _, calls in groupby((step for step in steps if step.size.batch == largest), key=lambda step: step.size):
        *earlier, last = calls
        kept |= {*evenly(earlier, max(1, SPARSE_TOKENS // largest - 1)), last}
    for _, calls in groupby((step for step in steps if step.size.batch != largest), key=lambda step: step.size):
        kept |= {*list(calls)[-2 * SWITCH_TOKENS :]}
    return [step for step in steps if step in kept]


def runtime_queries(sizes: Sequence[Size], length: int, sparse: bool) -> list[range]:
    """The positions whose logits each query shows: that of its prompt's last token, and then some one by one.

    There is a prompt that fills each batch, one of as many whole batches as Genie takes, and one that ends just
    before each switch to a longer context.
    """
    largest, (*shorter, context_length) = max(sizes).batch, contexts_of(sizes)
    longest = min(length, context_length - largest)
    wanted = [size.batch for size in sizes] + [context - SWITCH_TOKENS for context in shorter]
    prompts = {max(1, min(prompt, longest)) for prompt in wanted} | {longest // largest * largest or longest}
    most = max(2, SPARSE_RUNTIME_TOKENS // len(prompts)) if sparse else length
    queries = []
    for start, end in pairwise([*sorted(prompt - 1 for prompt in prompts), length]):
        crossings = (
            context + SWITCH_TOKENS for context in shorter if min(context - SWITCH_TOKENS, longest) <= start + 1
        )
        queries.append(range(start, min(end, max([start + most, *crossings]))))
    return queries
