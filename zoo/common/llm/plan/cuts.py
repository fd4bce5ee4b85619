"""Cutting a model into the fewest, most even chunks that fit."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate, pairwise, product

from zoo.common.llm.model.signature import Chunk
from zoo.common.recipe import Layout

Weigh = Callable[[Chunk], float]  # a chunk's size, or infinity if it does not fit


def chunks_of(layout: Layout, table: bool = False) -> list[Chunk]:
    """Lists a layout's chunks. With `table` none has the embedding, wherever the layout puts it."""
    edges = [0, *accumulate(layout.layers)]
    apart = layout.embedding_alone or table
    first, *rest = (_chunk(first, end, edges[-1], apart, layout.head_alone) for first, end in pairwise(edges))
    before = [Chunk(0, 0, embedding=True, head=False)] if apart and not table else []
    after = [Chunk(edges[-1], edges[-1], embedding=False, head=True)] if layout.head_alone else []
    return [*before, replace(first, table=table), *rest, *after]


def finest(layers: int, table: bool = False) -> list[Chunk]:
    return chunks_of(Layout((1,) * layers, embedding_alone=True, head_alone=True), table)


def best_layout(layers: int, weigh: Weigh, layer_chunks: int | None = None, table: bool = False) -> Layout | None:
    """The fewest chunks in all, and of those the most even. `layer_chunks` fixes how many of them hold layers."""
    candidates = []
    for embedding_alone, head_alone in product((True,) if table else (False, True), (False, True)):
        counts = _evenest(layers, weigh, embedding_alone, head_alone, layer_chunks)
        if counts is not None:
            layout = Layout(counts, embedding_alone, head_alone)
            sizes = [weigh(chunk) for chunk in chunks_of(layout, table)]
            if max(sizes) < math.inf:
                candidates.append((len(sizes), max(sizes), layout))
    return min(candidates, key=lambda candidate: candidate[:2])[2] if candidates else None


def _evenest(
    layers: int, weigh: Weigh, embedding_alone: bool, head_alone: bool, wanted: int | None
) -> tuple[int, ...] | None:
    """Each round adds a chunk. For a fixed total, the least sum of squared sizes is the most even split."""
    reach: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for count in range(1, (wanted or layers) + 1):
        extended: dict[int, tuple[float, tuple[int, ...]]] = {}
        for first, (cost, counts) in reach.items():
            for end in range(first + 1, layers + 1):
                total = cost + weigh(_chunk(first, end, layers, embedding_alone, head_alone)) ** 2
                if total == math.inf:
                    break
                if end not in extended or total < extended[end][0]:
                    extended[end] = total, (*counts, end - first)
        reach = extended
        if layers in reach and wanted in (None, count):
            return reach[layers][1]
    return None


def _chunk(first: int, end: int, layers: int, embedding_alone: bool, head_alone: bool) -> Chunk:
    return Chunk(first, end, embedding=first == 0 and not embedding_alone, head=end == layers and not head_alone)
