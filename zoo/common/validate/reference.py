"""The float model, from transformers' own layers, with one of them in memory at a time."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM

from zoo.common.checkpoint.config import transformers_config
from zoo.common.checkpoint.tensors import STORED_EMBEDDING, STORED_HEAD, Tensors
from zoo.common.decoder.weights import vocabulary_slices


class Reference:
    def __init__(self, folder: Path, tensors: Tensors, context_length: int) -> None:
        self._tensors = tensors
        config = transformers_config(folder)
        with torch.device("meta"):
            build: Any = AutoModelForCausalLM.from_config
            self._model = build(config, attn_implementation="sdpa", dtype=torch.float32, trust_remote_code=False).model
        # Asked for the whole context, longrope picks the table that a cache of that length must use throughout.
        self._rope = type(self._model.rotary_emb)(config)(torch.zeros(1), torch.arange(context_length)[None])

    def embed(self, windows: Sequence[Sequence[int]]) -> Tensor:
        ids = torch.tensor(windows)
        hidden = torch.empty(*ids.shape, self._tensors.dims.hidden)
        for rows in vocabulary_slices(self._tensors.dims):
            here = (ids >= rows.start) & (ids < rows.stop)
            hidden[here] = self._tensors.read_stored(STORED_EMBEDDING, rows)[ids[here] - rows.start]
        return hidden

    @torch.no_grad()
    def run_layers(self, indices: Iterable[int], hidden: Tensor) -> Tensor:
        length = hidden.shape[1]
        mask = torch.full((length, length), -torch.inf).triu(1)[None, None]
        rope = tuple(table[:, :length] for table in self._rope)
        for index in indices:
            layer = self._loaded(self._model.layers[index], f"model.layers.{index}")
            hidden = torch.cat([layer(one, attention_mask=mask, position_embeddings=rope) for one in hidden.split(1)])
            layer.to("meta")
        return hidden

    @torch.no_grad()
    def logits(self, hidden: Tensor) -> Tensor:
        normed = self._loaded(self._model.norm, "model.norm")(hidden)
        logits = torch.empty(len(hidden), self._tensors.dims.vocab)
        for rows in vocabulary_slices(self._tensors.dims):
            logits[:, rows] = normed @ self._tensors.read_stored(STORED_HEAD, rows).T
        return logits

    def _loaded(self, module: Any, prefix: str) -> Any:
        state = {name: self._tensors.read_stored(f"{prefix}.{name}") for name in module.state_dict()}
        module.load_state_dict(state, assign=True)
        return module.eval()
