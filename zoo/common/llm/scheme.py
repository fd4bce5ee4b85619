"""The width of every matrix, once a recipe's overrides are applied."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.graph.ops import WEIGHT_COLUMNS
from zoo.common.llm.model.mixers.mixer import layer_name
from zoo.common.llm.model.signature import held_bytes
from zoo.common.llm.model.weights import (
    FEED_FORWARD,
    HEAD,
    all_shapes,
    dims_at,
    parameter_count,
    projection_shapes,
    sublayers,
)
from zoo.common.recipe.schema import FP16, BasisName, Dimensions, Override, Size

EFFORTS = ("best", "fast")
SENSITIVITY_TOKENS = 128
Sensitivity = dict[str, float]  # each tensor's share of KL at --effort fast: an estimate
IN_BLOCKS = " in blocks"  # after a matrix's name: its sensitivity with the LPBQ block on offer
RECORDED = ("online_hadamard", "common_rows", "embedding_bits")  # in a manifest's options, by their own names
BLOCKS = (16, 32, 64, 128, 256)
SMALLEST_HADAMARD, LARGEST_HADAMARD = 32, 256
# By the compiler's estimate a token takes about the time that its bytes do, on an SA8775P at this rate. Whatever its
# block, LPBQ adds a quarter to a matrix's time, though it adds few bytes.
BYTES_A_MICROSECOND, LPBQ_TIME, WEIGHT_TIME, CACHE_TIME, LAYER_MICROSECONDS = 44_700, 1.25, 1.03, 1.5, 10


@dataclass(frozen=True)
class Scheme:
    """All that quantizing depends on, beside the weights and the text. No batch size or chip is in it."""

    bits: dict[str, int]
    kv_bits: int
    block_size: int | None
    effort: str
    calibration_windows: int
    own_blocks: dict[str, int | None] = field(default_factory=dict)  # of the matrices that `block_size` is not for
    basis: BasisName = "hadamard"
    online_hadamard: bool = False
    common_rows: int = 0  # the first rows of a 4-bit head, which keep 8 bits
    embedding_bits: int = 16

    @property
    def compensated(self) -> bool:
        return self.effort == "best"

    @property
    def rough(self) -> bool:
        """Whether calibration may multiply in bfloat16, whose noise only that of 4-bit weights hides."""
        return self.compensated and 4 in self.bits.values()

    @property
    def sample_windows(self) -> int:
        """Balancing channels needs only a rough picture."""
        return max(4, self.calibration_windows // 8)

    def hadamard_for(self, dims: Dimensions, at: str) -> int:
        """Returns how many inputs of that layer's down projection are rotated together, or 0."""
        dims = dims_at(dims, at)
        bits = {name: self.bits[f"{at}.{name}.weight"] for name in projection_shapes(dims)}
        in_integers = all(bits[name] != FP16 for name in sublayers(dims)[FEED_FORWARD].matrices)
        size = math.gcd(dims.ffn, LARGEST_HADAMARD)
        return size if self.online_hadamard and 4 in bits.values() and in_integers and size >= SMALLEST_HADAMARD else 0

    def block_for(self, name: str, inputs: int) -> int | None:
        """The LPBQ block of a matrix, or None where it has one scale per channel."""
        block = self.own_blocks.get(name, self.block_size)
        return block if block and self.bits[name] == 4 and inputs % block == 0 and inputs > block else None


def usual_common_rows(vocab: int) -> int:
    """Returns how many of a 4-bit head's first rows keep 8 bits. A tokenizer's first ids are its commonest tokens."""
    return max(1, vocab // (12 * WEIGHT_COLUMNS)) * WEIGHT_COLUMNS if vocab >= 4 * WEIGHT_COLUMNS else 0


def recorded_scheme(options: Mapping[str, Any]) -> Scheme:
    """Reads a scheme from a manifest's options, which leave out how much text calibrated it."""
    widths = options["weight_bits"], options["kv_bits"], options["lpbq_block_size"]
    later = {name: options[name] for name in RECORDED if name in options}
    return Scheme(*widths, options["effort"], 0, options.get("own_block_sizes", {}), **later)


def calibration_windows(dims: Dimensions, effort: str, bits: Iterable[int]) -> int:
    """4-bit rounding gains from every window, so it gets as many as a laptop has time for."""
    if effort == "fast":
        return 8
    size = _layer_size(dims)
    return 16 if 4 not in bits or size > 128e6 else 32 if size > 72e6 else 64


def sensitivity_windows(dims: Dimensions) -> int:
    """Returns on how many windows, of SENSITIVITY_TOKENS each, sensitivity is measured."""
    return 8 if _layer_size(dims) > 64e6 else 32


def _layer_size(dims: Dimensions) -> int:
    """In parameters. SmolLM2-135M has 3.5 million, SmolLM2-1.7B 67, and Llama-2-7B 202."""
    return parameter_count(dims, [layer_name(0)])


def window_length(dims: Dimensions, scheme: Scheme) -> int:
    tokens = 256 if scheme.effort == "fast" and not dims.tower else 512  # a picture can take 256
    return min(tokens, dims.max_positions)


def matrix_bytes(scheme: Scheme, name: str, shape: tuple[int, ...]) -> int:
    count, block = math.prod(shape), scheme.block_for(name, shape[1])
    wider = scheme.common_rows * shape[1] if name == f"{HEAD}.weight" else 0
    return wider + (count - wider) * scheme.bits[name] // 8 + ((count - wider) // block if block else 0)


def call_bytes(dims: Dimensions, scheme: Scheme, size: Size) -> int:
    """Every matrix, and the whole cache, since shapes are static. Memory bandwidth over this bounds the decode rate."""
    cache = held_bytes(dims, range(dims.layers), size.context - size.batch, scheme.kv_bits)
    shapes = all_shapes(dims)
    return cache + sum(matrix_bytes(scheme, name, shapes[name]) for name in scheme.bits)


def token_microseconds(dims: Dimensions, scheme: Scheme, context: int, more_bytes: int = 0) -> float:
    """Estimates a token on an SA8775P with no compiler, from the bytes that it reads. It errs on the slow side."""
    shapes, whole = all_shapes(dims), call_bytes(dims, scheme, Size(1, context))
    sizes = {name: matrix_bytes(scheme, name, shapes[name]) for name in scheme.bits}
    weights = sum(size * (LPBQ_TIME if scheme.block_for(name, shapes[name][1]) else 1) for name, size in sizes.items())
    reading = WEIGHT_TIME * (weights + more_bytes) + CACHE_TIME * (whole - sum(sizes.values()))
    return reading / BYTES_A_MICROSECOND + LAYER_MICROSECONDS * dims.layers


def matrix_names(dims: Dimensions) -> list[str]:
    layers = [
        f"{layer_name(layer)}.{name}.weight"
        for layer in range(dims.layers)
        for name in projection_shapes(dims.of_layer(layer))
    ]
    return [*layers, f"{HEAD}.weight"]


def overridden(dims: Dimensions, overrides: Sequence[Override]) -> dict[str, Override]:
    """The matrices that some override names, each with the last that does."""
    winners: dict[str, Override] = {}
    for override in overrides:
        if override.bits not in (4, 8, FP16):
            raise Refused(f"{override} asks for {override.bits} bits. Weights have 4, 8, or 16 for fp16.")
        if override.block_size is not None and (override.bits != 4 or override.block_size not in ("channel", *BLOCKS)):
            raise Refused(
                f"{override} has a block_size, which is for 4 bits and is one of {', '.join(map(str, BLOCKS))} "
                'or "channel". Correct or remove it.'
            )
        layers = {layer + dims.layers if layer < 0 else layer for layer in override.layers or ()}
        matched = [
            name
            for name in matrix_names(dims)
            if (override.layers is None or _split(name)[0] in layers) and _matches(dims, name, override.pattern)
        ]
        if not matched or not layers <= set(range(dims.layers)):
            names = ", ".join(dict.fromkeys(_split(name)[1] for name in matrix_names(dims)))
            raise Refused(
                f"{override} matches no tensor{' in some of its layers' if matched else ''}. This model has layers "
                f"0 to {dims.layers - 1} and the weights {names}. Correct or remove the override."
            )
        winners |= dict.fromkeys(matched, override)
    if (head := winners.get(f"{HEAD}.weight")) and head.bits == FP16:
        raise Refused(f"An override puts {HEAD} in fp16, which is for layers only. Follow it with one of 8 bits.")
    return winners


def overrides_for(bits: dict[str, int], blocks: Mapping[str, int | None] | None = None) -> tuple[Override, ...]:
    """The inverse of `overridden`."""
    groups: dict[Override, list[int]] = {}
    for name, width in sorted(bits.items(), key=lambda item: (_split(item[0])[1], item[1])):
        layer, short_name = _split(name)
        override = Override(short_name, width)
        if blocks and name in blocks:
            override = replace(override, block_size=blocks[name] or "channel")
        groups.setdefault(override, []).extend([] if layer is None else [layer])
    return tuple(replace(override, layers=tuple(sorted(layers)) or None) for override, layers in groups.items())


def _split(name: str) -> tuple[int | None, str]:
    """A matrix's layer, and its name within that layer."""
    *layer, module, kind = name.split(".")
    return int(layer[1]) if layer else None, f"{module}.{kind}"


def _matches(dims: Dimensions, name: str, pattern: str) -> bool:
    layer, short_name = _split(name)
    own = None if layer is None else sublayers(dims.of_layer(layer)).get(pattern)
    in_sublayer = own is not None and short_name.removesuffix(".weight") in own.matrices
    return in_sublayer or fnmatchcase(name, pattern) or fnmatchcase(short_name, pattern)
