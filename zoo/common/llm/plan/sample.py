"""Which tokens the gate reads."""

import math
from dataclasses import replace
from functools import cache

from zoo.common.base.errors import Refused
from zoo.common.llm.model.weights import stored_parameter_count
from zoo.common.recipe import Dimensions
from zoo.common.text.corpus import VALIDATION, Corpus, cut_windows
from zoo.common.text.tokenizer import Tokenizer

LARGE_PARAMETERS = 2_000_000_000
PIECE_TOKENS = 512  # whose logits are in memory together
AGREEMENT_TOKENS = 1024  # on which a model is compared with the one that proposes its tokens
FEWEST_TOKENS = 8  # under this, not even a failure would mean anything


@cache  # the planner asks for every chunk that it weighs
def default_tokens(dims: Dimensions, context_length: int) -> int:
    """In whole contexts. A large model gets fewer, so that on a laptop the gate takes less time than the export."""
    least = 1024 if stored_parameter_count(dims) > LARGE_PARAMETERS else 2048
    return max(1, least // context_length) * context_length


def validation_windows(
    corpus: Corpus, tokenizer: Tokenizer, dims: Dimensions, room: int, length: int | None, count: int | None
) -> list[list[int]]:
    """Cuts the windows that the gate reads. By default each fills the `room` that the context has."""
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
