"""Whether one 8-bit scale suits the whole of an embedding."""

from zoo.common.base.cache import Cache
from zoo.common.base.keys import stage_key
from zoo.common.llm.model.tensors import Tensors
from zoo.common.llm.model.weights import EMBEDDING, vocabulary_slices

# The longest row sets the step. At this many times the usual row's length, that row keeps about 28 dB.
MOST_SPREAD = 4.0


def row_spread(tensors: Tensors, weights_sha256: str, cache: Cache) -> float:
    """Returns the length of the embedding's longest row over that of its median row."""
    if (spread := cache.recall("spreads", key := stage_key(__name__, weights_sha256), float)) is None:
        import torch

        slices = (tensors.read(f"{EMBEDDING}.weight", rows) for rows in vocabulary_slices(tensors.dims))
        lengths = torch.cat([rows.norm(dim=1) for rows in slices])
        cache.remember("spreads", key, spread := float(lengths.max() / lengths.median().clamp(min=1e-20)))
    return spread
