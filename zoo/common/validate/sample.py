"""Which tokens the gate reads, and which of them a slow backend is given."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from zoo.common.decoder.weights import parameter_count
from zoo.common.errors import Refused
from zoo.common.recipe import Dimensions
from zoo.common.runtime.steps import Step
from zoo.common.text.corpus import VALIDATION, Corpus, cut_windows, evenly
from zoo.common.text.tokenizer import Tokenizer

LARGE_PARAMETERS = 2_000_000_000
PIECE_TOKENS = 512  # whose logits are in memory together
FEWEST_TOKENS = 8  # under this, not even a failure would mean anything
SPARSE_TOKENS, SPARSE_GENIE_TOKENS = 128, 32


@cache  # the planner asks for every chunk that it weighs
def default_tokens(dims: Dimensions, context_length: int) -> int:
    """In whole contexts. A large model gets fewer, so that on a laptop the gate takes less time than the export."""
    least = 1024 if parameter_count(dims) > LARGE_PARAMETERS else 2048
    return max(1, least // context_length) * context_length


def validation_windows(
    corpus: Corpus, tokenizer: Tokenizer, dims: Dimensions, room: int, length: int | None, count: int | None
) -> list[list[int]]:
    """By default each fills the `room` that the context has."""
    if length is not None and not 2 <= length <= room:
        raise Refused(f"--window-length is {length}. It must be from 2 to the context length, {room}.")
    if count is not None and count < 1:
        raise Refused(f"--windows is {count}. It must be at least 1.")
    length = length or room
    count = count or default_tokens(dims, length) // length
    windows = cut_windows(corpus, tokenizer, length, count)
    if len(windows[0]) < length and corpus.file == VALIDATION:  # a context longer than our text gets it over again
        repeated = replace(corpus, documents=corpus.documents * (math.ceil(length / len(windows[0])) + 1))
        windows = cut_windows(repeated, tokenizer, length, 1)
    if (tokens := sum(map(len, windows))) < FEWEST_TOKENS:
        raise Refused(f"{tokens} tokens are too few for a verdict. Leave out --windows and --window-length.")
    return windows


def sparse_steps(steps: Sequence[Step]) -> list[Step]:
    """Of the largest graph's calls: the first, the last, and a few between. And all those of the others."""
    largest = max(step.batch_size for step in steps)
    *earlier, last = (step for step in steps if step.batch_size == largest)
    kept = {*evenly(earlier, max(1, SPARSE_TOKENS // largest - 1)), last}
    return [step for step in steps if step in kept or step.batch_size != largest]


def genie_queries(batch_sizes: Sequence[int], context_length: int, length: int, sparse: bool) -> list[range]:
    """The positions whose logits each query shows: that of its prompt's last token, and then some one by one.

    There is a prompt that fills each graph, and one of as many whole batches as Genie takes.
    """
    largest = max(batch_sizes)
    longest = min(length, context_length - largest)
    prompts = {min(size, longest) for size in batch_sizes} | {longest // largest * largest or longest}
    edges = [*sorted(prompt - 1 for prompt in prompts), length]
    most = max(2, SPARSE_GENIE_TOKENS // len(prompts)) if sparse else length
    return [range(start, min(end, start + most)) for start, end in pairwise(edges)]
