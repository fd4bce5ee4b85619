"""One layer of each mixer at width 2048, by the compiler's estimate for an SA8775P: python -m benchmarks.mixers."""

import sys
from dataclasses import replace

from zoo.common.base.cache import Cache
from zoo.common.llm.model.mixers.state import GATES
from zoo.common.llm.model.weights import projection_shapes
from zoo.common.llm.search.estimate import ONE_LAYER
from zoo.common.llm.search.probe import Probe, Prober
from zoo.common.progress import Progress
from zoo.common.recipe import Dimensions, Graph, Layer, Rope, State
from zoo.common.recipe.chips import find_chip

CONTEXT = 1024
_USUAL = Dimensions("llama", 2, hidden=2048, heads=32, kv_heads=8, head_dim=64, ffn=8192, vocab=0, max_positions=0)
LAYERS = {
    "attention": replace(_USUAL, pattern=(Layer(rope=Rope()),)),
    "convolution": replace(_USUAL, pattern=(Layer(mixer="convolution"),), state=State(3)),
    "delta_net": replace(_USUAL, pattern=(Layer(mixer="delta_net"),), state=State(4, 16, 16, 128, 128)),
    "mamba": replace(_USUAL, pattern=(Layer(mixer="mamba"),), state=State(4, 64, 1, 128, 64)),
}


def probe(name: str, graph: Graph) -> Probe:
    widths = tuple((8 if matrix in GATES else 4, None) for matrix in projection_shapes(LAYERS[name]))
    return Probe(LAYERS[name], ONE_LAYER, widths, 8, CONTEXT, graph, find_chip("sa8775"))


def main() -> None:
    probes = {(name, batch): probe(name, Graph(batch)) for name in sys.argv[1:] or LAYERS for batch in (128, 1)}
    prober = Prober(Cache.at(), Progress(), workers=2)
    prober.prepare(probes.values())
    for (name, batch), one in probes.items():
        cost = prober.cost(one)
        print(f"{name:12} {batch:4} tokens {cost.microseconds:6} us, {cost.uncosted_operations} operations unpriced")


if __name__ == "__main__":
    main()
