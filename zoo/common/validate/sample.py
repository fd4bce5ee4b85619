"""How much text the gate reads."""

from collections.abc import Sequence
from functools import cache

from zoo.common.decoder.weights import parameter_count
from zoo.common.errors import Refused
from zoo.common.recipe import Dimensions
from zoo.common.text.corpus import Corpus, cut_windows
from zoo.common.text.tokenizer import Tokenizer

WINDOW_TOKENS = 512
LARGE_PARAMETERS = 2_000_000_000
PAST_THE_EDGE = 16


def default_window(batch_sizes: Sequence[int], context_length: int, slow: bool = False) -> int:
    """Long enough to cross the largest batch's edge. The emulator takes seconds a call, so it gets no more."""
    return min(context_length, max(max(batch_sizes) + PAST_THE_EDGE, 0 if slow else WINDOW_TOKENS))


@cache  # the planner asks for every chunk that it weighs
def default_tokens(dims: Dimensions, slow: bool = False) -> int:
    """A large model gets fewer, so that on a laptop the gate takes less time than the export."""
    return 128 if slow else 1024 if parameter_count(dims) > LARGE_PARAMETERS else 2048


def validation_windows(
    corpus: Corpus,
    tokenizer: Tokenizer,
    dims: Dimensions,
    batch_sizes: Sequence[int],
    context_length: int,
    slow: bool = False,
    length: int | None = None,
    count: int | None = None,
) -> list[list[int]]:
    if length is not None and not 2 <= length <= context_length:
        raise Refused(f"--window-length is {length}. It must be from 2 to the context length, {context_length}.")
    if count is not None and count < 1:
        raise Refused(f"--windows is {count}. It must be at least 1.")
    length = length or default_window(batch_sizes, context_length, slow)
    return cut_windows(corpus, tokenizer, length, count or max(1, default_tokens(dims, slow) // length))
