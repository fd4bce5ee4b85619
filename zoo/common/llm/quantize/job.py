"""What quantizing works from."""

from collections.abc import Sequence
from dataclasses import dataclass

from zoo.common.base.encoding import ImportedEncodings
from zoo.common.llm.model.rope import RopeTables
from zoo.common.llm.model.tensors import Tensors
from zoo.common.llm.scheme import Scheme


@dataclass(frozen=True)
class Calibration:
    tensors: Tensors
    scheme: Scheme
    windows: Sequence[Sequence[int]]
    rope_tables: RopeTables
    reach: int  # the positions that calibration covers
    device: str
    given: ImportedEncodings
