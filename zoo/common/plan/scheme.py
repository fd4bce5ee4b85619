"""The width of every matrix, once a recipe's overrides are applied."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from zoo.common.decoder.weights import HEAD, layer_name, projection_shapes
from zoo.common.errors import Refused
from zoo.common.recipe import Dimensions, Override

EFFORTS = ("best", "fast")


@dataclass(frozen=True)
class Scheme:
    """All that quantizing depends on, beside the weights and the text. No batch size or chip is in it."""

    bits: dict[str, int]
    kv_bits: int
    block_size: int | None
    effort: str

    @property
    def calibration_windows(self) -> int:
        return 8 if self.effort == "fast" else 16

    def block_for(self, name: str, inputs: int) -> int | None:
        """The LPBQ block of a matrix, or None where it has one scale per channel."""
        usable = self.block_size and self.bits[name] == 4 and inputs % self.block_size == 0 and inputs > self.block_size
        return self.block_size if usable else None


def window_length(dims: Dimensions, scheme: Scheme) -> int:
    tokens = 256 if scheme.effort == "fast" else 512
    return min(tokens, dims.max_positions, dims.sliding_window or tokens)


def matrix_bits(dims: Dimensions, default: int, overrides: Sequence[Override]) -> dict[str, int]:
    # Each matrix's full name, with its layer and its name within that layer.
    matrices: dict[str, tuple[int | None, str]] = {
        f"{layer_name(layer)}.{projection}.weight": (layer, f"{projection}.weight")
        for layer in range(dims.layers)
        for projection in projection_shapes(dims)
    }
    matrices[f"{HEAD}.weight"] = (None, f"{HEAD}.weight")
    bits = dict.fromkeys(matrices, default)
    for override in overrides:
        if override.bits not in (4, 8):
            raise Refused(f"{override} asks for {override.bits} bits. Weights have 4 or 8.")
        layers = {layer + dims.layers if layer < 0 else layer for layer in override.layers or ()}
        matched = [
            name
            for name, (layer, short_name) in matrices.items()
            if (override.layers is None or layer in layers)
            and (fnmatchcase(name, override.pattern) or fnmatchcase(short_name, override.pattern))
        ]
        if not matched or not layers <= set(range(dims.layers)):
            names = ", ".join(dict.fromkeys(short_name for _, short_name in matrices.values()))
            raise Refused(
                f"{override} matches no tensor{' in some of its layers' if matched else ''}. This model has layers "
                f"0 to {dims.layers - 1} and the weights {names}. Correct or remove the override."
            )
        bits |= dict.fromkeys(matched, override.bits)
    return bits
