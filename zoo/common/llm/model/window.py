"""Sliding windows. A graph narrows the mask itself, so a windowed layer has the usual ports in every runtime.

docs/checkpoints.md says why it does not have a short cache instead.
"""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from zoo.common.base.encoding import Encoding

if TYPE_CHECKING:  # the planner reads the limit, and needs no ONNX
    from zoo.common.graph.qdq import Codes, QdqOps

NAME = "window"
# The HTP's sum is up to two codes high, so a token is given four or more, and the comparison a margin.
MAX_WINDOWED_CONTEXT, MARGIN = 16_384, 0.7
GAIN = 8  # takes what is left of a token beside the margin past -1


def within_window(ops: "QdqOps", mask: "Codes", window: int | None, looks_ahead: bool = False) -> "Codes":
    """Each result is cut off to the mask's range, -1 to 0. Min, Where or a slice would take the HTP milliseconds."""
    _, _, batch, context = mask.shape
    if window is None or window >= context:
        return mask
    past, narrowed = context - batch, mask
    if past:
        step = (1 << (context - 1).bit_length()) / 2**16
        causal = _narrowed(ops, mask, np.tri(batch, dtype=bool)) if looks_ahead and batch > 1 else mask
        # A row has -1 for each token that it does not see, so its sum is its position + 1 - context.
        sums = ops.scaled(NAME, ops.row_sums(NAME, causal, Encoding(step, 65535)), GAIN)
        limits = np.pad(np.arange(past) + window - context + MARGIN, (0, batch))  # the largest sum that sees each slot
        limit_codes = ops.constant(NAME, sums.encoding.quantize(GAIN * limits)[None, None, None], sums.encoding)
        narrowed = ops.clipped("Add", NAME, ops.clipped("Sub", NAME, limit_codes, sums, like=mask), mask, like=mask)
    return _narrowed(ops, narrowed, ~np.tri(batch, batch, -window, dtype=bool)) if batch > window else narrowed


def _narrowed(ops: "QdqOps", mask: "Codes", seen: NDArray[np.bool_]) -> "Codes":
    """Also hides those of a call's own tokens that `seen` does not allow."""
    whole = np.pad(seen, ((0, 0), (mask.shape[3] - len(seen), 0)), constant_values=True)
    band = ops.constant(NAME, whole[None, None] * np.uint16(65535), mask.encoding)
    return ops.clipped("Add", NAME, mask, band, like=mask)
