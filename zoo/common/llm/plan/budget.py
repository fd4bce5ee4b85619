"""What mixed precision may spend, and on what."""

import math
import re
from dataclasses import dataclass, field, replace

from zoo.common.base.errors import Refused
from zoo.common.base.units import GIB, parse_size
from zoo.common.llm.model.signature import held_bytes
from zoo.common.llm.model.weights import all_shapes
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.scheme import Scheme, matrix_bytes, overridden
from zoo.common.recipe import Dimensions, Recipe
from zoo.common.recipe.chips import Chip

OFFERED_BLOCK = 16  # it halves the error, and costs no more time than a block of 64, which takes off a quarter


@dataclass(frozen=True)
class Budget:
    bytes: int = 0
    matrices: tuple[str, ...] = ()  # at 4 bits, and named by no override
    cache_bytes: int = 0  # what a 16-bit cache would add, or 0 if its width is settled
    blocks: dict[str, int] = field(default_factory=dict)  # the LPBQ on offer to those with one scale per channel


def size_budget(
    recipe: Recipe, dims: Dimensions, options: LlmOptions, scheme: Scheme, chips: tuple[Chip, ...]
) -> Budget:
    named = overridden(dims, recipe.quantization.overrides)
    matrices = tuple(name for name, bits in scheme.bits.items() if bits == 4 and name not in named)
    weights = sum(
        matrix_bytes(scheme, name, shape) if name in scheme.bits else math.prod(shape) * scheme.embedding_bits // 8
        for name, shape in all_shapes(dims).items()
    )
    if options.size_budget is not None:
        size = _parse(options.size_budget, weights)
    else:
        size = int(recipe.quantization.size_budget * weights) if matrices and scheme.compensated else 0
    # At the recipe's context, not the one asked for: the same weights must serve every context length.
    narrow, wide = (held_bytes(dims, range(dims.layers), recipe.context_length, bits) for bits in (8, 16))
    cache = wide - narrow
    open_cache = options.kv_bits is None and scheme.kv_bits == 8 and all(chip.wide_cache for chip in chips)
    cache = cache if open_cache and cache <= size else 0
    blocks = _offered_blocks(dims, scheme, matrices) if all(chip.lpbq for chip in chips) else {}
    return Budget(size, matrices, cache, blocks) if size > 0 and (matrices or cache) else Budget()


def asks_for_bytes(given: str | int | None) -> bool:
    """Whether --size-budget is given, and is more than 0."""
    return given is not None and _parse(given, weights=GIB) > 0


def _offered_blocks(dims: Dimensions, scheme: Scheme, matrices: tuple[str, ...]) -> dict[str, int]:
    shapes, in_blocks = all_shapes(dims), replace(scheme, block_size=scheme.block_size or OFFERED_BLOCK)
    per_channel = (name for name in matrices if not scheme.block_for(name, shapes[name][1]))
    return {name: block for name in per_channel if (block := in_blocks.block_for(name, shapes[name][1]))}


def _parse(given: str | int, weights: int) -> int:
    if match := re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*%\s*|0", str(given)):
        return int(float(match[1] or 0) / 100 * weights)
    try:
        return parse_size(given, "--size-budget")
    except Refused:
        raise Refused(
            f"--size-budget is {given!r}. Give a share of the weights such as 5%, a size such as 200M, or 0."
        ) from None
