"""What quantizing works from."""

from collections.abc import Sequence
from dataclasses import dataclass

from zoo.common.base.encoding import Given
from zoo.common.llm.model.rope import Places
from zoo.common.llm.model.tensors import Tensors
from zoo.common.llm.scheme import Scheme


@dataclass(frozen=True)
class Calibration:
    tensors: Tensors
    scheme: Scheme
    windows: Sequence[Sequence[int]]
    places: Places
    reach: int  # the positions that calibration covers
    device: str
    given: Given
