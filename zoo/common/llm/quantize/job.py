"""What quantizing works from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from zoo.common.base.encoding import ImportedEncodings
from zoo.common.base.units import evenly
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.rope import RopeTables
from zoo.common.llm.model.switchable import Switchable
from zoo.common.llm.model.tensors import Tensors
from zoo.common.llm.scheme import Scheme

if TYPE_CHECKING:  # it loads torch
    from zoo.common.llm.quantize.layer_embedding import LayerEmbedding


@dataclass(frozen=True)
class Calibration:
    tensors: Tensors
    scheme: Scheme
    windows: Sequence[Feed]  # all of one length
    rope_tables: RopeTables
    reach: int  # the positions that calibration covers
    device: str
    given: ImportedEncodings
    adapters: tuple[Switchable, ...] = ()
    adapters_sha256: tuple[str, ...] = ()

    @cached_property
    def layer_embedding(self) -> "LayerEmbedding":
        from zoo.common.llm.quantize.layer_embedding import LayerEmbedding

        return LayerEmbedding(self.tensors, self.windows)

    def sample(self, count: int) -> list[int]:
        """Picks that many windows of text, and half as many that have pictures."""
        text, pictures = (
            [index for index, window in enumerate(self.windows) if bool(window.spans) == wanted]
            for wanted in (False, True)
        )
        return evenly(text, count) + evenly(pictures, max(1, count // 2))
