"""Attention a head at a time, on rows. The HTP runs that faster than one product over all the heads."""

from typing import Any

import torch
from torch import Tensor
from transformers import AttentionInterface

BY_HEAD = "zoo_by_head"


def attend(queries: Tensor, keys: Tensor, values: Tensor, head_dim: int, mask: Tensor | None) -> Tensor:
    """Queries and values have a row for each token, and keys a column."""
    heads = []
    for query, key, value in zip(*(x.split(head_dim, axis) for x, axis in ((queries, 1), (keys, 0), (values, 1)))):  # noqa: B905
        heads.append((query @ key if mask is None else query @ key + mask).softmax(-1) @ value)
    return torch.cat(heads, 1)


def _for_transformers(
    _module: torch.nn.Module, query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, **settings: Any
) -> tuple[Tensor, None]:
    batch, heads, length, head_dim = query.shape
    scaling = settings.get("scaling") or head_dim**-0.5
    scaled = query if scaling == 1 else query * scaling
    rows = [x.transpose(1, 2).reshape(-1, heads * head_dim).chunk(batch) for x in (scaled, key, value)]
    masks = [None] * batch if mask is None else mask.reshape(-1, mask.shape[-1]).chunk(batch)
    results = [attend(q, k.T, v, head_dim, own) for q, k, v, own in zip(*rows, masks, strict=True)]
    return torch.cat(results).view(batch, length, heads, head_dim), None


AttentionInterface.register(BY_HEAD, _for_transformers)
