"""What each thing in a binary costs the compiler. `benchmarks.fit` holds these prices to its runs, and fits others."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zoo.common.base.units import KIB, MIB
from zoo.common.recipe.schema import Dimensions, Size


@dataclass(frozen=True)
class Weights:
    """Sums over a block or a chunk."""

    table_bytes: int = 0
    matrix_bytes: int = 0
    parameters: int = 0
    lpbq_parameters: int = 0
    channels: int = 0
    ragged_bytes: int = 0  # of 4-bit matrices with a side that is no multiple of 64, which graphs only partly share

    @property
    def bytes(self) -> int:
        return self.table_bytes + self.matrix_bytes


class Term(NamedTuple):
    """An amount; and for each unit of it, the binary's bytes beside its weights, and the compiler's memory and time."""

    amount: float
    code: float = 0
    memory: float = 0
    seconds: float = 0


def terms(dims: Dimensions, weights: Weights, layers: int, head: bool, sizes: Sequence[Size]) -> dict[str, Term]:
    graphs, rows, heads = len(sizes), sum(size.batch for size in sizes), layers * dims.heads
    scores = [size.batch * heads * size.context for size in sizes]
    return {
        "binary": Term(1, code=118 * KIB, memory=208 * MIB, seconds=1.5),
        "table byte": Term(weights.table_bytes, memory=4.85),
        "matrix byte": Term(weights.matrix_bytes, memory=3.9),
        "parameter": Term(weights.parameters, memory=1.05),
        "channel": Term(weights.channels, code=14.2),
        "byte, for each further graph": Term((graphs - 1) * weights.bytes, memory=3),
        "parameter, for each further graph": Term((graphs - 1) * weights.parameters, memory=0.22),
        "table byte of a graph": Term(graphs * weights.table_bytes, seconds=18.5e-9),
        "parameter of a graph": Term(graphs * weights.parameters, code=0.0007, seconds=37e-9),
        "LPBQ parameter of a graph": Term(graphs * weights.lpbq_parameters, code=0.0084, seconds=55.5e-9),
        "channel of a graph": Term(graphs * weights.channels, code=4.8),
        "layer of a graph": Term(graphs * layers, code=30_000),
        "key head of a graph": Term(graphs * layers * dims.kv_heads, code=2_250),
        "head of a graph": Term(graphs * heads, code=410, memory=0.6 * MIB, seconds=0.025),
        "position of such a head": Term(heads * sum(size.context for size in sizes), code=1.45),
        "row of a layer's channel": Term(rows * (weights.channels - head * dims.head_rows), code=0.045),
        "score": Term(sum(scores), code=0.0115, seconds=9e-8),
        "score of the largest graph": Term(max(scores), memory=2.6),
    }


def total(priced: dict[str, Term], what: str) -> float:
    return float(sum(term.amount * getattr(term, what) for term in priced.values()))
