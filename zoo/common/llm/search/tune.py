"""The search for each batch size's fastest form and level.

No form wins everywhere, and neighbours can differ by half, so each is compiled: from a good guess, one field at a time.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from zoo.common.base.errors import ZooError
from zoo.common.llm.model.mixers.attention import stack_sizes
from zoo.common.llm.search.estimate import ModelSpec, total
from zoo.common.llm.search.probe import Prober
from zoo.common.progress import TUNING
from zoo.common.recipe.chips import Chip, simulated
from zoo.common.recipe.schema import Dimensions, Graph, RopeForm

LEVELS = (2, 3)
FEW_ROWS = 32  # fewer than fill one of the HTP's tiles
MAX_STACKED_ROWS = 128
WORTH_A_ROUND = 0.99


@dataclass(frozen=True)
class Choice:
    """The times are of a call through the whole model, on the first chip or on what stands in for it."""

    graph: Graph
    microseconds: int
    plain_microseconds: int


def tune(model: ModelSpec, graphs: Sequence[Graph], chips: Sequence[Chip], prober: Prober) -> tuple[Choice, ...]:
    """All the chips share one form. On none of them is it estimated to be slower than the plain form."""
    prober.progress.begin(TUNING, 2 * len(graphs))
    stand_ins, choices = list(dict.fromkeys(map(simulated, chips))), []
    for stated in graphs:
        ranked = _ranked(model, stated, stand_ins, prober)
        prober.progress.advance(TUNING)
        chosen = _first_safe(model, ranked, stated.plain(), chips, prober)
        times = (total(model.terms(graph, stand_ins[0]), prober).microseconds for graph in (chosen, stated.plain()))
        choices.append(Choice(chosen, *times))
        prober.progress.advance(TUNING)
    return tuple(choices)


def _ranked(model: ModelSpec, stated: Graph, stand_ins: Sequence[Chip], prober: Prober) -> list[Graph]:
    """The forms that are no slower than the plain one on a layer, fastest first."""
    plain = stated.plain()
    shares: dict[Graph, float] = {}  # of the plain form's time

    def share(graph: Graph, chip: Chip) -> float:
        base = prober.cost(model.layer(plain, chip))
        try:
            cost = prober.cost(model.layer(graph, chip))
        except ZooError:
            return math.inf
        unknown = cost.uncosted_operations > base.uncosted_operations
        return math.inf if unknown else cost.microseconds / base.microseconds

    def fastest_after(*graphs: Graph) -> Graph:
        prober.prepare(model.layer(graph, chip) for graph in graphs for chip in stand_ins)
        shares.update({graph: max(share(graph, chip) for chip in stand_ins) for graph in graphs})
        return min(shares, key=shares.__getitem__)

    centre = _guess(plain, model.dims)
    best = fastest_after(plain, replace(stated, fold_logits=False), centre, *_neighbours(centre, model.dims))
    while shares[best] < WORTH_A_ROUND * shares[centre]:
        centre, best = best, fastest_after(*_neighbours(best, model.dims))
    return sorted((graph for graph in shares if shares[graph] <= 1), key=shares.__getitem__)


def _guess(plain: Graph, dims: Dimensions) -> Graph:
    """A few rows gain from sharing a tile with other heads'. Many rows gain from never being transposed."""
    batch, group = plain.batch_size, dims.heads // dims.kv_heads
    stacked = max(n for n in stack_sizes(dims) if n == 1 or n * batch <= (FEW_ROWS if n <= group else FEW_ROWS // 4))
    rope: RopeForm = "by_row" if batch < FEW_ROWS else "by_head"
    return replace(plain, optimization=max(LEVELS), rope=rope, heads_per_softmax=stacked, masked_softmax=True)


def _neighbours(graph: Graph, dims: Dimensions) -> Iterator[Graph]:
    sizes = stack_sizes(dims)
    here = sizes.index(graph.heads_per_softmax)
    for stacked in sizes[max(0, here - 1) : here + 2]:
        if stacked == 1 or stacked * graph.batch_size <= MAX_STACKED_ROWS:
            yield replace(graph, heads_per_softmax=stacked)
    yield from (replace(graph, optimization=level) for level in LEVELS)
    yield from (replace(graph, rope=rope) for rope in get_args(RopeForm))
    yield replace(graph, masked_softmax=not graph.masked_softmax)


def _first_safe(
    model: ModelSpec, ranked: Sequence[Graph], plain: Graph, chips: Sequence[Chip], prober: Prober
) -> Graph:
    """One layer can mislead, and so can a stand-in. So the whole model is judged, on the chips asked for too."""
    stand_ins = list(dict.fromkeys(map(simulated, chips)))
    # Where only the stand-in has a clock, a form that spills on the real chip has a time that nobody knows.
    unclocked = [chip for chip in chips if chip not in stand_ins]

    def figures(graph: Graph) -> tuple[list[int], list[int]]:
        prober.prepare(probe for chip in (*stand_ins, *unclocked) for probe in model.terms(graph, chip))
        times = [total(model.terms(graph, chip), prober).microseconds for chip in stand_ins]
        return times, [total(model.terms(graph, chip), prober).spill_bytes for chip in unclocked]

    def spills_alone(graph: Graph) -> bool:
        return any(prober.cost(model.layer(graph, chip)).spill_bytes for chip in unclocked)

    plain_times, plain_spills = figures(plain)
    spilling = []
    for graph in (_with_best_head(model, graph, stand_ins, prober) for graph in ranked):
        try:
            times, spills = figures(graph)
        except ZooError:
            continue
        if all(ours <= base for ours, base in zip(times + spills, plain_times + plain_spills, strict=True)):
            if not spills_alone(graph):
                return graph
            spilling.append(graph)
    return spilling[0] if spilling and spills_alone(plain) else plain


def _with_best_head(model: ModelSpec, graph: Graph, stand_ins: Sequence[Chip], prober: Prober) -> Graph:
    if graph.batch_size >= FEW_ROWS:
        return graph
    heads = {form: [model.head(form, chip) for chip in stand_ins] for form in (graph, replace(graph, fold_logits=True))}
    prober.prepare(probe for probes in heads.values() for probe in probes)
    return min(heads, key=lambda form: sum(prober.cost(probe).microseconds for probe in heads[form]))
