"""Gemma 4's embedding for each layer. It depends on the token alone, so all of it is worked out into one table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from zoo.common.base.encoding import Encoding, span
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.stored import LAYER_EMBEDDING_PARTS, STORED_EMBEDDING
from zoo.common.llm.model.tensors import Tensors
from zoo.common.llm.model.weights import layer_table_bits, vocabulary_slices

SAMPLED_ROWS = 4096  # from the start, where the control tokens are, and as many from all over
HEADROOM = 1.25


@dataclass(frozen=True)
class LayerEmbedding:
    """Each column is scaled to fill the table's one range. The matrix that reads it takes `peaks` back in."""

    tensors: Tensors
    windows: Sequence[Feed]

    @property
    def encoding(self) -> Encoding:
        return span(-HEADROOM, HEADROOM, layer_table_bits(self.tensors.dims))

    @cached_property
    def peaks(self) -> Tensor:
        """[layers, width]."""
        vocab = self.tensors.dims.vocab
        sampled = torch.cat([torch.arange(min(vocab, SAMPLED_ROWS)), torch.linspace(0, vocab - 1, SAMPLED_ROWS).long()])
        found = [self._rows(ids).abs().amax(0) for ids in sampled.unique().split(1024)]
        return torch.stack(found).amax(0).clamp(min=1e-12)

    def slices(self) -> Iterator[Tensor]:
        dims = self.tensors.dims
        for rows in vocabulary_slices(dims, dims.layers * dims.layer_embedding):
            yield self._rows(torch.arange(rows.start, rows.stop)) / self.peaks

    def of(self, window: Feed, layer: int) -> Tensor:
        used, rows = self._calibrated
        return rows[torch.searchsorted(used, torch.tensor([window.ids])), layer]

    @cached_property
    def _calibrated(self) -> tuple[Tensor, Tensor]:
        used = torch.tensor(sorted({token for window in self.windows for token in window.ids}))
        return used, self._rows(used) / self.peaks

    @cached_property
    def _projection(self) -> tuple[Tensor, Tensor]:
        return self.tensors.read_stored(LAYER_EMBEDDING_PARTS[1]), self.tensors.read_stored(LAYER_EMBEDDING_PARTS[2])

    def _rows(self, ids: Tensor) -> Tensor:
        dims, (matrix, gain) = self.tensors.dims, self._projection
        shape = len(ids), dims.layers, dims.layer_embedding
        projected = (self.tensors.read_rows(STORED_EMBEDDING, ids) @ matrix.T).view(shape)
        own = self.tensors.read_rows(LAYER_EMBEDDING_PARTS[0], ids).view(shape).mul_(dims.layer_embedding**0.5)
        return own.add_(torch.nn.functional.rms_norm(projected, gain.shape, gain, dims.eps)).mul_(0.5**0.5)
