"""A model's speed, summed from a probe of each distinct block."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, replace

from zoo.common.bundle.speed import GraphSpeed, Speed, caveat_of
from zoo.common.llm.model.mixers.mixer import layer_name
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.model.weights import HEAD, block_shapes
from zoo.common.llm.scheme import Scheme
from zoo.common.llm.search.probe import Probe, Prober, Widths
from zoo.common.progress import ESTIMATING
from zoo.common.recipe import Dimensions, Graph, Layer, Multipliers, Rope
from zoo.common.recipe.chips import Chip, simulated
from zoo.common.toolchains.job import Cost

# Looking rows up costs the same in a short table, and compiling a whole one takes gigabytes.
TABLE_ROWS = 1024
ONE_LAYER = Chunk(0, 1, False, False)


@dataclass(frozen=True)
class ModelSpec:
    """All that a model's speed depends on, beside its graphs' forms and the chip."""

    dims: Dimensions
    scheme: Scheme
    context_length: int
    chunks: tuple[Chunk, ...]

    def layer(self, graph: Graph, chip: Chip) -> Probe:
        """The commonest with attention, which is all that a graph's form bears on."""
        return max(
            self._layers(graph, chip).most_common(), key=lambda pair: pair[0].dims.layer(0).mixer == "attention"
        )[0]

    def head(self, graph: Graph, chip: Chip) -> Probe:
        own = replace(_formless(graph), fold_logits=graph.fold_logits)
        shape, rows = self._shape(self.dims.vocab), self.scheme.common_rows
        return Probe(shape, Chunk(1, 1, False, True), self._widths(HEAD), 0, 0, own, chip, common_rows=rows)

    def terms(self, graph: Graph, chip: Chip) -> Mapping[Probe, int]:
        """How often each probe counts in one call through the model."""
        short = self._shape(min(self.dims.vocab, TABLE_ROWS))
        embedding = [Probe(short, Chunk(0, 0, True, False), (), 0, 0, _formless(graph), chip)]
        terms = Counter([self.head(graph, chip), *embedding * self.chunks[0].embedding]) + self._layers(graph, chip)
        # Layers in one graph overlap, by as much as a pair of them is quicker than two alone.
        if joints := sum(len(chunk.layers) - 1 for chunk in self.chunks if chunk.layers):
            layer = self.layer(graph, chip)
            terms.update({replace(layer, chunk=Chunk(0, 2, False, False)): joints, layer: -2 * joints})
        return terms

    def _shape(self, vocab: int, layer: Layer | None = None) -> Dimensions:
        """Without what no probe's graph holds, so that models which differ only in that share their probes."""
        unseen = replace(self.dims, family="", layers=2, max_positions=0, rope=Rope(), tied=False, sliding_window=None)
        # A shared cache comes from a layer outside the probe.
        shares = None if layer is None or layer.shares is None else unseen.layers
        pattern = (replace(layer, rope=layer.rope and Rope(), shares=shares),) if layer else ()
        unseen = replace(unseen, head_dim=(layer and layer.head_dim) or unseen.head_dim)
        return replace(unseen, vocab=vocab, pattern=pattern, multipliers=Multipliers(), tower=None)

    def _layers(self, graph: Graph, chip: Chip) -> Counter[Probe]:
        form = replace(graph, fold_logits=False, context_length=None)
        rest = self.scheme.kv_bits, graph.size(self.context_length).context, form, chip
        layers = ((layer_name(index), self._shape(0, self.dims.layer(index))) for index in range(self.dims.layers))
        return Counter(
            Probe(shape, ONE_LAYER, self._widths(at), *rest, self.scheme.hadamard_for(self.dims, at))
            for at, shape in layers
        )

    def _widths(self, block: str) -> Widths:
        matrices = {name: shape for name, shape in block_shapes(self.dims, block).items() if name in self.scheme.bits}
        return tuple((self.scheme.bits[name], self.scheme.block_for(name, s[1])) for name, s in matrices.items())


def total(terms: Mapping[Probe, int], prober: Prober) -> Cost:
    prober.prepare(terms)
    costs: dict[Probe, Sequence[float]] = {probe: astuple(prober.cost(probe)) for probe in terms}
    for pair in (probe for probe in terms if len(probe.chunk.layers) == 2):
        # A layer can spill alone and not beside another. Taken for overlap, that would count at every joint.
        if prober.cost(alone := replace(pair, chunk=ONE_LAYER)).spill_bytes > prober.cost(pair).spill_bytes:
            costs[alone] = [figure / 2 for figure in costs[pair]]
    rows = [[count * figure for figure in costs[probe]] for probe, count in terms.items()]
    return Cost(*(max(0, round(sum(column))) for column in zip(*rows, strict=True)))


def estimate(model: ModelSpec, graphs: Sequence[Graph], chips: Sequence[Chip], prober: Prober) -> tuple[Speed, ...]:
    prober.prepare((probe for graph in graphs for probe in _probes(model, graph, chips)), ESTIMATING)
    return tuple(_speed(model, graphs, chip, prober) for chip in chips)


def refused(model: ModelSpec, graphs: Sequence[Graph], chips: Sequence[Chip], prober: Prober) -> set[Graph]:
    """The graphs of which the compiler refuses some block."""
    prober.prepare((probe for graph in graphs for probe in _probes(model, graph, chips)), ESTIMATING)
    return {graph for graph in graphs if any(map(prober.is_refused, _probes(model, graph, chips)))}


def _probes(model: ModelSpec, graph: Graph, chips: Sequence[Chip]) -> list[Probe]:
    return [probe for chip in chips for one in (simulated(chip), chip) for probe in model.terms(graph, one)]


def _speed(model: ModelSpec, graphs: Sequence[Graph], chip: Chip, prober: Prober) -> Speed:
    stand_in, speeds, uncosted = simulated(chip), [], 0
    for size, graph in sorted({graph.size(model.context_length): graph for graph in graphs}.items(), reverse=True):
        cost, own = (total(model.terms(graph, one), prober) for one in (stand_in, chip))
        speeds.append(GraphSpeed(size.batch, size.context, cost.microseconds, cost.read_bytes, own.spill_bytes))
        uncosted += cost.uncosted_operations
    caveat = caveat_of(chip.name, stand_in.name, uncosted)
    longest = [speed for speed in speeds if speed.context_length == model.context_length]
    prompt, reply = longest[0].batch_size * 1e6 / longest[0].microseconds, 1e6 / longest[-1].microseconds
    return Speed(
        chip.name, stand_in.name, tuple(speeds), round(prompt, 1), 0 if model.dims.headless else round(reply, 2), caveat
    )


def _formless(graph: Graph) -> Graph:
    return Graph(graph.batch_size, graph.optimization, graph.vtcm_mb)
