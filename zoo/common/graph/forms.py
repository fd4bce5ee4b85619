"""What a graph's form needs beside the decoder's mathematics: encodings for joined heads, and folded logits."""

from collections.abc import Mapping
from itertools import pairwise

from zoo.common.decoder.attention import scores_name, stacks
from zoo.common.encoding import Encoding, covering, span
from zoo.common.graph.qdq import Codes, QdqOps
from zoo.common.recipe import Dimensions, Graph

TILE = 32  # the HTP pads a 16-bit tensor to tiles of 32 rows and 32 columns
LOGIT_PIECES = 8


def joined_encodings(dims: Dimensions, at: str, form: Graph, encodings: Mapping[str, Encoding]) -> dict[str, Encoding]:
    """Heads that share a softmax get a range that covers their own, and a mask deep enough for that."""
    if form.heads_per_softmax == 1:
        return {}
    scores = {
        scores_name(at, heads): covering([encodings[scores_name(at, range(head, head + 1))] for head in heads])
        for heads in stacks(dims, form)
    }
    widest = max(encoding.scale for encoding in (*scores.values(), encodings[f"{at}.mask"]))
    return scores | {f"{at}.mask": span(-65535 * widest, 0)}


def fold_logits(ops: QdqOps, logits: Codes) -> Codes:
    """The same logits. A lone row would be padded to a whole tile's height, and so outgrow the chip's memory.

    Folded, it fills its tiles. The compiler would cancel a single reshape, so it is folded in pieces.
    """
    _, batch, vocab = logits.shape
    if vocab < TILE * LOGIT_PIECES:
        return logits
    padding = -vocab % TILE
    padded = ops.concat([logits, ops.columns(logits, 0, padding)], axis=2) if padding else logits
    edges = [(vocab + padding) // TILE * piece // LOGIT_PIECES * TILE for piece in range(LOGIT_PIECES + 1)]
    pieces = [ops.reshape(ops.columns(padded, start, end), (1, batch, -1, TILE)) for start, end in pairwise(edges)]
    joined = ops.reshape(ops.concat(pieces, axis=2), (1, batch, -1))
    return ops.columns(joined, 0, vocab) if padding else joined
