"""A faster form of a graph's logits."""

from itertools import pairwise

from zoo.common.graph.ops import WEIGHT_COLUMNS
from zoo.common.graph.qdq import Codes, QdqOps

TILE = 32  # the HTP pads a 16-bit tensor to tiles of 32 rows and 32 columns
LOGIT_PIECES = 8


def fold_logits(ops: QdqOps, logits: Codes) -> Codes:
    """The same logits. A lone row would be padded to a whole tile's height, and so outgrow the chip's memory.

    Folded, it fills its tiles. The compiler would cancel a single reshape, so it is folded in pieces.
    """
    _, batch, vocab = logits.shape
    if vocab < TILE * LOGIT_PIECES:
        return logits
    padding = -vocab % TILE
    padded = ops.concat([logits, ops.part(logits, 2, 0, padding)], axis=2) if padding else logits
    starts = {vocab // WEIGHT_COLUMNS * piece // LOGIT_PIECES * WEIGHT_COLUMNS for piece in range(LOGIT_PIECES)}
    edges = [*sorted(starts), vocab + padding]
    pieces = [ops.reshape(ops.part(padded, 2, start, end), (1, batch, -1, TILE)) for start, end in pairwise(edges)]
    joined = ops.reshape(ops.concat(pieces, axis=2), (1, batch, -1))
    return ops.part(joined, 2, 0, vocab) if padding else joined
