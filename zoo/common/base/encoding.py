"""What quantizing produces and emitting consumes: encodings, and the layout of stored integer tensors."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = Mapping[str, NDArray[Any]]
ALIGNMENT = 64  # of each tensor in a weight file


@dataclass(frozen=True)
class Encoding:
    """real = scale * (code - zero_point), for unsigned codes of `bits` bits."""

    scale: float
    zero_point: int
    bits: int = 16

    @property
    def dtype(self) -> str:
        return f"uint{self.bits}"

    def widened(self) -> "Encoding":
        """Returns the 16-bit encoding of the same values. Its codes are these, shifted left."""
        factor = 1 << (16 - self.bits)
        return Encoding(self.scale / factor, self.zero_point * factor)

    def quantize(self, values: NDArray[np.floating]) -> NDArray[np.integer]:
        return np.asarray(np.clip(np.rint(values / self.scale) + self.zero_point, 0, 2**self.bits - 1), self.dtype)

    def dequantize(self, codes: NDArray[np.integer]) -> NDArray[np.float32]:
        return (codes.astype(np.float32) - np.float32(self.zero_point)) * np.float32(self.scale)


def span(low: float, high: float, bits: int = 16) -> Encoding:
    """Returns the encoding of a range that is known, not measured. Scales are float32, as in the graph."""
    scale = float(np.float32((high - low) / (2**bits - 1)))
    return Encoding(scale, round(-low / scale), bits)


def covering(encodings: Iterable[Encoding]) -> Encoding:
    ends = [end for encoding in encodings for end in encoding.dequantize(np.array([0, 65535])).tolist()]
    return span(min(ends), max(ends))


def summed(a: Encoding, b: Encoding) -> Encoding:
    """Holds any sum of a value of each."""
    ends = np.array([0, 65535])
    return span(*(a.dequantize(ends) + b.dequantize(ends)).tolist())


# The mask input spans [-1, 0]. Each layer scales it to suit its own scores, so no chunk waits for a later one's.
MASK_ENCODING = span(-1, 0)
PROBABILITY = Encoding(2.0**-16, 0)


@dataclass(frozen=True)
class Grid:
    """The steps of a matrix's codes, which are symmetric about zero."""

    bits: int
    scale: NDArray[np.float32]  # [outputs]
    block_scale: NDArray[np.uint8] | None = None  # [outputs, blocks], from 1 to 16: LPBQ
    block_size: int | None = None

    def rows(self, rows: slice | list[int]) -> "Grid":
        blocks = None if self.block_scale is None else self.block_scale[rows]
        return Grid(self.bits, self.scale[rows], blocks, self.block_size)


@dataclass(frozen=True)
class ImportedEncodings:
    """Encodings that a user brought. They take the place of those that quantizing would choose."""

    tensors: dict[str, Encoding] = field(default_factory=dict)
    matrices: dict[str, Grid] = field(default_factory=dict)
    sha256: str | None = None
    origins: dict[str, dict[str, str]] = field(default_factory=dict)  # what each file says that it was made from
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class StoredTensor:
    dtype: str  # int4 is packed two to a byte, low half first
    shape: tuple[int, ...]
    offset: int
    length: int


@dataclass(frozen=True)
class QuantizedBlock:
    """The index of one block's weight file, and its encodings.

    A matrix "x.weight" is stored as [inputs, outputs], beside "x.weight.scale" and, with LPBQ, "x.weight.block_scale".
    Any other tensor has an entry in `encodings`.
    """

    tensors: dict[str, StoredTensor]
    encodings: dict[str, Encoding]
    size: int
    sqnr_db: float | None = None  # of what leaves a layer, against the float model, on one calibration window


@dataclass(frozen=True)
class StoredBlock:
    name: str
    index: QuantizedBlock
    file: Path
    reused: bool
