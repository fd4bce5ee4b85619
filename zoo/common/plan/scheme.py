"""The width of every matrix, once a recipe's overrides are applied."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from zoo.common.decoder.weights import HALVES, HEAD, layer_name, parameter_count, projection_shapes
from zoo.common.errors import Refused
from zoo.common.recipe import Dimensions, Override
from zoo.common.recipe.schema import FP16

EFFORTS = ("best", "fast")
HARM_TOKENS = 128


@dataclass(frozen=True)
class Scheme:
    """All that quantizing depends on, beside the weights and the text. No batch size or chip is in it."""

    bits: dict[str, int]
    kv_bits: int
    block_size: int | None
    effort: str
    calibration_windows: int

    @property
    def compensated(self) -> bool:
        return self.effort == "best"

    @property
    def sample_windows(self) -> int:
        """Balancing channels needs only a rough picture."""
        return max(4, self.calibration_windows // 8)

    def block_for(self, name: str, inputs: int) -> int | None:
        """The LPBQ block of a matrix, or None where it has one scale per channel."""
        usable = self.block_size and self.bits[name] == 4 and inputs % self.block_size == 0 and inputs > self.block_size
        return self.block_size if usable else None


def calibration_windows(dims: Dimensions, effort: str, bits: Iterable[int]) -> int:
    """4-bit rounding gains from every window, so it gets as many as a laptop has time for."""
    if effort == "fast":
        return 8
    return 16 if 4 not in bits or _is_large(dims) else 32 if parameter_count(dims, [layer_name(0)]) > 5e6 else 64


def harm_windows(dims: Dimensions) -> int:
    """Of HARM_TOKENS each."""
    return 8 if _is_large(dims) else 32


def _is_large(dims: Dimensions) -> bool:
    return parameter_count(dims, [layer_name(0)]) > 64e6  # as a model of 3 billion has


def window_length(dims: Dimensions, scheme: Scheme) -> int:
    tokens = 256 if scheme.effort == "fast" else 512
    return min(tokens, dims.max_positions, dims.sliding_window or tokens)


def matrix_bytes(scheme: Scheme, name: str, shape: tuple[int, ...]) -> int:
    count, block = math.prod(shape), scheme.block_for(name, shape[1])
    return count * scheme.bits[name] // 8 + (count // block if block else 0)


def matrix_names(dims: Dimensions) -> list[str]:
    layers = [f"{layer_name(layer)}.{name}.weight" for layer in range(dims.layers) for name in projection_shapes(dims)]
    return [*layers, f"{HEAD}.weight"]


def overridden_bits(dims: Dimensions, overrides: Sequence[Override]) -> dict[str, int]:
    """Of the matrices that some override names."""
    bits: dict[str, int] = {}
    for override in overrides:
        if override.bits not in (4, 8, FP16):
            raise Refused(f"{override} asks for {override.bits} bits. Weights have 4, 8, or 16 for fp16.")
        layers = {layer + dims.layers if layer < 0 else layer for layer in override.layers or ()}
        matched = [
            name
            for name in matrix_names(dims)
            if (override.layers is None or _split(name)[0] in layers) and _matches(name, override.pattern)
        ]
        if not matched or not layers <= set(range(dims.layers)):
            names = ", ".join(dict.fromkeys(_split(name)[1] for name in matrix_names(dims)))
            raise Refused(
                f"{override} matches no tensor{' in some of its layers' if matched else ''}. This model has layers "
                f"0 to {dims.layers - 1} and the weights {names}. Correct or remove the override."
            )
        bits |= dict.fromkeys(matched, override.bits)
    if bits.get(f"{HEAD}.weight") == FP16:
        raise Refused(f"An override puts {HEAD} in fp16, which is for layers only. Follow it with one of 8 bits.")
    return bits


def overrides_for(bits: dict[str, int]) -> tuple[Override, ...]:
    """The inverse of `overridden_bits`."""
    groups: dict[tuple[str, int], list[int]] = {}
    for name, width in bits.items():
        layer, short_name = _split(name)
        groups.setdefault((short_name, width), []).extend([] if layer is None else [layer])
    return tuple(Override(*group, tuple(sorted(layers)) or None) for group, layers in sorted(groups.items()))


def _split(name: str) -> tuple[int | None, str]:
    """A matrix's layer, and its name within that layer."""
    *layer, module, kind = name.split(".")
    return int(layer[1]) if layer else None, f"{module}.{kind}"


def _matches(name: str, pattern: str) -> bool:
    short_name = _split(name)[1]
    in_half = short_name.removesuffix(".weight") in HALVES.get(pattern, ())
    return in_half or fnmatchcase(name, pattern) or fnmatchcase(short_name, pattern)
