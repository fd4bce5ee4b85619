"""Mixed precision: which tensors to give a finer form, from the sensitivity that was measured for each."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace

from zoo.common.base.units import show_size
from zoo.common.llm.model.weights import all_shapes
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.scheme import (
    BYTES_A_MICROSECOND,
    IN_BLOCKS,
    LPBQ_TIME,
    Scheme,
    Sensitivity,
    matrix_bytes,
    overrides_for,
)
from zoo.common.recipe import Quantization

KV_CACHE = "the KV cache"
# --effort best mends about this share of a matrix's KL, and none of the cache's.
MENDED = 0.4


@dataclass(frozen=True)
class _Form:
    bits: int
    block: int | None
    sensitivity: float
    bytes: int
    microseconds: float  # of a token


def ranked(sensitivity: Sensitivity) -> list[tuple[str, float]]:
    """Ranks the tensors, worst first. The cache has one width in every layer, so it counts as one."""
    totals: Sensitivity = defaultdict(float)
    for name, value in sensitivity.items():
        if not name.endswith(IN_BLOCKS):
            totals[KV_CACHE if name.endswith("_cache") else name] += value
    return sorted(totals.items(), key=lambda item: -item[1])


def widen(quantization: Quantization, settings: Settings, sensitivity: Sensitivity) -> tuple[Quantization, str]:
    """Returns what a recipe would say to get the same, and a summary."""
    scheme, budget, shapes = settings.scheme, settings.budget, all_shapes(settings.dims)
    forms = {
        name: _matrix_forms(scheme, name, shapes[name], sensitivity, budget.blocks.get(name))
        for name in budget.matrices
    }
    if size := budget.cache_bytes:
        narrow = _Form(8, None, dict(ranked(sensitivity))[KV_CACHE], size, size / BYTES_A_MICROSECOND)
        forms[KV_CACHE] = [narrow, _Form(16, None, 0, 2 * size, 2 * narrow.microseconds)]
    chosen = _choose(forms, budget.bytes)
    added = sum(form.bytes - forms[name][0].bytes for name, form in chosen.items())
    slower = sum(form.microseconds - forms[name][0].microseconds for name, form in chosen.items())
    wide_cache = chosen.pop(KV_CACHE, None)
    blocks = {name: form.block for name, form in chosen.items() if form.block}
    has_lpbq = all(chip.lpbq for chip in settings.chips)  # else the recipe's block is kept, for other chips
    widened = replace(
        quantization,
        precision=settings.precision,
        kv_bits=16 if wide_cache else scheme.kv_bits,
        block_size=scheme.block_size if has_lpbq and 4 in scheme.bits.values() else quantization.block_size,
        overrides=(*overrides_for({name: form.bits for name, form in chosen.items()}, blocks), *quantization.overrides),
        size_budget=0.0,
    )
    also = (f", {len(blocks)} to LPBQ" if blocks else "") + (" and the KV cache to 16" if wide_cache else "")
    return widened, (
        f"Mixed precision raised {len(chosen) - len(blocks)} matrices to 8 bits{also}, for {show_size(added)} of a "
        f"budget of {show_size(budget.bytes)}, and an estimated {slower / 1000:.2g} ms a token on an SA8775P."
    )


def _matrix_forms(
    scheme: Scheme, name: str, shape: tuple[int, ...], sensitivity: Sensitivity, offered: int | None
) -> list[_Form]:
    """Lists the forms that a matrix can take: its own first, and then the finer ones."""

    def form(bits: int, block: int | None, measured: float) -> _Form:
        size = matrix_bytes(replace(scheme, bits={name: bits}, own_blocks={name: block}), name, shape)
        reading = math.prod(shape) * bits / 8 / BYTES_A_MICROSECOND
        return _Form(
            bits, block, measured * (1 - MENDED * scheme.compensated), size, reading * (LPBQ_TIME if block else 1)
        )

    between = [form(4, offered, sensitivity[name + IN_BLOCKS])] if offered else []
    return [form(4, scheme.block_for(name, shape[1]), sensitivity[name]), *between, form(8, None, 0)]


def _choose(forms: dict[str, list[_Form]], budget_bytes: int) -> dict[str, _Form]:
    """Takes the step that saves most KL for a microsecond, while one fits. Returns the tensors that moved.

    The budget is bytes, and also the time that those take to read. Else LPBQ would be nearly free.
    """
    chosen: dict[str, _Form] = {}
    bytes_left, time_left = budget_bytes, budget_bytes / BYTES_A_MICROSECOND * (1 + 1e-9)
    while steps := [
        ((now.sensitivity - finer.sensitivity) / (finer.microseconds - now.microseconds), name, now, finer)
        for name, own in forms.items()
        for now in [chosen.get(name, own[0])]
        for finer in own[own.index(now) + 1 :]
        if finer.sensitivity <= now.sensitivity
        and finer.bytes - now.bytes <= bytes_left
        and finer.microseconds - now.microseconds <= time_left
    ]:
        _, name, now, chosen[name] = max(steps, key=lambda step: step[0])
        bytes_left -= chosen[name].bytes - now.bytes
        time_left -= chosen[name].microseconds - now.microseconds
    return chosen
