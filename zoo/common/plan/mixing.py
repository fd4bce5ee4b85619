"""Mixed precision: which tensors to widen, given the harm that each was measured to do."""

from collections import defaultdict
from dataclasses import dataclass, replace

from zoo.common.decoder.weights import all_shapes
from zoo.common.plan.scheme import matrix_bytes, overrides_for
from zoo.common.plan.settings import Settings
from zoo.common.recipe import Quantization
from zoo.common.units import show_size

Harm = dict[str, float]  # each tensor's share of KL under plain rounding: an estimate

KV_CACHE = "the KV cache"
# Compensation mends about this share of a matrix's harm, and none of the cache's.
MENDED = 0.6


@dataclass(frozen=True)
class _Candidate:
    name: str
    gain: float
    bytes: int


def ranked(harm: Harm) -> list[tuple[str, float]]:
    """Worst first. The cache has one width in every layer, so it counts as one."""
    totals: Harm = defaultdict(float)
    for name, value in harm.items():
        totals[KV_CACHE if name.endswith("_cache") else name] += value
    return sorted(totals.items(), key=lambda item: -item[1])


def widen(quantization: Quantization, settings: Settings, harm: Harm) -> tuple[Quantization, str]:
    """Spends the budget where a byte buys most. Returns what a recipe would say to get the same, and a summary."""
    dims, scheme, budget = settings.dims, settings.scheme, settings.budget
    shapes = all_shapes(dims)
    wide = replace(scheme, bits=dict.fromkeys(scheme.bits, 8))
    gains = dict(ranked(harm))
    candidates = [
        _Candidate(
            name,
            gains[name] * (1 - MENDED),
            matrix_bytes(wide, name, shapes[name]) - matrix_bytes(scheme, name, shapes[name]),
        )
        for name in budget.matrices
    ]
    if budget.cache_bytes:
        candidates.append(_Candidate(KV_CACHE, gains[KV_CACHE], budget.cache_bytes))
    chosen, left = [], budget.bytes
    for candidate in sorted(candidates, key=lambda candidate: -candidate.gain / candidate.bytes):
        if candidate.bytes <= left:
            chosen.append(candidate.name)
            left -= candidate.bytes
    matrices = [name for name in chosen if name != KV_CACHE]
    widened = replace(
        quantization,
        precision=settings.precision,
        kv_bits=16 if KV_CACHE in chosen else scheme.kv_bits,
        overrides=(*overrides_for(dict.fromkeys(matrices, 8)), *quantization.overrides),
        size_budget=0.0,
    )
    cache = " and the KV cache to 16" if KV_CACHE in chosen else ""
    return widened, (
        f"Mixed precision raised {len(matrices)} matrices to 8 bits{cache}, for {show_size(budget.bytes - left)} "
        f"of a budget of {show_size(budget.bytes)}."
    )
