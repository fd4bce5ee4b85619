"""The float model, from transformers' own layers, with one of them in memory at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, takewhile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, DynamicCache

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
    def run_layer(self, index: int, hidden: Tensor) -> Tensor:
        with self._layer(index) as layer:
            return torch.cat([self._call(layer, one, 0, None) for one in hidden.split(1)])

    @torch.no_grad()
    def answers(self, prompts: Sequence[Sequence[int]], count: int, stop_tokens: Sequence[int]) -> list[list[int]]:
        """Greedy. All go through a layer while it is loaded."""
        histories, caches = [list(prompt) for prompt in prompts], [DynamicCache() for _ in prompts]
        for step in range(count):
            ends = [len(history) for history in histories]
            starts = [end - 1 if step else 0 for end in ends]
            new = [history[start:] for history, start in zip(histories, starts, strict=True)]
            hidden = self.embed([list(chain(*new))]).split(list(map(len, new)), dim=1)
            for index in range(self._tensors.dims.layers):
                with self._layer(index) as layer:
                    hidden = tuple(self._call(layer, *one) for one in zip(hidden, starts, caches, strict=True))
            for history, logits in zip(histories, self.logits(torch.cat([one[:, -1] for one in hidden])), strict=True):
                history.append(int(logits.argmax()))
        replies = (history[len(prompt) :] for history, prompt in zip(histories, prompts, strict=True))
        return [list(takewhile(lambda token: token not in stop_tokens, reply)) for reply in replies]

    @torch.no_grad()
    def logits(self, hidden: Tensor) -> Tensor:
        normed = self._loaded(self._model.norm, "model.norm")(hidden)
        logits = torch.empty(len(hidden), self._tensors.dims.vocab)
        for rows in vocabulary_slices(self._tensors.dims):
            logits[:, rows] = normed @ self._tensors.read_stored(STORED_HEAD, rows).T
        return logits

    def _call(self, layer: Any, hidden: Tensor, start: int, cache: Any) -> Tensor:
        end = start + hidden.shape[1]
        mask = torch.full((end - start, end), -torch.inf).triu(start + 1)[None, None]
        rope = tuple(table[:, start:end] for table in self._rope)
        result: Tensor = layer(hidden, attention_mask=mask, position_embeddings=rope, cache=cache)
        return result

    @contextmanager
    def _layer(self, index: int) -> Iterator[Any]:
        yield self._loaded(self._model.layers[index], f"model.layers.{index}")
        self._model.layers[index].to("meta")

    def _loaded(self, module: Any, prefix: str) -> Any:
        state = {name: self._tensors.read_stored(f"{prefix}.{name}") for name in module.state_dict()}
        module.load_state_dict(state, assign=True)
        return module.eval()
